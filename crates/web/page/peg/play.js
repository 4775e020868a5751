// Playing a puzzle.

import { clearAlert, report } from "../alert.js";
import { post } from "../api.js";
import { button, card, fill, html, link, onUndoKey, set } from "../dom.js";
import { lookUp, t } from "../i18n/index.js";
import { Status, boardLayout, controls, counter, manual } from "../layout.js";
import {
  isSameTurn,
  onAttemptChangedElsewhere,
  puzzleTitle,
  savedAttempt,
  startAttempt,
  toRequest,
  updateAttempt,
} from "./attempt.js";
import { PegBoard } from "./board.js";
import { bestTime, formatTime, offerTime } from "./times.js";

/** @typedef {import("./attempt.js").Attempt} Attempt */
/** @typedef {import("../types.js").Hint} Hint */
/** @typedef {import("../types.js").Jump} Jump */
/** @typedef {import("../types.js").PegSnapshot} PegSnapshot */
/** @typedef {[headline: string, detail: string, mood?: "won" | "over"]} News */

const TICK_MS = 250;

/** @param {Hint} hint @returns {News} */
function hintNews(hint) {
  const words = t.peg;
  if (hint.status === "solvable") return [words.tryJump(hint.path[0].text), words.verified];
  if (hint.status === "unknown") return [words.unknown, words.unknownWhy];
  const why = `${lookUp(words.proofs, hint.proof, "")} ${words.undoAdvice[hint.undo](hint.undoCount)}`;
  return [words.outOfReach, why, "over"];
}

/** @param {Attempt} attempt @returns {News} */
function solvedNews({ jumps, milliseconds, hinted, best }) {
  const words = t.peg;
  const sentences = [
    words.result(jumps.length, formatTime(milliseconds)),
    hinted && words.noBest,
    best && words.newBest,
  ];
  return [hinted ? words.solvedHinted : words.solved, sentences.filter(Boolean).join(" "), "won"];
}

export class PegScreen {
  #status = new Status();
  #counters = html("div", { class: "counters" });
  #time = html("span", { role: "timer" });
  #undo = button(t.undo, () => this.#undoOne(), { "data-repeatable": true });
  #askHint = button(t.peg.hint, () => this.#enqueue(() => this.#findHint()));
  #undoToSolvable = button("", () => this.#enqueue(() => this.#takeBack(this.#jumpsToUndo())), {
    class: "button primary",
  });
  /** The peg that waits for a choice of jump. @type {string | undefined} */
  #held;
  /** @type {Hint | undefined} */
  #hint;
  /** @type {AbortController | undefined} */
  #hintSearch;
  /** Inputs wait for the server's answer to the one before, so that quick fingers lose none. */
  #queue = /** @type {Promise<unknown>} */ (Promise.resolve());
  #queued = 0;
  #lastTick = performance.now();
  /** This tab's copy, whose clock runs ahead of the saved one. */
  #attempt;
  #snapshot;
  #screen;
  /** @type {PegBoard} */
  #board;

  /** @param {Attempt} attempt @param {PegSnapshot} snapshot @param {import("../types.js").Screen} screen */
  constructor(attempt, snapshot, screen) {
    this.#attempt = { ...attempt, solved: snapshot.ending === "solved" };
    this.#snapshot = snapshot;
    this.#screen = screen;
    this.#board = new PegBoard(snapshot, {
      pick: (name) => this.#enqueue(() => this.#pick(name)),
      cancel: () => this.#enqueue(async () => this.#hold(undefined)),
      lift: (name) => this.#lift(name),
      drop: (name) => this.#enqueue(() => this.#land(name, false)),
    });
  }

  start() {
    const { root, signal } = this.#screen;
    const restart = button(t.peg.restart, () => this.#restart());
    const side = [
      this.#undoToSolvable,
      card(puzzleTitle(this.#attempt.puzzle), this.#counters),
      controls(this.#undo, this.#askHint, restart),
      controls(link(t.peg.solutions, "#/peg/solution"), link(t.peg.choose, "#/peg/new")),
      manual(t.peg),
    ];
    boardLayout(root, t.titles.peg, this.#status, [this.#board.element], side);
    const timer = setInterval(() => this.#tick(), TICK_MS);
    signal.addEventListener("abort", () => {
      clearInterval(timer);
      this.#save();
    });
    addEventListener("pagehide", () => this.#save(), { signal });
    onUndoKey(() => this.#undoOne(), signal);
    onAttemptChangedElsewhere(() => this.#followOtherTabs(), signal);
    this.#board.setPegs(this.#snapshot.pegs);
    this.#followOtherTabs();
  }

  /** @param {() => Promise<unknown>} action */
  #enqueue(action) {
    const count = (/** @type {number} */ change) => {
      this.#queued += change;
      set(this.#screen.root, { "data-busy": this.#queued > 0 });
    };
    this.#hintSearch?.abort();
    count(1);
    this.#queue = this.#queue
      .then(action)
      .catch(report)
      .finally(() => count(-1));
    return this.#queue;
  }

  /** The clock runs from the first jump to the last. */
  #tick() {
    const now = performance.now();
    const attempt = this.#attempt;
    const hasBegun = attempt.jumps.length > 0 || attempt.milliseconds > 0;
    if (hasBegun && !this.#snapshot.ending) attempt.milliseconds += now - this.#lastTick;
    this.#lastTick = now;
    this.#time.textContent = formatTime(attempt.milliseconds);
  }

  /** Takes in another tab's hints and time. False if that tab has played on, which makes this one's copy stale. */
  #mergeSaved() {
    const saved = savedAttempt();
    if (!isSameTurn(saved, this.#attempt)) return false;
    this.#tick();
    this.#attempt.hinted ||= saved.hinted;
    this.#attempt.milliseconds = Math.max(this.#attempt.milliseconds, saved.milliseconds);
    return true;
  }

  #followOtherTabs() {
    if (this.#mergeSaved()) this.#draw();
    else this.#screen.redraw();
  }

  #save() {
    if (this.#mergeSaved()) updateAttempt(this.#attempt);
  }

  /** @param {string | undefined} name */
  #jumpsFrom(name) {
    return this.#snapshot.legal.filter(({ from }) => from === name);
  }

  /** @param {string | undefined} name */
  #hold(name) {
    this.#held = name;
    this.#draw();
  }

  /** @param {string} name */
  async #pick(name) {
    const jumps = this.#jumpsFrom(name);
    if (jumps.length === 1) await this.#jump(jumps[0], true);
    else if (jumps.length > 1) this.#hold(name === this.#held ? undefined : name);
    else await this.#land(name, true);
  }

  /** @param {string} name */
  #lift(name) {
    if (this.#jumpsFrom(name).length === 0) return undefined;
    this.#hold(name);
    return this.#board.pegIn(name);
  }

  /** @param {string | undefined} name @param {boolean} animate */
  async #land(name, animate) {
    const jump = this.#jumpsFrom(this.#held).find(({ to }) => to === name);
    if (jump) await this.#jump(jump, animate);
    else this.#hold(undefined);
  }

  /** @param {Jump} jump @param {boolean} animate */
  async #jump(jump, animate) {
    // With more input waiting, the person has moved the focus on already.
    if (this.#queued === 1) this.#board.cells?.focus(jump.to);
    await this.#goTo([...this.#attempt.jumps, jump.text], animate ? jump : undefined);
  }

  /** How far back the last hint says that the puzzle could still be solved. */
  #jumpsToUndo() {
    return this.#hint?.status === "unsolvable" ? this.#hint.undoCount : 0;
  }

  #undoOne() {
    this.#enqueue(() => this.#takeBack(1));
  }

  /** @param {number} count */
  async #takeBack(count) {
    const { jumps } = this.#attempt;
    if (count > 0 && jumps.length > 0) await this.#goTo(jumps.slice(0, -count));
  }

  async #restart() {
    this.#hintSearch?.abort();
    await this.#queue;
    if (await startAttempt(this.#attempt.puzzle, t.questions.restart, this.#screen.signal)) this.#screen.redraw();
  }

  /** @param {string[]} jumps @param {Jump} [arrived] The jump to show moving. */
  async #goTo(jumps, arrived) {
    const attempt = this.#attempt;
    const snapshot = await post("peg/show", toRequest(attempt.puzzle, jumps), this.#screen.signal);
    clearAlert();
    if (!this.#mergeSaved()) return this.#screen.redraw();
    attempt.jumps = jumps;
    attempt.solved = snapshot.ending === "solved";
    attempt.best = attempt.solved && !attempt.hinted && offerTime(snapshot, attempt.milliseconds);
    updateAttempt(attempt);
    this.#snapshot = snapshot;
    this.#hint = undefined;
    this.#board.setPegs(snapshot.pegs, arrived);
    return this.#hold(undefined);
  }

  /** A search may take a while, so any other input calls it off. */
  async #findHint() {
    if (this.#queued > 1) return;
    this.#hintSearch = new AbortController();
    this.#status.say("marble", t.peg.searching, "", "thinking");
    try {
      const signal = AbortSignal.any([this.#hintSearch.signal, this.#screen.signal]);
      this.#hint = await post("peg/hint", toRequest(this.#attempt.puzzle, this.#attempt.jumps), signal);
      clearAlert();
      this.#attempt.hinted = true;
      this.#save();
    } finally {
      this.#hold(undefined);
    }
  }

  #draw() {
    const { target, legal, pegs, ending } = this.#snapshot;
    const { jumps, hinted } = this.#attempt;
    const hint = this.#hint?.status === "solvable" ? this.#hint.path[0] : undefined;
    const showsFirstJumps = jumps.length === 0 && !hint && !this.#held;
    this.#board.setMarks({ target, legal, held: this.#held, hint, arrows: showsFirstJumps ? legal : [] });
    const best = bestTime(this.#snapshot);
    fill(
      this.#counters,
      counter(t.peg.jumps, `${jumps.length} / ${jumps.length + pegs.length - 1}`),
      counter(hinted ? t.peg.timeHinted : t.peg.time, this.#time),
      counter(t.peg.best, best === null ? "–" : formatTime(best)),
    );
    this.#undo.disabled = jumps.length === 0;
    this.#askHint.disabled = ending === "solved";
    this.#undoToSolvable.hidden = this.#jumpsToUndo() === 0;
    this.#undoToSolvable.textContent = t.peg.undoMany(this.#jumpsToUndo());
    this.#tick();
    this.#status.say("marble", ...this.#news());
  }

  /** @returns {News} */
  #news() {
    const { ending, pegs, target } = this.#snapshot;
    const words = t.peg;
    if (ending === "solved") return solvedNews(this.#attempt);
    if (this.#hint) return hintNews(this.#hint);
    if (ending === "wrongHole") return [words.wrongHole, words.wrongHoleWhy(pegs[0], target), "over"];
    if (ending === "stuck") return [words.stuck, words.stuckWhy(pegs.length), "over"];
    const advice = this.#held ? words.pickLanding : words.goal(target === "anywhere" ? null : target);
    return [words.pegsLeft(pegs.length), advice];
  }
}
