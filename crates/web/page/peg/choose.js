// Choosing a board and a puzzle.

import { post } from "../api.js";
import { button, card, html, link } from "../dom.js";
import { t } from "../i18n/index.js";
import { controls, sheet } from "../layout.js";
import { boardName, playPuzzle, savedAttempt } from "./attempt.js";
import { PegBoard } from "./board.js";
import { bestTime, formatTime } from "./times.js";

/** @typedef {import("../types.js").Graded} Graded */
/** @typedef {import("../types.js").Screen} Screen */

/** @param {import("../types.js").PegSnapshot} snapshot @param {boolean} current */
function thumbnail(snapshot, current) {
  const board = new PegBoard(snapshot);
  board.setPegs(snapshot.pegs);
  board.setMarks({ target: snapshot.target });
  board.element.setAttribute("aria-hidden", "true");
  const href = `#/peg/new/${encodeURIComponent(snapshot.board)}`;
  const attributes = { class: "thumbnail", href, "aria-current": current && "true" };
  return html("a", attributes, board.element, boardName(snapshot.board));
}

/** The buttons for one level's puzzles.
 * @param {string} board @param {Graded[]} puzzles @param {number} level @param {Screen} screen */
function gradeRow(board, puzzles, level, screen) {
  const entry = (/** @type {Graded} */ { start, target, pegs }, /** @type {number} */ index) => {
    const best = bestTime({ board, start, target });
    const about = t.peg.puzzle(t.peg.grades[level], index + 1, pegs, best === null ? null : formatTime(best));
    const attributes = { class: best === null ? "button" : "button done", "aria-label": about, title: about };
    return button(
      `${index + 1}`,
      () => playPuzzle({ board, start, target, grade: [level, index] }, screen),
      attributes,
    );
  };
  return html("div", { class: "grade" }, html("h3", {}, t.peg.grades[level]), html("div", {}, ...puzzles.map(entry)));
}

/** @param {Screen} screen
 * @param {boolean} boardIsGone Whether this stands in for a game on a board that the server no longer offers. */
export async function chooseScreen(screen, boardIsGone = false) {
  const { boards } = await post("peg/boards", {}, screen.signal);
  const saved = savedAttempt().puzzle.board;
  const chosen = boards.find(({ board }) => board === (screen.path[1] ?? saved)) ?? boards[0];
  const { board, levels, pegs } = chosen;
  const grades = levels.map((puzzles, level) => gradeRow(board, puzzles, level, screen));
  sheet(
    screen.root,
    t.peg.choose,
    "",
    boardIsGone && html("p", { class: "card notice" }, t.peg.boardIsGone(boardName(saved))),
    html("div", { class: "thumbnails" }, ...boards.map((snapshot) => thumbnail(snapshot, snapshot === chosen))),
    controls(
      button(t.peg.whole(pegs.length), () => playPuzzle({ board }, screen), { class: "button primary" }),
      link(t.peg.setUp, `#/peg/edit/${encodeURIComponent(board)}`),
      !boardIsGone && link(t.backToGame, "#/peg"),
    ),
    grades.length > 0 && card(t.peg.graded, html("p", { class: "note" }, t.peg.gradedHow), ...grades),
  );
}
