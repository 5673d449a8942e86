import { MIN_TICKS } from './clock.ts';

/** Aiming past the minimum keeps retaken samples rare, so that dropping the short ones biases nothing. */
const TARGET_TICKS = 1.5 * MIN_TICKS;

/** How many distinct inputs each step needs in one sample for the clock to resolve it. */
export class Repeats {
  private readonly counts = new Map<string, number>();

  constructor(private readonly tickMs: number) {}

  of(step: string): number {
    return this.counts.get(step) ?? 1;
  }

  /** Whether a sample of `this.of(step)` inputs was long enough. If not, the next has more. */
  accept(step: string, elapsedMs: number): boolean {
    const ticks = elapsedMs / this.tickMs;
    if (ticks >= MIN_TICKS) return true;
    this.counts.set(step, Math.ceil((this.of(step) * TARGET_TICKS) / Math.max(ticks, 2)));
    return false;
  }
}
