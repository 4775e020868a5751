// A peg solitaire board of any shape.

import { travel, vanish } from "../animation.js";
import { Cells } from "../cells.js";
import { fill, sprite, svg } from "../dom.js";
import { t } from "../i18n/index.js";

/** @typedef {import("../types.js").Jump} Jump */
/** @typedef {{ x: number, y: number }} Place */

const MARGIN = 85;

/** The corners of the smallest convex shape around some places. @param {Place[]} places */
function hull(places) {
  const half = (/** @type {Place[]} */ sorted) => {
    /** @type {Place[]} */
    const kept = [];
    const turnsBack = (/** @type {Place[]} */ [a, b], /** @type {Place} */ c) =>
      (b.x - a.x) * (c.y - a.y) <= (b.y - a.y) * (c.x - a.x);
    for (const next of sorted) {
      while (kept.length > 1 && turnsBack(kept.slice(-2), next)) kept.pop();
      kept.push(next);
    }
    return kept;
  };
  const sorted = [...places].sort((a, b) => a.x - b.x || a.y - b.y);
  return [...half(sorted), ...half(sorted.reverse())];
}

export class PegBoard {
  #marks = svg("g");
  #pegs = svg("g");
  #arrows = svg("g");
  /** @type {Map<string, Place>} */
  #places;
  /** @type {Map<string, SVGElement>} */
  #pegAt = new Map();

  /** @param {import("../types.js").PegSnapshot} snapshot @param {import("../cells.js").Handlers} [handlers] */
  constructor({ holes, target }, handlers) {
    this.#places = new Map(holes.map(({ name, at }) => [name, { x: 100 * at[0], y: -100 * at[1] }]));
    const places = [...this.#places.values()];
    const [xs, ys] = [places.map(({ x }) => x), places.map(({ y }) => y)];
    const [left, top] = [Math.min(...xs) - MARGIN, Math.min(...ys) - MARGIN];
    const viewBox = [left, top, Math.max(...xs) + MARGIN - left, Math.max(...ys) + MARGIN - top].join(" ");
    this.element = svg("svg", {
      class: "board",
      viewBox,
      role: handlers ? "group" : "img",
    });
    this.cells = handlers && new Cells(this.element, handlers);
    this.cells?.place(
      [...this.#places].map(([name, at]) => ({ name, ...at, radius: 46 })),
      this.#places.has(target) ? target : undefined,
    );
    const points = hull(places)
      .map(({ x, y }) => `${x},${y}`)
      .join(" ");
    const wood = ["rim-shadow", "rim", "groove", "plank"].map((layer) => svg("polygon", { class: layer, points }));
    const hole = (/** @type {[string, Place]} */ [name, { x, y }]) =>
      svg(
        "g",
        {},
        svg("circle", { class: "hole", cx: x, cy: y, r: 23 }),
        svg("text", { class: "hole-name", x, y }, name),
      );
    const drawing = svg(
      "g",
      { "aria-hidden": "true" },
      ...wood,
      ...[...this.#places].map(hole),
      this.#marks,
      this.#pegs,
      this.#arrows,
    );
    fill(this.element, drawing, this.cells?.layer);
  }

  /** @param {string} name */
  #at(name) {
    return this.#places.get(name) ?? { x: 0, y: 0 };
  }

  /** @param {string} kind @param {string} name @param {number} r */
  #ring(kind, name, r) {
    return svg("circle", { class: kind, cx: this.#at(name).x, cy: this.#at(name).y, r });
  }

  /** @param {string} name */
  #marble(name) {
    return svg("g", { class: "piece" }, sprite("marble", this.#at(name).x, this.#at(name).y));
  }

  /** @param {string} name */
  pegIn(name) {
    return this.#pegAt.get(name);
  }

  /** @param {string[]} pegs @param {Jump} [arrived] The jump that has just been made, to be shown moving. */
  setPegs(pegs, arrived) {
    this.#pegAt = new Map(pegs.map((name) => [name, this.#marble(name)]));
    fill(this.#pegs, ...this.#pegAt.values());
    const mover = arrived && this.#pegAt.get(arrived.to);
    if (!mover) return;
    travel(mover, [this.#at(arrived.from), this.#at(arrived.to)], true);
    vanish(this.#pegs, this.#marble(arrived.over), 0.6);
  }

  /** @param {{ target: string, held?: string, legal?: Jump[], arrows?: Jump[], hint?: Jump }} marks */
  setMarks({ target, held, legal = [], arrows = [], hint }) {
    const landings = legal.filter(({ from }) => from === held).map(({ to }) => to);
    const rings = landings.map((name) => this.#ring("landing", name, 33));
    fill(
      this.#marks,
      this.#places.has(target) && this.#ring("target", target, 42),
      held && this.#ring("held", held, 44),
      ...rings,
    );
    fill(
      this.#arrows,
      ...arrows.map((jump) => this.#arrow(jump, "arrow first")),
      hint && this.#arrow(hint, "arrow hint"),
    );
    this.element.setAttribute("aria-label", t.peg.board(this.#pegAt.size, this.#places.has(target) ? target : null));
    const words = t.peg.cell;
    this.cells?.describe((name) => {
      const [movable, landing] = [legal.some(({ from }) => from === name), landings.includes(name)];
      const label = [
        name,
        this.#pegAt.has(name) ? words.peg : words.empty,
        name === target && words.target,
        movable && words.movable,
        landing && words.landing,
      ];
      return {
        "aria-label": label.filter(Boolean).join(", "),
        "aria-pressed": name === held && "true",
        "data-live": movable || landing,
      };
    });
  }

  /** @param {Jump} jump @param {string} kind */
  #arrow(jump, kind) {
    const [from, to] = [this.#at(jump.from), this.#at(jump.to)];
    const along = (/** @type {number} */ share) =>
      `${from.x + (to.x - from.x) * share},${from.y + (to.y - from.y) * share}`;
    return svg("polyline", { class: kind, points: `${along(0.05)} ${along(0.78)}` });
  }
}
