// The parts that screens share.

import { disclosure, fill, html, icon } from "./dom.js";
import { t } from "./i18n/index.js";

/** @typedef {import("./dom.js").Child} Child */

/** The line above a board, which screen readers speak when it changes. */
export class Status {
  element = html("div", { class: "status", role: "status" });
  #said = "";

  /** @param {string} sprite @param {string} headline @param {string} detail @param {"" | "thinking" | "won" | "over"} mood */
  say(sprite, headline, detail, mood = "") {
    const said = [sprite, headline, detail, mood].join("\n");
    if (said === this.#said) return;
    this.#said = said;
    this.element.className = `status ${mood}`;
    fill(this.element, icon(sprite), html("p", {}, html("strong", {}, headline), " ", html("span", {}, detail)));
  }
}

/** Lays out a screen that has a board.
 * @param {HTMLElement} root @param {string} title @param {Status} status
 * @param {Child[]} board The board, and anything that lies over it. @param {Child[]} side */
export function boardLayout(root, title, status, board, side) {
  root.className = "game";
  fill(
    root,
    html("h1", { class: "visually-hidden" }, title),
    html("div", { class: "stage" }, status.element, html("div", { class: "frame" }, ...board)),
    html("div", { class: "side" }, ...side),
  );
}

/** Lays out a screen that is one column: a form or a list.
 * @param {HTMLElement} root @param {string} title @param {string} lead @param {...Child} children */
export function sheet(root, title, lead, ...children) {
  root.className = "sheet";
  fill(root, html("h1", {}, title), lead && html("p", { class: "lead" }, lead), ...children);
}

/** @param {...Child} buttons */
export const controls = (...buttons) => html("div", { class: "controls" }, ...buttons);

/** @param {string} label @param {Child} value */
export const counter = (label, value) =>
  html("div", { class: "counter" }, html("b", {}, value), html("span", {}, label));

/** @param {{ rules: string[], tips: string[], keys: string[] }} words */
export function manual({ rules, tips, keys }) {
  const list = (/** @type {string[]} */ items) => html("ul", {}, ...items.map((item) => html("li", {}, item)));
  return disclosure(t.manual, list(rules), html("h2", {}, t.tips), list(tips), html("h2", {}, t.handling), list(keys));
}
