// From a rules file to levels, and on to a page that plays them.
import assert from "node:assert/strict";
import process from "node:process";
import { test } from "node:test";

import { openPage, serve } from "./browser.js";
import { Desk } from "./desk.js";

const desk = new Desk();
const calibration = desk.run("calibrate --game connect-four.js --levels 5 --out levels --within 150 --json");
const { default: rules } = await import(desk.path("connect-four.js"));
const { loadPlayer } = await import(desk.path("node_modules/renard-workbench/src/rules.js"));
const level = (number) => JSON.parse(desk.read(`levels/level-${number}.json`));

/** The move that the harness's player makes with this seed. */
function measuredMove(file, seed, moves) {
  return Number(
    desk.object(`analyse --game connect-four.js --player ${file} --seed ${seed} --moves`, moves.join(" ")).best,
  );
}

test("calibration makes five levels, from the start and on each side", () => {
  assert.equal(calibration.status, 0, calibration.stderr);
  const { run, players, measured_as_red: red, measured_as_yellow: yellow } = JSON.parse(calibration.stdout);
  assert.equal(players.length, 5);
  for (const gaps of [red, yellow]) assert.ok(gaps.length === 4 && gaps.every((gap) => gap > 0), String(gaps));
  assert.ok(desk.objects(`export ${run} --format json`).every(({ opening }) => opening === "start"));
});

test("a level plays in Node.js as it was measured, in either seat", async () => {
  const keys = { nodes: 300, temperature: 0.3, yellow: { nodes: 40, weights: { threes: 0 } } };
  desk.write("seated.json", JSON.stringify(keys));
  const player = await loadPlayer(rules, keys, { seed: 2n ** 63n });
  for (const moves = []; moves.length < 6; moves.push(player.choose({ moves }).move)) {
    assert.equal(player.choose({ moves }).move, measuredMove("seated.json", 2n ** 63n, moves));
  }
});

test("a time cap cuts a search short", async () => {
  assert.ok((await loadPlayer(rules, { nodes: 1e9, time_cap: "50ms" })).choose().capped);
  assert.ok((await loadPlayer(rules, { nodes: 1e9 }, { timeCap: 50 })).choose().capped);
  const patient = await loadPlayer(rules, { nodes: 5000, time_cap: "0.01ms" }, { timeCap: Infinity });
  assert.equal(patient.choose().capped, false);
  await assert.rejects(loadPlayer(rules, { nodes: 10 }, { timecap: 5 }), /unknown option `timecap`/);
});

test("bad levels, moves and rules throw clear errors", async () => {
  await assert.rejects(loadPlayer(rules, { nodse: 10 }), /bad level.*`nodse`/);
  await assert.rejects(loadPlayer(rules, "levels/level-1.json"), /contents of its \.json file/);
  await assert.rejects(loadPlayer({ ...rules, play: 1 }, level(1)), /need a function `play`/);
  await assert.rejects(loadPlayer(rules, level(1), { seed: -1 }), /a seed is a whole number/);
  const player = await loadPlayer(rules, level(1));
  assert.throws(() => player.choose({ moves: [3, 7] }), /move 2: `7` is not a legal move/);
  assert.throws(() => player.choose({ moves: [0, 1, 0, 1, 0, 1, 0] }), /the game is over/);
  const fragile = { ...rules, moves: (state) => (state.plies === 2 ? state.absent.moves : rules.moves(state)) };
  const broken = await loadPlayer(fragile, { nodes: 100 });
  assert.throws(() => broken.choose({ moves: [3] }), /`moves` threw TypeError.*\n.*led there: 3 \d\n/);
});

test("the page plays a whole game of a level in Chromium", async (context) => {
  const { page, complaints } = await openPage(context);
  await page.goto(`${await serve(context, desk.directory)}/page/index.html?seed=5`);
  await page.selectOption("[name=level]", "5");
  const twin = await loadPlayer(rules, level(5), { seed: 5 });
  const status = () => page.locator("#status", { hasNotText: "…" }).textContent();
  const moves = [];
  const now = () => moves.reduce(rules.play, rules.start());
  while ((await status()) === "Your move.") {
    const columns = rules.moves(now());
    moves.push(columns[moves.length % columns.length]);
    await page.locator("#board button").nth(moves.at(-1)).click();
    if (!rules.result(now())) moves.push(twin.choose({ moves }).move);
  }
  assert.equal(await status(), "You lose.");
  const discs = await page.locator("#board span").evaluateAll((cells) => cells.map(({ classList }) => classList[0]));
  assert.deepEqual(
    discs,
    now().cells.map((cell) => ({ 0: "empty", 1: "red", 5: "yellow" })[cell]),
  );
  assert.deepEqual(complaints, []);
  if (process.env.RENARD_SCREENSHOT) await page.screenshot({ path: process.env.RENARD_SCREENSHOT });
});
