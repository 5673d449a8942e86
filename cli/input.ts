/** Files, share links and queries, as they are named on the command line. */
import { createReadStream } from 'node:fs';
import { MAX_BYTES, Unreadable } from '../workers/results/limits.ts';
import { payloadsIn } from '../workers/results/link.ts';
import { causeOf, UsageError } from './failure.ts';

const isLink = (source: string) => payloadsIn(source).length > 0;

export const nameOf = (source: string) => (isLink(source) ? 'The link' : source === '-' ? 'Standard input' : source);

/** Reads a path, a share link or `-`, and turns whatever is wrong with it into a usage error. */
export async function readSource<Value>(source: string, read: (file: Blob) => Promise<Value>): Promise<Value> {
  const file = await bytesOf(source).catch((error: unknown) => {
    throw new UsageError(`${nameOf(source)} cannot be read (${causeOf(error)}).`);
  });
  return read(file).catch((error: unknown) => {
    throw error instanceof Unreadable ? new UsageError(`${nameOf(source)} ${error.message}.`) : error;
  });
}

/** Stops just past the limit, since a pipe may never end. */
async function bytesOf(source: string): Promise<Blob> {
  if (isLink(source)) return new Blob([source]);
  const chunks: Buffer<ArrayBuffer>[] = [];
  let size = 0;
  for await (const chunk of source === '-' ? process.stdin : createReadStream(source)) {
    chunks.push(chunk);
    if ((size += chunk.length) > MAX_BYTES) break;
  }
  return new Blob(chunks);
}

/** The query of a link, or the text itself. */
export function queryIn(text: string): string {
  if (/^https?:\/\//i.test(text) && URL.canParse(text)) return new URL(text).search;
  const query = text.trim().replace(/^[^=&]*\?/, '');
  if (query && !query.includes('='))
    throw new UsageError(`“${text}” is neither a link nor a query such as "n=63&sig=g1".`);
  return query;
}
