// Bad input raises an ordinary error that names the cause.
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { levelFile, loadPlayer, site } from "./support.js";

const ANTS = { game: "ants", depth: 1 };

test("a bad level is refused with its cause", async () => {
  for (const [level, cause] of [
    ['{ "nodes": 10', /the level is not JSON/],
    ["", /the level is not JSON/],
    ['name = "Club"\nnodes = 10\n', /looks like TOML/],
    [join(site, "missing.json"), /cannot load .*missing\.json/],
    [null, /a level is a JSON object/],
    ["[10]", /a level is a JSON object/],
    [{}, /give it `nodes`, `depth` or `time`/],
    [{ nodse: 10 }, /unknown field `nodse`/],
    [{ fox: { nodes: "many" } }, /at `fox\.nodes`: `"many"` is not a whole number/],
    [{ nodes: -1 }, /at `nodes`/],
    [{ depth: 1, nodes: NaN }, /`nodes` cannot be NaN/],
    [{ depth: 1000 }, /`depth` must be from 1 to 100/],
    [{ depth: 1, weights: { luck: 1 } }, /`luck`/],
    [{ time: "soon" }, /at `time`.*`soon` is not a time/],
    [`{ "search": ${"[".repeat(50)}${"]".repeat(50)} }`, /nested too deeply/],
    [new Response("{}"), /`level` cannot be \[object Response\]/],
    [{ base: "master" }, /`base` names another player/],
    [{ depth: 1, network: "mine.bin" }, /`network` names a file, and the module has only its built-in network/],
    [{ depth: 1, start: "3/3/7/7/HHHHHHH/HHH/HHH h" }, /bad level: at `start`: .*one fox/],
    [{ depth: 1, start: "HHH/HHH/2HHH2/3F3/7/3/3 f" }, /bad level: at `start`: the game is already over/],
    [{ depth: 1, start: 10 }, /at `start`/],
    [{ game: "peg", depth: 1 }, /`fox` or `ants`, not `peg`/],
    [{ ...ANTS, miss_chains: 0.5 }, /unknown field `miss_chains`/],
    [{ depth: 1, name: "x".repeat(2 ** 20) }, /limit of 1 MiB/],
  ]) {
    await assert.rejects(loadPlayer(level), cause);
  }
});

test("bad options are refused with their cause", async () => {
  for (const [level, options, cause] of [
    [ANTS, { variants: ["sum"] }, /`sum` is not a variant/],
    [ANTS, { variant: "product" }, /unknown field `variant`/],
    [ANTS, { game: "fox" }, /for the game `ants`, not `fox`/],
    [ANTS, { tiles: { light: ["100000"] } }, /bad tiles: light's deck has 1/],
    [ANTS, { tiles: { first: "me" } }, /`first` is `light` or `dark`/],
    [{ depth: 1 }, { variants: ["product"] }, /are for Ants/],
    [ANTS, { timeCap: "1s" }, /`timeCap` is a number/],
    [ANTS, { wasm: join(site, "renard.js") }, /renard\.js cannot be compiled/],
    [ANTS, { wasm: Buffer.from("\0asm\x01\0\0\0") }, /is not Renard's/],
    [ANTS, { wasm: join(site, "renard-fox.wasm") }, /needs the module renard-ants\.wasm/],
    ...[-1, 0.5, 2 ** 53, 2n ** 64n, "seven", null].map((seed) => [ANTS, { seed }, /a seed is a whole number/]),
  ]) {
    await assert.rejects(loadPlayer(level, options), cause);
  }
});

test("a bad position, move or hand is refused with its cause", async () => {
  const [fox, ants] = await Promise.all([loadPlayer({ depth: 1 }), loadPlayer(ANTS, { variants: ["split-decks"] })]);
  const hand = ["111110", "111100"];
  for (const [player, game, cause] of [
    [fox, "start", /must be an object/],
    [fox, { history: [] }, /unknown field `history`/],
    [fox, { moves: "c3-c4" }, /at `moves`/],
    [fox, { position: "3/3/7/7/HHHHHHH/HHH/HHH h" }, /bad position: a position has one fox/],
    [fox, { moves: ["c3-c4", "d4-d3"] }, /move 2: `d4-d3` is not a legal move: d3 is taken/],
    [fox, { position: "HHH/HHH/2HHH2/3F3/7/3/3 f" }, /the game is over/],
    [fox, { hand }, /`hand` is for Ants/],
    [ants, { position: "3/3/7/3F3/HHHHHHH/HHH/HHH h" }, /bad position: .*too few parts/],
    [ants, { position: "start", hand }, /not both/],
    [ants, { hand: ["100000"] }, /bad hand: light holds 2 now, not 1/],
    [ants, { hand: ["110000", "011000"] }, /bad hand: no tile `011000` is left in light's deck/],
    [ants, { hand, moves: ["111110@2,-1"] }, /move 1: no tile `111110` is left in light's deck/],
    [ants, { hand, moves: ["100000@9,9"] }, /move 1: .*9,9/],
  ]) {
    assert.throws(() => player.choose(game), cause);
  }
});

test("a level loads from its address, its text or its keys, however an editor saved it", async () => {
  const text = readFileSync(levelFile("fox", "master"), "utf8");
  const files = ["utf8", "utf16le"].map((encoding) => {
    writeFileSync(join(site, encoding), `\ufeff${text.replaceAll("\n", "\r\n")}`, encoding);
    return join(site, encoding);
  });
  const wasm = readFileSync(join(site, "renard-fox.wasm"));
  for (const level of [...files, `\ufeff${text}`, JSON.parse(text)]) {
    const { name, game, warnings } = await loadPlayer(level, { wasm });
    assert.deepEqual({ name, game, warnings }, { name: "Maître", game: "fox", warnings: [] });
  }
});

test("a level that was calibrated on another engine loads with a warning", async () => {
  const { engine, warnings } = await loadPlayer({ depth: 1, calibrated_on: "fox-pvs-0" });
  assert.match(warnings.join(), /calibrated on the engine `fox-pvs-0`/);
  assert.deepEqual((await loadPlayer({ depth: 1, calibrated_on: engine })).warnings, []);
});

test("mutated games never trap the module", async () => {
  let state = 1;
  const below = (bound) => (state = (state * 48271) % 2147483647) % bound;
  const marks = [..."0123456789/@,- xHFhfld\0×\ud800"];
  const mutated = (text) => {
    const at = below(text.length);
    return below(5) ? text : text.slice(0, at) + marks[below(marks.length)] + text.slice(at + below(3));
  };
  for (const level of [{ depth: 1 }, ANTS]) {
    const [player, moves, counts] = [await loadPlayer(level), [], { played: 0, refused: 0 }];
    while (moves.length < 4) moves.push(player.choose({ moves }).move);
    const { position } = player.situation();
    const hand = player.situation({ moves }).position.split(" ")[1].split("/").slice(0, 2);
    for (let round = 0; round < 3000; round++) {
      const start = level === ANTS && round % 2 ? { hand: hand.map(mutated) } : { position: mutated(position) };
      try {
        player.choose({ ...start, moves: moves.map(mutated) });
        counts.played++;
      } catch (error) {
        assert.equal(error.constructor, Error, error.stack);
        counts.refused++;
      }
    }
    assert.ok(counts.played > 300 && counts.refused > 300, JSON.stringify(counts));
  }
});
