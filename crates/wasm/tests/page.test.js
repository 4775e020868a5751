// The example page in Chromium, served as plain files.
import assert from "node:assert/strict";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { browse, levelFile, nativeGames, site } from "./support.js";

const level = join(site, "example/level.json");
const { page, close } = await browse();
after(close);

const crashes = [];
page.on("pageerror", (error) => crashes.push(error));

/** What the page says once it has stopped working. */
async function status() {
  return page.locator("#status", { hasNotText: "…" }).textContent();
}

async function step(move) {
  for (const point of move.split("-")) await page.locator(`#${point}:enabled`).dispatchEvent("click");
  return status();
}

test("the page plays in a worker as it is built, and undoes", async () => {
  await page.goto("/example/index.html");
  assert.equal(await status(), "Your move.");
  assert.equal(page.workers().length, 1);
  await page.click("#c3");
  assert.deepEqual(await page.locator(".target").evaluateAll((points) => points.map(({ id }) => id)), ["c4"]);
  assert.equal(await page.locator(".picked").getAttribute("id"), "c3");
  await page.click("#c4");
  assert.match(await status(), /^Club played d4/);
  await page.click("#undo");
  assert.equal(await status(), "Your move.");
  assert.deepEqual(await page.locator("#c3, #d4").allTextContents(), ["F", "H"]);
});

test("with another level file and no rebuild, it plays a whole native game", async () => {
  // Without its cap, so that a busy machine cannot change a move.
  const keys = { ...JSON.parse(readFileSync(levelFile("fox", "expert"), "utf8")), name: "<b>E", time_cap: undefined };
  writeFileSync(level, JSON.stringify(keys));
  const [{ seeds, turns, result }] = nativeGames(level, 4).sort((a, b) => a.turns.length - b.turns.length);
  await page.goto(`/example/index.html?seed=${seeds[1]}`);
  for (let ply = 0; ply < turns.length; ply += 2) {
    const said = await step(turns[ply].move);
    if (ply + 2 < turns.length) assert.equal(said, `<b>E played ${turns[ply + 1].move}. Your move.`);
    else assert.match(said, new RegExp(`^Result: ${result} `));
  }
  assert.deepEqual(crashes, []);
});

test("a bad or missing level is reported on the page", async () => {
  writeFileSync(level, '{ "nodse": 10 }');
  await page.reload();
  assert.match(await status(), /bad level.*`nodse`/);
  rmSync(level);
  await page.reload();
  assert.match(await status(), /cannot load level\.json: the server answered 404/);
});
