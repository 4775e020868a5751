// A game's moves, two to a line.

import { button, fill, html, set } from "./dom.js";
import { t } from "./i18n/index.js";

/** A move as the page prints it. @param {string} move */
export const notation = (move) => move.replaceAll("x", "×");

export class MoveList {
  element = html("ol", { class: "moves", tabindex: 0, "aria-label": t.moves, "data-empty": t.noMoves });
  /** @type {HTMLElement[]} */
  #entries = [];
  #pick;

  /** @param {(step: number) => void} [pick] Makes each move a button, which asks for the position after it. */
  constructor(pick) {
    this.#pick = pick;
  }

  /** @param {string[]} moves @param {boolean} secondSeatBegan */
  setMoves(moves, secondSeatBegan = false) {
    const pick = this.#pick;
    // The arrow keys step through a game, so its moves are not hundreds of stops for Tab.
    const entry = (/** @type {string} */ move, /** @type {number} */ ply) =>
      pick
        ? button(notation(move), () => pick(ply + 1), { class: "move", tabindex: -1 })
        : html("span", { class: "move" }, notation(move));
    this.#entries = moves.map(entry);
    const gap = secondSeatBegan && moves.length > 0 ? [html("span", { class: "move" }, "…")] : [];
    const cells = [...gap, ...this.#entries];
    const lines = cells.flatMap((cell, at) => (at % 2 === 0 ? [html("li", {}, cell, " ", cells[at + 1])] : []));
    fill(this.element, ...lines);
    this.highlight(moves.length);
  }

  /** Marks the last of so many moves, and scrolls to it if it is out of sight. @param {number} played */
  highlight(played) {
    this.#entries.forEach((entry, ply) => set(entry, { "aria-current": ply === played - 1 && "step" }));
    const { offsetTop = 0, offsetHeight = 0 } = this.#entries[played - 1] ?? {};
    const { scrollTop, clientHeight } = this.element;
    const inSight = offsetTop >= scrollTop && offsetTop + offsetHeight <= scrollTop + clientHeight;
    if (!inSight) this.element.scrollTop = offsetTop - clientHeight / 2;
  }
}
