// The ground of Fox and Hens: where its points are, and everything that never moves.

import { sprite, svg } from "../dom.js";

const FILES = [..."abcdefg"];
const RANKS = [..."7654321"];

/** @param {string} name */
export const place = (name) => ({ x: 80 + 100 * FILES.indexOf(name[0]), y: 70 + 100 * RANKS.indexOf(name[1]) });

/** The 33 points, in reading order. */
export const POINTS = RANKS.flatMap((rank) => FILES.map((file) => file + rank)).filter((name) =>
  /[c-e]|[3-5]/.test(name),
);

/** @param {string} name */
export const inCoop = (name) => /[c-e][5-7]/.test(name);

function paths() {
  const across = ["c7e7", "c6e6", "a5g5", "a4g4", "a3g3", "c2e2", "c1e1"];
  const down = ["a3a5", "b3b5", "c1c7", "d1d7", "e1e7", "f3f5", "g3g5"];
  const line = (/** @type {string} */ ends) =>
    [ends.slice(0, 2), ends.slice(2)].map(place).map(({ x, y }) => `${x} ${y}`);
  return svg("path", { class: "lanes", d: [...across, ...down].map((ends) => `M${line(ends).join("L")}`).join("") });
}

function coop() {
  const posts = [0, 1, 2, 3, 4, 5, 6].flatMap((step) => [
    [230 + 50 * step, 20],
    ...(step > 0 && step < 5
      ? [
          [230, 20 + 50 * step],
          [530, 20 + 50 * step],
        ]
      : []),
  ]);
  return [
    svg("rect", { class: "straw", x: 230, y: 20, width: 300, height: 300, rx: 10 }),
    svg("path", { class: "fence", d: "M230 220V20H530V220" }),
    ...posts.map(([cx, cy]) => svg("circle", { class: "post", cx, cy, r: 7 })),
  ];
}

/** @type {[string, number, number, number?][]} */
const SCENERY = [
  ["tree", 128, 112, 1.15],
  ["henhouse", 636, 116, 1.2],
  ["pond", 636, 628, 1.1],
  ["tree", 122, 612, 0.85],
  ["daisy", 62, 184],
  ["daisy", 190, 52, 0.8],
  ["daisy", 184, 682],
  ["daisy", 712, 556, 0.8],
  ["daisy", 66, 560, 0.8],
  ["tuft", 196, 186],
  ["tuft", 570, 44],
  ["tuft", 716, 190],
  ["tuft", 576, 556],
  ["tuft", 70, 684],
  ["tuft", 700, 700],
];

export function background() {
  const label = (/** @type {string} */ text, /** @type {number} */ x, /** @type {number} */ y) =>
    svg("text", { class: "coordinate", x, y }, text);
  return svg(
    "g",
    { "aria-hidden": "true" },
    svg("rect", { width: 760, height: 760, rx: 28, fill: "url(#grass)" }),
    ...SCENERY.map(([name, x, y, scale]) => sprite(name, x, y, scale)),
    svg("path", { class: "yard", d: "M244 34H516V234H716V506H516V706H244V506H44V234H244z" }),
    ...coop(),
    paths(),
    ...POINTS.map((name) =>
      svg("circle", {
        class: inCoop(name) ? "nest" : "point",
        cx: place(name).x,
        cy: place(name).y,
        r: inCoop(name) ? 17 : 11,
      }),
    ),
    ...FILES.map((file) => label(file, place(`${file}1`).x, 740)),
    ...RANKS.map((rank) => label(rank, 16, place(`a${rank}`).y)),
  );
}
