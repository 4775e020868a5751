import { post, isApiError } from "../api.js";
import { card, html, link } from "../dom.js";
import { MoveList, Status, arrange, controls } from "../layout.js";
import { stepper } from "../stepper.js";
import { lookUp, t } from "../i18n/index.js";
import { fresh, question, saveAttempt, savedAttempt, title } from "./attempt.js";
import { PegBoard } from "./board.js";
import { chooseScreen, editScreen } from "./choose.js";
import { PegGame } from "./play.js";

/** @typedef {import("../types.js").Screen} Screen */

/** The saved game, or the main puzzle if its board is no longer on offer. @param {AbortSignal} signal */
async function resume(signal) {
  const show = async (/** @type {import("./attempt.js").Attempt} */ attempt) => ({
    attempt,
    snapshot: await post("peg/show", question(attempt.puzzle, attempt.jumps), signal),
  });
  try {
    return await show(savedAttempt());
  } catch (error) {
    if (!isApiError(error, 400)) throw error;
    return show(fresh());
  }
}

/** A verified solution of the current puzzle, from its start. @param {Screen} visit */
async function solutionScreen({ root, signal }) {
  const { attempt, snapshot: now } = await resume(signal);
  const snapshot = await post("peg/show", question(attempt.puzzle), signal);
  const [board, status, moves, slot] = [new PegBoard(snapshot), new Status(), new MoveList(), html("div")];
  const side = [slot, card(title(attempt.puzzle), moves.element), controls(link(t.backToGame, "#/peg"))];
  arrange(root, t.peg.solutions, status, [html("div", { class: "frame" }, board.element)], side);
  moves.element.classList.add("solo");
  board.setPegs(snapshot.pegs);
  board.setMarks({ target: snapshot.target });
  status.say("marble", t.peg.searching, "", "thinking");

  const hint = await post("peg/hint", question(attempt.puzzle), signal);
  if (hint.status === "unknown") return status.say("marble", t.peg.unknown, t.peg.unknownWhy);
  if (hint.status === "unsolvable")
    return status.say("marble", t.peg.noSolution, lookUp(t.peg.proofs, hint.proof, ""), "over");
  // Seeing the answer halfway through a game is the biggest hint of all.
  if (attempt.jumps.length > 0 && now.ending !== "solved") saveAttempt({ ...attempt, hinted: true });
  const { path } = hint;
  const show = (/** @type {number} */ step, /** @type {boolean} */ forward) => {
    const after = (/** @type {string[]} */ pegs, /** @type {import("../types.js").Jump} */ { from, over, to }) => [
      ...pegs.filter((name) => name !== from && name !== over),
      to,
    ];
    board.setPegs(path.slice(0, step).reduce(after, snapshot.pegs), forward ? path[step - 1] : undefined);
    board.setMarks({ target: snapshot.target, hint: path[step] });
    moves.show(
      path.map(({ text }) => text),
      step,
      false,
    );
    const done = step === path.length;
    status.say(
      "marble",
      t.peg.solutionAt(step, path.length),
      done ? t.peg.solved : t.peg.nextJump(path[step].text),
      done ? "won" : "",
    );
  };
  return slot.replaceWith(stepper(path.length, show, signal));
}

/** @param {Screen} visit */
export async function pegScreen(visit) {
  if (visit.path[0] === "new") return chooseScreen(visit);
  if (visit.path[0] === "edit") return editScreen(visit);
  if (visit.path[0] === "solution") return solutionScreen(visit);
  const { attempt, snapshot } = await resume(visit.signal);
  return new PegGame(attempt, snapshot, visit).start();
}
