// Each level's time a move in Chromium, beside native code on the same games. Both are CPU time of
// one thread, so other work on the machine matters little. The table is in Markdown.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { browse, choiceOf, levelFile, LEVELS, nativeGames, replay, site } from "./support.js";

/** The two take turns, and the best round of each counts. */
const ROUNDS = 4;
/** How many of the moves that were slowest in native code are timed one by one. */
const SUSPECTS = 3;

writeFileSync(join(site, "blank.html"), "<!doctype html>");
const { page, version, close } = await browse();
await page.goto("/blank.html");
await page.evaluate(`globalThis.replay = ${replay}`);
const devTools = await page.context().newCDPSession(page);
await devTools.send("Performance.enable", { timeDomain: "threadTicks" });

async function cpuMilliseconds(work) {
  const read = async () => {
    const { metrics } = await devTools.send("Performance.getMetrics");
    return 1e3 * metrics.find(({ name }) => name === "ThreadTime").value;
  };
  const began = await read();
  await devTools.send("Runtime.evaluate", { expression: work }).then((ran) => assert.ok(!ran.exceptionDetails));
  return (await read()) - began;
}

/** One move's time, after the moves before it. It includes the cost of asking Chromium. */
async function timeOfMove({ game, ply }) {
  await page.evaluate(`{
    const { position, seeds, turns } = games[${game}];
    replay(players, { position, seeds, turns: turns.slice(0, ${ply}) });
    const moves = turns.slice(0, ${ply}).map((turn) => turn.move);
    globalThis.ask = () => players[turns[${ply}].seat].choose({ position, moves });
  }`);
  return cpuMilliseconds("void ask()");
}

async function measure(game, name) {
  const play = () => nativeGames(levelFile(game, name), name.startsWith("master") ? 3 : 20, [], "release");
  const games = play();
  const warmUp = await page.evaluate(
    async ([level, games]) => {
      const { loadPlayer } = await import("/renard.js");
      const players = await Promise.all([0, 1].map(() => loadPlayer(level, { timeCap: Infinity })));
      Object.assign(globalThis, { players, games });
      return globalThis.replay(players, games[0]);
    },
    [`/levels/${game}/${name}.json`, games],
  );
  assert.deepEqual(warmUp, games[0].turns.map(choiceOf));

  const turns = games.flatMap(({ turns }, game) => turns.map(({ milliseconds }, ply) => ({ game, ply, milliseconds })));
  let [native, mean] = [Infinity, Infinity];
  for (let round = 0; round < ROUNDS; round++) {
    const spent = play().flatMap(({ turns }) => turns).reduce((sum, turn) => sum + turn.milliseconds, 0);
    native = Math.min(native, spent / turns.length);
    mean = Math.min(mean, (await cpuMilliseconds("games.forEach((game) => replay(players, game))")) / turns.length);
  }
  let slowest = 0;
  for (const turn of turns.toSorted((a, b) => b.milliseconds - a.milliseconds).slice(0, SUSPECTS)) {
    slowest = Math.max(slowest, await timeOfMove(turn));
  }
  const level = JSON.parse(readFileSync(levelFile(game, name), "utf8"));
  const figures = [native, mean, slowest].map((x) => Number(x.toPrecision(2)));
  return [game, level.name, turns.length, ...figures, level.time_cap ?? "none"];
}

const row = (cells) => console.log(`| ${cells.join(" | ")} |`);
const heads = ["game", "level", "moves", "native, ms", "Chromium, ms", "slowest, ms", "cap"];
console.log(`Chromium ${version}\n`);
row(heads);
row(heads.map(() => "---"));
try {
  for (const game of ["fox", "ants"]) for (const name of LEVELS) row(await measure(game, name));
  for (const name of LEVELS) row(await measure("fox", `${name}-v1`));
} finally {
  await close();
}
