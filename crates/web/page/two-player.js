// What Fox and Hens and Ants share: who plays whom, and how it ended.

import { report } from "./api.js";
import { button, fill, html, icon, link } from "./dom.js";
import { controls } from "./layout.js";
import { begin } from "./session.js";
import { lookUp, t } from "./i18n/index.js";

/** @typedef {import("./types.js").AnyGame} AnyGame */
/** @typedef {import("./types.js").TwoPlayerGame} TwoPlayerGame */

/** Each seat's drawing. */
export const SEAT_ICONS = { fox: ["hen", "fox"], ants: ["light-ant", "dark-ant"] };

/** @param {{ name: string, level: number | null }} opponent */
export const nameOf = ({ name, level }) => (level === null ? name : t.levels[level]);

/** Who has a seat. @param {TwoPlayerGame} game @param {AnyGame} state @param {number} seat */
export function playerIn(game, state, seat) {
  if (!state.opponent) return t[game].seats[seat];
  return seat === state.person ? t.you : nameOf(state.opponent);
}

/** @param {TwoPlayerGame} game @param {string} name @param {number} seat @param {boolean} toMove @param {...import("./dom.js").Child} more */
export const badge = (game, name, seat, toMove, ...more) =>
  html(
    "div",
    { class: toMove ? "player to-move" : "player" },
    icon(SEAT_ICONS[game][seat]),
    html("strong", {}, name),
    ...more,
  );

/** @param {TwoPlayerGame} game @param {import("./types.js").Outcome} outcome */
export const verdict = (game, { winner }) => (winner === null ? t.draw : t[game].wins[winner]);

/** @param {TwoPlayerGame} game @param {import("./types.js").Outcome} outcome */
export const explanation = (game, { reason }) =>
  reason === "forfeit: resigned" ? t.resigned : lookUp(t[game].endings, reason, reason);

/** Says whose turn it is, or how the game ended.
 * @param {import("./layout.js").Status} status @param {TwoPlayerGame} game @param {AnyGame} state @param {string} advice */
export function announce(status, game, state, advice) {
  const { outcome, opponent, person, turn } = state;
  if (outcome) {
    const won = outcome.winner !== null && (!opponent || outcome.winner === person);
    const headline = won && opponent ? t.youWin : verdict(game, outcome);
    status.say(SEAT_ICONS[game][outcome.winner ?? 0], headline, explanation(game, outcome), won ? "won" : "over");
  } else if (opponent && turn !== person)
    status.say(SEAT_ICONS[game][turn ?? 0], t.thinking(nameOf(opponent)), "", "thinking");
  else status.say(SEAT_ICONS[game][turn ?? 0], opponent ? t.yourTurn : t[game].turns[turn ?? 0], advice);
}

/** A button that asks once more before it acts. @param {() => unknown} resign */
export function resignButton(resign) {
  const element = button(t.resign, () => {
    const sure = element.textContent === t.resignSure;
    element.textContent = sure ? t.resign : t.resignSure;
    if (sure) resign();
  });
  element.addEventListener("blur", () => (element.textContent = t.resign));
  return element;
}

/** What comes after a game: where it went, and another one. */
export class GameOverPanel {
  element = html("section", { class: "card game-over", hidden: true });
  #game;
  #signal;

  /** @param {TwoPlayerGame} game @param {AbortSignal} signal */
  constructor(game, signal) {
    this.#game = game;
    this.#signal = signal;
  }

  /** @param {AnyGame} state */
  show(state) {
    this.element.hidden = !state.outcome;
    if (!state.outcome) return;
    const stored = state.storedIn && html("p", {}, state.helped ? t.record.storedAsPractice : t.record.stored);
    const again = button(t.playAgain, () => this.#again(state).catch(report), { class: "button primary" });
    fill(this.element, stored, controls(again, stored && link(t.titles.record, "#/record")));
  }

  /** @param {AnyGame} state */
  async #again({ variants, opponent, person, opening: position }) {
    await begin(this.#game, { variants, opponent: opponent?.id, person: person ?? 0, position }, this.#signal);
    dispatchEvent(new HashChangeEvent("hashchange"));
  }
}
