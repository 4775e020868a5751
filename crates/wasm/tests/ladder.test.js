// The adaptive opponent of a page.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { readLadder } from "../js/renard-ladder.js";
import { loadPlayer, objects, site } from "./support.js";

const path = join(site, "ladders/fox.json");
const file = JSON.parse(readFileSync(path, "utf8"));
const ladder = readLadder(file);

/** Each pick of a visitor who takes every handicap, with the state stored as a page would store it. */
function visit(side, share, results) {
  let stored = "null";
  return [...results].map((result) => {
    const pick = ladder.pick(JSON.parse(stored), side, share);
    stored = JSON.stringify(ladder.record(JSON.parse(stored), pick.handicap ?? pick, result === "w" ? "win" : "loss"));
    return { pick, visitor: JSON.parse(stored) };
  });
}

test("it picks what the Rust ladder picks, from the same results", () => {
  for (const [side, share, results] of [
    ["fox", 0.5, "wlwwlllwlwwwlwllwlwl".repeat(5)],
    ["hens", 0.7, "w".repeat(20) + "lwl".repeat(10)],
    ["hens", 0.3, "l".repeat(30)],
  ]) {
    const ours = visit(side, share, results).map(({ pick: { rating, limit, handicap }, visitor }) => {
      return { rating, limit, handicap: handicap?.rating ?? null, visitor };
    });
    assert.deepEqual(ours, objects("debug/examples/native_picks", [path, side, String(share), results]));
  }
});

test("hens who always win are told so, and offered a start with fewer hens", async () => {
  const { pick, visitor } = visit("hens", 0.5, "w".repeat(12)).at(-1);
  assert.equal(pick.limit, "tooEasy");
  assert.ok(JSON.stringify(visitor).length < 70);
  const hens = async ({ level }) => (await loadPlayer(level)).situation().position.split("H").length - 1;
  assert.deepEqual([await hens(pick), await hens(pick.handicap)], [13, 10]);
});

test("wrong arguments are refused with their cause", () => {
  const pick = ladder.pick(null, "fox");
  assert.throws(() => readLadder({ nodes: 100 }), /ladder\.json/);
  assert.throws(() => readLadder({ ...file, format: 2 }), /later Renard/);
  assert.throws(() => ladder.pick(null, "constructor"), /only `fox` and `hens`/);
  assert.throws(() => ladder.pick(null, "fox", 50), /0\.01 to 0\.99, not 50/);
  assert.throws(() => ladder.pick('{"fox":{}}', "fox"), /parse it/);
  assert.throws(() => ladder.pick({ fox: { rating: null } }, "fox"), /what `record` gave/);
  assert.throws(() => ladder.record(null, pick, "fox"), /"win", "loss" or "draw"/);
});
