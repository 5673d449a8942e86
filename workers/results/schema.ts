/**
 * The one schema for results from outside: files, links and a room's posts. It requires only what a comparison
 * needs, and keeps the fields, engines and kinds of series that it does not know, because later releases add them.
 */
import * as z from 'zod/mini';
import type { AnyResult, Certificate } from '../experiments/result.ts';
import { MAX_KEYS, MAX_LABEL, MAX_SERIES, Unreadable } from './limits.ts';

const FORMAT = 1;

const text = z.string('text').check(z.maxLength(MAX_LABEL, `at most ${MAX_LABEL} characters`));
const number = z.number('a number');
const positive = number.check(z.gte(1e-9, 'above 0'), z.lte(1e12, 'at most 10¹²'));
const flag = z.boolean('true or false');
const object = <Shape extends z.core.$ZodLooseShape>(shape: Shape) => z.looseObject(shape, 'an object');

/** The length comes first, so that a huge list is refused before its items are looked at. */
function list<Item extends z.ZodMiniType>(item: Item, most: number) {
  const fits = z.custom<readonly z.input<Item>[]>((value) => Array.isArray(value) && value.length <= most, {
    error: `a list of at most ${most} items`,
  });
  return z.pipe(
    z.pipe(
      fits,
      z.transform((items) => [...items]),
    ),
    z.array(item),
  );
}

const estimate = object({ median: positive, ci95: z.nullable(z.tuple([number, number], 'two numbers')) }).check(
  z.refine(({ median, ci95 }) => !ci95 || (ci95[0] >= 0 && ci95[0] <= median && median <= ci95[1]), {
    error: 'a median inside its interval',
  }),
);

const settings = z.record(
  text,
  z.custom((value) => JSON.stringify(value).length <= 2000, 'a short value'),
  'an object',
);

const hex = z.string('hex').check(
  z.regex(/^\s*(0x)?[\da-f]*\s*$/i, 'hex'),
  z.refine((digits) => digits.trim().length % 2 === 0, 'hex of whole bytes'),
);

const certificate = object({
  scheme: z.optional(text),
  sig: z.optional(z.string('g1 or g2').check(z.regex(/^g[12]$/i, 'g1 or g2'))),
  dst: z.optional(z.string('text').check(z.minLength(1, 'a tag that is not empty'))),
  message: hex,
  publicKeys: list(hex, MAX_KEYS),
  proofs: z.nullish(list(hex, MAX_KEYS)),
  signature: hex,
});

const scenario: z.ZodMiniType<object> = settings;

const series = object({
  kind: text,
  scheme: z.optional(text),
  engine: text,
  config: scenario,
  leaderMs: z.nullish(estimate),
  timeMs: z.nullish(estimate),
  drift: z.optional(flag),
  // Other schemes have other fields, so `checkCertificate` looks inside.
  certificate: z.nullish(object({ scheme: z.optional(text) })),
}).check(
  z.refine(({ kind, leaderMs }) => kind !== 'leader' || leaderMs !== undefined, 'a series with a leaderMs'),
  z.refine(({ kind, timeMs }) => kind !== 'operation' || timeMs != null, 'a series with a timeMs'),
);

const report = object({
  format: z.literal(FORMAT, String(FORMAT)),
  startedAt: z.optional(text.check(z.refine((date) => !Number.isNaN(Date.parse(date)), 'a date'))),
  complete: z.optional(flag),
  /** Set where samples and certificates were left out, as in a share link. */
  summary: z.optional(flag),
  config: settings,
  device: object({
    label: z.optional(text),
    browser: z.optional(text),
    os: z.optional(text),
    cores: z.optional(number),
    clockTickMs: z.optional(number),
    isolated: z.optional(flag),
    kernel: z.optional(text),
    versions: z.optional(z.record(text, text, 'an object')),
  }),
  score: z.optional(estimate),
  series: list(series, MAX_SERIES).check(z.minLength(1, 'a list of at least one series')),
});

/** Drops the index signatures that stand for unknown fields, so that a misspelt field does not compile. */
type Known<T> = T extends readonly unknown[]
  ? { [Index in keyof T]: Known<T[Index]> }
  : T extends object
    ? [keyof Named<T>] extends [never]
      ? T
      : { [Key in keyof Named<T>]: Known<Named<T>[Key]> }
    : T;
type Named<T> = { [Key in keyof T as string extends Key ? never : Key]: T[Key] };

/** A result as far as it has been checked. */
export type Report = Known<z.output<typeof report>>;
export type ReportSeries = Report['series'][number];
export type Claim = Known<z.output<typeof certificate>>;

/** Fails to compile if the page could write what the schema's types refuse. */
type Accepts<Checked, Written extends Checked> = Written;
export type Conformance = [Accepts<Report, AnyResult>, Accepts<Claim, Certificate>];

export function checkReport(value: unknown, path: PropertyKey[] = []): Report {
  const format = z.safeParse(object({ format: number }), value).data?.format;
  if (format === undefined) throw new Unreadable('is not a Quorumlab result: its format is missing or not a number');
  if (format > FORMAT) {
    throw new Unreadable(
      `is in format ${format}, which is newer than this Quorumlab reads (${FORMAT}). Update Quorumlab`,
    );
  }
  return check(report, value, 'result', path);
}

export function checkCertificate(value: unknown, path: PropertyKey[] = []): Claim {
  return check(certificate, value, 'certificate', path);
}

function check<Output>(schema: z.ZodMiniType<Output>, value: unknown, noun: string, path: PropertyKey[]): Output {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const issue = parsed.error.issues[0]!;
  const place = z.core.toDotPath([...path, ...issue.path]).slice(0, MAX_LABEL) || 'it';
  throw new Unreadable(`is not a valid ${noun}: ${place} must be ${issue.message}`);
}
