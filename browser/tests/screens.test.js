import assert from "node:assert/strict";
import { DESKTOP, PHONE, begin, follow, press, says, harness } from "./harness.js";

const MARKUP = "<img src=x>";
const { pageTest, renard } = harness("--player", `name=${MARKUP},depth=1`);

/** What is wrong with the screen as it stands. */
const faults = (page) =>
  page.evaluate(() => {
    const named = (element) =>
      element.ariaLabel || element.textContent.trim() || element.labels?.length || element.closest("[aria-hidden]");
    const nameless = [...document.querySelectorAll("a, button, input, select, .board, .cell")].filter(
      (element) => !named(element),
    );
    const tooWide = document.documentElement.scrollWidth > document.documentElement.clientWidth;
    const blanks = /undefined|NaN|\[object/.exec(document.body.innerText);
    return [
      ...nameless.map((element) => `no name: ${element.outerHTML}`),
      tooWide && "scrolls sideways",
      blanks?.[0],
    ].filter(Boolean);
  });

for (const [name, device] of [
  ["a desktop in English", DESKTOP],
  ["a phone in French", { ...PHONE, locale: "fr-FR" }],
]) {
  pageTest(`every screen fits ${name}, and names its controls`, device, async (page) => {
    const [{ run }] = renard("match", "amateur", "beginner", "--games", "30", "--json");
    for (const game of ["fox", "ants"]) await begin(page, game, []);
    for (const [address, ready] of [
      ["", ".poster"],
      ["fox/new", "form"],
      ["fox", ".cell"],
      ["ants/new", "form"],
      ["ants", ".cell"],
      ["peg/new", ".grade"],
      ["peg", ".cell"],
      ["peg/solution", ".stepper"],
      ["peg/edit/french", "select"],
      ["replay", ".option"],
      [`replay/${run}/21`, "table"],
      [`replay/${run}/game/30`, ".stepper"],
      ["record", "[role=status]"],
    ]) {
      await page.goto(`/#/${address}`);
      await page.waitForSelector(ready);
      assert.deepEqual(await faults(page), [], address);
    }
  });
}

pageTest(
  "the language follows the browser, and a choice of it outlives a reload",
  { ...DESKTOP, locale: "fr-CA" },
  async (page) => {
    await begin(page, "fox", ["Confirmé"]);
    await says(page, "À vous de jouer");
    await press(page, "English");
    await page.reload();
    await says(page, "Your move");
    assert.equal(await page.locator("html").getAttribute("lang"), "en");
  },
);

pageTest("a player's name stays text", DESKTOP, async (page) => {
  await begin(page, "fox", [MARKUP]);
  await press(page, "Resign");
  await press(page, "Really resign?");
  await follow(page, "Your record");
  assert.equal(await page.locator("tbody th").textContent(), MARKUP);
  assert.equal(await page.locator("img").count(), 0);
});
