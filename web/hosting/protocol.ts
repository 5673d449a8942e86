/** What the build, the page and the service worker tell each other. */

/** files.json. Paths are relative to the page. */
export interface Release {
  /** The page's script. Its name holds a hash of all the code, so it names the release. */
  entry: string;
  /** What the views and the default run need, apart from the kernel. */
  core: string[];
  /** Kernel sets and other engines, which are kept only once they have been used. */
  optional: string[];
}

export type Order = { kind: 'keep'; entry: string; used: string[] } | { kind: 'pause' };

export type Answer = 'kept' | 'outdated';
