// Choosing a puzzle, and setting one up.

import { post, clearAlert, report } from "../api.js";
import { button, card, fill, html, link } from "../dom.js";
import { Status, arrange, controls } from "../layout.js";
import { t } from "../i18n/index.js";
import { bestTime, boardName, clock, savedAttempt, startPuzzle } from "./attempt.js";
import { PegBoard } from "./board.js";

/** @typedef {import("../types.js").PegSnapshot} PegSnapshot */
/** @typedef {import("../types.js").Screen} Screen */

/** @param {PegSnapshot} snapshot @param {boolean} current */
function thumbnail(snapshot, current) {
  const board = new PegBoard(snapshot);
  board.setPegs(snapshot.pegs);
  board.setMarks({ target: snapshot.target });
  board.element.setAttribute("aria-hidden", "true");
  const href = `#/peg/new/${encodeURIComponent(snapshot.board)}`;
  return html(
    "a",
    { class: "thumbnail", href, "aria-current": current && "true" },
    board.element,
    boardName(snapshot.board),
  );
}

/** @param {string} board @param {import("../types.js").Graded[]} puzzles @param {number} level */
function grade(board, puzzles, level) {
  const entry = (/** @type {import("../types.js").Graded} */ { start, target, pegs }, /** @type {number} */ index) => {
    const best = bestTime({ board, start, target });
    const about = t.peg.puzzle(t.peg.grades[level], index + 1, pegs, best === null ? null : clock(best));
    const attributes = { class: best === null ? "button" : "button done", "aria-label": about, title: about };
    return button(`${index + 1}`, () => startPuzzle({ board, start, target, grade: [level, index] }), attributes);
  };
  return html("div", { class: "grade" }, html("h3", {}, t.peg.grades[level]), html("div", {}, ...puzzles.map(entry)));
}

/** @param {Screen} visit */
export async function chooseScreen({ root, signal, path }) {
  const { boards } = await post("peg/boards", {}, signal);
  const chosen = boards.find(({ board }) => board === (path[1] ?? savedAttempt().puzzle.board)) ?? boards[0];
  const { board, levels, pegs } = chosen;
  const whole = button(t.peg.whole(pegs.length), () => startPuzzle({ board }), { class: "button primary" });
  root.className = "sheet";
  fill(
    root,
    html("h1", {}, t.peg.choose),
    html("div", { class: "thumbnails" }, ...boards.map((snapshot) => thumbnail(snapshot, snapshot === chosen))),
    controls(whole, link(t.peg.setUp, `#/peg/edit/${encodeURIComponent(board)}`), link(t.backToGame, "#/peg")),
    levels.length > 0 &&
      card(
        t.peg.graded,
        html("p", { class: "note" }, t.peg.gradedHow),
        ...levels.map((puzzles, level) => grade(board, puzzles, level)),
      ),
  );
}

/** @param {Screen} visit */
export async function editScreen({ root, signal, path }) {
  const snapshot = await post("peg/show", { board: path[1] ?? "" }, signal);
  const [holes, status] = [snapshot.holes.map(({ name }) => name), new Status()];
  const text = html("input", { value: snapshot.start, spellcheck: "false", autocapitalize: "none" });
  const choice = (/** @type {string} */ value, label = value) =>
    html("option", { value, selected: value === snapshot.target }, label);
  const target = html(
    "select",
    {},
    choice("anywhere", t.peg.anywhere),
    ...[...holes].sort().map((name) => choice(name)),
  );
  // The text lists the holes in the board's own order, so the field is the only state.
  const pegs = () => holes.filter((_, index) => text.value.replace(/[^o.]/g, "")[index] === "o");
  const draw = () => {
    board.setPegs(pegs());
    board.setMarks({ target: target.value });
    status.say("marble", t.peg.setUp, t.peg.setUpHow(pegs().length));
  };
  const write = (/** @type {(name: string) => boolean} */ hasPeg) => {
    const marks = holes.map((name) => (hasPeg(name) ? "o" : "."));
    text.value = snapshot.start.replace(/[o.]/g, () => marks.shift() ?? ".");
    draw();
  };
  const board = new PegBoard(snapshot, {
    pick: (picked) => write((name) => pegs().includes(name) !== (name === picked)),
    cancel: draw,
  });
  const play = async () => {
    clearAlert();
    const checked = await post("peg/show", { board: snapshot.board, start: text.value, target: target.value }, signal);
    startPuzzle({ board: checked.board, start: checked.start, target: checked.target, own: true });
  };
  text.addEventListener("input", draw);
  target.addEventListener("change", draw);
  arrange(
    root,
    t.peg.setUp,
    status,
    [html("div", { class: "frame" }, board.element)],
    [
      card(
        boardName(snapshot.board),
        html("label", { class: "field" }, t.peg.target, target),
        html("label", { class: "field" }, t.position, text),
      ),
      controls(
        button(t.peg.fillAll, () => write(() => true)),
        button(t.peg.clearAll, () => write(() => false)),
      ),
      controls(
        button(t.peg.playThis, () => play().catch(report), { class: "button primary" }),
        link(t.backToGame, "#/peg"),
      ),
    ],
  );
  draw();
}
