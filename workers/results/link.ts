/** A share link carries a result's summary in its fragment, which browsers send to no server. */
import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import { gunzip, parseJson } from './json.ts';
import { checkReport, type Report } from './schema.ts';
import { summaryOf } from './summary.ts';
import { MAX_BYTES, TOO_LARGE, Unreadable } from './limits.ts';

/** `#result=` and then the summary's JSON, gzipped, in base64url. */
export async function fragmentOf(report: Report): Promise<string> {
  const packed = new Blob([JSON.stringify(summaryOf(report))]).stream().pipeThrough(new CompressionStream('gzip'));
  return `#result=${toBase64url(new Uint8Array(await new Response(packed).arrayBuffer()))}`;
}

export function payloadsIn(text: string): string[] {
  return [...text.matchAll(/#result=([\w-]*)/gi)].map(([, payload]) => payload!);
}

/** The size limit holds for all the links together. */
export async function unpack(payloads: readonly string[]): Promise<Report[]> {
  const reports = [];
  let size = 0;
  for (const payload of payloads) {
    const json = await gunzip(bytesOf(payload));
    if ((size += json.length) > MAX_BYTES) throw new Unreadable(`${TOO_LARGE} once it is decompressed`);
    reports.push(checkReport(parseJson(new TextDecoder().decode(json))));
  }
  return reports;
}

function bytesOf(payload: string): Uint8Array<ArrayBuffer> {
  try {
    return fromBase64url(payload);
  } catch {
    throw new Unreadable('is cut short or damaged: it cannot be decoded');
  }
}
