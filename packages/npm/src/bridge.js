// The module's imports: its calls to the rules. `engine/src/runtime.rs` is the other side.

import { Mistake, describe, explain } from "./mistakes.js";
import { randomStream } from "./random.js";
import { snapshot } from "./snapshot.js";

/** @import { Move, Rules } from "./rules.js" */
/** @import { Memory } from "./memory.js" */
/**
 * The way to the harness. A page has none.
 * @typedef {object} Harness
 * @property {(line: string) => void} send
 * @property {() => boolean} mayGoOn
 */

const FAILED = -1;
const DRAW = 2;
const GOES_ON = 3;
/** Whole numbers below this need no table. */
const SMALL = 2 ** 29;

/**
 * @param {Rules<any>} rules
 * @param {string[]} variants
 * @param {Memory} memory
 * @param {Harness} [harness]
 */
export function bridge(rules, variants, memory, harness) {
  const [first, second] = rules.seats;
  /** @type {unknown[]} */
  const states = [];
  /** @type {Map<Move, number>} */
  const numbers = new Map();
  /** @type {Move[]} */
  const moves = [];
  /** @type {[number, number][]} */
  let chances = [];
  /** @type {string[] | undefined} */
  let featureNames;
  /** @type {unknown} */
  let thrown;

  /** @param {unknown} error */
  function fail(error) {
    thrown = error;
    return FAILED;
  }

  /** @param {Move} move */
  function numberOf(move) {
    if (typeof move === "number" && move >= 0 && move < SMALL && (move | 0) === move) return move << 1;
    return numbers.get(move) ?? newNumber(move);
  }

  /** @param {Move} move */
  function newNumber(move) {
    if (typeof move !== "string" && !Number.isFinite(move))
      throw new Mistake("moves that are strings or numbers", move);
    const number = 2 * moves.push(move) - 1;
    numbers.set(move, number);
    return number;
  }

  /** @param {number} slot @param {unknown} state */
  function keep(slot, state) {
    if (state === undefined || state instanceof Promise) throw new Mistake("a new state", state);
    states[slot] = state;
    return 0;
  }

  /** @param {number} slot */
  function featuresOf(slot) {
    const features = rules.features?.(states[slot]);
    if (typeof features !== "object" || features === null) throw new Mistake("an object of numbers", features);
    return features;
  }

  /** Two 32-bit hashes side by side, since a bigint would cost more than most rules do. */
  const writeHash = (/** @type {string} */ text, /** @type {number} */ address) => {
    let [low, high] = [0x811c9dc5 | 0, 0x41c6ce57];
    for (let index = 0; index < text.length; index++) {
      const code = text.charCodeAt(index);
      low = Math.imul(low ^ code, 0x01000193);
      high = Math.imul((high ^ (high >>> 15)) + code, 0x5bd1e995);
    }
    const words = memory.words();
    words[address >>> 2] = low;
    words[(address >>> 2) + 1] = high;
    return 0;
  };

  // Each of the frequent calls has a `try` of its own, since a shared wrapper could not be inlined.
  return {
    start(/** @type {number} */ slot) {
      try {
        return keep(slot, rules.start([...variants]));
      } catch (error) {
        return fail(error);
      }
    },

    copy(/** @type {number} */ from, /** @type {number} */ to) {
      states[to] = states[from];
    },

    result(/** @type {number} */ slot) {
      try {
        const result = rules.result(states[slot]);
        if (result === null || result === undefined) return GOES_ON;
        if (result === first) return 0;
        if (result === second) return 1;
        if (result === "draw") return DRAW;
        throw new Mistake(`null, ${describe(first)}, ${describe(second)} or "draw"`, result);
      } catch (error) {
        return fail(error);
      }
    },

    to_move(/** @type {number} */ slot) {
      try {
        const seat = rules.toMove(states[slot]);
        if (seat === 0 || seat === 1) return seat;
        throw new Mistake("0 or 1", seat);
      } catch (error) {
        return fail(error);
      }
    },

    moves(/** @type {number} */ slot, /** @type {number} */ address, /** @type {number} */ room) {
      try {
        const legal = rules.moves(states[slot]);
        if (!Array.isArray(legal)) throw new Mistake("an array", legal);
        const words = memory.words();
        const count = Math.min(legal.length, room);
        for (let index = 0; index < count; index++) words[(address >>> 2) + index] = numberOf(legal[index]);
        return legal.length;
      } catch (error) {
        return fail(error);
      }
    },

    play(/** @type {number} */ slot, /** @type {number} */ move) {
      try {
        return keep(slot, rules.play(states[slot], move & 1 ? moves[move >> 1] : move >> 1));
      } catch (error) {
        return fail(error);
      }
    },

    chances(/** @type {number} */ slot) {
      try {
        const listed = rules.chances?.(states[slot]);
        if (listed === null || listed === undefined) return 0;
        const wanted = "null, or an array of [move, probability]";
        if (!Array.isArray(listed)) throw new Mistake(wanted, listed);
        chances = Array.from(listed, (pair) => {
          if (!Array.isArray(pair) || typeof pair[1] !== "number") throw new Mistake(wanted, listed);
          return [numberOf(pair[0]), pair[1]];
        });
        return chances.length;
      } catch (error) {
        return fail(error);
      }
    },

    chance_move: (/** @type {number} */ index) => chances[index][0],
    chance_probability: (/** @type {number} */ index) => chances[index][1],

    feature_names(/** @type {number} */ slot) {
      try {
        const names = Object.keys(featuresOf(slot));
        featureNames ??= names;
        memory.write(JSON.stringify(names.map((name) => name.toWellFormed())));
        return 0;
      } catch (error) {
        return fail(error);
      }
    },

    features(/** @type {number} */ slot, /** @type {number} */ address, /** @type {number} */ count) {
      try {
        const features = featuresOf(slot);
        const names = /** @type {string[]} */ (featureNames);
        const floats = memory.floats();
        for (let index = 0; index < count; index++) {
          const value = features[names[index]];
          if (typeof value !== "number") throw new Mistake(`a number for ${describe(names[index])}`, value);
          floats[(address >>> 3) + index] = value;
        }
        return 0;
      } catch (error) {
        return fail(error);
      }
    },

    key(/** @type {number} */ slot, /** @type {number} */ address) {
      try {
        const key = rules.key?.(states[slot]);
        if (typeof key === "string") return writeHash(key, address);
        if (typeof key === "number" || typeof key === "bigint") return writeHash(String(key), address);
        throw new Mistake("a string", key);
      } catch (error) {
        return fail(error);
      }
    },

    /** @param {number} from @param {number} to @param {0 | 1} seat @param {number} low @param {number} high */
    sample(from, to, seat, low, high) {
      try {
        return keep(to, rules.sample?.(states[from], seat, randomStream(low, high)));
      } catch (error) {
        return fail(error);
      }
    },

    snapshot(/** @type {number} */ slot, /** @type {number} */ address) {
      try {
        return writeHash(String(snapshot(states[slot])), address);
      } catch (error) {
        return fail(error);
      }
    },

    name: (/** @type {number} */ move) => memory.write(String(moves[move >> 1])),
    thrown: () => memory.write(JSON.stringify(explain(thrown))),
    now: () => performance.now(),
    send: (/** @type {number} */ address, /** @type {number} */ length) => harness?.send(memory.text(address, length)),
    may_go_on: () => Number(harness?.mayGoOn() ?? true),
  };
}
