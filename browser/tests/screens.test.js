// Every screen is accessible, and fits screens of every shape.

import assert from "node:assert/strict";
import axe from "axe-core";
import { DESKTOP, FRENCH, PHONE, harness } from "./harness.js";
import { TOUR_FLAGS, tour } from "./tour.js";

const { pageTest, renard } = harness(...TOUR_FLAGS);

/** Width, height and the size of text. */
const SHAPES = [
  [1280, 800, "100%"],
  [1280, 800, "200%"],
  [844, 390, "100%"],
  [844, 390, "200%"],
  [568, 320, "100%"],
  [320, 568, "200%"],
  [320, 568, "100%"],
];

async function reshape(page, [width, height, text]) {
  await page.setViewportSize({ width, height });
  await page.evaluate((size) => (document.documentElement.style.fontSize = size), text);
}

/** Runs in the page. */
function layoutFaults() {
  scrollTo(0, 0);
  const { clientWidth, clientHeight, scrollWidth, style } = document.documentElement;
  const visible = [
    ...document.querySelectorAll("body :not(svg *, .sprites, .visually-hidden, .scrolls *, option)"),
  ].filter((element) => element.checkVisibility());
  const sticksOut = (element) => {
    const { left, right } = element.getBoundingClientRect();
    return left < -1 || right > clientWidth + 1;
  };
  const overflows = (element) => element.matches("a, button, .card") && element.scrollWidth > element.clientWidth + 1;
  const breaksInAWord = ({ firstChild: text }) =>
    [...(text?.nodeValue ?? "").matchAll(/\p{L}+/gu)].some(({ index, 0: word }) => {
      const range = document.createRange();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      return range.getClientRects().length > 1;
    });
  const board = document.querySelector(".frame")?.getBoundingClientRect();
  // Under large text or a warning the board may need a scroll, but must still fit the screen.
  const mustBeInSight = style.fontSize === "100%" && !document.querySelector("#alert p");
  return [
    scrollWidth > clientWidth && "the page scrolls sideways",
    board && (mustBeInSight ? board.bottom : board.height) > clientHeight && "the board is cut off",
    board?.width < 280 && "the board is too small",
    ...visible
      .filter((element) => sticksOut(element) || overflows(element))
      .map(({ outerHTML }) => outerHTML.slice(0, 70)),
    // At twice the size, some words are wider than a small screen.
    ...visible
      .filter((element) => style.fontSize === "100%" && !element.matches("code") && breaksInAWord(element))
      .map(({ textContent }) => `breaks: ${textContent}`),
    /undefined|NaN|\[object/.exec(document.body.innerText)?.[0],
  ].filter(Boolean);
}

for (const [language, locale] of [
  ["English", {}],
  ["French", FRENCH],
]) {
  pageTest(
    `in ${language} every screen fits from 320 px wide, in landscape and with large text`,
    { ...DESKTOP, ...locale, expectsRefusals: true },
    async (page) => {
      const faults = [];
      await tour(page, renard, async (screen) => {
        for (const shape of SHAPES) {
          await reshape(page, shape);
          faults.push(...(await page.evaluate(layoutFaults)).map((fault) => `${screen} at ${shape}: ${fault}`));
        }
      });
      assert.deepEqual(faults, []);
    },
  );
}

for (const [name, device] of [
  ["a desktop in English", DESKTOP],
  ["a phone in French", { ...PHONE, ...FRENCH }],
]) {
  pageTest(`axe finds no fault in any screen on ${name}`, { ...device, expectsRefusals: true }, async (page) => {
    const faults = [];
    await page.addInitScript(axe.source);
    await tour(page, renard, async (screen) => {
      // The size of targets is the one rule of WCAG 2.2 that axe leaves off by default.
      const { violations } = await page.evaluate(() => window.axe.run({ rules: { "target-size": { enabled: true } } }));
      faults.push(...violations.map(({ id, nodes }) => `${screen}: ${id}: ${nodes[0].html.slice(0, 100)}`));
    });
    assert.deepEqual(faults, []);
  });
}
