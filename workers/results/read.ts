/** Results from a file or from pasted text: one result, a list of them, or share links. */
import { parseJson, readText } from './json.ts';
import { payloadsIn, unpack } from './link.ts';
import { checkReport, type Report } from './schema.ts';
import { MAX_RESULTS, Unreadable } from './limits.ts';

/** All of the file's results, or none. */
export async function readReports(file: Blob): Promise<Report[]> {
  const text = await readText(file);
  const links = /^\s*(\{|\[\s*\{)/.test(text) ? [] : payloadsIn(text);
  const value = links.length > 0 ? links : parseJson(text);
  if (!Array.isArray(value)) return [checkReport(value)];
  if (value.length === 0) throw new Unreadable('holds no results');
  if (value.length > MAX_RESULTS) throw new Unreadable(`holds more than ${MAX_RESULTS} results`);
  return links.length > 0 ? unpack(links) : value.map((item, i) => checkReport(item, [i]));
}
