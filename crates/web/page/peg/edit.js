// Setting up a position, by tapping holes or by typing. Only the server reads the text, so it has one reading.

import { clearAlert, report } from "../alert.js";
import { describe, hasCode, post } from "../api.js";
import { button, card, html, link, onUndoKey, set } from "../dom.js";
import { t } from "../i18n/index.js";
import { Status, boardLayout, controls } from "../layout.js";
import { PositionField } from "../position-field.js";
import { oneAtATime } from "../repeats.js";
import { shared, thisTab } from "../storage.js";
import { boardName, playPuzzle } from "./attempt.js";
import { PegBoard } from "./board.js";

/** @typedef {import("../types.js").PegSnapshot} PegSnapshot */
/** @typedef {import("../types.js").Screen} Screen */

class PegEditor {
  #status = new Status();
  #undo = button(t.undo, () => this.#takeBack(), { "data-repeatable": true, disabled: true });
  /** The field's text before each tap or button that rewrote it. @type {string[]} */
  #earlierTexts = [];
  #inFlight = new AbortController();
  /** The pegs of the last text that could be read. */
  #pegs;
  #usual;
  #screen;
  #draftKey;
  #board;
  #field;
  #target;

  /** @param {PegSnapshot} usual The board's own puzzle. @param {Screen} screen */
  constructor(usual, screen) {
    this.#usual = usual;
    this.#screen = screen;
    this.#pegs = usual.pegs;
    this.#draftKey = `peg.draft.${usual.board}`;
    const draft = thisTab.load(
      this.#draftKey,
      shared.load(this.#draftKey, { text: usual.start, target: usual.target }),
    );
    this.#board = new PegBoard(usual, { pick: (name) => this.#toggle(name) });
    this.#field = new PositionField(draft.text, t.peg.notation, usual.start);
    const option = (/** @type {string} */ value, label = value) =>
      html("option", { value, selected: value === draft.target }, label);
    const holes = this.#holes().sort();
    this.#target = html("select", {}, option("anywhere", t.peg.anywhere), ...holes.map((name) => option(name)));
  }

  start() {
    const { root, signal } = this.#screen;
    const play = oneAtATime(() => this.#play());
    const side = [
      card(
        boardName(this.#usual.board),
        html("label", { class: "field" }, t.peg.target, this.#target),
        this.#field.element,
      ),
      controls(
        this.#undo,
        button(t.peg.fillAll, () => this.#setPegs(this.#holes())),
        button(t.peg.clearAll, () => this.#setPegs([])),
        button(t.peg.usualStart, () => this.#setPegs(this.#usual.pegs)),
      ),
      controls(button(t.peg.playThis, play, { class: "button primary" }), link(t.backToGame, "#/peg")),
    ];
    boardLayout(root, t.peg.setUp, this.#status, [this.#board.element], side);
    // A second tap only puts a peg back.
    set(this.#board.element, { "data-repeatable": true });
    this.#field.input.addEventListener("input", () => this.#textChanged());
    this.#field.onEnter(play);
    this.#target.addEventListener("change", () => this.#textChanged());
    onUndoKey(() => this.#takeBack(), signal);
    this.#draw();
    return this.#read();
  }

  /** In the order of the text. */
  #holes() {
    return this.#usual.holes.map(({ name }) => name);
  }

  /** @param {string} hole */
  #toggle(hole) {
    this.#setPegs(this.#pegs.includes(hole) ? this.#pegs.filter((name) => name !== hole) : [...this.#pegs, hole]);
  }

  /** @param {string[]} pegs */
  #setPegs(pegs) {
    const marks = this.#holes().map((name) => (pegs.includes(name) ? "o" : "."));
    this.#earlierTexts.push(this.#field.input.value);
    this.#field.input.value = this.#usual.start.replace(/[o.]/g, () => marks.shift() ?? ".");
    this.#pegs = pegs;
    this.#textChanged();
  }

  #takeBack() {
    this.#field.input.value = this.#earlierTexts.pop() ?? this.#field.input.value;
    this.#textChanged();
  }

  #textChanged() {
    const draft = { text: this.#field.input.value, target: this.#target.value };
    for (const store of [thisTab, shared]) store.save(this.#draftKey, draft);
    this.#draw();
    this.#read();
  }

  /** Has the server read the text, and shows what it found. Resolves to that, unless it was refused. */
  async #read() {
    this.#inFlight.abort();
    this.#inFlight = new AbortController();
    const signal = AbortSignal.any([this.#inFlight.signal, this.#screen.signal]);
    const request = { board: this.#usual.board, start: this.#field.input.value, target: this.#target.value };
    set(this.#screen.root, { "data-busy": true });
    try {
      const snapshot = await post("peg/show", request, signal);
      this.#showReading(snapshot.pegs, null);
      return snapshot;
    } catch (error) {
      if (!hasCode(error, "badPosition")) report(error, () => this.#read());
      else this.#showReading(error.problem.fault?.kind === "noPegs" ? [] : this.#pegs, describe(error.problem));
      return null;
    } finally {
      if (!signal.aborted) set(this.#screen.root, { "data-busy": false });
    }
  }

  /** @param {string[]} pegs @param {string | null} refusal */
  #showReading(pegs, refusal) {
    clearAlert();
    this.#pegs = pegs;
    this.#field.showError(refusal);
    this.#draw();
  }

  async #play() {
    const snapshot = await this.#read();
    if (!snapshot) return this.#field.input.focus();
    const { board, start, target } = snapshot;
    return playPuzzle({ board, start, target, own: true }, this.#screen);
  }

  #draw() {
    this.#board.setPegs(this.#pegs);
    this.#board.setMarks({ target: this.#target.value });
    this.#undo.disabled = this.#earlierTexts.length === 0;
    this.#status.say("marble", t.peg.setUp, t.peg.setUpHow(this.#pegs.length));
  }
}

/** @param {Screen} screen */
export async function editScreen(screen) {
  const usual = await post("peg/show", { board: screen.path[1] ?? "" }, screen.signal);
  await new PegEditor(usual, screen).start();
}
