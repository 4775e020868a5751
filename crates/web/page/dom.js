// Building elements. Text always goes in as text, so no name from a file can become markup.

import { oneAtATime } from "./repeats.js";

/** @typedef {Node | string | null | undefined | false} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */

/** @param {Child[]} children */
const present = (children) => /** @type {(Node | string)[]} */ (children.filter(Boolean));

/** `true` sets an attribute with no value; `false`, `null` and `undefined` take it away.
 * @param {Element} element @param {Attributes} attributes */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === null || value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : String(value));
  }
}

/** @param {Element} element @param {...Child} children */
export function fill(element, ...children) {
  element.replaceChildren(...present(children));
}

/** @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} attributes @param {...Child} children */
export function html(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  set(element, attributes);
  fill(element, ...children);
  return element;
}

/** @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} attributes @param {...Child} children */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  set(element, attributes);
  fill(element, ...children);
  return element;
}

/** Unless it has `data-repeatable`, it does nothing while its last action is still running.
 * @param {Child} label @param {() => unknown} action @param {Attributes} attributes */
export function button(label, action, attributes = {}) {
  const element = html("button", { type: "button", class: "button", ...attributes }, label);
  element.addEventListener("click", attributes["data-repeatable"] ? () => action() : oneAtATime(action));
  return element;
}

/** A link that looks like a button. @param {string} label @param {string} href */
export const link = (label, href) => html("a", { class: "button", href }, label);

/** One of the drawings in index.html, on a board. @param {string} name @param {number} x @param {number} y */
export const sprite = (name, x, y, scale = 1) =>
  svg("use", { href: `#${name}`, transform: `translate(${x} ${y}) scale(${scale})` });

/** One of them among text. @param {string} name */
export const icon = (name) =>
  svg("svg", { class: "icon", viewBox: "-48 -48 96 96", "aria-hidden": "true" }, sprite(name, 0, 0));

/** @param {string} title @param {...Child} children */
export const card = (title, ...children) => html("section", { class: "card" }, html("h2", {}, title), ...children);

/** @param {string} title @param {...Child} children */
export const disclosure = (title, ...children) =>
  html("details", { class: "card" }, html("summary", {}, title), ...children);

/** A table too wide for the screen scrolls by itself, and the page does not.
 * @param {string} label @param {string[]} headings @param {Child[][]} rows The first cell of each is its heading. */
export function table(label, headings, rows) {
  const row = (/** @type {Child[]} */ [first, ...others]) =>
    html("tr", {}, html("th", { scope: "row" }, first), ...others.map((cell) => html("td", {}, cell)));
  const head = html("tr", {}, ...headings.map((heading) => html("th", { scope: "col" }, heading)));
  const whole = html("table", {}, html("thead", {}, head), html("tbody", {}, ...rows.map(row)));
  return html("div", { class: "scrolls", role: "group", "aria-label": label, tabindex: 0 }, whole);
}

export const prefersReducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** Whether a key press belongs to a field or a dialog, and so is no shortcut. @param {Event} event */
export const isTyping = ({ target }) =>
  target instanceof Element && target.closest("input, select, textarea, dialog") !== null;

/** Calls `undo` on Ctrl+Z and Cmd+Z. @param {() => unknown} undo @param {AbortSignal} signal */
export function onUndoKey(undo, signal) {
  const pressed = (/** @type {KeyboardEvent} */ event) => {
    if (!(event.ctrlKey || event.metaKey) || event.shiftKey || event.key.toLowerCase() !== "z" || isTyping(event))
      return;
    event.preventDefault();
    undo();
  };
  document.addEventListener("keydown", pressed, { signal });
}
