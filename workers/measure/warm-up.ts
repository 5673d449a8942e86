import { median } from 'd3-array';

const WINDOW = 3;
const TOLERANCE = 0.05;
const BUDGET_MS = 400;

/**
 * Calls `work` until its time stops falling, or the budget is spent. It should be short: browsers switch a function
 * to optimised WebAssembly only between calls.
 */
export function warmUp(work: () => void, tickMs: number, now = () => performance.now()): void {
  const start = now();
  const times: number[] = [];
  do {
    const began = now();
    let calls = 0;
    do {
      work();
      calls++;
    } while (now() - began < Math.max(10, 20 * tickMs));
    times.push((now() - began) / calls);
  } while (!settled(times) && now() - start < BUDGET_MS);
}

function settled(times: number[]): boolean {
  if (times.length < 2 * WINDOW) return false;
  const change = median(times.slice(-WINDOW))! / median(times.slice(-2 * WINDOW, -WINDOW))!;
  return Math.abs(change - 1) < TOLERANCE;
}
