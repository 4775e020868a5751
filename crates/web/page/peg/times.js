// The best time for each puzzle, which the browser keeps.

import { shared } from "../storage.js";

/** @typedef {{ board: string, start: string, target: string }} FullPuzzle */

/** @param {FullPuzzle} puzzle */
const key = ({ board, start, target }) => `peg.best.${board} ${start} ${target}`;

/** @param {FullPuzzle} puzzle */
export const bestTime = (puzzle) => shared.load(key(puzzle), /** @type {number | null} */ (null));

/** Keeps a time if it is the best, and says whether it was. @param {FullPuzzle} puzzle @param {number} milliseconds */
export function offerTime(puzzle, milliseconds) {
  const isBest = milliseconds < (bestTime(puzzle) ?? Infinity);
  if (isBest) shared.save(key(puzzle), milliseconds);
  return isBest;
}

/** As minutes and seconds. @param {number} milliseconds */
export function formatTime(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
