// The pieces of Fox and Hens, and the move that a person is putting together.

import { travel, vanish } from "../animation.js";
import { Cells } from "../cells.js";
import { fill, sprite, svg } from "../dom.js";
import { t } from "../i18n/index.js";
import { POINTS, background, inCoop, place } from "./background.js";

/** @typedef {import("../types.js").FoxSnapshot} FoxSnapshot */
/** @typedef {import("../types.js").FoxMove} FoxMove */

/** @param {string} kind @param {string} name @param {number} r */
const ring = (kind, name, r) => svg("circle", { class: kind, cx: place(name).x, cy: place(name).y, r });

/** @param {"hen" | "fox"} kind @param {string} name */
const piece = (kind, name) => svg("g", { class: "piece" }, sprite(kind, place(name).x, place(name).y, 1.05));

/** @param {string} kind @param {string[]} path */
const trail = (kind, path) =>
  svg("polyline", { class: kind, points: path.map((name) => `${place(name).x},${place(name).y}`).join(" ") });

/** @param {string} kind @param {string} name @param {string} shape A path around the origin. */
const mark = (kind, name, shape) =>
  svg("path", { class: kind, d: shape, transform: `translate(${place(name).x} ${place(name).y})` });

const DIAMOND = "M0-28 28 0 0 28-28 0z";
const CROSS = "M-13-13 13 13M13-13-13 13";

/** @param {string} name */
function threatMark(name) {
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
  #pieceAt = new Map();
  #foxAt = "";
  /** @type {FoxSnapshot | undefined} */
  #snapshot;
  /** @type {FoxMove[]} */
  #legal = [];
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
        cancel: () => this.cancelMove(),
        lift: (name) => this.#lift(name),
        drop: (name) => this.#advance(name, false),
      });
    this.#cells?.place(
      POINTS.map((name) => ({ name, ...place(name), radius: 46 })),
      "d3",
    );
    this.element.setAttribute("role", player ? "group" : "img");
    const drawing = svg("g", { "aria-hidden": "true" }, this.#shading, this.#marks, this.#pieces, this.#arrow);
    fill(this.element, background(), drawing, this.#cells?.layer);
  }

  /** The fox's path so far, if he has jumped and may stop or jump again. */
  get chain() {
    return this.#path.length > 1 && this.#legal.length > 0 ? this.#path : undefined;
  }

  /** @param {FoxSnapshot} snapshot
   * @param {{ legal?: FoxMove[], chain?: string[], rings?: boolean, animate?: boolean }} options */
  show(snapshot, { legal = [], chain = [], rings = false, animate = false }) {
    // A move made here is drawn already, and may still be moving.
    const wasSent = this.#path.length > 1 && !this.chain;
    const isDrawn = animate && wasSent && this.#path.at(-1) === snapshot.last.at(-1);
    this.#snapshot = snapshot;
    this.#legal = legal;
    this.#rings = rings;
    this.#path = chain;
    if (!isDrawn) this.#drawPieces();
    this.#drawMarks();
    if (animate && !isDrawn) this.#animate(snapshot.last, snapshot.taken);
  }

  /** Shades some points, and draws an arrow along others. @param {string[]} area @param {string[]} path */
  annotate(area, path) {
    const square = (/** @type {string} */ name) =>
      svg("rect", { class: "area", x: place(name).x - 50, y: place(name).y - 50, width: 100, height: 100 });
    fill(this.#shading, ...area.map(square));
    fill(this.#arrow, path.length > 1 && trail("arrow advice", path));
  }

  /** Puts the piece back, with any hens that it has jumped in this move. */
  cancelMove() {
    const start = this.chain?.[0];
    this.#setPath([]);
    if (start) this.#cells?.focus(start);
  }

  /** Ends a chain where the fox stands. */
  stopChain() {
    const move = this.#moveAlong(this.#path);
    if (!move) return;
    this.#legal = [];
    this.#cells?.focus(move.path.at(-1));
    this.#drawMarks();
    this.#player?.changed();
    this.#player?.play(move.text);
  }

  /** @param {string[]} path */
  #moveAlong(path) {
    return this.#legal.find((move) => move.path.join() === path.join());
  }

  /** The legal moves that go one point further than the path so far. */
  #onward() {
    return this.#legal.filter((move) => move.path.slice(0, -1).join() === this.#path.join());
  }

  /** @param {string} name */
  #canMove(name) {
    return this.chain ? name === this.#path.at(-1) : this.#legal.some((move) => move.path[0] === name);
  }

  /** @param {string} name */
  #pick(name) {
    if (this.#legal.length === 0 || this.#advance(name, true)) return;
    if (!this.chain) this.#setPath(this.#canMove(name) && name !== this.#path[0] ? [name] : []);
    else if (name === this.#path.at(-1)) this.stopChain();
  }

  /** @param {string} name */
  #lift(name) {
    if (!this.#canMove(name)) return undefined;
    if (!this.chain) this.#setPath([name]);
    return this.#pieceAt.get(name);
  }

  /** Takes the piece on to a point, if it may go there. @param {string | undefined} name @param {boolean} animate */
  #advance(name, animate) {
    const move = this.#onward().find(({ path }) => path.at(-1) === name);
    if (!move) return false;
    this.#setPath(move.path);
    if (animate) this.#animate(move.path.slice(-2), [], move.takes.length > 0);
    if (this.#onward().length === 0) this.stopChain();
    return true;
  }

  /** @param {string[]} path */
  #setPath(path) {
    if (this.#legal.length === 0) return;
    this.#path = path;
    this.#drawPieces();
    this.#drawMarks();
    this.#player?.changed();
  }

  /** @param {string[]} path @param {string[]} taken */
  #animate(path, taken, hops = taken.length > 0) {
    const mover = this.#pieceAt.get(path[path.length - 1]);
    if (mover) travel(mover, path.map(place), hops);
    for (const name of taken) vanish(this.#pieces, piece("hen", name), path.length - 1);
  }

  #drawPieces() {
    if (!this.#snapshot) return;
    const path = this.#path;
    const takes = this.#moveAlong(path)?.takes ?? [];
    const now = (/** @type {string} */ name) => (name === path[0] ? path[path.length - 1] : name);
    const hens = this.#snapshot.hens.filter((name) => !takes.includes(name)).map(now);
    const fox = now(this.#snapshot.fox);
    this.#pieceAt = new Map([
      ...hens.map((name) => /** @type {const} */ ([name, piece("hen", name)])),
      [fox, piece("fox", fox)],
    ]);
    fill(this.#pieces, ...this.#pieceAt.values());
    this.#foxAt = fox;
  }

  #drawMarks() {
    if (!this.#snapshot) return;
    const snapshot = this.#snapshot;
    const moved = this.#path.length > 1;
    const held = this.#legal.length > 0 ? this.#path.at(-1) : undefined;
    const threatened = this.#rings && !moved ? snapshot.threatened : [];
    const jumpsTo = new Map(this.#onward().map(({ path, takes }) => [path[path.length - 1], takes.length > 0]));
    fill(
      this.#marks,
      trail("trail", moved ? this.#path : snapshot.last),
      ...(moved ? (this.#moveAlong(this.#path)?.takes ?? []) : snapshot.taken).map((name) =>
        mark("taken", name, CROSS),
      ),
      held && ring("held", held, 45),
      ...threatened.map(threatMark),
      ...[...jumpsTo].map(([name, jumps]) => (jumps ? mark("jump", name, DIAMOND) : ring("step", name, 21))),
    );
    this.element.setAttribute("aria-label", t.fox.board(snapshot.fox, snapshot.hens));
    this.#describeCells(held, threatened, jumpsTo);
  }

  /** Says in words what the marks show.
   * @param {string | undefined} held @param {string[]} threatened
   * @param {Map<string, boolean>} jumpsTo Each point that the held piece can reach, and whether by a jump. */
  #describeCells(held, threatened, jumpsTo) {
    const words = t.fox.cell;
    this.#cells?.describe((name) => {
      const holds = name === this.#foxAt ? words.fox : this.#pieceAt.has(name) ? words.hen : words.free;
      const action = jumpsTo.has(name) && (jumpsTo.get(name) ? words.jump : words.step);
      const label = [name, holds, inCoop(name) && words.coop, threatened.includes(name) && words.threatened, action];
      return {
        "aria-label": label.filter(Boolean).join(", "),
        "aria-pressed": name === held && "true",
        "data-live": this.#canMove(name) || jumpsTo.has(name),
      };
    });
  }
}
