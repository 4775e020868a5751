// The two starts of Fox and Hens, and players that bring their own.

import assert from "node:assert/strict";
import { agree, begin, counters, follow, open, press, settled } from "./actions.js";
import { DESKTOP, FRENCH, PHONE, harness } from "./harness.js";

const { pageTest, renard } = harness("--player", "name=Twelve,depth=1,start=3/3/7/3F3/HHH1HHH/HHH/HHH h");

const fairHens = () =>
  String(
    renard("players", "--json")
      .find(({ ladder }) => ladder === "fair")
      .start.split("H").length - 1,
  );
const hens = async (page) => (await counters(page))[0];
const players = (page) => page.locator(".player strong").allTextContents();

async function resign(page) {
  await press(page, "Resign");
  await agree(page);
  return page.locator(".game-over p").first().textContent();
}

pageTest("thirteen hens are the default, and the fair start has its own levels and record", DESKTOP, async (page) => {
  await begin(page, "fox", ["Beginner"]);
  assert.deepEqual([await hens(page), await players(page)], ["13", ["You", "Beginner"]]);
  await resign(page);

  await begin(page, "fox", [`${fairHens()} hens`]);
  assert(Number(fairHens()) < 13);
  assert.deepEqual([await hens(page), await players(page)], [fairHens(), ["You", "Beginner (fair start)"]]);
  assert.equal(await resign(page), "This game is now in your record.");
  await press(page, "Play again");
  await page.locator(".game-over").waitFor({ state: "hidden" });
  await settled(page);
  assert.equal(await hens(page), fairHens());
  assert.equal(await resign(page), "This game is now in your record.");

  await follow(page, "Your record");
  await page.locator("table").nth(1).waitFor();
  await page.waitForSelector("[aria-busy]", { state: "detached" });
  const sections = await page.$$eval(".card:has(table)", (cards) =>
    cards.map((card) => [...card.querySelectorAll("h2, tbody tr > *")].map((element) => element.textContent)),
  );
  assert.deepEqual(sections, [
    ["Fox and Hens", "Beginner", "0 – 0 – 1", "", ""],
    ["Fox and Hens · Fair start", "Beginner (fair start)", "0 – 0 – 2", "", ""],
  ]);
});

pageTest("two people can take either start, in French and by keyboard", { ...PHONE, ...FRENCH }, async (page) => {
  await open(page, "fox/new");
  await page
    .getByRole("group", { name: "Départ" })
    .getByRole("radio", { name: /^13 poules/ })
    .press("ArrowDown");
  await begin(page, "fox", ["Deux joueurs"]);
  assert.equal(await hens(page), fairHens());
  await begin(page, "fox", ["13 poules"]);
  assert.equal(await hens(page), "13");
});

pageTest(
  "a player with a start of its own plays from there, and Ants has no choice of start",
  DESKTOP,
  async (page) => {
    const starts = page.getByRole("group", { name: "Start", exact: true });
    await open(page, "fox/new");
    assert(await starts.isVisible());
    await page.getByRole("radio", { name: /^Twelve .* Plays from its own start$/ }).check();
    assert(await starts.isHidden());
    await begin(page, "fox", []);
    assert.equal(await hens(page), "12");
    await open(page, "ants/new");
    assert.equal(await page.locator("[name=start]").count(), 0);
  },
);
