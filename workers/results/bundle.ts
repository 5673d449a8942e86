import type { Report } from './schema.ts';
import { MAX_BYTES, MAX_RESULTS } from './limits.ts';

/** Results as JSON lists, one to a line, in as many files as it takes for each to be importable again. */
export function bundles(reports: readonly Report[]): string[] {
  const files: string[][] = [];
  let room = 0;
  for (const line of reports.map((report) => JSON.stringify(report))) {
    const size = new TextEncoder().encode(`${line},\n`).length;
    if (size > room || files.at(-1)?.length === MAX_RESULTS) {
      files.push([]);
      room = MAX_BYTES - '[\n]\n'.length;
    }
    files.at(-1)!.push(line);
    room -= size;
  }
  return files.map((lines) => `[\n${lines.join(',\n')}\n]\n`);
}
