/** The tab's visibility and paint cycle, as an experiment needs them. */

let hidings = 0;
document.addEventListener('visibilitychange', () => {
  if (document.hidden) hidings++;
});

/** Resolves when the tab is in view, with how often it has been hidden. */
export async function visible(signal: AbortSignal): Promise<number> {
  while (document.hidden && !signal.aborted) {
    await new Promise((resolve) => document.addEventListener('visibilitychange', resolve, { once: true }));
  }
  signal.throwIfAborted();
  return hidings;
}

const nextFrame = () => new Promise((resolve) => requestAnimationFrame(resolve));

/** React renders before the first frame, the charts draw in tasks after that, and two frames later all is on screen. */
export async function painted(): Promise<void> {
  await nextFrame();
  await new Promise((resolve) => setTimeout(resolve));
  await nextFrame();
  await nextFrame();
}
