// Thinks for a level, away from the page's thread. With a bundler, import from "renard-workbench/rules".
import rules from "../connect-four.js";
import { loadPlayer } from "../node_modules/renard-workbench/src/rules.js";

/** @type {Map<string, import("renard-workbench/rules").Player>} */
const players = new Map();

/** @param {string} level */
async function load(level) {
  const response = await fetch(`../levels/level-${level}.json`);
  if (!response.ok) throw new Error(`levels/level-${level}.json is missing: make it with renard calibrate`);
  return loadPlayer(rules, await response.json());
}

/** @param {MessageEvent<{ number: number, level: string, seed: string, moves: number[] }>} event */
self.onmessage = async ({ data: { number, level, seed, moves } }) => {
  try {
    const player = players.get(level) ?? (await load(level));
    players.set(level, player);
    player.newGame(seed);
    postMessage({ number, move: player.choose({ moves }).move });
  } catch (error) {
    postMessage({ number, error: String(error) });
  }
};
