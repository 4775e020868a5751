// The Web Worker behind renard-worker.js.
import { loadPlayer } from "./renard.js";

/** @type {Record<string, any>} */
let player;

/** @param {MessageEvent<{ call: string, values: [any, any] }>} event */
self.onmessage = async ({ data: { call, values } }) => {
  try {
    if (call !== "load") return postMessage({ answer: player[call](...values) });
    const { name, game, start, engine, warnings } = (player = await loadPlayer(...values));
    postMessage({ answer: { name, game, start, engine, warnings } });
  } catch (error) {
    postMessage({ error });
  }
};
