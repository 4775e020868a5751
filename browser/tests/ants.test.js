import assert from "node:assert/strict";
import {
  begin,
  cellsSaying,
  click,
  follow,
  moves,
  play,
  press,
  says,
  settled,
  status,
  tabToBoard,
  tap,
} from "./actions.js";
import { DESKTOP, PHONE, harness } from "./harness.js";

const { pageTest, renard } = harness();

const scores = (page) => page.locator(".score").allTextContents();
const heldTile = (page) => page.locator('.held-tile[aria-pressed="true"]').getAttribute("aria-label");

pageTest("a whole game by pointer, piling tiles up, is stored and replayed", DESKTOP, async (page) => {
  await begin(page, "ants", ["Beginner", "Light"]);
  for (let turn = 0; turn < 9; turn++) {
    await press(page, "Turn clockwise");
    const [site] = [...(await cellsSaying(page, "on top")), ...(await cellsSaying(page, "on the table"))];
    await play(page, `${site} ${site}`);
  }
  assert.match(await status(page), /You win|Dark wins|A draw/);
  assert.equal(await page.locator(".board .tile").count(), 20);
  assert((await page.locator(".height").count()) > 0);
  const final = await scores(page);

  const [{ run }] = renard("runs", "--json");
  await page.goto(`/#/replay/${run}/1`);
  await follow(page, "Game 1");
  await press(page, "To the end");
  assert.deepEqual(await scores(page), final);
});

pageTest("a whole game under both variants is played from the keyboard", DESKTOP, async (page) => {
  await begin(page, "ants", ["Intermediate", "Dark", "Split decks", "Product scoring"]);
  await tabToBoard(page);
  for (let turn = 0; turn < 9; turn++) {
    for (const name of ["2", "r", "ArrowRight", "Enter"]) await page.keyboard.press(name);
    await settled(page);
  }
  assert.match(await status(page), /product/);
  const sizes = (await page.locator(".player small").first().textContent()).match(/\d+/g);
  assert.equal((await scores(page))[0], `${sizes.reduce((product, size) => product * BigInt(size), 1n)}`);
});

pageTest(
  "between two people a hand is hidden until asked for, and a finger previews before it lays",
  PHONE,
  async (page) => {
    await begin(page, "ants", ["Two players"]);
    for (const seat of ["Light", "Dark", "Light"]) {
      assert.equal(await page.locator(".held-tile").count(), 0);
      await press(page, `Show ${seat}’s tiles`);
      await settled(page);
      const before = await heldTile(page);
      await press(page, "Turn anticlockwise");
      assert.notEqual(await heldTile(page), before);
      const [site] = await cellsSaying(page, "on the table");
      await tap(page, site);
      const promised = (await status(page)).match(/Laid here: light (\d+), dark (\d+)/).slice(1);
      await tap(page, site);
      await says(page, "Pass the device");
      assert.deepEqual(await scores(page), promised);
    }
    await page.reload();
    await settled(page);
    assert.deepEqual([await page.locator(".held-tile").count(), await page.locator(".board .tile").count()], [0, 5]);
  },
);

pageTest("a tile is laid where it was aimed, whatever the mouse crosses afterwards", DESKTOP, async (page) => {
  await begin(page, "ants", ["Beginner", "Light"]);
  const [aimed, ...others] = await cellsSaying(page, "on the table");
  await page.locator(`[data-cell="${others[0]}"]`).hover();
  await says(page, "Laid here");
  assert(await page.getByRole("button", { name: "Lay the tile" }).isDisabled());
  await click(page, aimed);
  for (const name of others) await page.locator(`[data-cell="${name}"]`).hover();
  await press(page, "Lay the tile");
  await settled(page);
  assert.equal((await moves(page)).at(-2).split("@")[1], aimed);
});
