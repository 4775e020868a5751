// The bar at the top, and which screen an address stands for.

import { clearAlert, report } from "./alert.js";
import { antsScreen } from "./ants/screen.js";
import { isAbort } from "./api.js";
import { button, fill, html, icon } from "./dom.js";
import { foxScreen } from "./fox/screen.js";
import { homeScreen } from "./home.js";
import { language, otherLanguage, switchLanguage, t } from "./i18n/index.js";
import { sheet } from "./layout.js";
import { pegScreen } from "./peg/screen.js";
import { recordScreen } from "./record.js";
import { guardAgainstRepeats } from "./repeats.js";
import { replayScreen } from "./replay/screen.js";
import { thisTab } from "./storage.js";

const SCREENS = { fox: foxScreen, peg: pegScreen, ants: antsScreen, replay: replayScreen, record: recordScreen };
const NAMES = /** @type {(keyof typeof SCREENS)[]} */ (Object.keys(SCREENS));

const bar = /** @type {HTMLElement} */ (document.getElementById("bar"));
const main = /** @type {HTMLElement} */ (document.getElementById("screen"));
/** Aborted when the screen is left, which ends its requests, timers and listeners. */
let lifetime = new AbortController();

const languageButton = button("", changeLanguage, { class: "language", "data-repeatable": true });

function changeLanguage() {
  switchLanguage();
  showScreen();
  languageButton.focus();
}

/** @param {string | undefined} current */
function drawBar(current) {
  const entry = (/** @type {keyof typeof SCREENS} */ name) =>
    html("a", { href: `#/${name}`, "aria-current": name === current && "page" }, t.menu[name]);
  languageButton.textContent = t.otherLanguage;
  languageButton.lang = otherLanguage();
  fill(
    bar,
    html("a", { class: "brand", href: "#/" }, icon("fox"), "Renard"),
    html("nav", { "aria-label": t.menu.name }, ...NAMES.map(entry)),
    languageButton,
  );
}

/** The parts of the address after `#/`. */
function addressParts() {
  try {
    return location.hash.split("/").slice(1).map(decodeURIComponent);
  } catch {
    return [];
  }
}

async function showScreen() {
  lifetime.abort();
  lifetime = new AbortController();
  const [first, ...path] = addressParts();
  const name = NAMES.find((known) => known === first);
  document.documentElement.lang = language;
  document.title = name ? `${t.titles[name]} · Renard` : "Renard";
  clearAlert();
  drawBar(name);
  const root = html("div");
  fill(main, root);
  try {
    await (name ? SCREENS[name] : homeScreen)({ root, signal: lifetime.signal, path, redraw: showScreen });
  } catch (error) {
    // What was drawn so far may say that it is waiting for the answer.
    if (name && !isAbort(error)) sheet(root, t.titles[name], t.notLoaded);
    report(error, showScreen);
  }
}

/** @param {string} hash */
const scrollKey = (hash) => `scroll.${hash}`;

/** Screens are drawn after a request, too late for the browser to restore the scroll on Back. */
async function navigate() {
  const top = history.state?.visited ? thisTab.load(scrollKey(location.hash), 0) : 0;
  history.replaceState({ visited: true }, "");
  const shown = showScreen();
  const { signal } = lifetime;
  await shown;
  if (top > 0 && !signal.aborted) scrollTo(0, top);
}

history.scrollRestoration = "manual";
addEventListener("hashchange", ({ oldURL }) => {
  thisTab.save(scrollKey(new URL(oldURL).hash), scrollY);
  navigate();
  main.focus({ preventScroll: true });
  scrollTo(0, 0);
});
addEventListener("pagehide", () => thisTab.save(scrollKey(location.hash), scrollY));
guardAgainstRepeats();
navigate();
