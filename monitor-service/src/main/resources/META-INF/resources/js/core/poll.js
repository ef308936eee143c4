// Repeated work, which rests while the tab is hidden.

/** Resolves after a time, or at once on an abort. @param {number} millis @param {AbortSignal} signal */
export function sleep(millis, signal) {
  return new Promise((resolve) => {
    const wake = () => {
      clearTimeout(timer);
      signal.removeEventListener('abort', wake);
      resolve(undefined);
    };
    const timer = setTimeout(wake, millis);
    signal.addEventListener('abort', wake);
  });
}

/** @param {AbortSignal} signal */
export async function inSight(signal) {
  while (document.hidden && !signal.aborted) await sleep(250, signal);
}

/** Gives a signal at each call, and aborts the one before. @param {...AbortSignal} parents */
export function renewing(...parents) {
  let last = new AbortController();
  return () => {
    last.abort();
    last = new AbortController();
    return AbortSignal.any([...parents, last.signal]);
  };
}

/**
 * Runs a task again and again, never twice at once, so that a slow server is not asked faster than it answers.
 * @param {{millis: number, signal: AbortSignal, report?: (problem: Error | null) => void}} options
 * @param {() => unknown} task
 */
export async function poll({ millis, signal, report = () => {} }, task) {
  while (!signal.aborted) {
    try {
      await task();
      report(null);
    } catch (problem) {
      if (!signal.aborted) report(/** @type {Error} */ (problem));
    }
    await sleep(millis, signal);
    await inSight(signal);
  }
}
