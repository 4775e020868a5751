// A two-player game that the server holds. The browser remembers only which one, and every tab shows the same.

import { clearAlert, report, showAlert } from "./alert.js";
import { describe, hasCode, isAbort, post } from "./api.js";
import { confirmed } from "./confirm.js";
import { prefersReducedMotion, set } from "./dom.js";
import { t } from "./i18n/index.js";
import { onChangeElsewhere, shared } from "./storage.js";

/** @typedef {import("./types.js").AnyGame} AnyGame */
/** @typedef {import("./types.js").TwoPlayerGame} TwoPlayerGame */

/** The least time before the opponent's move shows, so that the eye can follow. */
const PAUSE_MS = 550;

/** @param {TwoPlayerGame} game */
const currentKey = (game) => `${game}.game`;

/** The id of the current game, or "". @param {TwoPlayerGame} game */
export const currentId = (game) => shared.load(currentKey(game), "");

/** The current game, if there is one and the server still has it.
 * @param {TwoPlayerGame} game @param {AbortSignal} signal */
export async function currentGame(game, signal) {
  const id = currentId(game);
  try {
    return id ? await post("game/show", { id }, signal) : null;
  } catch (error) {
    if (hasCode(error, "noSuchGame")) return null;
    throw error;
  }
}

/** Starts a game, after asking if it replaces one in progress. Resolves to whether it did.
 * @param {TwoPlayerGame} game @param {object} choices @param {AbortSignal} signal */
export async function startGame(game, choices, signal) {
  const current = await currentGame(game, signal);
  // Made before the question, so that nobody gives up a game for a position that is then refused.
  const { id } = await post("game/new", { game, ...choices }, signal);
  clearAlert();
  if (current?.inProgress && !(await confirmed(t.questions.newGame, signal))) return false;
  shared.save(currentKey(game), id);
  return true;
}

/** The server refuses a change to any version but its own. @param {AnyGame} state */
const versionOf = ({ id, version }) => ({ id, version });

/** @template {AnyGame} State */
export class Session {
  /** Whether the last request failed, so that nothing happens until the person tries again. */
  stalled = false;
  /** The request in flight. A new one takes its place. */
  #request = new AbortController();
  /** Whether the person's move has been sent, and its answer has not come. */
  #moveSent = false;
  /** Whether an undo or a resignation has been sent, and its answer has not come. */
  #interrupting = false;
  #screen;
  #draw;

  /** @param {State} state @param {import("./types.js").Screen} screen
   * @param {(state: State, before: State) => void} draw */
  constructor(state, screen, draw) {
    this.state = state;
    this.#screen = screen;
    this.#draw = draw;
    screen.signal.addEventListener("abort", () => this.#request.abort());
    onChangeElsewhere(currentKey(state.game), screen.redraw, screen.signal);
  }

  get isOpponentsTurn() {
    const { opponent, turn, person } = this.state;
    return opponent !== null && turn !== null && turn !== person;
  }

  start() {
    return this.#run(async () => this.state);
  }

  /** @param {string} move */
  play(move) {
    this.#moveSent = true;
    return this.#run((signal) => post("game/move", { ...versionOf(this.state), move }, signal));
  }

  /** @param {boolean} hand Whether to show the hand of the person to move, when two play. */
  refresh(hand = false) {
    const { id, version } = this.state;
    return this.#run((signal) => post("game/show", { id, handAt: hand ? version : null }, signal));
  }

  undo() {
    return this.#interrupt("undo");
  }

  async resign() {
    if (await confirmed(t.questions.resign, this.#screen.signal)) await this.#interrupt("resign");
  }

  /** Cuts short a move in flight, which the server may have made already. @param {"undo" | "resign"} action */
  async #interrupt(action) {
    if (this.#interrupting) return;
    const { id, moves } = this.state;
    const mostPlies = moves.length + (this.#moveSent || this.isOpponentsTurn ? 1 : 0);
    await this.#run(async (signal) => {
      this.#interrupting = true;
      try {
        const now = await post("game/show", { id }, signal);
        if (!(action === "undo" ? now.canUndo : now.outcome === null)) return now;
        // Any other change is another tab's, and our own version makes the server refuse.
        const isExpected = now.moves.length <= mostPlies && moves.every((move, ply) => move === now.moves[ply]);
        return await post(`game/${action}`, versionOf(isExpected ? now : this.state), signal);
      } finally {
        this.#interrupting = false;
      }
    });
  }

  /** Makes a request, then asks for the opponent's reply if one is due.
   * @param {(signal: AbortSignal) => Promise<AnyGame>} request @returns {Promise<void>} */
  async #run(request) {
    if (this.#screen.signal.aborted) return;
    this.#request.abort();
    this.#request = new AbortController();
    const { signal } = this.#request;
    set(this.#screen.root, { "data-busy": true });
    try {
      this.#accept(await request(signal));
      if (this.isOpponentsTurn) this.#accept(await this.#reply(signal));
    } catch (error) {
      if (!isAbort(error)) await this.#recover(error);
    } finally {
      if (!signal.aborted) set(this.#screen.root, { "data-busy": false });
    }
  }

  /** @param {AbortSignal} signal */
  async #reply(signal) {
    const pause = new Promise((resolve) => setTimeout(resolve, prefersReducedMotion() ? 0 : PAUSE_MS));
    const [state] = await Promise.all([post("game/reply", versionOf(this.state), signal), pause]);
    signal.throwIfAborted();
    return state;
  }

  /** @param {AnyGame} state */
  #accept(state) {
    const before = this.state;
    this.state = /** @type {State} */ (state);
    this.stalled = false;
    this.#moveSent = false;
    if (state.unsaved) showAlert(`${t.unsaved} ${describe({ code: "failed", error: state.unsaved })}`);
    else clearAlert();
    this.#draw(this.state, before);
  }

  /** @param {unknown} error */
  async #recover(error) {
    if (hasCode(error, "noSuchGame")) return this.#screen.redraw();
    if (hasCode(error, "stale")) {
      await this.refresh();
      return this.stalled ? undefined : report(error);
    }
    this.stalled = true;
    this.#moveSent = false;
    // The board may show a move that the server never took.
    this.#draw(this.state, this.state);
    return report(error, () => this.refresh());
  }
}
