/** The engines that a run can compare. */

export const ENGINE_NAMES = ['blst', 'noble', 'mcl', 'blst-stock'] as const;
export type EngineName = (typeof ENGINE_NAMES)[number];
