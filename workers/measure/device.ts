/** What a result says about where it was measured. */
import Bowser from 'bowser';

/** Filled in by the build, from the lock files. */
declare const VERSIONS: Record<string, string>;

export interface Device {
  label: string;
  browser: string;
  os: string;
  cores: number;
  clockTickMs: number;
  /** Cross-origin isolation, which makes the clock finer. */
  isolated: boolean;
  kernel: string;
  versions: Record<string, string>;
}

const { browser, os, platform } = Bowser.parse(navigator.userAgent);

/** An iPad presents itself as a Mac, but no Mac has a touch screen. */
export const IS_HANDHELD =
  platform.type === 'mobile' || platform.type === 'tablet' || (os.name === 'macOS' && navigator.maxTouchPoints > 1);

export function describeDevice(clockTickMs: number, kernel: string): Device {
  const names = {
    browser: `${browser.name ?? 'Browser'} ${browser.version?.split('.')[0] ?? ''}`.trim(),
    os: os.name ?? 'unknown',
  };
  return {
    label: `${names.browser} on ${names.os}`,
    ...names,
    cores: navigator.hardwareConcurrency,
    clockTickMs,
    isolated: crossOriginIsolated,
    kernel,
    versions: VERSIONS,
  };
}
