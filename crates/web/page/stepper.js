// Controls to go through a finished game or a solution.

import { button, html, isTyping, set, svg } from "./dom.js";
import { t } from "./i18n/index.js";
import { thisTab } from "./storage.js";

const PACE_MS = 900;
const SHAPES = {
  first: "M5 5h2v14H5zM19 5v14L8 12z",
  back: "M15 5l1.5 1.5L11 12l5.5 5.5L15 19l-7-7z",
  play: "M7 4v16l13-8z",
  pause: "M6 5h4v14H6zM14 5h4v14h-4z",
  next: "M9 5 7.5 6.5 13 12l-5.5 5.5L9 19l7-7z",
  last: "M17 5h2v14h-2zM5 5v14l11-7z",
};

/** @param {keyof typeof SHAPES} name */
const shape = (name) => svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: SHAPES[name] }));

export class Stepper {
  #step = 0;
  #timer = 0;
  #toggle = this.#control("play", () => this.#autoplay(this.#timer === 0));
  #slider;
  #last;
  #placeKey;
  #show;

  /** @param {string} name Tells this game from others. @param {number} last
   * @param {(step: number, forward: boolean) => void} show @param {AbortSignal} signal */
  constructor(name, last, show, signal) {
    this.#placeKey = `step.${name}`;
    this.#last = last;
    this.#show = show;
    this.#slider = html("input", { type: "range", min: 0, max: last, "aria-label": t.stepper.slider });
    this.#slider.addEventListener("input", () => this.jumpTo(this.#slider.valueAsNumber));
    document.addEventListener("keydown", (event) => this.#key(event), { signal });
    signal.addEventListener("abort", () => clearInterval(this.#timer));
    const buttons = html(
      "div",
      { class: "controls" },
      this.#control("first", () => this.jumpTo(0)),
      this.#control("back", () => this.jumpTo(this.#step - 1)),
      this.#toggle,
      this.#control("next", () => this.jumpTo(this.#step + 1)),
      this.#control("last", () => this.jumpTo(last)),
    );
    this.element = html("div", { class: "card stepper" }, buttons, this.#slider);
  }

  /** Shows the step at which this tab last left the game. */
  start() {
    this.#step = thisTab.load(this.#placeKey, 0);
    this.#goTo(this.#step);
  }

  /** @param {number} step */
  jumpTo(step) {
    this.#autoplay(false);
    this.#goTo(step);
  }

  /** @param {keyof typeof SHAPES} name @param {() => void} action */
  #control(name, action) {
    const kind = name === "play" ? { class: "button primary" } : { "data-repeatable": true };
    return button(shape(name), action, { "aria-label": t.stepper[name], ...kind });
  }

  /** @param {number} step */
  #goTo(step) {
    const before = this.#step;
    this.#step = Math.max(0, Math.min(this.#last, step));
    this.#slider.valueAsNumber = this.#step;
    thisTab.save(this.#placeKey, this.#step);
    this.#show(this.#step, this.#step === before + 1);
  }

  /** @param {boolean} on */
  #autoplay(on) {
    const advance = () => (this.#step < this.#last ? this.#goTo(this.#step + 1) : this.#autoplay(false));
    clearInterval(this.#timer);
    this.#timer = on ? setInterval(advance, PACE_MS) : 0;
    set(this.#toggle, { "aria-label": t.stepper[on ? "pause" : "play"] });
    this.#toggle.replaceChildren(shape(on ? "pause" : "play"));
    if (on) this.#goTo(this.#step < this.#last ? this.#step + 1 : 0);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    /** @type {Record<string, number | undefined>} */
    const steps = { ArrowLeft: this.#step - 1, ArrowRight: this.#step + 1, Home: 0, End: this.#last };
    const step = steps[event.key];
    if (step === undefined || isTyping(event) || event.altKey || event.metaKey) return;
    event.preventDefault();
    this.jumpTo(step);
  }
}
