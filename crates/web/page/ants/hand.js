// The tiles that a person holds: which one is chosen, and how it is turned.

import { button, fill, html, set, svg } from "../dom.js";
import { t } from "../i18n/index.js";
import { drawTile, turned } from "./tiles.js";

export class Hand {
  #tiles = html("div", { class: "held-tiles" });
  /** @type {{ pattern: string, sixths: number, element: HTMLButtonElement }[]} */
  #held = [];
  #chosen = 0;
  #changed;

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
    const turner = (/** @type {string} */ sign, /** @type {number} */ sixths, /** @type {string} */ name) =>
      button(sign, () => this.turn(sixths), {
        class: "button turner",
        "data-repeatable": true,
        "aria-label": name,
        title: name,
      });
    const [left, right] = [turner("↺", -1, t.ants.turnLeft), turner("↻", 1, t.ants.turnRight)];
    this.element = html("div", { class: "hand", role: "group", "aria-label": t.ants.hand }, left, this.#tiles, right);
  }

  /** The chosen tile's colours as it is now turned. */
  get pattern() {
    const tile = this.#held[this.#chosen];
    return tile && turned(tile.pattern, tile.sixths);
  }

  /** @param {string[]} patterns */
  deal(patterns) {
    if (patterns.join() === this.#held.map(({ pattern }) => pattern).join()) return;
    this.#held = patterns.map((pattern, index) => {
      const drawing = svg(
        "svg",
        { viewBox: "-105 -105 210 210", "aria-hidden": "true" },
        drawTile({ pattern, at: [0, 0], height: 1 }),
      );
      const element = button(drawing, () => (index === this.#chosen ? this.turn(1) : this.choose(index)), {
        class: "held-tile",
        "data-repeatable": true,
      });
      return { pattern, sixths: 0, element };
    });
    this.#chosen = 0;
    fill(this.#tiles, ...this.#held.map(({ element }) => element));
    this.#draw();
  }

  /** @param {number} index */
  choose(index) {
    if (index >= this.#held.length) return;
    this.#chosen = index;
    this.#draw();
    this.#changed();
  }

  /** @param {number} sixths */
  turn(sixths) {
    if (this.#held.length === 0) return;
    this.#held[this.#chosen].sixths += sixths;
    this.#draw();
    this.#changed();
  }

  #draw() {
    this.#held.forEach(({ pattern, sixths, element }, index) => {
      set(element, {
        "aria-pressed": `${index === this.#chosen}`,
        "aria-label": t.ants.tile(index + 1, turned(pattern, sixths)),
      });
      element.querySelector("svg")?.style.setProperty("rotate", `${60 * sixths}deg`);
    });
  }
}
