import assert from "node:assert/strict";
import {
  CHAIN,
  begin,
  cellsSaying,
  click,
  drag,
  follow,
  key,
  moves,
  play,
  press,
  says,
  settled,
  status,
  submitSetup,
  tabToBoard,
  tap,
} from "./actions.js";
import { DESKTOP, PHONE, harness } from "./harness.js";

const { pageTest, renard } = harness("--player", "name=Glacier,nodes=1000000000000", "--player", "amateur-v1");

/** Plays the first move on offer until the game ends, which is a quick way to lose. */
async function playOut(page, pick) {
  while (!(await page.locator(".game-over").isVisible())) {
    await pick(await page.locator(".cell[data-live]").first().getAttribute("data-cell"));
    await pick((await cellsSaying(page, " here"))[0]);
    if (await page.locator(".stop").isVisible()) await pick((await cellsSaying(page, "fox"))[0]);
    await settled(page);
  }
}

pageTest("a whole game by pointer is stored, counted and replayed", DESKTOP, async (page) => {
  await begin(page, "fox", ["Amateur (v1)", "Hens"]);
  await playOut(page, (name) => click(page, name));
  assert.match(await status(page), /The fox wins/);
  const played = await moves(page);

  await follow(page, "Your record");
  assert.match(await page.locator(".rating").textContent(), /^No rating yet\. It needs 10 games .* You have 1\.$/);
  assert.deepEqual(await page.locator("tbody tr > *").allTextContents(), ["Amateur (v1)", "0 – 0 – 1", "", ""]);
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
    await play(page, points);
    assert.match(await status(page), new RegExp(words));
  }
});

pageTest("the page answers while the opponent thinks", DESKTOP, async (page) => {
  await begin(page, "fox", ["Glacier", "Hens"]);
  await drag(page, "a3", "a4");
  await says(page, "Glacier is thinking");
  await press(page, "Undo");
  await says(page, "Your move");
  assert.deepEqual(await moves(page), []);
});

pageTest("Undo and Cancel in the middle of a chain take back only the chain", PHONE, async (page) => {
  await begin(page, "fox", ["Two players"], CHAIN.replace(" f", " h"));
  await play(page, "g5 f5");
  for (const name of ["Undo", "Cancel the jump"]) {
    for (const point of ["c4", "e4", "e2"]) await tap(page, point);
    await press(page, name);
    await settled(page);
    assert.deepEqual(await moves(page), ["g5-f5"]);
    assert.deepEqual(await cellsSaying(page, "fox"), ["c4"]);
    assert.equal((await cellsSaying(page, "hen")).length, 12);
  }
});

pageTest("a refused position is explained at its field", { ...DESKTOP, expectsRefusals: true }, async (page) => {
  for (const [position, words] of [
    ["<b>3/3/7</b> h", "The board has 7 rows, and this position has 4."],
    ["3/3/7/3F3/HHHHHH/HHH/HHH h", "Row 3, counted from the bottom, must have 7 places."],
    ["3/3/7/3<3/HHHHHHH/HHH/HHH h", "“<” has no meaning in a position."],
    ["3/3/H6/3F3/HHHHHHH/HHH/HHH h", "There are 14 hens, and at most 13 may play."],
    ["3/3/7/3F3/7/HHH/HHH h", "The game is already over in this position."],
  ]) {
    await submitSetup(page, "fox", [], position);
    await page.waitForSelector("textarea[aria-invalid]:focus");
    assert.equal(await page.locator(".error").textContent(), words);
  }
  assert.match(await page.locator("#position-help").textContent(), /H is a hen, F the fox/);
});
