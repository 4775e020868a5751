import assert from "node:assert/strict";
import {
  DESKTOP,
  PHONE,
  begin,
  click,
  drag,
  follow,
  key,
  press,
  says,
  settled,
  cellsSaying,
  harness,
  status,
  tabToBoard,
  tap,
} from "./harness.js";

const { pageTest, renard } = harness("--player", "name=Glacier,nodes=1000000000000");

const CHAIN = "3/3/HH4H/2FH2H/2H1H1H/1H1/HHH f";

const moves = (page) => page.locator(".moves span").allTextContents();

/** Plays the first move on offer until the game ends, which is a quick way to lose. */
async function playOut(page, pick) {
  while (!(await page.locator(".game-over").isVisible())) {
    await pick(await page.locator(".cell[data-live]").first().getAttribute("data-cell"));
    await pick((await cellsSaying(page, " here"))[0]);
    if (await page.locator(".stop").isVisible()) await pick((await cellsSaying(page, "fox"))[0]);
    await settled(page);
  }
}

pageTest("a whole game by pointer is stored, rated and replayed", DESKTOP, async (page) => {
  await begin(page, "fox", ["Amateur", "Hens"]);
  await playOut(page, (name) => click(page, name));
  assert.match(await status(page), /The fox wins/);
  const played = await moves(page);

  await follow(page, "Your record");
  assert.match(await page.locator(".rating").textContent(), /Elo above Beginner From 1 game/);
  assert.deepEqual(await page.locator("tbody tr > *").allTextContents(), ["Amateur", "0 – 0 – 1", "", ""]);
  const [{ run }] = renard("runs", "--json");
  assert.deepEqual(
    renard("export", run, "--format", "json")[0].moves,
    played.map((move) => move.replaceAll("×", "x")),
  );

  await follow(page, "Replay these games");
  await follow(page, "Game 1");
  await press(page, "Forward");
  await page.keyboard.press("ArrowRight");
  await says(page, `Ply 2 of ${played.length} Last move: ${played[1]}.`);
  await press(page, "To the end");
  await says(page, "The fox wins");
});

pageTest("a whole game can be played as the fox from the keyboard", DESKTOP, async (page) => {
  await begin(page, "fox", ["Expert", "Fox"]);
  await tabToBoard(page);
  await playOut(page, (name) => key(page, name));
  assert.match(await status(page), /The hens win|You win/);
});

pageTest(
  "hens are dragged, a reload keeps the game, and undo takes back both moves",
  { ...DESKTOP, reducedMotion: "no-preference" },
  async (page) => {
    await begin(page, "fox", ["Beginner", "Hens"]);
    await drag(page, "a3", "c5");
    assert.deepEqual(await moves(page), []);
    await drag(page, "a3", "a4");
    await settled(page);
    const played = await moves(page);
    assert.deepEqual([played[0], played.length], ["a3-a4", 2]);
    await page.reload();
    await settled(page);
    assert.deepEqual(await moves(page), played);
    await page.keyboard.press("Control+z");
    await settled(page);
    assert.deepEqual(await moves(page), []);
  },
);

pageTest("a chain of jumps can be stopped midway, taken back or played to its end", PHONE, async (page) => {
  await begin(page, "fox", ["Two players"], CHAIN);
  await tap(page, "c4");
  assert.deepEqual(await cellsSaying(page, "jump here"), ["e4", "c2"]);
  assert.equal(await page.locator(".jump").count(), 2);
  await tap(page, "e4");
  await press(page, "Stop here");
  await settled(page);
  assert.deepEqual(await moves(page), ["…", "c4×e4"]);
  await press(page, "Undo");
  await settled(page);
  // Both ways round the loop are one move, and this is not the way that it is spelt.
  for (const name of ["c4", "c2", "e2", "e4", "c4"]) await tap(page, name);
  await says(page, "The fox wins Fewer than nine hens");
  assert.match((await moves(page))[1], /^c4(×..){3}×c4$/);
});

pageTest("threatened hens are ringed up to Intermediate and for two players", DESKTOP, async (page) => {
  for (const [opponent, ringed] of [
    ["Intermediate", ["d4", "c3"]],
    ["Expert", []],
    ["Two players", ["d4", "c3"]],
  ]) {
    await begin(page, "fox", [opponent], CHAIN.replace(" f", " h"));
    assert.deepEqual(await cellsSaying(page, "threatened"), ringed, opponent);
    assert.equal(await page.locator(".threat").count(), ringed.length);
  }
});

pageTest("every ending is explained", DESKTOP, async (page) => {
  const shuffle = "a3 a4 d4 d5 a4 b4 d5 d4 b4 a4 d4 d5 a4 b4 d5 d4 b4 a4 d4 d5 a4 b4 d5 d4 b4 a4";
  for (const [position, points, words] of [
    ["HHH/HHH/2HH3/4H2/F6/3/3 h", "e4 e5", "The hens win All nine places"],
    ["3/3/7/7/HHHHH2/1HH/FHH h", "d2 c2", "The fox can neither step nor jump"],
    ["HHH/HHH/HHHH3/4F2/7/3/3 f", "e4 e5", "The fox wins It is the hens’ turn, and none of them can move"],
    ["3/3/7/3F3/HHHHHHH/HHH/HHH h 299", "a3 a4", "A draw Each side has made 150 moves"],
    ["3/3/7/3F3/HHHHHHH/HHH/HHH h", shuffle, "has come up three times"],
  ]) {
    await begin(page, "fox", ["Two players"], position);
    for (const name of points.split(" ")) {
      await click(page, name);
      await settled(page);
    }
    assert.match(await status(page), new RegExp(words));
  }
});

pageTest("the analysis gives a score, a line, each feature's share and the fox's area", DESKTOP, async (page) => {
  await begin(page, "fox", ["Two players"]);
  await page.getByText("Analysis").click();
  const panel = await page.locator(".analysis:has(table)").textContent();
  assert.match(panel, /Score[+−]?\d+ for the hensLine[a-g]\d‑[a-g]\d .*renard solve --hens 13.*Spare hens4\+\d+/);
  assert.equal(await page.locator(".area").count(), 20);
});

pageTest("the page answers while the opponent thinks", DESKTOP, async (page) => {
  await begin(page, "fox", ["Glacier", "Hens"]);
  await drag(page, "a3", "a4");
  await says(page, "Glacier is thinking");
  await press(page, "Undo");
  await says(page, "Your move");
  assert.deepEqual(await moves(page), []);
});

pageTest("a position that cannot be is refused in words", { ...DESKTOP, refusals: 1 }, async (page) => {
  await page.goto(`/#/fox/new/${encodeURIComponent("<b>3/3/7</b> h")}`);
  await press(page, "Start the game");
  assert.match(await page.locator("#alert p").textContent(), /That did not work\. \S/);
  assert.equal(await page.locator("#alert b").count(), 0);
});
