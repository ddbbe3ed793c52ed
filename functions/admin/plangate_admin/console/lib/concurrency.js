/** A function that runs the tasks given to it in order, at most `limit` at once. */
export function limitConcurrency(limit) {
  const waiting = [];
  let running = 0;
  return async (task) => {
    if (running < limit) running++;
    else await new Promise((start) => waiting.push(start));
    try {
      return await task();
    } finally {
      if (waiting.length) waiting.shift()();
      else running--;
    }
  };
}
