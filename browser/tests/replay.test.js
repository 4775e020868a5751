import assert from "node:assert/strict";
import { follow, moves, open, press, says, settled } from "./actions.js";
import { DESKTOP, PHONE, harness } from "./harness.js";

const { pageTest, renard } = harness();

const storeMatch = () => renard("match", "intermediate", "beginner", "--games", "44", "--json")[0].run;

pageTest("a match goes by its players, who have one name in each language", DESKTOP, async (page) => {
  storeMatch();
  await open(page, "replay");
  await page.getByText("Intermediate against Beginner").click();
  await follow(page, "Game 1");
  await settled(page);
  assert.deepEqual((await page.locator(".player strong").allTextContents()).sort(), ["Beginner", "Intermediate"]);
  await press(page, "Français");
  await follow(page, "Toutes les parties de la série");
  await page.getByRole("heading", { name: "Confirmé contre Débutant" }).waitFor();
});

pageTest(
  "a move can be clicked, and the place outlives Back, a reload and a change of language",
  PHONE,
  async (page) => {
    await open(page, `replay/${storeMatch()}/21`);
    const link = page.getByRole("link", { name: "Game 40" });
    await link.scrollIntoViewIfNeeded();
    const scrolled = await page.evaluate(() => scrollY);
    assert(scrolled > 0);
    await link.click();
    await page.locator("button.move").nth(4).click();
    await says(page, `Last move: ${(await moves(page)).filter((move) => move !== "…")[4]}.`);
    await follow(page, "Play from this position");
    await page.waitForSelector("form");
    await page.goBack();
    await says(page, "Ply 5 of");
    await page.reload();
    await press(page, "Français");
    await says(page, "Demi-coup 5 sur");
    const list = await page.getByRole("link", { name: "Toutes les parties de la série" }).getAttribute("href");
    assert.match(list, /\/21$/);
    await press(page, "English");
    await page.goBack();
    await page.waitForFunction((top) => Math.abs(scrollY - top) < 2 && document.querySelector("table"), scrolled);
  },
);
