import { button, fill, disclosure, html, isTyping, link } from "../dom.js";
import { GameOverPanel, announce, badge, playerIn, resignButton } from "../two-player.js";
import { MoveList, Status, arrange, controls, manual } from "../layout.js";
import { setupScreen } from "../setup.js";
import { Session, resume } from "../session.js";
import { lookUp, t } from "../i18n/index.js";
import { AntsBoard } from "./board.js";
import { Hand } from "./hand.js";

/** @typedef {import("../types.js").AntsGame} AntsGame */

/** @param {string[]} variants */
export const variantNames = (variants) => variants.map((name) => lookUp(t.ants.variants, name, name));

/** @param {string[]} names @param {number | null} turn @param {import("../types.js").AntsSnapshot} snapshot @param {string[]} variants */
export function antsScores(names, turn, { scores, territories, turnsLeft }, variants) {
  const player = (/** @type {string} */ name, /** @type {number} */ seat) => {
    const all = territories[seat].map(({ length }) => length);
    const sizes = variants.includes("product")
      ? all.filter((size) => size > 1).join(" × ")
      : all.slice(0, 4).join(", ") + (all.length > 4 ? "…" : "");
    const details = [
      html("small", {}, t.ants.territories(sizes || scores[seat])),
      html("small", {}, t.ants.tilesLeft(turnsLeft[seat])),
    ];
    return badge("ants", name, seat, seat === turn, html("b", { class: "score" }, scores[seat]), ...details);
  };
  const scoring = variants.includes("product") ? t.ants.byProduct : t.ants.byLargest;
  const split = variants.includes("split-decks") && ` ${t.ants.variants["split-decks"]}.`;
  return [html("div", { class: "players" }, ...names.map(player)), html("p", { class: "note" }, scoring, split)];
}

class AntsTable {
  #status = new Status();
  #moves = new MoveList();
  #scores = html("div", { class: "card" });
  #hand = new Hand(() => this.#preview());
  #lay = button(t.ants.lay, () => this.#play(), { class: "button primary" });
  #tray = html("div", { class: "card tray" }, this.#hand.element, this.#lay);
  #reveal = button("", () => this.#session.refresh(true), { class: "button primary" });
  #curtain = html("div", { class: "card tray" }, html("p", {}, t.ants.curtain), this.#reveal);
  #resign = resignButton(() => this.#session.interrupt("resign"));
  #board = new AntsBoard({
    // A mouse has shown the tile there already. A finger has not, so its first tap does.
    pick: (name) => (name === this.#aimedAt ? this.#play() : this.#aim(name)),
    point: (name) => name !== this.#aimedAt && this.#aim(name),
    cancel: () => this.#aim(undefined),
  });
  /** @type {string | undefined} */
  #aimedAt;
  #sent = false;
  /** Whether the keyboard was on the table, and should find it again when the sites come back. */
  #hadFocus = false;
  /** @type {Session<AntsGame>} */
  #session;
  #gameOver;

  /** @param {AntsGame} state @param {import("../types.js").Screen} visit */
  constructor(state, visit) {
    this.#session = new Session(state, visit, (now) => this.#draw(now));
    this.#gameOver = new GameOverPanel("ants", visit.signal);
    const buttons = controls(this.#resign, link(t.newGame, "#/ants/new"));
    const side = [
      this.#gameOver.element,
      this.#tray,
      this.#curtain,
      this.#scores,
      buttons,
      disclosure(t.moves, this.#moves.element),
      manual(t.ants),
    ];
    arrange(visit.root, t.titles.ants, this.#status, [html("div", { class: "frame" }, this.#board.element)], side);
    document.addEventListener("keydown", (event) => this.#key(event), { signal: visit.signal });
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

  /** @param {string | undefined} name */
  #aim(name) {
    if (this.#sent) return;
    this.#aimedAt = name;
    this.#preview();
  }

  #play() {
    if (!this.#aimedAt || this.#sent) return;
    [this.#sent, this.#hadFocus] = [true, true];
    this.#session.play(`${this.#hand.pattern}@${this.#aimedAt}`);
  }

  #preview() {
    const [state, pattern] = [this.#session.state, this.#hand.pattern];
    const sites = new Map(state.choices?.sites.map((site) => [`${site.at}`, site]));
    const scoresAt = (/** @type {string} */ name) => state.choices?.scoresAfter[`${pattern}@${name}`] ?? [];
    const site = sites.get(this.#aimedAt ?? "");
    this.#board.preview(site && { ...site, pattern });
    this.#board.cells?.describe((name) => ({
      "aria-label": t.ants.site(name, sites.get(name)?.height ?? 1, scoresAt(name)),
      "data-live": true,
    }));
    this.#lay.disabled = !site;
    const advice = site ? t.ants.wouldScore(scoresAt(`${site.at}`)) : t.ants.howToMove(state.snapshot.scores);
    announce(this.#status, "ants", state, state.choices ? advice : t.ants.passDevice);
  }

  /** @param {AntsGame} state */
  #draw(state) {
    const { snapshot, choices, variants, turn, moves } = state;
    [this.#aimedAt, this.#sent] = [undefined, false];
    this.#board.show(snapshot, { product: variants.includes("product"), sites: choices?.sites });
    this.#hand.deal(choices?.hand ?? []);
    this.#tray.hidden = !choices;
    this.#curtain.hidden = turn === null || choices !== null;
    this.#reveal.textContent = t.ants.reveal[turn ?? 0];
    this.#resign.hidden = !state.opponent || turn === null;
    fill(
      this.#scores,
      ...antsScores(
        [0, 1].map((seat) => playerIn("ants", state, seat)),
        turn,
        snapshot,
        variants,
      ),
    );
    this.#moves.show(moves, moves.length, false);
    this.#gameOver.show(state);
    this.#preview();
    if (this.#hadFocus && !this.#curtain.hidden) this.#reveal.focus({ preventScroll: true });
    else if (this.#hadFocus) this.#board.cells?.focus();
  }
}

/** @param {import("../types.js").Screen} visit */
export async function antsScreen(visit) {
  if (visit.path[0] === "new") return setupScreen("ants", visit);
  const resumed = /** @type {AntsGame | null} */ (await resume("ants", visit.signal));
  return resumed ? new AntsTable(resumed, visit).start() : location.replace("#/ants/new");
}
