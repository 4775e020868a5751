// The places on a board that can be picked: by tap, by drag and from the keyboard.

import { fill, set, svg } from "./dom.js";
import { isRepeat } from "./repeats.js";

/** @typedef {{ name: string, x: number, y: number, radius: number }} Cell */

/**
 * @typedef {object} Handlers What a board does with its cells.
 * @property {(name: string) => void} pick A tap, Enter or Space.
 * @property {() => void} [cancel] Escape.
 * @property {(name: string) => SVGElement | undefined} [lift] A drag begins: the piece to carry, if it may move.
 * @property {(name: string | undefined) => void} [drop] The drag ends, perhaps on a cell.
 * @property {(name: string) => void} [arrive] An arrow key moves to a cell.
 * @property {(name: string | undefined) => void} [hover] The mouse moves, perhaps over a cell.
 * @property {boolean} [cyclic] Left and right go through all the cells, for those that stand in no rows.
 */

/** @type {Record<string, import("./types.js").Pair | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** A press that travels less than this, on a board whose cells are 100 apart, is a tap. */
const DRAG_THRESHOLD = 22;

export class Cells {
  layer = svg("g");
  /** @type {(Cell & { element: SVGGElement })[]} */
  #cells = [];
  /** @type {{ cell: Cell, from: DOMPoint, piece?: SVGElement } | undefined} */
  #press;
  #board;
  #handlers;

  /** @param {SVGSVGElement} board @param {Handlers} handlers */
  constructor(board, handlers) {
    this.#board = board;
    this.#handlers = handlers;
    board.classList.add("interactive");
    board.classList.toggle("draggable", Boolean(handlers.lift));
    board.addEventListener("pointerdown", (event) => this.#down(event));
    board.addEventListener("pointermove", (event) => this.#move(event));
    board.addEventListener("pointerup", (event) => this.#up(event));
    board.addEventListener("pointerleave", () => handlers.hover?.(undefined));
    board.addEventListener("pointercancel", () => this.#endPress(undefined));
    board.addEventListener("keydown", (event) => this.#key(event));
  }

  /** Only one cell is a stop for Tab: `first`, until the arrows move on. @param {Cell[]} cells @param {string} [first] */
  place(cells, first = cells[0]?.name) {
    this.#cells = cells.map((cell) => {
      const ring = svg("circle", { cx: cell.x, cy: cell.y, r: cell.radius });
      const tabindex = cell.name === first ? 0 : -1;
      const element = svg("g", { class: "cell", role: "button", tabindex, "data-cell": cell.name }, ring);
      // Screen readers and switches click without a pointer.
      element.addEventListener("click", (event) => event.detail === 0 && this.#handlers.pick(cell.name));
      return { ...cell, element };
    });
    fill(this.layer, ...this.#cells.map((cell) => cell.element));
  }

  /** @param {(name: string) => import("./dom.js").Attributes} attributes */
  describe(attributes) {
    for (const cell of this.#cells) set(cell.element, attributes(cell.name));
  }

  /** @param {string} [name] By default, the cell that Tab would reach. */
  focus(name = this.#cells.find((cell) => cell.element.tabIndex === 0)?.name) {
    for (const cell of this.#cells) {
      cell.element.tabIndex = cell.name === name ? 0 : -1;
      if (cell.name === name) cell.element.focus({ preventScroll: true });
    }
  }

  /** @param {PointerEvent} event */
  #onBoard(event) {
    return new DOMPoint(event.clientX, event.clientY).matrixTransform(this.#board.getScreenCTM()?.inverse());
  }

  /** Fingers are blunt, so a cell reaches a little past its ring. @param {DOMPoint} at */
  #cellAt(at) {
    const distance = (/** @type {Cell} */ cell) => Math.hypot(cell.x - at.x, cell.y - at.y);
    return this.#cells
      .filter((cell) => distance(cell) < 1.4 * cell.radius)
      .sort((a, b) => distance(a) - distance(b))[0];
  }

  /** @param {PointerEvent} event */
  #down(event) {
    if (event.button !== 0 || !event.isPrimary) return;
    const from = this.#onBoard(event);
    const cell = this.#cellAt(from);
    if (!cell) return;
    this.#press = { cell, from };
    this.#board.setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    if (!event.isPrimary) return;
    const press = this.#press;
    const at = this.#onBoard(event);
    if (!press) {
      if (event.pointerType === "mouse") this.#handlers.hover?.(this.#cellAt(at)?.name);
      return;
    }
    const [dx, dy] = [at.x - press.from.x, at.y - press.from.y];
    if (!press.piece && Math.hypot(dx, dy) > DRAG_THRESHOLD) {
      press.piece = this.#handlers.lift?.(press.cell.name);
      press.piece?.parentNode?.append(press.piece);
    }
    press.piece?.style.setProperty("translate", `${dx}px ${dy}px`);
  }

  /** @param {PointerEvent} event */
  #up(event) {
    if (!event.isPrimary) return;
    const press = this.#press;
    const cell = this.#cellAt(this.#onBoard(event));
    this.#endPress(cell?.name);
    if (!press || !cell) return;
    this.focus(cell.name);
    if (!press.piece && cell.name === press.cell.name && !isRepeat(event, cell.name)) this.#handlers.pick(cell.name);
  }

  /** @param {string | undefined} name */
  #endPress(name) {
    const piece = this.#press?.piece;
    this.#press = undefined;
    piece?.style.removeProperty("translate");
    if (piece) this.#handlers.drop?.(name);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const at = this.#cells.findIndex((cell) => cell.element === event.target);
    const arrow = ARROWS[event.key];
    if (at < 0 || event.ctrlKey || event.metaKey || event.altKey) return;
    if (arrow) {
      const next = this.#beside(at, arrow).name;
      this.focus(next);
      this.#handlers.arrive?.(next);
    } else if (event.key === "Enter" || event.key === " ") this.#handlers.pick(this.#cells[at].name);
    else if (event.key === "Escape") this.#handlers.cancel?.();
    else return;
    event.preventDefault();
  }

  /** The nearest cell that way, or the same one at the edge. @param {number} at @param {import("./types.js").Pair} way */
  #beside(at, [dx, dy]) {
    const cells = this.#cells;
    const from = cells[at];
    if (this.#handlers.cyclic && dx !== 0) return cells[(at + dx + cells.length) % cells.length];
    const ahead = (/** @type {Cell} */ cell) => (cell.x - from.x) * dx + (cell.y - from.y) * dy;
    const aside = (/** @type {Cell} */ cell) => Math.abs((cell.x - from.x) * dy + (cell.y - from.y) * dx);
    const inReach = (/** @type {Cell} */ cell) => ahead(cell) > 1 && (dx === 0 || aside(cell) < 1);
    const cost = (/** @type {Cell} */ cell) => ahead(cell) + 3 * aside(cell);
    return cells.filter(inReach).sort((a, b) => cost(a) - cost(b))[0] ?? from;
  }
}
