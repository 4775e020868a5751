// Drawing on the grid of triangles, whose sides are 100 long.

import { svg } from "../dom.js";

/** @typedef {import("../types.js").Pair} Pair */

/** From a tile's centre to its corners, clockwise from the east. @type {Pair[]} */
const CORNERS = [
  [1, 0],
  [1, -1],
  [0, -1],
  [-1, 0],
  [-1, 1],
  [0, 1],
];
const CIRCLE = 17;

/** @param {Pair} point */
export const place = ([x, y]) => ({ x: 100 * x + 50 * y, y: -86.6 * y });

/** @param {Pair[]} points */
export const outline = (points) =>
  points
    .map(place)
    .map(({ x, y }) => `${x},${y}`)
    .join(" ");

/** @param {Pair} centre @returns {Pair[]} */
export const corners = ([x, y]) => CORNERS.map(([dx, dy]) => [x + dx, y + dy]);

/** A tile's six triangles, in the order of its pattern. @param {Pair} centre */
export const triangles = (centre) => corners(centre).map((corner, k, all) => [centre, corner, all[(k + 1) % 6]]);

/** @param {Pair[]} points */
export function middle(points) {
  const mean = (/** @type {0 | 1} */ axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return place([mean(0), mean(1)]);
}

/** A pattern turned clockwise by so many sixths. @param {string} pattern @param {number} sixths */
export function turned(pattern, sixths) {
  const cut = 6 - (((sixths % 6) + 6) % 6);
  return pattern.slice(cut) + pattern.slice(0, cut);
}

/** The third of a black circle in each corner. @param {Pair} centre */
function thirds(centre) {
  const third = (
    /** @type {{ x: number, y: number }} */ at,
    /** @type {number} */ k,
    /** @type {{ x: number, y: number }[]} */ all,
  ) => {
    const towards = (/** @type {number} */ other) =>
      `${at.x + ((all[other % 6].x - at.x) * CIRCLE) / 100} ${at.y + ((all[other % 6].y - at.y) * CIRCLE) / 100}`;
    return `M${at.x} ${at.y}L${towards(k + 1)}A${CIRCLE} ${CIRCLE} 0 0 1 ${towards(k + 5)}z`;
  };
  return svg("path", { class: "thirds", d: corners(centre).map(place).map(third).join("") });
}

/** @param {import("../types.js").Tile} tile */
export function drawTile({ pattern, at, height }) {
  const edge = outline(corners(at));
  return svg(
    "g",
    { class: height > 1 ? "tile raised" : "tile" },
    height > 1 &&
      svg("polygon", { class: "tile-shadow", points: edge, transform: `translate(${2 * height} ${4 * height})` }),
    ...triangles(at).map((triangle, k) =>
      svg("polygon", { class: pattern[k] === "1" ? "dark" : "light", points: outline(triangle) }),
    ),
    thirds(at),
    svg("polygon", { class: "tile-edge", points: edge }),
  );
}
