// Choosing a puzzle, and setting one up.

import { ask, clearTrouble, report } from "../api.js";
import { button, card, fill, html, link } from "../dom.js";
import { Status, arrange, controls } from "../layout.js";
import { t } from "../words/index.js";
import { bestTime, boardName, clock, savedAttempt, takeUp } from "./attempt.js";
import { PegBoard } from "./board.js";

/** @typedef {import("../types.js").PegPicture} PegPicture */
/** @typedef {import("../types.js").Visit} Visit */

/** @param {PegPicture} picture @param {boolean} current */
function thumbnail(picture, current) {
  const board = new PegBoard(picture);
  board.setPegs(picture.pegs);
  board.setMarks({ target: picture.target });
  board.element.setAttribute("aria-hidden", "true");
  const href = `#/peg/new/${encodeURIComponent(picture.board)}`;
  return html(
    "a",
    { class: "thumbnail", href, "aria-current": current && "true" },
    board.element,
    boardName(picture.board),
  );
}

/** @param {string} board @param {import("../types.js").Graded[]} puzzles @param {number} level */
function grade(board, puzzles, level) {
  const entry = (/** @type {import("../types.js").Graded} */ { start, target, pegs }, /** @type {number} */ index) => {
    const best = bestTime({ board, start, target });
    const about = t.peg.puzzle(t.peg.grades[level], index + 1, pegs, best === null ? null : clock(best));
    const attributes = { class: best === null ? "button" : "button done", "aria-label": about, title: about };
    return button(`${index + 1}`, () => takeUp({ board, start, target, grade: [level, index] }), attributes);
  };
  return html("div", { class: "grade" }, html("h3", {}, t.peg.grades[level]), html("div", {}, ...puzzles.map(entry)));
}

/** @param {Visit} visit */
export async function chooseScreen({ root, signal, path }) {
  const { boards } = await ask("peg/boards", {}, signal);
  const chosen = boards.find(({ board }) => board === (path[1] ?? savedAttempt().puzzle.board)) ?? boards[0];
  const { board, levels, pegs } = chosen;
  const whole = button(t.peg.whole(pegs.length), () => takeUp({ board }), { class: "button primary" });
  root.className = "sheet";
  fill(
    root,
    html("h1", {}, t.peg.choose),
    html("div", { class: "thumbnails" }, ...boards.map((picture) => thumbnail(picture, picture === chosen))),
    controls(whole, link(t.peg.setUp, `#/peg/edit/${encodeURIComponent(board)}`), link(t.backToGame, "#/peg")),
    levels.length > 0 &&
      card(
        t.peg.graded,
        html("p", { class: "note" }, t.peg.gradedHow),
        ...levels.map((puzzles, level) => grade(board, puzzles, level)),
      ),
  );
}

/** @param {Visit} visit */
export async function editScreen({ root, signal, path }) {
  const picture = await ask("peg/show", { board: path[1] ?? "" }, signal);
  const [holes, status] = [picture.holes.map(({ name }) => name), new Status()];
  const text = html("input", { value: picture.start, spellcheck: "false", autocapitalize: "none" });
  const choice = (/** @type {string} */ value, label = value) =>
    html("option", { value, selected: value === picture.target }, label);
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
    text.value = picture.start.replace(/[o.]/g, () => marks.shift() ?? ".");
    draw();
  };
  const board = new PegBoard(picture, {
    pick: (picked) => write((name) => pegs().includes(name) !== (name === picked)),
    cancel: draw,
  });
  const play = async () => {
    clearTrouble();
    const checked = await ask("peg/show", { board: picture.board, start: text.value, target: target.value }, signal);
    takeUp({ board: checked.board, start: checked.start, target: checked.target, own: true });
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
        boardName(picture.board),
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
