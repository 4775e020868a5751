// Controls to go through a finished game or a solution.

import { button, html, isTyping, set, svg } from "./dom.js";
import { t } from "./i18n/index.js";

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

/** @param {number} last @param {(step: number, forward: boolean) => void} show @param {AbortSignal} signal */
export function stepper(last, show, signal) {
  let [step, timer] = [0, 0];
  const slider = html("input", { type: "range", min: 0, max: last, value: 0, "aria-label": t.stepper.slider });
  const go = (/** @type {number} */ wanted) => {
    const before = step;
    step = Math.max(0, Math.min(last, wanted));
    slider.valueAsNumber = step;
    show(step, step === before + 1);
  };
  const play = (/** @type {boolean} */ on) => {
    clearInterval(timer);
    timer = on ? setInterval(() => (step < last ? go(step + 1) : play(false)), PACE_MS) : 0;
    set(toggle, { "aria-label": t.stepper[on ? "pause" : "play"] });
    toggle.replaceChildren(shape(on ? "pause" : "play"));
    if (on) go(step < last ? step + 1 : 0);
  };
  const jump = (/** @type {number} */ wanted) => {
    play(false);
    go(wanted);
  };
  const control = (/** @type {keyof typeof SHAPES} */ name, /** @type {() => void} */ action) =>
    button(shape(name), action, {
      "aria-label": t.stepper[name],
      class: name === "play" ? "button primary" : "button",
    });
  const toggle = control("play", () => play(timer === 0));
  const pressed = (/** @type {KeyboardEvent} */ event) => {
    const wanted = new Map([
      ["ArrowLeft", step - 1],
      ["ArrowRight", step + 1],
      ["Home", 0],
      ["End", last],
    ]).get(event.key);
    if (wanted === undefined || isTyping(event) || event.altKey || event.metaKey) return;
    event.preventDefault();
    jump(wanted);
  };
  slider.addEventListener("input", () => jump(slider.valueAsNumber));
  document.addEventListener("keydown", pressed, { signal });
  signal.addEventListener("abort", () => clearInterval(timer));
  go(0);
  const [first, back] = [control("first", () => jump(0)), control("back", () => jump(step - 1))];
  const [next, end] = [control("next", () => jump(step + 1)), control("last", () => jump(last))];
  return html(
    "div",
    { class: "card stepper" },
    html("div", { class: "controls" }, first, back, toggle, next, end),
    slider,
  );
}
