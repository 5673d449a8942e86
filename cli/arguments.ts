/** Parsers for the values of options. Each message reads on from "argument '…' is invalid." */
import { InvalidArgumentError } from 'commander';
import * as z from 'zod/mini';
import { integer } from '../workers/experiments/parameters.ts';
import { MAX_LABEL } from '../workers/results/limits.ts';

function refuse(allowed: string): never {
  throw new InvalidArgumentError(`It must be ${allowed}.`);
}

export function wholeNumber(min: number, max: number): (text: string) => number {
  const { schema, allows } = integer(min, max);
  return (text) => schema.safeParse(text).data ?? refuse(allows);
}

/** The sign is required, because a bare 0.1 could mean a tenth or a thousandth. */
export function percentage(text: string): number {
  return /^\d+(\.\d+)? ?%$/.test(text) ? parseFloat(text) : refuse('a percentage, such as 10%');
}

export function httpUrl(text: string): URL {
  return /^https?:\/\//i.test(text) && URL.canParse(text) ? new URL(text) : refuse('an http:// or https:// address');
}

export function label(text: string): string {
  return text.length <= MAX_LABEL ? text : refuse(`at most ${MAX_LABEL} characters`);
}

export function jsonObject(text: string): Record<string, unknown> {
  try {
    return z.record(z.string(), z.unknown()).parse(JSON.parse(text));
  } catch {
    return refuse('a JSON object');
  }
}
