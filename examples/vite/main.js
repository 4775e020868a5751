// Two of the shipped levels play each other, each in a Web Worker. To try it, in this directory:
//
//   npm install vite DIR/renard-workbench-*.tgz && npx vite
import amateur from "renard-workbench/levels/fox/amateur.json";
import expert from "renard-workbench/levels/fox/expert.json";
import { loadWorkerPlayer } from "renard-workbench/worker";

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const [hens, fox] = await Promise.all([expert, amateur].map((level) => loadWorkerPlayer(level, { seed: 7 })));
/** @type {string[]} */
const moves = [];
let now = await hens.situation();
while (now.toMove) {
  const { move } = await (now.toMove === "hens" ? hens : fox).choose({ moves });
  moves.push(move);
  element("moves").append(Object.assign(document.createElement("li"), { textContent: move }));
  now = await hens.situation({ moves });
}
element("status").textContent = `${hens.name} (hens) against ${fox.name} (fox). Result: ${now.result} (${now.reason}).`;
