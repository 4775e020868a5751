// Nothing that a person played or typed is lost without a question, in one tab or in several.

import assert from "node:assert/strict";
import {
  CHAIN,
  agree,
  cellsSaying,
  counters,
  decline,
  follow,
  moves,
  newTab,
  open,
  play,
  press,
  says,
  setUpPegs,
  settled,
  status,
  submitSetup,
} from "./actions.js";
import { DESKTOP, harness } from "./harness.js";

const { pageTest } = harness();

const TWO_JUMPS = "....../....../....../....../....../oo.o..";

const jumpsMade = async (page) => (await counters(page))[0];

async function beginPegs(page) {
  await open(page, "peg");
  await play(page, "c1");
}

for (const [game, firstMove] of [
  ["fox", (page) => play(page, "a3 a4")],
  [
    "ants",
    async (page) =>
      play(
        page,
        Array(2)
          .fill((await cellsSaying(page, "on the table"))[0])
          .join(" "),
      ),
  ],
]) {
  pageTest(`a new game of ${game} asks before it replaces one in progress, in any tab`, DESKTOP, async (page) => {
    await submitSetup(page, game, ["Beginner"]);
    await settled(page);
    await submitSetup(page, game, ["Amateur"]);
    await settled(page);
    await firstMove(page);
    const played = await moves(page);

    const other = await page.context().newPage();
    await submitSetup(other, game, ["Expert"]);
    await decline(other);
    await follow(other, "Back to the game");
    await settled(other);
    assert.deepEqual(await moves(other), played);
    await submitSetup(other, game, ["Expert"]);
    await agree(other);
    await page.locator(".player", { hasText: "Expert" }).waitFor();
  });
}

pageTest("Restart, another puzzle and a set-up position each ask first", DESKTOP, async (page) => {
  await beginPegs(page);
  for (const [address, name] of [
    ["peg", "Restart"],
    ["peg/new/english", "Play the full board (32 pegs)"],
    ["peg/edit/triangle5", "Play this position"],
  ]) {
    await open(page, address);
    await press(page, name);
    await decline(page);
    await open(page, "peg");
    assert.equal(await jumpsMade(page), "1 / 34", name);
  }
  await press(page, "Restart");
  await agree(page);
  await says(page, "35 pegs left");
  assert.deepEqual(await counters(page), ["0 / 34", "0:00", "–"]);
});

pageTest("two tabs play one puzzle, and closing the idle one takes nothing back", DESKTOP, async (page) => {
  await beginPegs(page);
  const other = await newTab(page, "peg");
  await play(other, "a2");
  await says(page, "33 pegs left");
  await play(page, "b4");
  await other.goto("about:blank");
  await other.close();
  await page.reload();
  await says(page, "32 pegs left");
});

for (const when of ["before", "after"]) {
  pageTest(`Solutions in a second tab, opened ${when} the first jump, rules out a best time`, DESKTOP, async (page) => {
    await setUpPegs(page, TWO_JUMPS, "e1");
    if (when === "after") await play(page, "a1");
    await says(await newTab(page, "peg/solution"), "Solution");
    if (when === "before") await play(page, "a1");
    await page.getByText("time, with hints").waitFor();
    await play(page, "c1");
    assert.match(await status(page), /Solved, with hints/);
    assert.equal((await counters(page))[2], "–");
  });
}

pageTest(
  "a typed peg position outlives Back, Clear and a change of language",
  { ...DESKTOP, expectsRefusals: true },
  async (page) => {
    const typed = async () => [await page.locator("textarea").inputValue(), await page.locator("select").inputValue()];
    await setUpPegs(page, TWO_JUMPS, "e1");
    await page.goBack();
    assert.deepEqual(await typed(), [TWO_JUMPS, "e1"]);
    await press(page, "Clear");
    await press(page, "Undo");
    assert.deepEqual(await typed(), [TWO_JUMPS, "e1"]);
    await page.locator("textarea").fill("oo./half");
    await press(page, "Français");
    await says(page, "Composer");
    assert.deepEqual(await typed(), ["oo./half", "e1"]);
  },
);

pageTest("a change of language keeps the form, the chain and the open analysis", DESKTOP, async (page) => {
  await open(page, "fox/new");
  await page.getByText("Two players").click();
  await page.getByText("Start from another position").click();
  await page.locator("textarea").fill(CHAIN);
  await press(page, "Français");
  await press(page, "Commencer la partie");
  await says(page, "Au renard de jouer");
  await page.getByText("Analyse", { exact: true }).click();
  await play(page, "c4 e4");
  await page.waitForSelector(".verdict");
  await press(page, "English");
  await says(page, "Jump again");
  await page.waitForSelector(".verdict");
  await press(page, "Stop here");
  await says(page, "Last move: c4×e4");
});

pageTest("a game that the server cannot show is not forgotten", { ...DESKTOP, expectsRefusals: true }, async (page) => {
  const stored = {
    "renard.1.fox.game": '"00000000000000ab"',
    "renard.1.peg.attempt": '{"puzzle":{"board":"mine.txt"},"jumps":["a1-a3"],"milliseconds":900,"hinted":false}',
  };
  await page.goto("/");
  await page.evaluate((items) => Object.assign(localStorage, items), stored);
  for (const [address, words] of [
    ["fox", /no longer has your last game/],
    ["peg", /“mine.txt”, a board that the server no longer offers/],
  ]) {
    await open(page, address);
    assert.match(await page.locator(".notice").textContent(), words);
  }
  assert.deepEqual(await page.evaluate(() => ({ ...localStorage })), stored);
  await press(page, "Play the full board (35 pegs)");
  await agree(page);
  await says(page, "35 pegs left");
});

pageTest("a puzzle and a best time stored by the first release open as they were", DESKTOP, async (page) => {
  await page.goto("/");
  await page.evaluate(() => {
    localStorage["renard.1.peg.attempt"] =
      '{"puzzle":{"board":"square6"},"jumps":["c1-c3"],"milliseconds":61000,"hinted":false,"best":false}';
    localStorage["renard.1.peg.best.square6 oooooo/oooooo/oooooo/oo.ooo/oooooo/oooooo c3"] = "125000";
  });
  await open(page, "peg");
  assert.match((await counters(page)).join(" "), /^1 \/ 34 1:\d\d 2:05$/);
  await play(page, "a2");
  assert.equal(await jumpsMade(page), "2 / 34");
});
