// Playing a puzzle.

import { post, report } from "../api.js";
import { button, fill, html, link, onUndoKey, set } from "../dom.js";
import { Status, arrange, controls, counter, manual } from "../layout.js";
import { lookUp, t } from "../i18n/index.js";
import { bestTime, clock, fresh, offerTime, question, saveAttempt, title } from "./attempt.js";
import { PegBoard } from "./board.js";

/** @typedef {import("../types.js").Hint} Hint */
/** @typedef {import("../types.js").Jump} Jump */

export class PegGame {
  #status = new Status();
  #counters = html("div", { class: "counters" });
  #time = html("span", { role: "timer" });
  #undo = button(t.undo, () => this.#takeBack(1));
  #askHint = button(t.peg.hint, () => this.#inTurn(() => this.#findHint()));
  #rescue = button("", () => this.#hint?.status === "unsolvable" && this.#takeBack(this.#hint.undoCount), {
    class: "button primary",
  });
  /** @type {string | undefined} */
  #held;
  /** @type {Hint | undefined} */
  #hint;
  /** @type {AbortController | undefined} */
  #search;
  /** Inputs wait for the server's answer to the one before, so that quick fingers lose none. */
  #queue = Promise.resolve();
  #waiting = 0;
  #ticked = performance.now();
  #attempt;
  #snapshot;
  #visit;
  /** @type {PegBoard} */
  #board;

  /** @param {import("./attempt.js").Attempt} attempt @param {import("../types.js").PegSnapshot} snapshot @param {import("../types.js").Screen} visit */
  constructor(attempt, snapshot, visit) {
    this.#attempt = attempt;
    this.#snapshot = snapshot;
    this.#visit = visit;
    this.#board = new PegBoard(snapshot, {
      pick: (name) => this.#inTurn(() => this.#pick(name)),
      cancel: () => this.#inTurn(async () => this.#hold(undefined)),
      lift: (name) => this.#lift(name),
      drop: (name) => this.#inTurn(() => this.#land(name, false)),
    });
  }

  start() {
    const { root, signal } = this.#visit;
    const restart = button(t.peg.restart, () => this.#inTurn(() => this.#restart()));
    const side = [
      this.#rescue,
      html("section", { class: "card" }, html("h2", {}, title(this.#attempt.puzzle)), this.#counters),
      controls(this.#undo, this.#askHint, restart),
      controls(link(t.peg.solutions, "#/peg/solution"), link(t.peg.choose, "#/peg/new")),
      manual(t.peg),
    ];
    arrange(root, t.titles.peg, this.#status, [html("div", { class: "frame" }, this.#board.element)], side);
    onUndoKey(() => this.#takeBack(1), signal);
    const timer = setInterval(() => this.#tick(), 250);
    signal.addEventListener("abort", () => clearInterval(timer));
    addEventListener("pagehide", () => this.#save(), { signal });
    signal.addEventListener("abort", () => this.#save());
    this.#board.setPegs(this.#snapshot.pegs);
    this.#draw();
  }

  /** @param {() => Promise<unknown>} action */
  #inTurn(action) {
    this.#search?.abort();
    const count = (/** @type {number} */ change) =>
      set(this.#visit.root, { "data-busy": (this.#waiting += change) > 0 });
    count(1);
    this.#queue = this.#queue
      .then(action)
      .catch(report)
      .then(() => count(-1));
  }

  /** The clock runs from the first jump to the last. */
  #tick() {
    const [now, attempt] = [performance.now(), this.#attempt];
    if ((attempt.jumps.length > 0 || attempt.milliseconds > 0) && !this.#snapshot.ending)
      attempt.milliseconds += now - this.#ticked;
    this.#ticked = now;
    this.#time.textContent = clock(attempt.milliseconds);
  }

  #save() {
    this.#tick();
    saveAttempt(this.#attempt);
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
    if (this.#waiting === 1) this.#board.cells?.focus(jump.to);
    await this.#goTo([...this.#attempt.jumps, jump.text], animate ? jump : undefined);
  }

  /** @param {number} count */
  #takeBack(count) {
    this.#inTurn(async () => this.#attempt.jumps.length > 0 && this.#goTo(this.#attempt.jumps.slice(0, -count)));
  }

  async #restart() {
    await this.#goTo([]);
    this.#attempt = fresh(this.#attempt.puzzle);
    this.#save();
    this.#draw();
  }

  /** @param {string[]} jumps @param {Jump} [arrived] */
  async #goTo(jumps, arrived) {
    const [attempt, snapshot] = [
      this.#attempt,
      await post("peg/show", question(this.#attempt.puzzle, jumps), this.#visit.signal),
    ];
    this.#tick();
    [attempt.jumps, this.#snapshot, this.#held, this.#hint] = [jumps, snapshot, undefined, undefined];
    attempt.best = snapshot.ending === "solved" && !attempt.hinted && offerTime(snapshot, attempt.milliseconds);
    this.#save();
    this.#board.setPegs(snapshot.pegs, arrived);
    this.#draw();
  }

  /** A search may take a while, so any other input calls it off. */
  async #findHint() {
    if (this.#waiting > 1) return;
    this.#search = new AbortController();
    this.#status.say("marble", t.peg.searching, "", "thinking");
    try {
      const signal = AbortSignal.any([this.#search.signal, this.#visit.signal]);
      this.#hint = await post("peg/hint", question(this.#attempt.puzzle, this.#attempt.jumps), signal);
      this.#attempt.hinted = true;
      this.#save();
    } finally {
      this.#hold(undefined);
    }
  }

  #draw() {
    const [{ target, legal, pegs, ending }, { jumps }, hint] = [this.#snapshot, this.#attempt, this.#hint];
    const hinted = hint?.status === "solvable" ? hint.path[0] : undefined;
    this.#board.setMarks({
      target,
      legal,
      held: this.#held,
      hint: hinted,
      arrows: jumps.length === 0 && !hinted && !this.#held ? legal : [],
    });
    const best = bestTime(this.#snapshot);
    const made = counter(t.peg.jumps, `${jumps.length} / ${jumps.length + pegs.length - 1}`);
    fill(
      this.#counters,
      made,
      counter(this.#attempt.hinted ? t.peg.timeHinted : t.peg.time, this.#time),
      counter(t.peg.best, best === null ? "–" : clock(best)),
    );
    this.#undo.disabled = jumps.length === 0;
    this.#askHint.disabled = ending === "solved";
    const rescue = hint?.status === "unsolvable" ? hint.undoCount : 0;
    [this.#rescue.hidden, this.#rescue.textContent] = [rescue === 0, t.peg.undoMany(rescue)];
    this.#tick();
    this.#status.say("marble", ...this.#news());
  }

  /** @returns {[string, string, ("won" | "over")?]} */
  #news() {
    const [{ ending, pegs, target }, { jumps, milliseconds, hinted, best }, hint, words] = [
      this.#snapshot,
      this.#attempt,
      this.#hint,
      t.peg,
    ];
    if (ending === "solved")
      return [
        hinted ? words.solvedHinted : words.solved,
        words.result(jumps.length, clock(milliseconds), hinted, Boolean(best)),
        "won",
      ];
    if (hint?.status === "solvable") return [words.tryJump(hint.path[0].text), words.verified];
    if (hint?.status === "unknown") return [words.unknown, words.unknownWhy];
    if (hint)
      return [
        words.outOfReach,
        `${lookUp(words.proofs, hint.proof, "")} ${words.undoAdvice[hint.undo](hint.undoCount)}`,
        "over",
      ];
    if (ending === "wrongHole") return [words.wrongHole, words.wrongHoleWhy(pegs[0], target), "over"];
    if (ending === "stuck") return [words.stuck, words.stuckWhy(pegs.length), "over"];
    return [
      words.pegsLeft(pegs.length),
      this.#held ? words.pickLanding : words.goal(target === "anywhere" ? null : target),
    ];
  }
}
