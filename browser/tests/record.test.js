import assert from "node:assert/strict";
import { agree, begin, follow, open, play, press, settled } from "./actions.js";
import { DESKTOP, harness } from "./harness.js";

const MARKUP = "<img src=x>";
const { pageTest } = harness("--player", `name=${MARKUP},depth=1`);

async function resign(page) {
  await press(page, "Resign");
  await agree(page);
  return page.locator(".game-over p").first().textContent();
}

pageTest("a player's name stays text", DESKTOP, async (page) => {
  await begin(page, "fox", [MARKUP]);
  await resign(page);
  await follow(page, "Your record");
  assert.equal(await page.locator("tbody th").textContent(), MARKUP);
  assert.equal(await page.locator("img").count(), 0);
});

pageTest("a finished game says whether it counts, and one resignation gives no rating", DESKTOP, async (page) => {
  await begin(page, "fox", ["Amateur"], "3/3/7/3F3/1HHHHH1/HHH/HHH h");
  assert.match(await resign(page), /practice, since it began from a set position/);
  await begin(page, "fox", ["Amateur"]);
  await play(page, "a3 a4");
  await press(page, "Undo");
  await settled(page);
  assert.match(await resign(page), /practice, since you had help/);
  await begin(page, "fox", ["Amateur"]);
  assert.equal(await resign(page), "This game is now in your record.");

  await follow(page, "Your record");
  assert.doesNotMatch(await page.locator(".rating").textContent(), /Elo/);
  assert.deepEqual(await page.locator("tbody tr:first-child > *").allTextContents(), [
    "Amateur",
    "0 – 0 – 1",
    "",
    "0 – 0 – 2",
  ]);
});

pageTest("a rating is a number only with ten games and both ends of its interval", DESKTOP, async (page) => {
  for (const [rated, low, high, words] of [
    [9, 100, 500, /^No rating yet.* You have 9\.$/],
    [10, 100, null, /^No rating yet.* over \+100 Elo/],
    [10, null, 500, /^No rating yet.* under \+500 Elo/],
    [10, null, null, /^No rating yet/],
    [10, 100, 500, /^\+300 Elo above Beginner \(v1\) From 10 games\. 95% interval: \+100 to \+500\.$/],
  ]) {
    const json = {
      run: "0",
      rows: [],
      rated,
      rating: { value: 300, low, high },
      anchor: "Débutant (v1)",
      player: null,
    };
    await page.route("**/api/record", (route) => route.fulfill({ json }));
    await open(page, "record");
    assert.match(await page.locator(".rating").first().textContent(), words);
  }
});
