/** Untrusted bytes to a JSON value, within limits of size and nesting. */
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { MAX_BYTES, MAX_DEPTH, TOO_LARGE, Unreadable } from './limits.ts';

/** UTF-8, or UTF-16 with a byte order mark, as PowerShell writes it. Gzip is unpacked. */
export async function readText(file: Blob): Promise<string> {
  if (file.size > MAX_BYTES) throw new Unreadable(TOO_LARGE);
  const bytes = new Uint8Array(await file.arrayBuffer());
  return legacyHookDecode(bytes[0] === 0x1f && bytes[1] === 0x8b ? await gunzip(bytes) : bytes, 'utf-8');
}

/** Gzip expands a thousandfold at most, so feeding it in slices this small bounds how far it overshoots the limit. */
const SLICE_BYTES = 4096;

export async function gunzip(packed: Uint8Array<ArrayBuffer>): Promise<Uint8Array> {
  let [read, written] = [0, 0];
  const slices = new ReadableStream<BufferSource>({
    async pull(stream) {
      // Some implementations take input as fast as it comes, whatever the reader has consumed.
      await new Promise((resolve) => setTimeout(resolve));
      if (read >= packed.length) stream.close();
      else stream.enqueue(packed.subarray(read, (read += SLICE_BYTES)));
    },
  });
  const reader = slices.pipeThrough(new DecompressionStream('gzip')).getReader();
  const next = () =>
    reader.read().catch(() => {
      throw new Unreadable('is cut short or damaged: it cannot be decompressed');
    });
  const parts = [];
  for (let part = await next(); !part.done; part = await next()) {
    parts.push(part.value);
    written += part.value.length;
    if (written > MAX_BYTES) {
      await reader.cancel();
      throw new Unreadable(`${TOO_LARGE} once it is decompressed`);
    }
  }
  return new Uint8Array(await new Blob(parts).arrayBuffer());
}

export function parseJson(text: string): unknown {
  if (text.trim() === '') throw new Unreadable('is empty');
  if (!/^\s*[[{]/.test(text)) throw new Unreadable('is not JSON');
  const unclosed = depthAtEnd(text);
  try {
    return JSON.parse(text);
  } catch (error) {
    if (unclosed > 0) throw new Unreadable('is cut short: it ends in the middle of its JSON');
    throw new Unreadable(`is not valid JSON (${error instanceof Error ? error.message : 'syntax error'})`);
  }
}

/** Refuses deep nesting before anything recurses into it. */
function depthAtEnd(text: string): number {
  let depth = 0;
  for (let i = 0, inString = false; i < text.length; i++) {
    const sign = text[i];
    if (sign === '\\') i++;
    else if (sign === '"') inString = !inString;
    else if (inString) continue;
    else if (sign === '}' || sign === ']') depth--;
    else if ((sign === '{' || sign === '[') && ++depth > MAX_DEPTH) {
      throw new Unreadable(`is nested more than ${MAX_DEPTH} levels deep`);
    }
  }
  return depth;
}
