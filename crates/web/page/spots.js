// The places on a board that can be picked: by tap, by drag and from the keyboard.

import { fill, set, svg } from "./dom.js";

/** @typedef {{ name: string, x: number, y: number, radius: number }} Spot */

/**
 * @typedef {object} Hands What a board does with its spots.
 * @property {(name: string) => void} pick A tap, Enter or Space.
 * @property {() => void} cancel Escape.
 * @property {(name: string) => SVGElement | undefined} [lift] A drag begins: the piece to carry, if it may move.
 * @property {(name: string | undefined) => void} [drop] The drag ends, perhaps on a spot.
 * @property {(name: string) => void} [point] The mouse or the keyboard comes to a spot.
 * @property {boolean} [inTurn] Left and right go through all the spots, for those that stand in no rows.
 */

/** @type {Record<string, import("./types.js").Pair | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** A press that travels less than this, on a board whose spots are 100 apart, is a tap. */
const SLACK = 22;

export class Spots {
  layer = svg("g");
  /** @type {(Spot & { element: SVGGElement })[]} */
  #spots = [];
  /** @type {{ spot: Spot, from: DOMPoint, piece?: SVGElement } | undefined} */
  #press;
  #board;
  #hands;

  /** @param {SVGSVGElement} board @param {Hands} hands */
  constructor(board, hands) {
    this.#board = board;
    this.#hands = hands;
    board.addEventListener("pointerdown", (event) => this.#down(event));
    board.addEventListener("pointermove", (event) => this.#move(event));
    board.addEventListener("pointerup", (event) => this.#up(event));
    board.addEventListener("pointercancel", () => this.#letGo(undefined));
    board.addEventListener("keydown", (event) => this.#key(event));
  }

  /** Only one spot is a stop for Tab: `first`, until the arrows move on. @param {Spot[]} spots @param {string} [first] */
  lay(spots, first = spots[0]?.name) {
    this.#spots = spots.map((spot) => {
      const ring = svg("circle", { cx: spot.x, cy: spot.y, r: spot.radius });
      const tabindex = spot.name === first ? 0 : -1;
      const element = svg("g", { class: "spot", role: "button", tabindex, "data-spot": spot.name }, ring);
      // Screen readers and switches click without a pointer.
      element.addEventListener("click", (event) => event.detail === 0 && this.#hands.pick(spot.name));
      return { ...spot, element };
    });
    fill(this.layer, ...this.#spots.map((spot) => spot.element));
  }

  /** @param {(name: string) => import("./dom.js").Attributes} attributes */
  describe(attributes) {
    for (const spot of this.#spots) set(spot.element, attributes(spot.name));
  }

  /** @param {string} [name] By default, the spot that Tab would reach. */
  focus(name = this.#spots.find((spot) => spot.element.tabIndex === 0)?.name) {
    for (const spot of this.#spots) {
      spot.element.tabIndex = spot.name === name ? 0 : -1;
      if (spot.name === name) spot.element.focus({ preventScroll: true });
    }
  }

  /** @param {PointerEvent} event */
  #where(event) {
    return new DOMPoint(event.clientX, event.clientY).matrixTransform(this.#board.getScreenCTM()?.inverse());
  }

  /** Fingers are blunt, so a spot reaches a little past its ring. @param {DOMPoint} at */
  #under(at) {
    const distance = (/** @type {Spot} */ spot) => Math.hypot(spot.x - at.x, spot.y - at.y);
    return this.#spots
      .filter((spot) => distance(spot) < 1.4 * spot.radius)
      .sort((a, b) => distance(a) - distance(b))[0];
  }

  /** @param {PointerEvent} event */
  #down(event) {
    if (event.button !== 0 || !event.isPrimary) return;
    const from = this.#where(event);
    const spot = this.#under(from);
    if (!spot) return;
    this.#press = { spot, from };
    this.#board.setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    if (!event.isPrimary) return;
    const [press, at] = [this.#press, this.#where(event)];
    if (!press) {
      const spot = event.pointerType === "mouse" && this.#under(at);
      if (spot) this.#hands.point?.(spot.name);
      return;
    }
    const [dx, dy] = [at.x - press.from.x, at.y - press.from.y];
    if (!press.piece && Math.hypot(dx, dy) > SLACK) {
      press.piece = this.#hands.lift?.(press.spot.name);
      press.piece?.parentNode?.append(press.piece);
    }
    press.piece?.style.setProperty("translate", `${dx}px ${dy}px`);
  }

  /** @param {PointerEvent} event */
  #up(event) {
    if (!event.isPrimary) return;
    const [press, spot] = [this.#press, this.#under(this.#where(event))];
    this.#letGo(spot?.name);
    if (!press || !spot) return;
    this.focus(spot.name);
    if (!press.piece && spot.name === press.spot.name) this.#hands.pick(spot.name);
  }

  /** @param {string | undefined} name */
  #letGo(name) {
    const piece = this.#press?.piece;
    this.#press = undefined;
    piece?.style.removeProperty("translate");
    if (piece) this.#hands.drop?.(name);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const [at, arrow] = [this.#spots.findIndex((spot) => spot.element === event.target), ARROWS[event.key]];
    if (at < 0 || event.ctrlKey || event.metaKey || event.altKey) return;
    if (arrow) {
      const next = this.#beside(at, arrow).name;
      this.focus(next);
      this.#hands.point?.(next);
    } else if (event.key === "Enter" || event.key === " ") this.#hands.pick(this.#spots[at].name);
    else if (event.key === "Escape") this.#hands.cancel();
    else return;
    event.preventDefault();
  }

  /** The nearest spot that way, or the same one at the edge. @param {number} at @param {import("./types.js").Pair} way */
  #beside(at, [dx, dy]) {
    const [spots, from] = [this.#spots, this.#spots[at]];
    if (this.#hands.inTurn && dx !== 0) return spots[(at + dx + spots.length) % spots.length];
    const ahead = (/** @type {Spot} */ spot) => (spot.x - from.x) * dx + (spot.y - from.y) * dy;
    const aside = (/** @type {Spot} */ spot) => Math.abs((spot.x - from.x) * dy + (spot.y - from.y) * dx);
    const inReach = (/** @type {Spot} */ spot) => ahead(spot) > 1 && (dx === 0 || aside(spot) < 1);
    const cost = (/** @type {Spot} */ spot) => ahead(spot) + 3 * aside(spot);
    return spots.filter(inReach).sort((a, b) => cost(a) - cost(b))[0] ?? from;
  }
}
