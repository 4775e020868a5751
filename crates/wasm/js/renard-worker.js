// A level that thinks in a Web Worker. renard-worker.d.ts documents what this file exports.

/** @type {typeof import("./renard-worker.js").loadWorkerPlayer} */
export async function loadWorkerPlayer(level, options = {}) {
  if (typeof Worker === "undefined") throw new Error("there are no Web Workers here: use `loadPlayer` instead");
  // The address is spelt out, since that is how bundlers find a worker.
  const worker = new Worker(new URL("./renard-thread.js", import.meta.url), { type: "module" });
  /** The worker answers in the order asked. @type {{ resolve(answer: any): void, reject(error: Error): void }[]} */
  const waiting = [];
  /** @type {Error | undefined} */
  let end;

  /** @param {Error} why */
  function stop(why) {
    end ??= why;
    worker.terminate();
    for (const call of waiting.splice(0)) call.reject(end);
  }

  /** @param {string} call @param {unknown[]} values @returns {Promise<any>} */
  const ask = (call, ...values) =>
    new Promise((resolve, reject) => {
      if (end) throw end;
      worker.postMessage({ call, values });
      waiting.push({ resolve, reject });
    });

  worker.onmessage = ({ data }) => {
    const call = waiting.shift();
    if ("error" in data) call?.reject(data.error);
    else call?.resolve(data.answer);
  };
  worker.onerror = () => stop(new Error("the worker did not start: serve renard-thread.js over HTTP, with the page"));
  try {
    const wasm = options.wasm && absolute(options.wasm);
    return {
      ...(await ask("load", absolute(level), { ...options, wasm })),
      newGame: (seed) => ask("newGame", seed),
      choose: (game) => ask("choose", game),
      situation: (game) => ask("situation", game),
      terminate: () => stop(new Error("the player was terminated")),
    };
  } catch (error) {
    worker.terminate();
    throw error;
  }
}

/**
 * An address as the page means it, where the worker would start from its own. A level's text is no address.
 * @param {unknown} value
 */
function absolute(value) {
  const isAddress = value instanceof URL || (typeof value === "string" && !/^\s*([{[]|$)|\n/.test(value));
  return isAddress ? new URL(value, globalThis.document?.baseURI ?? location.href).href : value;
}
