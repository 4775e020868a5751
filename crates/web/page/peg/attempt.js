// The puzzle being played, and the best times. Both live in the browser.

import { load, save } from "../storage.js";
import { lookUp, t } from "../i18n/index.js";

/** @typedef {{ board: string, start?: string, target?: string, grade?: import("../types.js").Pair, own?: boolean }} Puzzle */
/** @typedef {{ puzzle: Puzzle, jumps: string[], milliseconds: number, hinted: boolean, best?: boolean }} Attempt */

/** @param {Puzzle} puzzle @returns {Attempt} */
export const fresh = (puzzle = { board: "square6" }) => ({ puzzle, jumps: [], milliseconds: 0, hinted: false });

export const savedAttempt = () => load("peg.attempt", fresh());

/** @param {Attempt} attempt */
export const saveAttempt = (attempt) => save("peg.attempt", attempt);

/** @param {Puzzle} puzzle */
export function startPuzzle(puzzle) {
  saveAttempt(fresh(puzzle));
  location.hash = "#/peg";
}

/** What the server needs to know. @param {Puzzle} puzzle @param {string[]} jumps */
export const question = ({ board, start, target }, jumps = []) => ({ board, start, target, jumps });

/** @param {string} board */
export const boardName = (board) => lookUp(t.peg.boards, board, board);

/** @param {Puzzle} puzzle */
export function title({ board, grade, own }) {
  const kind = grade ? `${t.peg.grades[grade[0]]} ${grade[1] + 1}` : own && t.peg.own;
  return [boardName(board), kind].filter(Boolean).join(" · ");
}

/** @param {Puzzle} puzzle */
const key = ({ board, start, target }) => `peg.best.${board} ${start} ${target}`;

/** @param {Puzzle} puzzle With its start and target spelt out. */
export const bestTime = (puzzle) => load(key(puzzle), /** @type {number | null} */ (null));

/** Keeps a time if it is the best, and says whether it was. @param {Puzzle} puzzle @param {number} milliseconds */
export function offerTime(puzzle, milliseconds) {
  const best = milliseconds < (bestTime(puzzle) ?? Infinity);
  if (best) save(key(puzzle), milliseconds);
  return best;
}

/** @param {number} milliseconds */
export function clock(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
