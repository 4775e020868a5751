// One instance of the WebAssembly module, bound to one game's rules. Node's host and pages both use it.

import { bridge } from "./bridge.js";
import { Memory } from "./memory.js";
import { describe } from "./mistakes.js";

/** @import { Harness } from "./bridge.js" */
/** @import { Rules } from "./rules.js" */

const REQUIRED = /** @type {const} */ (["start", "toMove", "moves", "play", "result"]);
const OPTIONAL = /** @type {const} */ (["chances", "features", "key", "sample"]);

/** @param {unknown} value */
const isStrings = (value) => Array.isArray(value) && value.every((item) => typeof item === "string");

/**
 * Says what is wrong with the shape of some rules, if anything.
 * @param {Rules<any>} rules
 */
export function misshapen(rules) {
  if (typeof rules !== "object" || rules === null) {
    return `the rules must be an object, as in \`export default { seats, ${REQUIRED.join(", ")} }\``;
  }
  if (!isStrings(rules.seats) || rules.seats.length !== 2) {
    return `\`seats\` must be two names, as in ["south", "north"], not ${describe(rules.seats)}`;
  }
  const expected = [...REQUIRED, ...OPTIONAL.filter((name) => rules[name] !== undefined)];
  const missing = expected.find((name) => typeof rules[name] !== "function");
  return missing && `the rules need a function \`${missing}\`, and it is ${describe(rules[missing])}`;
}

/**
 * Gives the line that answers `load`, and the function that answers every later request.
 * @param {WebAssembly.Module} module
 * @param {Rules<any>} rules
 * @param {{ variants: string[], files?: string[], trace?: boolean, harness?: Harness }} options
 */
export async function startEngine(module, rules, { variants, files = [], trace = false, harness }) {
  const memory = new Memory();
  const instance = await WebAssembly.instantiate(module, { renard: bridge(rules, variants, memory, harness) });
  memory.exports = /** @type {Memory["exports"]} */ (instance.exports);
  const outline = {
    title: typeof rules.title === "string" ? rules.title : null,
    seats: rules.seats,
    variants: isStrings(rules.variants) ? rules.variants : null,
    ...Object.fromEntries(OPTIONAL.map((name) => [`has_${name}`, rules[name] !== undefined])),
    files,
  };
  memory.write(JSON.stringify(outline));
  const loaded = memory.read(memory.exports.renard_load(trace));
  const answer = (/** @type {string} */ request) => {
    memory.write(request);
    return memory.read(memory.exports.renard_answer());
  };
  return { loaded, answer };
}
