// A field for a position as text, with help on its notation and the reason when it is refused.

import { fill, html, set } from "./dom.js";
import { t } from "./i18n/index.js";

export class PositionField {
  input = html("textarea", {
    rows: 2,
    spellcheck: "false",
    autocapitalize: "none",
    autocomplete: "off",
    "aria-describedby": "position-error position-help",
  });
  #error = html("p", { id: "position-error", class: "error", "aria-live": "polite" });

  /** @param {string} text @param {string} help @param {string} example */
  constructor(text, help, example) {
    this.input.value = text;
    this.element = html(
      "div",
      { class: "position-field" },
      html("label", { class: "field" }, t.position, this.input),
      this.#error,
      html("p", { id: "position-help", class: "note" }, help, " ", t.example, " ", html("code", {}, example)),
    );
  }

  /** Enter submits, as in a field of one line. This one has two only so that a long position shows whole.
   * @param {() => unknown} submit */
  onEnter(submit) {
    this.input.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.shiftKey) return;
      event.preventDefault();
      submit();
    });
  }

  /** @param {string | null} message Null if the position is fine. */
  showError(message) {
    fill(this.#error, message);
    set(this.input, { "aria-invalid": message !== null && "true" });
  }
}
