// What the browser keeps across a reload.

const PREFIX = "renard.1.";

class Store {
  /** Where storage is refused or full, values last as long as the page. @type {Map<string, string>} */
  #fallback = new Map();
  #storage;

  /** @param {() => Storage} storage Even naming it can throw. */
  constructor(storage) {
    this.#storage = storage;
  }

  /** @template T @param {string} key @param {T} otherwise @returns {T} */
  load(key, otherwise) {
    try {
      return JSON.parse(this.#fallback.get(key) ?? this.#storage().getItem(PREFIX + key) ?? "null") ?? otherwise;
    } catch {
      return otherwise;
    }
  }

  /** @param {string} key @param {unknown} value */
  save(key, value) {
    const text = JSON.stringify(value);
    try {
      this.#storage().setItem(PREFIX + key, text);
      this.#fallback.delete(key);
    } catch {
      this.#fallback.set(key, text);
    }
  }
}

/** Games, best times and choices. Every tab sees the same. */
export const shared = new Store(() => localStorage);

/** Where this tab had got to: a step of a replay, an open panel, a half-typed field. */
export const thisTab = new Store(() => sessionStorage);

/** Calls `listener` when another tab changes a shared value.
 * @param {string} key @param {() => unknown} listener @param {AbortSignal} signal */
export function onChangeElsewhere(key, listener, signal) {
  addEventListener("storage", (event) => event.key === PREFIX + key && listener(), { signal });
}
