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

/** An iPad presents itself as a Mac, but no Mac has a touch screen. */
export function isHandheld(): boolean {
  const { os, platform } = Bowser.parse(navigator.userAgent);
  return (
    platform.type === 'mobile' || platform.type === 'tablet' || (os.name === 'macOS' && navigator.maxTouchPoints > 1)
  );
}

export function describeDevice(clockTickMs: number, kernel: string): Device {
  const { browser, os } = Bowser.parse(navigator.userAgent);
  // Browsers that embed WebKit on Linux present themselves as a Safari that does not exist.
  const isEmbeddedWebKit = browser.name === 'Safari' && os.name === 'Linux';
  const named = isEmbeddedWebKit
    ? 'WebKit'
    : `${browser.name || 'Browser'} ${browser.version?.split('.')[0] ?? ''}`.trim();
  const names = { browser: named, os: os.name || 'unknown' };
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
