/** A file's address. Under Node.js it may be a path. */
export type Address = string | URL;

/** A whole number from 0 to 2⁶⁴ − 1. Those past 2⁵³ need a bigint or a string. */
export type Seed = number | bigint | string;

export type Seat = "hens" | "fox" | "light" | "dark";

/** The keys of an Ants tiles file. One that is left out keeps its usual value. */
export interface Tiles {
  first?: "light" | "dark";
  base?: readonly string[];
  light?: readonly string[];
  dark?: readonly string[];
}

export interface Options {
  /** The first game's seed, which also deals the `"start"` of Ants. The default is 1. */
  seed?: Seed;
  /** For a level that names no game. The default is the level's own, or else `"fox"`. */
  game?: "fox" | "ants";
  /** The variants of Ants. */
  variants?: readonly ("split-decks" | "product")[];
  /** The pieces of Ants, if they are not the usual ones. */
  tiles?: Tiles;
  /** Milliseconds, in place of the level's `time_cap`. `Infinity` lifts the cap. */
  timeCap?: number;
  /** The game's module, if it is not the `renard-fox.wasm` or `renard-ants.wasm` beside `renard.js`. */
  wasm?: Address | BufferSource | WebAssembly.Module;
}

/** A game so far: where it began, and every move since. */
export interface Game {
  /** The default is the level's own `start`, or else `"start"`, which is always the usual one. */
  position?: string;
  moves?: readonly string[];
  /**
   * For Ants, in place of `position`: the tiles that the side to move holds, the older one first.
   * `moves` then lists every tile laid since the base, and no hidden tile is named.
   */
  hand?: readonly string[];
}

export interface Choice {
  move: string;
  /** For the side to move, in the units of the level's weights. */
  score: number;
  /** The last depth completed, in plies. */
  depth: number;
  nodes: number;
  /** Whether the time cap ended the search, so that the move may not be the native engine's. */
  capped: boolean;
}

export interface Situation {
  /** The position after the moves. Given a `hand`, it shares the hidden tiles out arbitrarily. */
  position: string;
  /** `null` once the game is over. */
  toMove: Seat | null;
  /** The legal moves. */
  moves: string[];
  /** `null` while the game goes on. */
  result: Seat | "draw" | null;
  /** The rule that ended the game. */
  reason: string | null;
}

/** A level, ready to play either side. Bad input throws an `Error`, and changes nothing. */
export interface Player {
  readonly name: string | null;
  readonly game: "fox" | "ants";
  /** The position that the level was made for, where its games begin by default. `null` for the usual start. */
  readonly start: string | null;
  /** The engine's name, as a level's `calibrated_on` gives it. */
  readonly engine: string;
  /** What the developer should know, such as that the level was calibrated on another engine. */
  readonly warnings: readonly string[];
  /** Forgets the last game. Another seed gives another game. */
  newGame(seed: Seed): void;
  /**
   * Picks a move for the side to move, and blocks while it thinks. The player keeps its table if
   * this game continues the one that it was last asked about, and starts afresh otherwise.
   * A page that loads a new player for each move gets a weaker one, by 50 ± 13 Elo for a level of
   * 500 nodes, unless the level is `stateless`.
   */
  choose(game?: Game): Choice;
  /** Applies the rules alone: the position now, the legal moves, the result. */
  situation(game?: Game): Situation;
}

/**
 * Loads a level from the address of its JSON file, from the file's text, or from the parsed object.
 * One with a `base` or a `network` is refused, since a page cannot look those up.
 * The player's memory is freed with it by the garbage collector.
 */
export function loadPlayer(level: Address | object, options?: Options): Promise<Player>;
