// The pieces of Fox and Hens, and the move that a person is putting together.

import { fill, sprite, svg } from "../dom.js";
import { travel, vanish } from "../animation.js";
import { Cells } from "../cells.js";
import { t } from "../i18n/index.js";
import { POINTS, inCoop, background, place } from "./background.js";

/** @typedef {import("../types.js").FoxSnapshot} FoxSnapshot */
/** @typedef {import("../types.js").Way} Way */

/** @param {string} kind @param {string} name @param {number} r */
const ring = (kind, name, r) => svg("circle", { class: kind, cx: place(name).x, cy: place(name).y, r });

/** @param {string} drawing @param {string} name */
const piece = (drawing, name, kind = "piece") =>
  svg("g", { class: kind }, sprite(drawing, place(name).x, place(name).y, 1.05));

/** @param {string} kind @param {string[]} path */
const trail = (kind, path) =>
  svg("polyline", { class: kind, points: path.map((name) => `${place(name).x},${place(name).y}`).join(" ") });

/** @param {string} kind @param {string} name @param {string} shape A path around the origin. */
const mark = (kind, name, shape) =>
  svg("path", { class: kind, d: shape, transform: `translate(${place(name).x} ${place(name).y})` });

const DIAMOND = "M0-28 28 0 0 28-28 0z";
const CROSS = "M-13-13 13 13M13-13-13 13";

/** @param {string} name */
function alarm(name) {
  const { x, y } = place(name);
  const sign = [svg("circle", { cx: x - 32, cy: y - 32, r: 14 }), svg("text", { x: x - 32, y: y - 31 }, "!")];
  return svg("g", { class: "threat" }, ring("halo", name, 44), ...sign);
}

export class FoxBoard {
  element = svg("svg", { class: "board", viewBox: "0 0 760 760" });
  #shading = svg("g");
  #marks = svg("g");
  #pieces = svg("g");
  #arrow = svg("g");
  /** @type {Map<string, SVGElement>} */
  #standing = new Map();
  /** @type {FoxSnapshot | undefined} */
  #snapshot;
  /** @type {Way[]} */
  #ways = [];
  #rings = false;
  /** The piece picked up, then each point that it has reached. @type {string[]} */
  #path = [];
  #cells;
  #player;

  /** @param {{ play: (move: string) => void, changed: () => void }} [player] Without one, the board is only looked at. */
  constructor(player) {
    this.#player = player;
    this.#cells =
      player &&
      new Cells(this.element, {
        pick: (name) => this.#pick(name),
        cancel: () => this.#follow([]),
        lift: (name) => this.#lift(name),
        drop: (name) => this.#advance(name, false),
      });
    this.#cells?.lay(
      POINTS.map((name) => ({ name, ...place(name), radius: 46 })),
      "d3",
    );
    this.element.setAttribute("role", player ? "group" : "img");
    this.element.classList.toggle("handled", Boolean(player));
    const drawing = svg("g", { "aria-hidden": "true" }, this.#shading, this.#marks, this.#pieces, this.#arrow);
    fill(this.element, background(), drawing, this.#cells?.layer);
  }

  /** Whether the fox has jumped, and may stop or jump again. */
  get midChain() {
    return this.#path.length > 1 && this.#ways.length > 0;
  }

  /** @param {FoxSnapshot} snapshot @param {{ ways?: Way[], rings?: boolean, animate?: boolean }} how */
  show(snapshot, { ways = [], rings = false, animate = false }) {
    // A move made here is already under way on the screen.
    const settled = this.#path.length > 1 && this.#path.at(-1) === snapshot.last.at(-1);
    [this.#snapshot, this.#ways, this.#rings, this.#path] = [snapshot, ways, rings, []];
    if (!settled) this.#drawPieces();
    this.#drawMarks();
    if (animate && !settled) this.#animate(snapshot.last, snapshot.taken);
  }

  /** Shades some points, and draws an arrow along others. @param {string[]} area @param {string[]} path */
  annotate(area, path) {
    const square = (/** @type {string} */ name) =>
      svg("rect", { class: "area", x: place(name).x - 50, y: place(name).y - 50, width: 100, height: 100 });
    fill(this.#shading, ...area.map(square));
    fill(this.#arrow, path.length > 1 && trail("arrow advice", path));
  }

  /** Ends a chain where the fox stands. */
  stop() {
    const way = this.#wayAlong(this.#path);
    if (!way) return;
    this.#ways = [];
    this.#cells?.focus(way.path.at(-1));
    this.#drawMarks();
    this.#player?.changed();
    this.#player?.play(way.text);
  }

  /** @param {string[]} path */
  #wayAlong(path) {
    return this.#ways.find((way) => way.path.join() === path.join());
  }

  /** The ways that go one point further than the path so far. */
  #onward() {
    return this.#ways.filter((way) => way.path.slice(0, -1).join() === this.#path.join());
  }

  /** @param {string} name */
  #canMove(name) {
    return this.midChain ? name === this.#path.at(-1) : this.#ways.some((way) => way.path[0] === name);
  }

  /** @param {string} name */
  #pick(name) {
    if (this.#ways.length === 0 || this.#advance(name, true)) return;
    if (!this.midChain) this.#follow(this.#canMove(name) && name !== this.#path[0] ? [name] : []);
    else if (name === this.#path.at(-1)) this.stop();
  }

  /** @param {string} name */
  #lift(name) {
    if (!this.#canMove(name)) return undefined;
    if (!this.midChain) this.#follow([name]);
    return this.#standing.get(name);
  }

  /** Takes the piece on to a point, if it may go there. @param {string | undefined} name @param {boolean} animate */
  #advance(name, animate) {
    const way = this.#onward().find(({ path }) => path.at(-1) === name);
    if (!way) return false;
    this.#follow(way.path);
    if (animate) this.#animate(way.path.slice(-2), [], way.takes.length > 0);
    if (this.#onward().length === 0) this.stop();
    return true;
  }

  /** @param {string[]} path */
  #follow(path) {
    if (this.#ways.length === 0) return;
    this.#path = path;
    this.#drawPieces();
    this.#drawMarks();
    this.#player?.changed();
  }

  /** @param {string[]} path @param {string[]} taken */
  #animate(path, taken, hops = taken.length > 0) {
    const mover = this.#standing.get(path[path.length - 1]);
    if (mover) travel(mover, path.map(place), hops);
    for (const name of taken) vanish(this.#pieces, piece("hen", name), path.length - 1);
  }

  #drawPieces() {
    if (!this.#snapshot) return;
    const [path, takes] = [this.#path, this.#wayAlong(this.#path)?.takes ?? []];
    const now = (/** @type {string} */ name) => (name === path[0] ? path[path.length - 1] : name);
    const [hens, fox] = [this.#snapshot.hens.filter((name) => !takes.includes(name)).map(now), now(this.#snapshot.fox)];
    this.#standing = new Map([
      ...hens.map((name) => /** @type {const} */ ([name, piece("hen", name)])),
      [fox, piece("fox", fox)],
    ]);
    fill(this.#pieces, ...this.#standing.values());
    this.#pieces.dataset.fox = fox;
  }

  #drawMarks() {
    if (!this.#snapshot) return;
    const [snapshot, moved] = [this.#snapshot, this.#path.length > 1];
    const held = this.#ways.length > 0 ? this.#path.at(-1) : undefined;
    const threatened = this.#rings && !moved ? snapshot.threatened : [];
    const jumpsTo = new Map(this.#onward().map(({ path, takes }) => [path[path.length - 1], takes.length > 0]));
    fill(
      this.#marks,
      trail("trail", moved ? this.#path : snapshot.last),
      ...(moved ? (this.#wayAlong(this.#path)?.takes ?? []) : snapshot.taken).map((name) => mark("taken", name, CROSS)),
      held && ring("held", held, 45),
      ...threatened.map(alarm),
      ...[...jumpsTo].map(([name, jumps]) => (jumps ? mark("jump", name, DIAMOND) : ring("step", name, 21))),
    );
    this.element.setAttribute("aria-label", t.fox.board(snapshot.fox, snapshot.hens));
    const words = t.fox.cell;
    this.#cells?.describe((name) => {
      const holds = name === this.#pieces.dataset.fox ? words.fox : this.#standing.has(name) ? words.hen : words.free;
      const move = jumpsTo.has(name) && (jumpsTo.get(name) ? words.jump : words.step);
      const label = [name, holds, inCoop(name) && words.coop, threatened.includes(name) && words.threatened, move];
      return {
        "aria-label": label.filter(Boolean).join(", "),
        "aria-pressed": name === held && "true",
        "data-live": this.#canMove(name) || jumpsTo.has(name),
      };
    });
  }
}
