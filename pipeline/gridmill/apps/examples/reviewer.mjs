// Reviews games on a thread of its own: a review takes seconds, and other games must go on.

import { Worker, isMainThread, parentPort, workerData } from "node:worker_threads";
import { loadEngine } from "./release.mjs";

let last = Promise.resolve();

// Reviews take turns, so that many games that end together cannot fill the memory.
export function reviewInBackground(state, options) {
  const run = (resolve, reject) =>
    new Worker(new URL(import.meta.url), { workerData: { state, options } })
      .once("message", resolve)
      .once("error", reject);
  const review = last.then(() => new Promise(run));
  last = review.catch(() => {});
  return review;
}

if (!isMainThread) {
  const { state, options } = workerData;
  const engine = await loadEngine(state.language, { full: true });
  parentPort.postMessage(engine.review(state, options));
}
