/** A string or a number, written as one word. */
export type Move = string | number;

/** The default export of a rules file. No function may change the state that it is given. */
export interface Rules<State, M extends Move = any> {
  seats: readonly string[];
  /** The game's name in reports. */
  title?: string;
  /** The variants that there are, so that a misspelt one is refused. */
  variants?: readonly string[];
  /** `variants` lists those asked for. */
  start(variants: string[]): State;
  /** 0 or 1. A seat may move twice running. */
  toMove(state: State): number;
  moves(state: State): readonly M[];
  /** A new state. */
  play(state: State, move: M): State;
  /** `null` while the game goes on, then a seat's name or `"draw"`. */
  result(state: State): string | null;
  /** Chance's moves with their probabilities when it moves next, and otherwise `null`. */
  chances?(state: State): readonly (readonly [M, number])[] | null;
  /** More is better for the first seat. */
  features?(state: State): Record<string, number>;
  /** Text that is equal for equal states. */
  key?(state: State): string;
  /** With hidden hands: a random state that `seat` cannot tell from this one. `random()` is from 0 to 1. */
  sample?(state: State, seat: 0 | 1, random: () => number): State;
}

/** A whole number from 0 to 2^64 - 1. */
export type Seed = number | bigint | string;

export interface Options {
  variants?: string[];
  /** The seed of the first game. The default is 1. */
  seed?: Seed;
  /** In milliseconds, in place of the level's `time_cap`. With `Infinity`, every move is as it was measured. */
  timeCap?: number;
  /** The module, if `renard-rules.wasm` does not lie beside this file. */
  wasm?: string | URL | BufferSource | WebAssembly.Module;
}

/** A game so far: every move from the start, chance's included. */
export interface Game {
  moves?: readonly Move[];
}

export interface Choice {
  /** As the rules' `moves` gave it. */
  move: Move;
  score: number;
  depth: number;
  nodes: number;
  /** Whether the level's `time_cap` cut the search short. */
  capped: boolean;
}

export interface Player {
  /** The level's own name. */
  readonly name: string | undefined;
  /** The same seed and the same moves give the same choice. */
  newGame(seed: Seed): void;
  /** Thinks on the calling thread. It throws if a move is illegal, chance is to move, or the game is over. */
  choose(game?: Game): Choice;
}

/** A level, as the contents of its `.json` file, ready to play by some rules. */
export function loadPlayer<State>(rules: Rules<State>, level: object, options?: Options): Promise<Player>;
