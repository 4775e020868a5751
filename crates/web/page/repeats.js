// The one guard against repeated input. The second half of a double tap, or Enter pressed twice, would otherwise
// act on whatever the first half brought up: the other player's hand, or the "yes" of a question.

/** A press this soon after another in the same place repeats it. */
const REPEAT_MS = 450;
/** Two presses this close together are in the same place. */
const REPEAT_PIXELS = 24;
const CONTROLS = "a, button, label, summary, .board";

/** @typedef {{ control: Element | null, cell?: string, repeatable: boolean, time: number, point: DOMPoint | null }} Press */

/** The last press. Its `point` is null if it came from the keyboard. @type {Press | undefined} */
let last;
/** Whether the last key to go down was ignored. */
let keyWasIgnored = false;
let answeredAt = -Infinity;

/** Notes that the server has answered, which may have put a new control under a finger. */
export function noteAnswer() {
  answeredAt = performance.now();
}

/** @param {DOMPoint | null} a @param {DOMPoint | null} b */
const isSamePlace = (a, b) => (a && b ? Math.hypot(a.x - b.x, a.y - b.y) < REPEAT_PIXELS : a === b);

/** Records a press, and says whether to ignore it. A control with `data-repeatable` may be pressed quickly.
 * @param {Event} event @param {string} [cell] On a small board, two cells are close enough to pass for one place. */
export function isRepeat(event, cell) {
  const control = event.target instanceof Element ? event.target.closest(CONTROLS) : null;
  const point = event instanceof MouseEvent ? new DOMPoint(event.clientX, event.clientY) : null;
  const repeatable = Boolean(control?.closest("[data-repeatable]"));
  const time = event.timeStamp;
  const before = last;
  last = { control, cell, repeatable, time, point };
  if (!before || !isSamePlace(before.point, point)) return false;
  const sameControl = control === before.control;
  if (sameControl && (cell !== before.cell || (repeatable && before.repeatable))) return false;
  const repeated = time - (sameControl ? before.time : Math.max(before.time, answeredAt)) < REPEAT_MS;
  // A third press is judged against the control that the first one meant.
  if (repeated) last = { ...before, time };
  return repeated;
}

/** An action that ignores calls until its last one has ended, however slow the server is.
 * @param {() => unknown} action */
export function oneAtATime(action) {
  let running = false;
  return async () => {
    if (running) return;
    running = true;
    try {
      await action();
    } finally {
      running = false;
    }
  };
}

/** @param {Event} event */
function ignore(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @param {MouseEvent} event */
function onClick(event) {
  // A click with no count came from a key, which has been judged, or from a screen reader.
  // A board makes its own taps out of pointer events, and asks `isRepeat` itself.
  if (event.detail === 0 || !(event.target instanceof Element) || event.target.closest(".board.interactive")) return;
  // A label passes its click on to its field, and a double click in a field selects a word.
  if (event.target.closest("input, select, textarea")) return;
  if (isRepeat(event)) ignore(event);
}

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
  const { key, target } = event;
  const isPress =
    (key === "Enter" || (key === " " && !(target instanceof HTMLTextAreaElement))) &&
    target instanceof Element &&
    target.closest(CONTROLS) !== null;
  if (!isPress) last = undefined;
  keyWasIgnored = isPress && (isRepeat(event) || (event.repeat && !last?.repeatable));
  if (keyWasIgnored) ignore(event);
}

/** Drops repeated presses before any control sees them. */
export function guardAgainstRepeats() {
  addEventListener("click", onClick, { capture: true });
  addEventListener("keydown", onKeyDown, { capture: true });
  // Space works a button as it comes up.
  addEventListener("keyup", (event) => keyWasIgnored && ignore(event), { capture: true });
}
