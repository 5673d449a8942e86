/** How much an untrusted file or link may hold, and how one is refused. */

export const MAX_BYTES = 20_000_000;
export const MAX_DEPTH = 32;
export const MAX_RESULTS = 5000;
export const MAX_SERIES = 4096;
export const MAX_KEYS = 4096;
export const MAX_LABEL = 200;

/** The message names the cause, and reads on from the file's name. */
export class Unreadable extends Error {
  override readonly name = 'Unreadable';
}

export const TOO_LARGE = `is larger than the limit of ${MAX_BYTES / 1e6} MB`;
