// An opponent that adapts to each visitor. renard-ladder.d.ts documents what this file exports, and the Rust module
// `renard_search::adaptive` gives the method and the reasons for its numbers.

/** @import { Pick, Visitor } from "./renard-ladder.js" */
/** @typedef {NonNullable<Visitor>[string]} Belief */
/** @typedef {{ rating: number, handicap?: boolean, level: object }} Rung */

const FORMAT = 1;
const ELO_PER_LOGIT = 400 / Math.LN10;
const FIRST_DEVIATION = 700;
const DRIFT = 70;
const GAMES_TO_TELL = 5;
const TOO_FAR = 0.1;

/** @type {typeof import("./renard-ladder.js").readLadder} */
export function readLadder(file) {
  const { format, sides } = /** @type {{ format?: number, sides?: Record<string, Rung[]> }} */ (file ?? {});
  if (typeof format === "number" && format > FORMAT) {
    throw new Error(`this ladder is in format ${format}, and needs a later Renard`);
  }
  const areRungs = (/** @type {Rung[]} */ rungs) =>
    Array.isArray(rungs) && rungs.every((rung) => Number.isFinite(rung?.rating) && rung.level);
  if (format !== FORMAT || !sides || !Object.values(sides).every(areRungs)) {
    throw new TypeError("a ladder is the parsed contents of the ladder.json that `renard calibrate --adaptive` writes");
  }
  return {
    sides: Object.keys(sides),
    pick(visitor, side, share = 0.5) {
      if (!(share >= 0.01 && share <= 0.99)) {
        throw new RangeError(`the share of games to win is from 0.01 to 0.99, not ${share}`);
      }
      const rungs = Object.hasOwn(sides, side) ? sides[side] : [];
      const [usual, handicap] = [false, true].map((wanted) =>
        nearest(rungs.filter((rung) => Boolean(rung.handicap) === wanted), beliefOf(visitor, side), side, share),
      );
      if (!usual) throw new RangeError(`the ladder has no side \`${side}\`, only \`${Object.keys(sides).join("` and `")}\``);
      const helps = handicap && Math.abs(handicap.chance - share) < Math.abs(usual.chance - share) - TOO_FAR / 2;
      return { ...usual, handicap: usual.limit && helps ? handicap : null };
    },
    record(visitor, pick, result) {
      if (!["win", "loss", "draw"].includes(result)) {
        throw new RangeError(`a result is the visitor's "win", "loss" or "draw", not ${JSON.stringify(result)}`);
      }
      if (!Number.isFinite(pick?.rating)) throw new TypeError("`record` needs what `pick` gave for that game");
      return { ...visitor, [pick.side]: after(beliefOf(visitor, pick.side), pick.rating, result === "win") };
    },
  };
}

/** @param {Visitor | undefined} visitor @param {string} side @returns {Belief} */
function beliefOf(visitor, side) {
  const isObject = typeof (visitor ?? {}) === "object";
  const belief = visitor && Object.hasOwn(visitor, side) ? visitor[side] : { rating: 0, deviation: FIRST_DEVIATION, games: 0 };
  if (isObject && [belief?.rating, belief?.deviation, belief?.games].every(Number.isFinite)) return belief;
  throw new TypeError("a visitor is what `record` gave, or null for a new one; parse it if it was stored as text");
}

/** @param {number} elo */
const logistic = (elo) => 1 / (1 + Math.exp(-elo / ELO_PER_LOGIT));

/** @param {Rung[]} rungs @param {Belief} belief @param {string} side @param {number} share @returns {Pick | null} */
function nearest(rungs, { rating, deviation, games }, side, share) {
  if (rungs.length === 0) return null;
  const doubt = Math.sqrt(1 + (Math.PI / 8) * (deviation / ELO_PER_LOGIT) ** 2);
  const excess = (/** @type {Rung} */ rung) => logistic((rating - rung.rating) / doubt) - share;
  const rung = rungs.reduce((best, other) => (Math.abs(excess(other)) < Math.abs(excess(best)) ? other : best));
  const isLast = rungs.every((other) => (other.rating - rung.rating) * excess(rung) <= 0);
  const isLimited = isLast && Math.abs(excess(rung)) > TOO_FAR && games >= GAMES_TO_TELL;
  const limit = isLimited ? (excess(rung) > 0 ? "tooEasy" : "tooHard") : null;
  return { side, level: rung.level, rating: rung.rating, chance: share + excess(rung), limit, handicap: null };
}

/** @param {Belief} belief @param {number} opponent @param {boolean} won @returns {Belief} */
function after({ rating, deviation, games }, opponent, won) {
  let [total, first, second] = [0, 0, 0];
  for (let deviations = -4; deviations <= 4; deviations += 1 / 8) {
    const lead = rating + deviations * deviation - opponent;
    const weight = Math.exp(-(deviations ** 2) / 2) * Math.max(logistic(won ? lead : -lead), 1e-9);
    total += weight;
    first += weight * deviations;
    second += weight * deviations ** 2;
  }
  const mean = first / total;
  const variance = (second / total - mean ** 2) * deviation ** 2;
  return {
    rating: Math.floor(rating + mean * deviation + 0.5),
    deviation: Math.round(Math.min(Math.sqrt(variance + DRIFT ** 2), FIRST_DEVIATION)),
    games: games + 1,
  };
}
