// A game of Ants.

import { button, disclosure, fill, html, isTyping, link } from "../dom.js";
import { t } from "../i18n/index.js";
import { Status, boardLayout, controls, manual } from "../layout.js";
import { MoveList } from "../move-list.js";
import { Session } from "../session.js";
import { gameOrSetup } from "../setup.js";
import { GameOverPanel, announce, playerBadge, seatNames } from "../two-player.js";
import { AntsBoard } from "./board.js";
import { Hand } from "./hand.js";

/** @typedef {import("../types.js").AntsGame} AntsGame */
/** @typedef {import("../types.js").Screen} Screen */

const TERRITORIES_LISTED = 4;

/** @param {string[]} names @param {number | null} turn @param {import("../types.js").AntsSnapshot} snapshot
 * @param {string[]} variants */
export function antsScores(names, turn, { scores, territories, turnsLeft }, variants) {
  const player = (/** @type {string} */ name, /** @type {number} */ seat) => {
    const all = territories[seat].map(({ length }) => length);
    const sizes = variants.includes("product")
      ? all.filter((size) => size > 1).join(" × ")
      : all.slice(0, TERRITORIES_LISTED).join(", ") + (all.length > TERRITORIES_LISTED ? "…" : "");
    const details = [
      html("b", { class: "score" }, scores[seat]),
      html("small", {}, t.ants.territories(sizes || scores[seat])),
      html("small", {}, t.ants.tilesLeft(turnsLeft[seat])),
    ];
    return playerBadge("ants", name, seat, seat === turn, ...details);
  };
  const scoring = variants.includes("product") ? t.ants.byProduct : t.ants.byLargest;
  const split = variants.includes("split-decks") && ` ${t.ants.variants["split-decks"]}.`;
  return [html("div", { class: "players" }, ...names.map(player)), html("p", { class: "note" }, scoring, split)];
}

class AntsScreen {
  #status = new Status();
  #moves = new MoveList();
  #scores = html("div", { class: "card" });
  #hand = new Hand(() => this.#preview());
  #lay = button(t.ants.lay, () => this.#play(), { class: "button primary" });
  #tray = html("div", { class: "card tray" }, this.#hand.element, this.#lay);
  #reveal = button("", () => this.#showHand(), { class: "button primary" });
  #curtain = html("div", { class: "card tray" }, html("p", {}, t.ants.curtain), this.#reveal);
  #resign = button(t.resign, () => this.#session.resign());
  #board = new AntsBoard({
    pick: (name) => (name === this.#aimedAt ? this.#play() : this.#aim(name)),
    arrive: (name) => this.#aim(name),
    hover: (name) => this.#hover(name),
    cancel: () => this.#aim(undefined),
  });
  /** The site where the tile will be laid. @type {string | undefined} */
  #aimedAt;
  /** The site under the mouse, which shows the tile only until one is aimed at. @type {string | undefined} */
  #hoveredOver;
  #moveSent = false;
  /** Once the person has begun to play, each answer from the server moves the focus to the next thing to do. */
  #followWithFocus = false;
  /** @type {Session<AntsGame>} */
  #session;
  #gameOver;

  /** @param {AntsGame} state @param {Screen} screen */
  constructor(state, screen) {
    this.#session = new Session(state, screen, (now) => this.#draw(now));
    this.#gameOver = new GameOverPanel(screen);
    const side = [
      this.#gameOver.element,
      this.#tray,
      this.#curtain,
      this.#scores,
      controls(this.#resign, link(t.newGame, "#/ants/new")),
      disclosure(t.moves, this.#moves.element),
      manual(t.ants),
    ];
    boardLayout(screen.root, t.titles.ants, this.#status, [this.#board.element], side);
    document.addEventListener("keydown", (event) => this.#key(event), { signal: screen.signal });
  }

  start() {
    return this.#session.start();
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || isTyping(event)) return;
    if (event.key.toLowerCase() === "r") this.#hand.turn(event.shiftKey ? -1 : 1);
    // By position too, since digits need Shift on a French keyboard.
    const digit = /^(?:Digit)?([12])$/.exec(event.code) ?? /^([12])$/.exec(event.key);
    if (digit) this.#hand.choose(Number(digit[1]) - 1);
  }

  #showHand() {
    this.#followWithFocus = true;
    return this.#session.refresh(true);
  }

  /** @param {string | undefined} name */
  #aim(name) {
    if (this.#moveSent) return;
    this.#aimedAt = name;
    this.#preview();
  }

  /** @param {string | undefined} name */
  #hover(name) {
    if (name === this.#hoveredOver) return;
    this.#hoveredOver = name;
    this.#preview();
  }

  #play() {
    if (!this.#aimedAt || this.#moveSent) return;
    this.#moveSent = true;
    this.#followWithFocus = true;
    this.#session.play(`${this.#hand.pattern}@${this.#aimedAt}`);
    this.#preview();
  }

  /** Shows the chosen tile where it would lie, and the scores that it would give. */
  #preview() {
    const { choices, snapshot } = this.#session.state;
    const { pattern } = this.#hand;
    const sites = new Map(choices?.sites.map((site) => [`${site.at}`, site]));
    const scoresAt = (/** @type {string} */ name) => choices?.scoresAfter[`${pattern}@${name}`] ?? [];
    const site = sites.get(this.#aimedAt ?? this.#hoveredOver ?? "");
    this.#board.preview(site && { ...site, pattern }, this.#aimedAt !== undefined);
    this.#board.cells?.describe((name) => ({
      "aria-label": t.ants.site(name, sites.get(name)?.height ?? 1, scoresAt(name)),
      "aria-pressed": name === this.#aimedAt && "true",
      "data-live": !this.#moveSent,
    }));
    this.#lay.disabled = !this.#aimedAt || this.#moveSent;
    const nextStep = this.#aimedAt ? t.ants.howToLay : t.ants.howToAim;
    const advice = site
      ? `${t.ants.wouldScore(scoresAt(`${site.at}`))} ${nextStep}`
      : t.ants.howToMove(snapshot.scores);
    announce(this.#status, this.#session, choices ? advice : t.ants.passDevice);
  }

  /** @param {AntsGame} state */
  #draw(state) {
    const { snapshot, choices, variants, turn, moves } = state;
    // After a failure the same turn is drawn again, and the tile is still where it was aimed.
    if (!this.#session.stalled) this.#aimedAt = this.#hoveredOver = undefined;
    this.#moveSent = false;
    this.#board.show(snapshot, { product: variants.includes("product"), sites: choices?.sites });
    this.#hand.deal(choices?.hand ?? []);
    this.#tray.hidden = !choices;
    this.#curtain.hidden = turn === null || choices !== null;
    this.#reveal.textContent = t.ants.reveal[turn ?? 0];
    this.#resign.hidden = !state.opponent || turn === null;
    fill(this.#scores, ...antsScores(seatNames(state), turn, snapshot, variants));
    this.#moves.setMoves(moves);
    this.#gameOver.show(state);
    this.#preview();
    if (!this.#followWithFocus) return;
    if (this.#curtain.hidden) this.#board.cells?.focus();
    else this.#reveal.focus({ preventScroll: true });
  }
}

/** @param {Screen} screen */
export const antsScreen = (screen) =>
  gameOrSetup("ants", screen, (state) => new AntsScreen(/** @type {AntsGame} */ (state), screen).start());
