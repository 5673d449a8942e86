/** The engines that a run can compare. */

export const ENGINE_NAMES = ['blst', 'noble', 'mcl', 'blst-stock'] as const;
export type EngineName = (typeof ENGINE_NAMES)[number];

export const ENGINE_DESCRIPTIONS: Record<EngineName, string> = {
  blst: 'Rust and blst in WebAssembly, on tuned field kernels',
  noble: '@noble/curves, in pure JavaScript',
  mcl: 'mcl-wasm, a C++ library in WebAssembly',
  'blst-stock': 'the same Rust and blst, without the kernels',
};
