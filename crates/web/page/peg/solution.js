// A verified solution of the current puzzle, from its start.

import { post } from "../api.js";
import { card, html, link } from "../dom.js";
import { lookUp, t } from "../i18n/index.js";
import { Status, boardLayout, controls } from "../layout.js";
import { MoveList } from "../move-list.js";
import { Stepper } from "../stepper.js";
import { onAttemptChangedElsewhere, puzzleTitle, savedAttempt, toRequest, updateAttempt } from "./attempt.js";
import { PegBoard } from "./board.js";

/** @typedef {import("./attempt.js").Puzzle} Puzzle */

/** @param {Puzzle} puzzle */
const nameOf = ({ board, start, target }) => `${board} ${start} ${target}`;

/** Seeing the answer once a game has begun is the biggest hint of all, even if the game is in another tab.
 * @param {Puzzle} puzzle @param {import("../types.js").Screen} screen */
function countAsHint(puzzle, { signal, redraw }) {
  const mark = () => {
    const attempt = savedAttempt();
    if (nameOf(attempt.puzzle) !== nameOf(puzzle)) redraw();
    else if (attempt.jumps.length > 0 && !attempt.solved && !attempt.hinted) updateAttempt({ hinted: true });
  };
  onAttemptChangedElsewhere(mark, signal);
  mark();
}

/** @param {string[]} pegs @param {import("../types.js").Jump} jump */
const afterJump = (pegs, { from, over, to }) => [...pegs.filter((name) => name !== from && name !== over), to];

/** @param {Puzzle} puzzle @param {import("../types.js").Screen} screen */
export async function solutionScreen(puzzle, screen) {
  const { root, signal } = screen;
  const start = await post("peg/show", toRequest(puzzle), signal);
  const board = new PegBoard(start);
  const status = new Status();
  const placeholder = html("div", { hidden: true });
  boardLayout(root, t.peg.solutions, status, [board.element], [placeholder, controls(link(t.backToGame, "#/peg"))]);
  board.setPegs(start.pegs);
  board.setMarks({ target: start.target });
  status.say("marble", t.peg.searching, "", "thinking");

  const hint = await post("peg/hint", toRequest(puzzle), signal);
  if (hint.status === "unknown") return status.say("marble", t.peg.unknown, t.peg.unknownWhy);
  if (hint.status === "unsolvable")
    return status.say("marble", t.peg.noSolution, lookUp(t.peg.proofs, hint.proof, ""), "over");
  const { path } = hint;
  const moves = new MoveList((step) => stepper.jumpTo(step));
  const show = (/** @type {number} */ step, /** @type {boolean} */ forward) => {
    board.setPegs(path.slice(0, step).reduce(afterJump, start.pegs), forward ? path[step - 1] : undefined);
    board.setMarks({ target: start.target, hint: path[step] });
    moves.highlight(step);
    const headline = t.peg.solutionAt(step, path.length);
    if (step < path.length) status.say("marble", headline, t.peg.nextJump(path[step].text));
    else status.say("marble", headline, t.peg.solved, "won");
  };
  const stepper = new Stepper(nameOf(puzzle), path.length, show, signal);
  moves.element.classList.add("solo");
  moves.setMoves(path.map(({ text }) => text));
  placeholder.replaceWith(stepper.element, card(puzzleTitle(puzzle), moves.element));
  stepper.start();
  return countAsHint(puzzle, screen);
}
