// The parts that every game's screen has.

import { fill, disclosure, html, icon } from "./dom.js";
import { t } from "./i18n/index.js";

/** @typedef {import("./dom.js").Child} Child */

/** The line above a board, which screen readers speak when it changes. */
export class Status {
  element = html("div", { class: "status", role: "status" });
  #said = "";

  /** @param {string} drawing @param {string} headline @param {string} detail @param {"" | "thinking" | "won" | "over"} mood */
  say(drawing, headline, detail, mood = "") {
    const said = [drawing, headline, detail, mood].join("\n");
    if (said === this.#said) return;
    this.#said = said;
    this.element.className = `status ${mood}`;
    fill(this.element, icon(drawing), html("p", {}, html("strong", {}, headline), " ", html("span", {}, detail)));
  }
}

/** @param {HTMLElement} root @param {string} title @param {Status} status @param {Child[]} stage @param {Child[]} side */
export function arrange(root, title, status, stage, side) {
  root.className = "game";
  fill(
    root,
    html("h1", { class: "unseen" }, title),
    html("div", { class: "stage" }, status.element, ...stage),
    html("div", { class: "side" }, ...side),
  );
}

/** @param {...Child} buttons */
export const controls = (...buttons) => html("div", { class: "controls" }, ...buttons);

/** @param {string} label @param {Child} value */
export const counter = (label, value) =>
  html("div", { class: "counter" }, html("b", {}, value), html("span", {}, label));

/** @param {{ rules: string[], tips: string[], keys: string[] }} words */
export function manual({ rules, tips, keys }) {
  const list = (/** @type {string[]} */ items) => html("ul", {}, ...items.map((item) => html("li", {}, item)));
  return disclosure(t.manual, list(rules), html("h3", {}, t.tips), list(tips), html("h3", {}, t.handling), list(keys));
}

/** A game's moves, two to a line. */
export class MoveList {
  element = html("ol", { class: "moves", tabindex: 0, "aria-label": t.moves });

  /** @param {string[]} moves @param {number} shown How many have been played. @param {boolean} secondSeatBegan */
  show(moves, shown, secondSeatBegan) {
    const written = (/** @type {string} */ move, /** @type {number} */ ply) =>
      html("span", { "aria-current": ply === shown - 1 && "step" }, notation(move));
    const cells = [...(secondSeatBegan && moves.length > 0 ? [html("span", {}, "…")] : []), ...moves.map(written)];
    const lines = cells.flatMap((cell, at) => (at % 2 === 0 ? [html("li", {}, cell, " ", cells[at + 1])] : []));
    this.element.dataset.empty = t.noMoves;
    fill(this.element, ...lines);
    const current = this.element.querySelector("[aria-current]");
    this.element.scrollTop = current instanceof HTMLElement ? current.offsetTop - this.element.clientHeight / 2 : 0;
  }
}

/** @param {string} move */
export const notation = (move) => move.replaceAll("x", "×");
