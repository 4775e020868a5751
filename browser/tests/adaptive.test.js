// The opponent that adapts.

import assert from "node:assert/strict";
import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { agree, begin, counters, press, settled } from "./actions.js";
import { PHONE, harness } from "./harness.js";

const rung = (rating, keys) => ({ rating, handicap: "start" in keys, level: { game: "fox", depth: 1, ...keys } });
const sides = { hens: [rung(0, {})], fox: [rung(0, {}), rung(-700, { start: "3/3/7/3F3/HHH2H1/HHH/HHH h" })] };
const ladder = join(mkdtempSync(join(tmpdir(), "renard-ladder-")), "ladder.json");
writeFileSync(ladder, JSON.stringify({ format: 1, sides }));
const { pageTest } = harness("--ladder", ladder, "--share", "60");

pageTest("a fox who keeps losing to the weakest rung is offered fewer hens", PHONE, async (page) => {
  const next = async (button) => {
    await press(page, button);
    await page.locator(".game-over").waitFor({ state: "hidden" });
    await settled(page);
  };
  await begin(page, "fox", ["Adaptive", "Fox"]);
  for (let game = 1; game <= 5; game++) {
    if (game > 1) await next("Play again");
    await press(page, "Resign");
    await agree(page);
    await page.locator(".game-over").waitFor();
    assert.equal(/hard for you even at its gentlest/.test(await page.locator(".game-over").innerText()), game === 5);
  }
  await next("Play from a handicap start");
  assert.equal((await counters(page))[0], "10");
});
