// The module against native code: the same moves, and the same searches behind them.
import assert from "node:assert/strict";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { choiceOf, levelFile, LEVELS, loadPlayer, nativeGames, renard, replay, site } from "./support.js";

const VARIANTS = [[], ["split-decks"], ["product"], ["split-decks", "product"]];

/** A player for each seat. Without the cap, a busy machine cannot change a move. */
function pair(file, options) {
  return Promise.all([0, 1].map(() => loadPlayer(file, { timeCap: Infinity, ...options })));
}

function assertRepeats(players, game) {
  assert.deepEqual(replay(players, game), game.turns.map(choiceOf));
  const moves = game.turns.map((turn) => turn.move);
  assert.equal(players[0].situation({ position: game.position, moves }).result, game.result);
}

test("each module is under 300 kB", () => {
  for (const game of ["fox", "ants"]) assert.ok(statSync(join(site, `renard-${game}.wasm`)).size < 300_000);
});

for (const name of LEVELS) {
  const count = name === "master" ? 1 : 4;

  for (const level of [name, `fair-${name}`, `${name}-v1`]) {
    test(`Fox and Hens, ${level}: whole games are the native ones`, async () => {
      const players = await pair(levelFile("fox", level));
      for (const game of nativeGames(levelFile("fox", level), count)) assertRepeats(players, game);
    });
  }

  test(`Ants, ${name}: whole games are the native ones under every variant`, async () => {
    for (const variants of name === "master" ? [VARIANTS[0], VARIANTS[3]] : VARIANTS) {
      const players = await pair(levelFile("ants", name), { variants });
      for (const game of nativeGames(levelFile("ants", name), count, variants)) assertRepeats(players, game);
    }
  });
}

test("a game begins at the level's start, unless it is given another position", async () => {
  const [fair] = await pair(levelFile("fox", "fair-expert"));
  const [usual] = await pair(levelFile("fox", "expert"));
  const { start } = JSON.parse(readFileSync(levelFile("fox", "fair-expert"), "utf8"));
  assert.deepEqual([fair.start, fair.situation().position, usual.start], [start, start, null]);
  assert.notEqual(usual.situation().position, start);
  assert.deepEqual(fair.situation({ position: "start" }), usual.situation());

  const native = renard("analyse", "--player", "fair-expert", "--position", start);
  assert.deepEqual(fair.choose(), choiceOf({ ...native, move: native.best }));
  const moves = [native.best];
  assert.deepEqual(fair.situation({ moves }), usual.situation({ position: start, moves }));
});

test("a level that hunts and errs in every way plays the native games", async () => {
  const mistakes = { miss_moves: 0.2, miss_replies: 0.05, tunnel_vision: 0.1, temperature: 3 };
  const level = { nodes: 400, hunt: 200, capture_bonus: 40, undo_penalty: 20, stateless: true, ...mistakes };
  const file = join(site, "erring.json");
  writeFileSync(file, JSON.stringify(level));
  const players = await pair(file);
  for (const game of nativeGames(file, 4)) assertRepeats(players, game);
});

test("a player that an experiment has just made loads as it is", async () => {
  const experiment = `
    [players.guess]
    nodes = 200
    fox = { noise = 3.3 }
    [[stage]]
    tune = "guess"
    vary = ["fox_area", "advancement"]
    games = 200
    save_as = "tuned"`;
  writeFileSync(join(site, "tune.toml"), experiment);
  renard("run", "tune.toml", "--out", "made");
  const [file, players] = [join(site, "made/tuned.json"), await pair(join(site, "made/tuned.json"))];
  assert.equal(players[0].name, "tuned");
  for (const game of nativeGames(file, 4)) assertRepeats(players, game);
});

test("an Ants player that is told only its hand makes the same moves", async () => {
  const file = levelFile("ants", "expert");
  for (const variants of VARIANTS) {
    const players = await pair(file, { variants });
    for (const { seeds, turns } of nativeGames(file, 3, variants)) {
      players.forEach((player, seat) => player.newGame(seeds[seat]));
      const moves = turns.map((turn) => turn.move);
      const choices = turns.map(({ seat, hand }, ply) => players[seat].choose({ hand, moves: moves.slice(0, ply) }));
      assert.deepEqual(choices, turns.map(choiceOf));
    }
  }
});

test("Ants is dealt as the command deals it, with the usual tiles or others", async () => {
  const level = levelFile("ants", "expert");
  const tiles = { first: "dark", light: ["100000", "110000", "101010"], dark: ["111110", "111100", "111000"] };
  const toml = Object.entries(tiles).map(([key, value]) => `${key} = ${JSON.stringify(value)}`);
  writeFileSync(join(site, "tiles.toml"), toml.join("\n"));
  for (const [options, flags] of [[{}, []], [{ tiles }, ["--rules", "tiles.toml"]]]) {
    const player = await loadPlayer(level, { seed: 9, timeCap: Infinity, ...options });
    const native = renard("analyse", "--game", "ants", "--player", level, "--seed", "9", ...flags);
    const { position, toMove } = player.situation();
    const hand = position.split(" ")[toMove === "light" ? 1 : 2].split("/").slice(0, 2);
    assert.deepEqual([position, player.choose().move], [native.position, native.best]);
    assert.equal(player.choose({ hand }).move, native.best);
  }
});

test("after an undo the player starts afresh, as `renard analyse` does", async () => {
  const file = join(site, "deep.json");
  writeFileSync(file, '{ "depth": 8 }');
  const [game] = nativeGames(file, 1);
  const players = await pair(file);
  const [before, moves] = [replay(players, game)[8], game.turns.slice(0, 8).map((turn) => turn.move)];
  const native = renard("analyse", "--player", file, "--seed", game.seeds[0], "--moves", moves.join(" "));
  const after = players[0].choose({ position: game.position, moves });
  assert.deepEqual(after, choiceOf({ ...native, move: native.best }));
  assert.notEqual(after.nodes, before.nodes, "the table must have mattered the first time");
});

test("asking twice, asking about the rules and asking badly leave a game on its course", async () => {
  // This level keeps its table, so a search too many would show.
  const file = levelFile("fox", "expert-v1");
  const players = (await pair(file)).map((player) => ({
    ...player,
    choose(game) {
      player.choose(game);
      player.situation();
      assert.throws(() => player.choose({ moves: ["a1-a2"] }));
      return player.choose({ ...game, position: "start" });
    },
  }));
  assertRepeats(players, nativeGames(file, 1)[0]);
});

test("the clock ends a search at the level's time, or at its cap", async (context) => {
  let now = 0;
  context.mock.method(performance, "now", () => (now += 100));
  const think = async (level, options) => (await loadPlayer({ nodes: 1e6, ...level }, options)).choose();
  for (const game of ["fox", "ants"]) {
    const capped = await think({ game, time_cap: "1s" });
    assert.ok(capped.capped && capped.nodes < 50_000);
    assert.deepEqual(await think({ game, time: "1s" }), { ...capped, capped: false });
    assert.deepEqual(await think({ game, time: "1h", time_cap: "1min" }, { timeCap: 1000 }), capped);
  }
});
