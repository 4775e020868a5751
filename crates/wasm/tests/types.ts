// What a TypeScript user may write, and may not. `tsc` checks this file; nothing runs it.
import { loadPlayer, type Choice } from "../js/renard.js";

const player = await loadPlayer(new URL("master.json", import.meta.url), { seed: 7n, variants: ["product"] });
export const choice: Choice = player.choose({ hand: ["110000", "101010"], moves: [] });

// @ts-expect-error: there is no such variant.
await loadPlayer("master.json", { variants: ["sum"] });
// @ts-expect-error: most levels have no start of their own.
export const start: string = player.start;
// @ts-expect-error: moves are a list.
player.choose({ moves: "c3-c4 d4-d5" });
// @ts-expect-error: nobody is to move once the game is over.
export const seat: string = player.situation().toMove;
