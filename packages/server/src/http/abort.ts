/** Waits for `work`, but no longer than until the signal aborts. */
export function unlessAborted<T>(signal: AbortSignal, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    if (signal.aborted) abort();
    else signal.addEventListener("abort", abort);
    void work.then(resolve, reject).then(() => signal.removeEventListener("abort", abort));
  });
}
