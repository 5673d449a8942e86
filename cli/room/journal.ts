/** A room's history, as one line of JSON for each new round and each result. Lines are only ever appended. */
import { appendFileSync, readFileSync } from 'node:fs';
import * as z from 'zod/mini';
import { checkReport, type Report } from '../../workers/results/schema.ts';
import type { Round } from '../../web/room/protocol.ts';

/** `fromCommand` marks a round that `--config` started. */
export type Entry = (Round & { fromCommand?: boolean }) | { round: number; participant: string; result: Report };

const setting = z.union([z.string(), z.number()]);
const entry = z.union([
  z.object({
    round: z.int(),
    settings: z.record(z.string(), z.union([setting, z.array(setting)])),
    fromCommand: z.optional(z.boolean()),
  }),
  z.object({
    round: z.int(),
    participant: z.string(),
    result: z.pipe(
      z.unknown(),
      z.transform((value) => checkReport(value)),
    ),
  }),
]);

export class Journal {
  readonly past: Entry[] = [];
  /** Lines that could not be read, such as one cut short by a power failure. They stay in the file. */
  readonly damagedLines: number[] = [];
  bytes: number;
  private endsCleanly: boolean;

  constructor(private readonly path: string) {
    const content = readFileSync(path, { flag: 'a+' });
    const text = new TextDecoder().decode(content);
    this.bytes = content.length;
    this.endsCleanly = text === '' || text.endsWith('\n');
    text.split('\n').forEach((line, i) => {
      try {
        if (line.trim()) this.past.push(entry.parse(JSON.parse(line)));
      } catch {
        this.damagedLines.push(i + 1);
      }
    });
    if (this.past.length === 0 && this.damagedLines.length > 0) throw new Error('it holds something other than a room');
  }

  /** On disk when this returns. Being synchronous, posts that arrive together cannot interleave. */
  append(addition: Entry): void {
    const line = `${this.endsCleanly ? '' : '\n'}${JSON.stringify(addition)}\n`;
    this.endsCleanly = false;
    appendFileSync(this.path, line, { flush: true });
    this.endsCleanly = true;
    this.bytes += Buffer.byteLength(line);
  }
}
