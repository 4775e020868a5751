// The puzzle being played. It lives in the browser, and every tab plays the same one.

import { confirmed } from "../confirm.js";
import { lookUp, t } from "../i18n/index.js";
import { onChangeElsewhere, shared } from "../storage.js";

/**
 * @typedef {object} Puzzle
 * @property {string} board
 * @property {string} [start] By default the board's own, as is the target.
 * @property {string} [target]
 * @property {import("../types.js").Pair} [grade] A graded puzzle's level, and its place in that level.
 * @property {boolean} [own] Whether the person set it up.
 */

/**
 * @typedef {object} Attempt
 * @property {Puzzle} puzzle
 * @property {string[]} jumps
 * @property {number} milliseconds
 * @property {boolean} hinted
 * @property {boolean} [solved]
 * @property {boolean} [best] Whether it set the best time.
 * @property {number} [id] Tells it from an earlier attempt at the same puzzle.
 */

const KEY = "peg.attempt";

/** @type {Attempt} */
const FIRST_ATTEMPT = { puzzle: { board: "square6" }, jumps: [], milliseconds: 0, hinted: false };

export const savedAttempt = () => shared.load(KEY, FIRST_ATTEMPT);

/** Changes some fields, and keeps what another tab wrote in the others. @param {Partial<Attempt>} changes */
export const updateAttempt = (changes) => shared.save(KEY, { ...savedAttempt(), ...changes });

/** @param {() => unknown} listener @param {AbortSignal} signal */
export const onAttemptChangedElsewhere = (listener, signal) => onChangeElsewhere(KEY, listener, signal);

/** Whether they are one attempt, at the same jump. @param {Attempt} a @param {Attempt} b */
export const isSameTurn = (a, b) => a.id === b.id && a.jumps.join() === b.jumps.join();

/** Begins an attempt, after asking if it replaces one in progress. Resolves to whether it did.
 * @param {Puzzle} puzzle @param {import("../confirm.js").Question} question @param {AbortSignal} signal */
export async function startAttempt(puzzle, question, signal) {
  const { jumps, solved } = savedAttempt();
  if (jumps.length > 0 && !solved && !(await confirmed(question, signal))) return false;
  shared.save(KEY, { ...FIRST_ATTEMPT, puzzle, id: Math.random() });
  return true;
}

/** Leaves a screen that chooses a puzzle for the board. @param {Puzzle} puzzle @param {import("../types.js").Screen} screen */
export async function playPuzzle(puzzle, { signal, redraw }) {
  if (!(await startAttempt(puzzle, t.questions.newPuzzle, signal))) return;
  if (location.hash === "#/peg") redraw();
  else location.hash = "#/peg";
}

/** What the server needs to know. @param {Puzzle} puzzle @param {string[]} jumps */
export const toRequest = ({ board, start, target }, jumps = []) => ({ board, start, target, jumps });

/** @param {string} board */
export const boardName = (board) => lookUp(t.peg.boards, board, board);

/** @param {Puzzle} puzzle */
export function puzzleTitle({ board, grade, own }) {
  const kind = grade ? `${t.peg.grades[grade[0]]} ${grade[1] + 1}` : own && t.peg.own;
  return [boardName(board), kind].filter(Boolean).join(" · ");
}
