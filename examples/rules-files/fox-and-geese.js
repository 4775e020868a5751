// The Fox and Geese family. With no variant it is Renard's own Fox and Hens, in the same notation.
//
//   diagonals       the diagonal lines of the traditional board, through d4 and every second point from it
//   backwards       geese may move back too
//   forced-capture  a fox that can jump must, and must go on for as long as he can
//   17-geese        four more geese, on a4, a5, g4 and g5
//   two-foxes       foxes on c5 and e5, in place of the one on d4

/**
 * @typedef {object} Variant
 * @property {boolean} isCaptureForced
 * @property {number[][]} gooseSteps For each point, those that a goose may go to.
 * @property {[number, number?][][]} lines For each point, every neighbour with the point beyond it.
 */
/**
 * @typedef {object} State
 * @property {Variant} variant
 * @property {string} board For each point, 7 × rank + file: `G`, `F`, `.`, or a space off the cross.
 * @property {number} plies
 * @property {State} [previous] The state before, unless the last move can never be undone.
 */

const FEWEST_GEESE = 9;
const MOST_PLIES = 300;
const NAMES = Array.from({ length: 49 }, (_, point) => `${"abcdefg"[point % 7]}${Math.floor(point / 7) + 1}`);
const START = ["  GGG  ", "  GGG  ", "GGGGGGG", "...F...", ".......", "  ...  ", "  ...  "].join("");
const POINTS = [...NAMES.keys()].filter((point) => START[point] !== " ");
const COOP = POINTS.filter((point) => /[c-e][5-7]/.test(NAMES[point]));

/** @param {string} name */
const pointOf = (name) => 7 * (Number(name[1]) - 1) + name.charCodeAt(0) - 97;
/** @param {number} point */
const rankOf = (point) => Math.floor(point / 7);
/** @param {string} board @param {number} point @param {string} piece */
const put = (board, point, piece) => board.slice(0, point) + piece + board.slice(point + 1);
/** @param {string} board @param {string} piece */
const pointsOf = (board, piece) => POINTS.filter((point) => board[point] === piece);

/** @param {string[]} variants @returns {Variant} */
function variantOf(variants) {
  /** @param {number} file @param {number} rank */
  const at = (file, rank) => POINTS.find((point) => point % 7 === file && rankOf(point) === rank);
  const lines = NAMES.map((_, point) => {
    const [file, rank] = [point % 7, rankOf(point)];
    const diagonals =
      variants.includes("diagonals") && point % 2 === 0
        ? [
            [1, 1],
            [-1, 1],
            [1, -1],
            [-1, -1],
          ]
        : [];
    return [[0, 1], [-1, 0], [1, 0], [0, -1], ...diagonals]
      .map(
        ([right, up]) =>
          /** @type {[number, number?]} */ ([1, 2].map((far) => at(file + far * right, rank + far * up))),
      )
      .filter(([next]) => next !== undefined);
  });
  const mayStep = (/** @type {number} */ from, /** @type {number} */ to) =>
    variants.includes("backwards") || rankOf(to) >= rankOf(from);
  const gooseSteps = lines.map((own, from) => own.map(([next]) => next).filter((to) => mayStep(from, to)));
  return { isCaptureForced: variants.includes("forced-capture"), gooseSteps, lines };
}

/**
 * A fox's chains of jumps. Two that take the same geese and end on the same point are one move.
 * @param {State} state
 * @param {number} fox
 */
function chains({ variant, board }, fox) {
  /** @type {Map<string, string>} */
  const found = new Map();
  /** @param {string} rest The board without the fox and what he has taken. @param {number} from @param {string} way */
  const extend = (rest, from, way) => {
    let goesOn = false;
    for (const [over, to] of variant.lines[from]) {
      if (to === undefined || rest[over] !== "G" || rest[to] !== ".") continue;
      goesOn = true;
      extend(put(rest, over, "."), to, `${way}x${NAMES[to]}`);
    }
    if (way.length > 2 && !(goesOn && variant.isCaptureForced) && !found.has(rest + from)) found.set(rest + from, way);
  };
  extend(put(board, fox, "."), fox, NAMES[fox]);
  return [...found.values()];
}

/** The text of every step, made once. */
const STEPS = NAMES.map((from) => NAMES.map((to) => `${from}-${to}`));

/** @param {State} state */
function moves(state) {
  const { variant, board, plies } = state;
  const pieces = pointsOf(board, plies % 2 ? "F" : "G");
  const legal = plies % 2 ? pieces.flatMap((fox) => chains(state, fox)) : [];
  if (legal.length > 0 && variant.isCaptureForced) return legal;
  for (const from of pieces) {
    const targets = plies % 2 ? variant.lines[from].map(([next]) => next) : variant.gooseSteps[from];
    for (const to of targets) if (board[to] === ".") legal.push(STEPS[from][to]);
  }
  return legal;
}

/** Cheaper than listing the moves. @param {State} state */
function canMove({ variant, board, plies }) {
  const isFree = (/** @type {number | undefined} */ point) => point !== undefined && board[point] === ".";
  if (plies % 2 === 0) return POINTS.some((from) => board[from] === "G" && variant.gooseSteps[from].some(isFree));
  const isOpen = (/** @type {[number, number?]} */ [next, beyond]) =>
    isFree(next) || (board[next] === "G" && isFree(beyond));
  return POINTS.some((from) => board[from] === "F" && variant.lines[from].some(isOpen));
}

/** How often the position has stood, with the same side to move. @param {State} state */
function occurrences(state) {
  let count = 0;
  for (let /** @type {State | undefined} */ at = state; at; at = at.previous?.previous)
    count += Number(at.board === state.board);
  return count;
}

/** @type {import("renard-workbench/rules").Rules<State, string>} */
export default {
  title: "Fox and Geese",
  seats: ["geese", "fox"],
  variants: ["diagonals", "backwards", "forced-capture", "17-geese", "two-foxes"],

  /** @returns {State} */
  start(variants) {
    const geese = variants.includes("17-geese") ? ["Ga4", "Ga5", "Gg4", "Gg5"] : [];
    const foxes = variants.includes("two-foxes") ? [".d4", "Fc5", "Fe5"] : [];
    const board = [...geese, ...foxes].reduce(
      (board, change) => put(board, pointOf(change.slice(1)), change[0]),
      START,
    );
    return { variant: variantOf(variants), board, plies: 0, previous: undefined };
  },

  toMove: ({ plies }) => plies % 2,
  moves,

  play(state, move) {
    const [from, to] = [pointOf(move), pointOf(move.slice(-2))];
    let board = put(put(state.board, from, "."), to, state.board[from]);
    const isJump = move[2] === "x";
    for (let at = 0; isJump && at + 3 < move.length; at += 3) {
      board = put(board, (pointOf(move.slice(at)) + pointOf(move.slice(at + 3))) / 2, ".");
    }
    const isFinal = isJump || (state.plies % 2 === 0 && !state.variant.gooseSteps[to].includes(from));
    return { variant: state.variant, board, plies: state.plies + 1, previous: isFinal ? undefined : state };
  },

  result(state) {
    if (pointsOf(state.board, "G").length < FEWEST_GEESE) return "fox";
    if (COOP.every((point) => state.board[point] === "G")) return "geese";
    if (!canMove(state)) return state.plies % 2 ? "geese" : "fox";
    if (occurrences(state) >= 3) return "fox";
    return state.plies >= MOST_PLIES ? "draw" : null;
  },

  features({ variant, board }) {
    const geese = pointsOf(board, "G");
    const foxLines = pointsOf(board, "F").flatMap((fox) => variant.lines[fox]);
    return {
      geese: 20 * geese.length - 260,
      advance: geese.reduce((sum, point) => sum + rankOf(point), 0) - 17,
      coop: COOP.filter((point) => board[point] === "G").length,
      fox_steps: -foxLines.filter(([next]) => board[next] === ".").length,
    };
  },

  key: ({ board, plies }) => board + (plies % 2),
};
