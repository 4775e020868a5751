// Thinks for the fox, away from the page's thread.
import { loadPlayer } from "../renard.js";

const loading = loadPlayer("level.json");

/** @param {MessageEvent<{ seed?: string, moves: string[] }>} event */
self.onmessage = async ({ data: { seed, moves } }) => {
  try {
    const player = await loading;
    if (seed) player.newGame(seed);
    if (player.situation({ moves }).toMove === "fox") moves.push(player.choose({ moves }).move);
    postMessage({ name: player.name, moves, now: player.situation({ moves }) });
  } catch (error) {
    postMessage({ error: String(error) });
  }
};
