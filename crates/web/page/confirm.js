// The question that comes before anything a person played is given up.

import { button, html } from "./dom.js";
import { controls } from "./layout.js";

/** @typedef {{ title: string, detail: string, yes: string, no: string }} Question */

/** Resolves to whether the person agreed. Esc, or leaving the screen, is a no.
 * @param {Question} question @param {AbortSignal} signal @returns {Promise<boolean>} */
export function confirmed({ title, detail, yes, no }, signal) {
  const dialog = html(
    "dialog",
    { class: "card", role: "alertdialog", "aria-labelledby": "question", "aria-describedby": "consequence" },
    html("h2", { id: "question" }, title),
    html("p", { id: "consequence" }, detail),
  );
  return new Promise((resolve) => {
    const answer = (/** @type {boolean} */ agreed) => {
      dialog.close();
      dialog.remove();
      resolve(agreed && !signal.aborted);
    };
    const agree = button(yes, () => answer(true), { class: "button primary" });
    const decline = button(no, () => answer(false), { autofocus: true });
    dialog.append(controls(decline, agree));
    dialog.addEventListener("close", () => answer(false));
    signal.addEventListener("abort", () => answer(false));
    document.body.append(dialog);
    dialog.showModal();
  });
}
