const MAX_TIMER_MS = 2 ** 31 - 1;

/** `setTimeout`, for any length of time, and never early. Gives a function that cancels it. */
export function after(ms: number, action: () => void): () => void {
  const due = performance.now() + ms;
  const check = (): void => {
    const left = due - performance.now();
    if (left > 0) timer = setTimeout(check, Math.min(left, MAX_TIMER_MS));
    else action();
  };
  let timer = setTimeout(check, Math.min(Math.ceil(ms), MAX_TIMER_MS));
  return () => clearTimeout(timer);
}
