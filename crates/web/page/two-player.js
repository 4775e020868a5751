// What Fox and Hens and Ants share: who plays whom, and how it ended.

import { report } from "./alert.js";
import { button, fill, html, icon, link } from "./dom.js";
import { lookUp, t } from "./i18n/index.js";
import { controls } from "./layout.js";
import { playerName } from "./names.js";
import { startGame } from "./session.js";

/** @typedef {import("./types.js").AnyGame} AnyGame */
/** @typedef {import("./types.js").Outcome} Outcome */
/** @typedef {import("./types.js").TwoPlayerGame} TwoPlayerGame */

/** The id of the opponent that adapts, and the same from its handicap start. */
export const ADAPTIVE = "adaptive";
const WITH_HANDICAP = "adaptive-handicap";

/** Each seat's sprite. */
export const SEAT_ICONS = { fox: ["hen", "fox"], ants: ["light-ant", "dark-ant"] };

/** Who has each seat. @param {AnyGame} state */
export function seatNames({ game, opponent, person }) {
  return opponent ? [0, 1].map((seat) => (seat === person ? t.you : playerName(opponent.name))) : t[game].seats;
}

/** @param {TwoPlayerGame} game @param {string} name @param {number} seat @param {boolean} toMove
 * @param {...import("./dom.js").Child} more */
export const playerBadge = (game, name, seat, toMove, ...more) =>
  html(
    "div",
    { class: toMove ? "player to-move" : "player" },
    icon(SEAT_ICONS[game][seat]),
    html("strong", {}, name),
    ...more,
  );

/** @param {TwoPlayerGame} game @param {Outcome} outcome */
export const describeResult = (game, { winner }) => (winner === null ? t.draw : t[game].wins[winner]);

/** @param {TwoPlayerGame} game @param {Outcome} outcome */
export const describeEnding = (game, { reason, forfeit }) =>
  forfeit ? t.forfeits[forfeit] : lookUp(t[game].endings, reason, "");

/** Says whose turn it is, or how the game ended.
 * @param {import("./layout.js").Status} status @param {{ state: AnyGame, stalled: boolean }} session
 * @param {string} advice For a person who is to move. */
export function announce(status, { state, stalled }, advice) {
  const { game, outcome, opponent, person, turn } = state;
  if (outcome) {
    const won = outcome.winner !== null && (!opponent || outcome.winner === person);
    const headline = won && opponent ? t.youWin : describeResult(game, outcome);
    status.say(SEAT_ICONS[game][outcome.winner ?? 0], headline, describeEnding(game, outcome), won ? "won" : "over");
    return;
  }
  const sprite = SEAT_ICONS[game][turn ?? 0];
  if (!opponent) status.say(sprite, t[game].turns[turn ?? 0], advice);
  else if (turn === person) status.say(sprite, t.yourTurn, advice);
  else if (stalled) status.say(sprite, t.noReply(playerName(opponent.name)), t.noReplyAdvice);
  else status.say(sprite, t.thinking(playerName(opponent.name)), "", "thinking");
}

/** What comes after a game: where it was stored, and another one. */
export class GameOverPanel {
  element = html("section", { class: "card game-over", hidden: true });
  #screen;

  /** @param {import("./types.js").Screen} screen */
  constructor(screen) {
    this.#screen = screen;
  }

  /** @param {AnyGame} state */
  show(state) {
    this.element.hidden = !state.outcome;
    if (!state.outcome) return;
    const { storedIn, practice, canUndo, advice } = state;
    const again = (/** @type {string | undefined} */ id) => () => this.#playAgain(state, id).catch(report);
    fill(
      this.element,
      storedIn && html("p", {}, practice ? t.record.storedAsPractice[practice] : t.record.stored),
      storedIn && !practice && canUndo && html("p", { class: "note" }, t.record.undoKeepsResult),
      advice?.limit && html("p", {}, t.adaptive.limits[advice.limit]),
      controls(
        advice?.handicap && button(t.adaptive.handicap, again(WITH_HANDICAP), { class: "button primary" }),
        button(t.playAgain, again(state.opponent?.id), { class: advice?.handicap ? "button" : "button primary" }),
        storedIn && link(t.titles.record, "#/record"),
      ),
    );
  }

  /** @param {AnyGame} state @param {string | undefined} opponent */
  async #playAgain({ game, variants, person, opening, advice, practice }, opponent) {
    // The adaptive opponent picks its own start.
    const position = advice && (practice !== "setPosition" || opponent === WITH_HANDICAP) ? null : opening;
    const choices = { variants, opponent, person: person ?? 0, position };
    if (await startGame(game, choices, this.#screen.signal)) this.#screen.redraw();
  }
}
