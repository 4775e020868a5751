// Renard's levels in a web page. renard.d.ts documents what this file exports.

/** @import { Address, Game, Options, Seed } from "./renard.js" */
/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => number} renard_buffer
 * @property {() => number} renard_answer
 */

const LARGEST_INPUT = 1 << 20;

const request = new Uint8Array(LARGEST_INPUT);
const requestView = new DataView(request.buffer);
const decoder = new TextDecoder();

/** @type {Map<string, Promise<WebAssembly.Module>>} */
const modules = new Map();

/** @type {typeof import("./renard.js").loadPlayer} */
export async function loadPlayer(level, options = {}) {
  const { wasm, seed = 1, timeCap, ...rest } = table("the options", options);
  const keys = await levelOf(level);
  if (keys?.network !== undefined) {
    throw new Error("bad level: `network` names a file, and the module has only its built-in network: remove the key");
  }
  const module = await moduleOf(wasm ?? usualModule(rest.game ?? keys?.game));
  const instance = await WebAssembly.instantiate(module, { renard: { now: () => performance.now() } });
  const ask = asker(/** @type {Exports} */ (instance.exports));
  const about = ask("load", { level: keys, options: { ...rest, timeCap: milliseconds(timeCap) } });
  ask("newGame", seedText(seed));
  const start = startOf(keys, ask);
  /** @param {Game} game */
  const fromStart = (game) => {
    const { position, hand } = table("a game, like { position, moves },", game);
    return start === null || hand ? game : { ...game, position: position ?? start };
  };
  return {
    ...about,
    start,
    newGame: (seed) => void ask("newGame", seedText(seed)),
    choose: (game = {}) => ask("choose", fromStart(game)),
    situation: (game = {}) => ask("situation", fromStart(game)),
  };
}

/**
 * The position that a level was made for, as the game writes it.
 * @param {{ start?: unknown }} level
 * @param {ReturnType<typeof asker>} ask
 * @returns {string | null}
 */
function startOf({ start = null }, ask) {
  if (start === null) return null;
  try {
    const { position, toMove } = ask("situation", { position: start });
    if (toMove === null) throw new Error("the game is already over");
    return position;
  } catch (cause) {
    throw new Error(`bad level: at \`start\`: ${/** @type {Error} */ (cause).message}`, { cause });
  }
}

/**
 * @param {Exports} exports
 * @returns {(verb: string, argument: unknown) => any}
 */
function asker({ memory, renard_buffer, renard_answer }) {
  /** @param {number} length */
  const buffer = (length) => {
    // The address comes first, since a call may grow the memory and so replace `memory.buffer`.
    const address = renard_buffer(length) >>> 0;
    return new Uint8Array(memory.buffer, address, length);
  };
  return (verb, argument) => {
    const length = encode({ verb, argument }, "", 0);
    buffer(length).set(request.subarray(0, length));
    const answer = JSON.parse(decoder.decode(buffer(renard_answer())));
    if ("error" in answer) throw new Error(answer.error);
    return answer.ok;
  };
}

/**
 * Writes a value as the module reads it: a tag, a float, then any bytes, items or entries.
 * @param {unknown} value
 * @param {string} key What an error calls the value.
 * @param {number} at Where it begins in the request.
 * @returns {number} Where it ends.
 */
function encode(value, key, at) {
  if (typeof value === "string") return encodeText(value, at);
  if (value === null) return begin("0", 0, at);
  if (typeof value === "boolean") return begin("?", Number(value), at);
  if (Number.isFinite(value)) return begin("#", Number(value), at);
  if (Array.isArray(value)) {
    return Array.from(value).reduce((end, item) => encode(item, key, end), begin("[", value.length, at));
  }
  if (Object.prototype.toString.call(value) !== "[object Object]") {
    throw new TypeError(`\`${key}\` cannot be ${typeof value === "bigint" ? "a bigint" : String(value)}`);
  }
  const entries = Object.entries(/** @type {object} */ (value)).filter(([, item]) => item !== undefined);
  const start = begin("{", entries.length, at);
  return entries.reduce((end, [name, item]) => encode(item, name, encodeText(name, end)), start);
}

/** @param {string} text @param {number} at */
function encodeText(text, at) {
  // The encoder is slow on short texts, and every question carries all the moves of a game.
  if (!/^[ -~]*$/.test(text)) {
    const bytes = new TextEncoder().encode(text);
    const start = begin('"', bytes.length, at);
    request.set(bytes, start);
    return start + bytes.length;
  }
  const start = begin('"', text.length, at);
  for (let index = 0; index < text.length; index++) request[start + index] = text.charCodeAt(index);
  return start + text.length;
}

/** @param {string} tag @param {number} number @param {number} at */
function begin(tag, number, at) {
  const end = at + 9;
  if (end + (tag === '"' ? number : 0) > LARGEST_INPUT) throw new Error("the input is larger than the limit of 1 MiB");
  request[at] = tag.charCodeAt(0);
  requestView.setFloat64(at + 1, number, true);
  return end;
}

/**
 * @template T
 * @param {string} what
 * @param {T} value
 */
function table(what, value) {
  if (typeof value === "object" && value !== null && !Array.isArray(value)) return value;
  throw new TypeError(`${what} must be an object`);
}

/** @param {Seed} seed */
function seedText(seed) {
  const exact = typeof seed !== "number" || Number.isSafeInteger(seed);
  if (exact && /^\d{1,20}$/.test(String(seed)) && BigInt(seed) < 2n ** 64n) return String(seed);
  throw new RangeError(`a seed is a whole number from 0 to 2^64 - 1, as a bigint past 2^53, not ${String(seed)}`);
}

/** @param {number | undefined} timeCap */
function milliseconds(timeCap) {
  if (timeCap === undefined) return undefined;
  if (typeof timeCap === "number" && timeCap > 0) return Math.min(timeCap, Number.MAX_VALUE);
  throw new RangeError(`\`timeCap\` is a number of milliseconds above 0, not ${String(timeCap)}`);
}

/**
 * Each address is spelt out, since that is how bundlers find a file.
 * @param {unknown} game
 */
function usualModule(game) {
  if (game === "ants") return new URL("./renard-ants.wasm", import.meta.url);
  return new URL("./renard-fox.wasm", import.meta.url);
}

/** @param {NonNullable<Options["wasm"]>} wasm */
function moduleOf(wasm) {
  if (wasm instanceof WebAssembly.Module) return checked(wasm);
  if (typeof wasm !== "string" && !(wasm instanceof URL)) return compile(/** @type {BufferSource} */ (wasm), "`wasm`");
  const address = String(wasm);
  const module = modules.get(address) ?? read(wasm).then((bytes) => compile(bytes, address));
  modules.set(address, module);
  // The network may be back for the next attempt.
  module.catch(() => modules.delete(address));
  return module;
}

/**
 * It compiles bytes, not a stream, so the server need not know the MIME type of WebAssembly.
 * @param {BufferSource} bytes
 * @param {string} source
 */
function compile(bytes, source) {
  return WebAssembly.compile(bytes).then(checked, (cause) => {
    throw new Error(`${source} cannot be compiled as WebAssembly: ${cause.message}`, { cause });
  });
}

/** @param {WebAssembly.Module} module */
function checked(module) {
  if (WebAssembly.Module.exports(module).some(({ name }) => name === "renard_answer")) return module;
  throw new Error("this WebAssembly module is not Renard's");
}

/** @param {Address | object} level */
async function levelOf(level) {
  if (typeof level !== "string" && !(level instanceof URL)) return level;
  // No address is empty, opens with a brace or spans lines.
  const inline = typeof level === "string" && /^\s*([{[]|$)|\n/.test(level);
  const [text, source] = inline ? [level, "the level"] : [decode(await read(level)), String(level)];
  if (text.length > LARGEST_INPUT) throw new Error(`${source} is larger than the limit of 1 MiB for a level`);
  try {
    return JSON.parse(text.trim());
  } catch (cause) {
    const help = /^\w+ *=/m.test(text) ? "; it looks like TOML, so use the .json file written beside it" : "";
    throw new Error(`${source} is not JSON: ${/** @type {Error} */ (cause).message}${help}`, { cause });
  }
}

/**
 * Windows PowerShell saves text as UTF-16.
 * @param {Uint8Array} bytes
 */
function decode(bytes) {
  return new TextDecoder(bytes[0] === 0xff && bytes[1] === 0xfe ? "utf-16le" : "utf-8").decode(bytes);
}

/**
 * @param {Address} address
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
async function read(address) {
  // Node.js cannot fetch files. An `import` of its module would trouble bundlers.
  const files = /** @type {any} */ (globalThis).process?.getBuiltinModule?.("node:fs/promises");
  try {
    if (files && !/^(https?|data|blob):/.test(String(address))) {
      return await files.readFile(String(address).startsWith("file:") ? new URL(address) : address);
    }
    const response = await fetch(address);
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    return new Uint8Array(await response.arrayBuffer());
  } catch (cause) {
    throw new Error(`cannot load ${address}: ${/** @type {Error} */ (cause).message}`, { cause });
  }
}
