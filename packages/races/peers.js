// The JavaScript side of `speed.py`: prints the simulations a second of CPU time of one peer, on Connect Four.
//
//   node peers.js boardgame.io|playouts SIMULATIONS SEARCHES
import { createRequire } from "node:module";
import process from "node:process";

import rules from "../../examples/rules-files/connect-four.js";

/** @import { State } from "../../examples/rules-files/connect-four.js" */

// Under its usual name, the type checker would go through the peer's own types.
const load = createRequire(import.meta.url);

/** Random games from the start, with no tree. @param {number} count */
async function playouts(count) {
  const start = rules.start([]);
  let redWins = 0;
  for (let game = 0; game < count; game++) {
    let state = start;
    while (rules.result(state) === null) {
      const moves = rules.moves(state);
      state = rules.play(state, moves[Math.floor(Math.random() * moves.length)]);
    }
    redWins += Number(rules.result(state) === "red");
  }
  if (redWins === 0) throw new Error("red won no game");
}

/** One search by boardgame.io's bot, over the same rules. @param {number} iterations */
async function boardgameIo(iterations) {
  const { MCTSBot } = load("boardgame.io/ai");
  const { InitializeGame } = load("boardgame.io/internal");
  const game = {
    setup: () => rules.start([]),
    turn: { minMoves: 1, maxMoves: 1 },
    moves: { drop: (/** @type {{ G: State }} */ { G }, /** @type {number} */ column) => rules.play(G, column) },
    endIf(/** @type {{ G: State }} */ { G }) {
      const result = rules.result(G);
      return result === "draw" ? { draw: true } : result ? { winner: String(rules.seats.indexOf(result)) } : undefined;
    },
  };
  const enumerate = (/** @type {State} */ G) => rules.moves(G).map((column) => ({ move: "drop", args: [column] }));
  const bot = new MCTSBot({ game, enumerate, iterations, playoutDepth: 42, seed: 1 });
  const { metadata } = await bot.play(InitializeGame({ game, numPlayers: 2 }), "0");
  if (metadata.visits !== iterations) throw new Error(`the bot made ${metadata.visits} simulations`);
}

const search = process.argv[2] === "playouts" ? playouts : boardgameIo;
const [simulations, searches] = process.argv.slice(3).map(Number);
// The first warms the compiler up.
await search(simulations);
const before = process.cpuUsage();
for (let done = 0; done < searches; done++) await search(simulations);
const { user, system } = process.cpuUsage(before);
console.log((1e6 * simulations * searches) / (user + system));
