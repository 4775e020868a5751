// When a request fails the page shows what is true, and the warning goes when one succeeds.

import assert from "node:assert/strict";
import {
  alertText,
  begin,
  cellsSaying,
  click,
  cut,
  delay,
  moves,
  open,
  play,
  press,
  says,
  settled,
  status,
} from "./actions.js";
import { DESKTOP, harness } from "./harness.js";

const { pageTest } = harness();

const NO_SERVER = /The server does not answer/;

pageTest("a move of a hen that was not delivered is put back, and can be made again", DESKTOP, async (page) => {
  await begin(page, "fox", ["Two players"]);
  const mend = await cut(page, "game/move");
  await play(page, "a3 a4");
  assert.match(await alertText(page), NO_SERVER);
  assert.deepEqual([await cellsSaying(page, "a3, hen"), await cellsSaying(page, "a4, hen")], [["a3"], []]);
  await mend();
  await play(page, "a3 a4");
  assert.deepEqual([await moves(page), await alertText(page)], [["a3-a4"], ""]);
});

pageTest(
  "a tile that was not delivered stays aimed, and Lay the tile is off only while it is sent",
  DESKTOP,
  async (page) => {
    await begin(page, "ants", ["Beginner", "Light"]);
    const before = (await moves(page)).length;
    const mend = await cut(page, "game/move");
    await click(page, (await cellsSaying(page, "on the table"))[0]);
    await press(page, "Lay the tile");
    await settled(page);
    assert.match(await alertText(page), NO_SERVER);
    await mend();
    const release = await delay(page, "game/move");
    await press(page, "Lay the tile");
    assert(await page.getByRole("button", { name: "Lay the tile" }).isDisabled());
    release();
    await settled(page);
    assert.deepEqual([(await moves(page)).length, await alertText(page)], [before + 2, ""]);
  },
);

pageTest("a jump of a peg that succeeds clears the warning about one that failed", DESKTOP, async (page) => {
  await open(page, "peg");
  const mend = await cut(page, "peg/show");
  await play(page, "c1");
  assert.match(await alertText(page), NO_SERVER);
  assert.match(await status(page), /35 pegs left/);
  await mend();
  await play(page, "c1");
  assert.match(await status(page), /34 pegs left/);
  assert.equal(await alertText(page), "");
});

pageTest("an opponent whose reply failed is not said to be thinking", DESKTOP, async (page) => {
  await begin(page, "fox", ["Beginner", "Hens"]);
  const mend = await cut(page, "game/reply");
  await play(page, "a3 a4");
  assert.match(await status(page), /Beginner has not moved/);
  await mend();
  await press(page, "Try again");
  await says(page, "Your move");
  assert.deepEqual([(await moves(page)).length, await alertText(page)], [2, ""]);
});

pageTest("a failed analysis does not leave the last position's on show", DESKTOP, async (page) => {
  await begin(page, "fox", ["Two players"]);
  await page.getByText("Analysis").click();
  await page.waitForSelector(".verdict");
  const mend = await cut(page, "fox/analyse");
  await play(page, "a3 a4");
  assert.match(await page.locator(".analysis .error").textContent(), NO_SERVER);
  assert.equal(await page.locator(".verdict").count(), 0);
  await mend();
  await press(page, "Try again");
  await page.waitForSelector(".verdict");
});

pageTest("a screen that could not load does not go on saying that it is searching", DESKTOP, async (page) => {
  const mend = await cut(page, "peg/hint");
  await page.goto("/#/peg/solution");
  await page.getByText("This screen could not be loaded.").waitFor();
  await mend();
  await press(page, "Try again");
  await says(page, "Solution: jump 0 of 34");
  assert.equal(await alertText(page), "");
});
