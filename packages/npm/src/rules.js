// A user's own game in a web page. rules.d.ts documents what this file exports.

import { misshapen, startEngine } from "./engine.js";
import { describe } from "./mistakes.js";

/** @import { Move, Options, Rules, Seed } from "./rules.js" */

/** @type {Promise<WebAssembly.Module> | undefined} */
let usualModule;

/** @type {typeof import("./rules.js").loadPlayer} */
export async function loadPlayer(rules, level, { variants = [], seed = 1, timeCap, wasm, ...others } = {}) {
  const [stray] = Object.keys(others);
  if (stray) throw new TypeError(`unknown option \`${stray}\`; the options are variants, seed, timeCap and wasm`);
  const why = misshapen(rules);
  if (why) throw new TypeError(why);
  if (typeof level !== "object" || level === null || Array.isArray(level)) {
    throw new TypeError(`a level is the contents of its .json file, like { "nodes": 1000 }, not ${describe(level)}`);
  }
  const unknown = variants.find((variant) => rules.variants?.includes(variant) === false);
  if (unknown !== undefined) throw new RangeError(`the rules have no variant ${describe(unknown)}`);
  // In the harness's order, so that the rules are asked just as they were measured.
  const chosen = [...new Set(variants)].sort();
  const { loaded, answer } = await startEngine(await moduleOf(wasm), rules, { variants: chosen });
  unwrap(loaded);
  const ask = (/** @type {object} */ request) => unwrap(answer(JSON.stringify(request)));
  const player = { settings: withTimeCap(structuredClone(level), timeCap), seed: seedText(seed) };
  ask({ prepare: { player } });
  return {
    name: /** @type {{ name?: string }} */ (level).name,
    newGame: (seed) => void (player.seed = seedText(seed)),
    choose({ moves = [] } = {}) {
      const { line, search, capped } = ask({ think: { moves: moves.join(" "), player, capped: timeCap !== Infinity } });
      return { move: asTheRulesGiveIt(rules, chosen, moves, line[0]), score: 0, depth: 0, nodes: 0, ...search, capped };
    },
  };
}

/**
 * The engine answers in text, and a page needs the number if that is what `play` takes.
 * @param {Rules<any>} rules
 * @param {string[]} variants
 * @param {readonly Move[]} moves
 * @param {string} name
 * @returns {Move}
 */
function asTheRulesGiveIt(rules, variants, moves, name) {
  if (String(Number(name)) !== name) return name;
  /** @param {unknown} state @param {Move} wanted */
  const find = (state, wanted) => {
    const chances = rules.chances?.(state);
    const options = chances?.length ? chances.map(([move]) => move) : rules.moves(state);
    return options.find((move) => String(move) === String(wanted));
  };
  const played = moves.flatMap((move) => String(move).match(/\S+/g) ?? []);
  return find(
    played.reduce((state, move) => rules.play(state, find(state, move)), rules.start([...variants])),
    name,
  );
}

/** @param {object} level @param {number | undefined} timeCap */
function withTimeCap(level, timeCap) {
  if (timeCap === undefined || timeCap === Infinity) return level;
  if (typeof timeCap === "number" && timeCap > 0) return { ...level, time_cap: `${timeCap.toFixed(3)}ms` };
  throw new RangeError(`\`timeCap\` is a number of milliseconds above 0, not ${String(timeCap)}`);
}

/** @param {string} line */
function unwrap(line) {
  const { answer, refusal, fault } = JSON.parse(line);
  if (refusal) throw new Error(refusal);
  if (!fault) return answer;
  const way = fault.moves ? `the moves that led there: ${fault.moves}` : "it happened at the start";
  throw new Error([`the rules failed: ${fault.cause}`, way, ...fault.stack].join("\n  "));
}

/** @param {Seed} seed */
function seedText(seed) {
  const exact = typeof seed !== "number" || Number.isSafeInteger(seed);
  if (exact && /^\d{1,20}$/.test(String(seed)) && BigInt(seed) < 2n ** 64n) return String(seed);
  throw new RangeError(`a seed is a whole number from 0 to 2^64 - 1, as a bigint past 2^53, not ${String(seed)}`);
}

/** @param {Options["wasm"]} wasm */
async function moduleOf(wasm) {
  if (wasm instanceof WebAssembly.Module) return wasm;
  if (typeof wasm === "string" || wasm instanceof URL) return download(wasm);
  if (wasm) return WebAssembly.compile(wasm);
  // The address is spelt out, since that is how bundlers find a file.
  usualModule ??= download(new URL("./renard-rules.wasm", import.meta.url));
  // The network may be back for the next attempt.
  usualModule.catch(() => (usualModule = undefined));
  return usualModule;
}

/**
 * It compiles bytes, not a stream, so the server need not know the MIME type of WebAssembly.
 * @param {string | URL} address
 */
async function download(address) {
  // Node.js cannot fetch files. An `import` of its module would trouble bundlers.
  const files = globalThis.process?.getBuiltinModule?.("node:fs/promises");
  try {
    if (files && !/^(https?|data|blob):/.test(String(address))) {
      return await WebAssembly.compile(
        await files.readFile(/^file:/.test(String(address)) ? new URL(address) : address),
      );
    }
    const response = await fetch(address);
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    return await WebAssembly.compile(await response.arrayBuffer());
  } catch (cause) {
    throw new Error(`cannot load ${address}: ${/** @type {Error} */ (cause).message}`, { cause });
  }
}
