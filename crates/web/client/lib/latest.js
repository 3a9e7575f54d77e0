// For drawing that cannot keep up with what is asked of it.

/**
 * Makes a task that runs one at a time, and skips all but the latest of the calls that come meanwhile.
 * @param {() => Promise<void>} task
 */
export function latest(task) {
  let running = false;
  let wanted = false;
  return async () => {
    wanted = true;
    if (running) return;
    running = true;
    try {
      while (wanted) {
        wanted = false;
        await task();
      }
    } finally {
      running = false;
    }
  };
}
