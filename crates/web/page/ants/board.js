// The table of Ants, with the places where a tile may go.

import { fill, svg } from "../dom.js";
import { Cells } from "../cells.js";
import { t } from "../i18n/index.js";
import { corners, drawTile, middle, outline, place, triangles } from "./tiles.js";

/** @typedef {import("../types.js").AntsSnapshot} AntsSnapshot */
/** @typedef {import("../types.js").Pair} Pair */
/** @typedef {import("../types.js").Site} Site */
/** @typedef {import("../types.js").Territory} Territory */

const SMALLEST_VIEW = 720;

/** @param {Pair[]} points */
const key = (points) => points.map(String).sort().join(" ");

/** The edges that only one of a territory's triangles has. @param {Territory} territory @param {string} kind */
function border(territory, kind) {
  /** @type {Map<string, Pair[]>} */
  const edges = new Map();
  for (const edge of territory.flatMap(([a, b, c]) => [
    [a, b],
    [b, c],
    [c, a],
  ])) {
    if (!edges.delete(key(edge))) edges.set(key(edge), edge);
  }
  const clip = svg(
    "clipPath",
    { id: `within-${kind}` },
    ...territory.map((triangle) => svg("polygon", { points: outline(triangle) })),
  );
  const d = [...edges.values()].map((edge) => `M${outline(edge)}`).join("");
  return svg("g", {}, clip, svg("path", { class: `border ${kind}`, d, "clip-path": `url(#within-${kind})` }));
}

/** The triangle nearest the middle of some. @param {Territory} territory */
function centralTriangle(territory) {
  const centre = middle(territory.flat());
  const distance = (/** @type {Pair[]} */ triangle) =>
    Math.hypot(middle(triangle).x - centre.x, middle(triangle).y - centre.y);
  return [...territory].sort((a, b) => distance(a) - distance(b))[0];
}

/** @param {string} kind @param {Pair[]} triangle @param {number} value */
function label(kind, triangle, value) {
  const { x, y } = middle(triangle);
  const shape =
    kind === "height" ? svg("rect", { x: -22, y: -15, width: 44, height: 30, rx: 6 }) : svg("circle", { r: 25 });
  return svg(
    "g",
    { class: kind, transform: `translate(${x} ${y})` },
    shape,
    svg("text", {}, kind === "height" ? `↑${value}` : `${value}`),
  );
}

/** The size of each territory that counts, and the height of each raised tile that still shows.
 * @param {AntsSnapshot} snapshot @param {boolean} everyTerritory */
function labels({ tiles, territories }, everyTerritory) {
  const counted = territories.flatMap((own, seat) =>
    own
      .filter((territory, rank) => rank === 0 || (everyTerritory && territory.length > 1))
      .map((territory) => ({ seat, territory })),
  );
  const used = new Set(counted.map(({ territory }) => key(centralTriangle(territory))));
  const topmost = new Map(tiles.flatMap((tile) => triangles(tile.at).map((triangle) => [key(triangle), tile])));
  const heights = tiles
    .filter(({ height }) => height > 1)
    .map((tile) => {
      const free = triangles(tile.at).find(
        (triangle) => topmost.get(key(triangle)) === tile && !used.has(key(triangle)),
      );
      return free && label("height", free, tile.height);
    });
  return [
    ...heights,
    ...counted.map(({ seat, territory }) =>
      label(`size ${seat === 0 ? "of-light" : "of-dark"}`, centralTriangle(territory), territory.length),
    ),
  ];
}

/** A square around some tiles' centres. @param {Pair[]} centres */
function viewAround(centres) {
  const places = centres.flatMap(corners).map(place);
  const [xs, ys] = [places.map(({ x }) => x), places.map(({ y }) => y)];
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const size = Math.max(SMALLEST_VIEW, right - left + 60, bottom - top + 60);
  return [(left + right - size) / 2, (top + bottom - size) / 2, size, size].join(" ");
}

/** @param {Site} site */
function drawSite({ at, height }) {
  const { x, y } = place(at);
  if (height > 1) return svg("circle", { class: "raised-site", cx: x, cy: y, r: 30 });
  const plus = svg("path", { d: `M${x - 16} ${y}h32M${x} ${y - 16}v32` });
  return svg("g", { class: "site" }, svg("polygon", { points: outline(corners(at)) }), plus);
}

export class AntsBoard {
  element = svg("svg", { class: "board felt" });
  #table = svg("g");
  #ghost = svg("g", { class: "ghost" });

  /** @param {import("../cells.js").Handlers} [handlers] Without them, the board is only looked at. */
  constructor(handlers) {
    this.cells = handlers && new Cells(this.element, { ...handlers, cyclic: true });
    this.element.setAttribute("role", handlers ? "group" : "img");
    fill(this.element, svg("g", { "aria-hidden": "true" }, this.#table, this.#ghost), this.cells?.layer);
  }

  /** @param {AntsSnapshot} snapshot @param {{ product: boolean, sites?: Site[], framed?: AntsSnapshot }} how
   * `framed` is a later snapshot to leave room for. */
  show(snapshot, { product, sites = [], framed }) {
    const { tiles, base, circles, territories, scores } = snapshot;
    const newest = tiles.length > base && tiles[tiles.length - 1];
    fill(
      this.#table,
      ...sites.filter(({ height }) => height === 1).map(drawSite),
      ...tiles.map(drawTile),
      ...territories.map(
        ([largest], seat) => !product && largest && border(largest, seat === 0 ? "of-light" : "of-dark"),
      ),
      newest && svg("polygon", { class: "newest", points: outline(corners(newest.at)) }),
      ...circles.map(place).map(({ x, y }) => svg("circle", { class: "black-circle", cx: x, cy: y, r: 19 })),
      ...sites.filter(({ height }) => height > 1).map(drawSite),
      ...labels(snapshot, product),
    );
    // Between turns there are no sites, and the view would jump in and out.
    if (
      sites.length > 0 ||
      framed ||
      !this.element.hasAttribute("viewBox") ||
      !this.#isInView(tiles.map(({ at }) => at))
    ) {
      this.element.setAttribute("viewBox", viewAround([...(framed ?? snapshot).tiles, ...sites].map(({ at }) => at)));
    }
    this.element.setAttribute("aria-label", t.ants.board(tiles.length, scores));
    const cells = sites.map(({ at, height }) => ({ name: `${at}`, ...place(at), radius: height > 1 ? 42 : 66 }));
    this.cells?.place(cells.sort((a, b) => a.y - b.y || a.x - b.x));
  }

  /** @param {Pair[]} centres */
  #isInView(centres) {
    const { x, y, width, height } = this.element.viewBox.baseVal;
    return centres
      .flatMap(corners)
      .map(place)
      .every((at) => at.x >= x && at.x <= x + width && at.y >= y && at.y <= y + height);
  }

  /** Shows a tile where it would lie: faintly, until it is aimed there.
   * @param {import("../types.js").Tile | undefined} tile @param {boolean} aimed */
  preview(tile, aimed) {
    this.#ghost.classList.toggle("faint", !aimed);
    fill(
      this.#ghost,
      tile && drawTile(tile),
      tile && svg("polygon", { class: "ghost-edge", points: outline(corners(tile.at)) }),
    );
  }
}
