// The first screen: a poster for each game.

import { drawTile } from "./ants/tiles.js";
import { fill, html, sprite, svg } from "./dom.js";
import { t } from "./i18n/index.js";

/** @param {import("./dom.js").Child[]} parts @param {string} ground */
const poster = (ground, ...parts) =>
  svg(
    "svg",
    { viewBox: "0 0 400 250", preserveAspectRatio: "xMidYMid slice", "aria-hidden": "true" },
    svg("rect", { width: 400, height: 250, fill: ground }),
    ...parts,
  );

const foxPoster = () =>
  poster(
    "url(#grass)",
    sprite("henhouse", 335, 66, 0.95),
    sprite("tree", 52, 58, 0.9),
    sprite("daisy", 170, 40),
    sprite("daisy", 365, 220),
    sprite("tuft", 225, 62),
    sprite("tuft", 36, 222),
    sprite("hen", 85, 170, 1.05),
    sprite("hen", 160, 130, 1.05),
    sprite("hen", 170, 200, 1.05),
    sprite("fox", 280, 165, 1.45),
  );

function pegPoster() {
  const parts = [0, 1, 2].flatMap((row) =>
    [0, 1, 2, 3, 4].map((column) => {
      const [x, y] = [50 + 75 * column, 50 + 75 * row];
      const empty = row === 1 && column === 2;
      return empty ? svg("circle", { cx: x, cy: y, r: 17, fill: "url(#hollow)" }) : sprite("marble", x, y, 0.8);
    }),
  );
  return poster("url(#wood)", ...parts, svg("circle", { class: "target", cx: 200, cy: 125, r: 30 }));
}

function antsPoster() {
  /** @type {import("./types.js").Tile[]} */
  const tiles = [
    { pattern: "110000", at: [0, 0], height: 1 },
    { pattern: "111101", at: [1, 1], height: 1 },
    { pattern: "001110", at: [2, -1], height: 1 },
    { pattern: "100110", at: [3, 0], height: 1 },
  ];
  const table = svg("g", { transform: "translate(115 122) scale(.56)" }, ...tiles.map(drawTile));
  return poster("#5f8560", table, sprite("light-ant", 50, 205, 0.62), sprite("dark-ant", 352, 46, 0.62));
}

/** @param {import("./types.js").Screen} visit */
export async function homeScreen({ root }) {
  const game = (/** @type {"fox" | "peg" | "ants"} */ name, /** @type {Element} */ picture) =>
    html(
      "a",
      { class: "poster", href: `#/${name}` },
      picture,
      html("h2", {}, t.titles[name]),
      html("p", {}, t[name].pitch),
    );
  const tool = (/** @type {"replay" | "record"} */ name) =>
    html("a", { class: "card tool", href: `#/${name}` }, html("h2", {}, t.titles[name]), html("p", {}, t[name].pitch));
  root.className = "home";
  fill(
    root,
    html("h1", {}, t.welcome),
    html("p", { class: "lead" }, t.lead),
    html("div", { class: "posters" }, game("fox", foxPoster()), game("peg", pegPoster()), game("ants", antsPoster())),
    html("div", { class: "tools" }, tool("replay"), tool("record")),
  );
}
