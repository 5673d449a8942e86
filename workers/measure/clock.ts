/** The browser's clock, which is deliberately coarse. */

/** The shortest sample that counts, in ticks. Rounding then costs it at most 2%. */
export const MIN_TICKS = 50;

/** The smallest step of `performance.now`, in ms. */
export function measureTick(): number {
  const start = performance.now();
  let tick = Infinity;
  for (let last = start, steps = 0; steps < 3 || (steps < 100 && last - start < 20);) {
    const now = performance.now();
    if (now === last) continue;
    tick = Math.min(tick, now - last);
    last = now;
    steps++;
  }
  return Number(tick.toPrecision(2));
}

export interface Timed<T> {
  /** For all inputs together. */
  elapsedMs: number;
  outputs: T[];
}

export function timeAll<Input, Output>(inputs: readonly Input[], work: (input: Input) => Output): Timed<Output> {
  const start = performance.now();
  const outputs = inputs.map((input) => work(input));
  return { elapsedMs: performance.now() - start, outputs };
}
