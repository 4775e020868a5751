// Pieces are always drawn where they now stand. These only show how they got there.

import { prefersReducedMotion } from "./dom.js";

/** @typedef {{ x: number, y: number }} Place */

const STEP_MS = 220;
const HOP_MS = 320;

/** @param {Element} piece @param {Place[]} path It ends where the piece is. @param {boolean} hops */
export function travel(piece, path, hops) {
  const end = path[path.length - 1];
  const frame = (/** @type {number} */ x, /** @type {number} */ y) => ({ translate: `${x - end.x}px ${y - end.y}px` });
  const frames = path.flatMap((to, index) => {
    const from = path[index - 1];
    return [...(from && hops ? [frame((from.x + to.x) / 2, (from.y + to.y) / 2 - 35)] : []), frame(to.x, to.y)];
  });
  if (prefersReducedMotion()) return;
  piece.parentNode?.append(piece);
  piece.animate(frames, { duration: (path.length - 1) * (hops ? HOP_MS : STEP_MS), easing: "ease-in-out" });
}

/** Lets a piece that has been taken linger for so many hops. @param {Element} layer @param {SVGElement} piece @param {number} hops */
export function vanish(layer, piece, hops) {
  if (prefersReducedMotion()) return;
  layer.prepend(piece);
  piece.animate({ opacity: [1, 1, 0] }, { duration: HOP_MS * (hops + 0.5) }).onfinish = () => piece.remove();
}
