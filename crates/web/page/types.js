// The server's answers. A seat is 0 for the hens or light, and 1 for the fox or dark.

/**
 * @typedef {"fox" | "ants"} TwoPlayerGame
 * @typedef {[number, number]} Pair
 * @typedef {{ id: string, name: string, level: number | null, start: string | null, run?: RunLabel }} Opponent
 * @typedef {{ start: string, levels: Opponent[] }} FairStart
 * @typedef {{ winner: number | null, reason: string, forfeit: "resigned" | "fault" | null }} Outcome
 */

/**
 * @typedef {object} Screen What each screen's function is given.
 * @property {HTMLElement} root Where to draw.
 * @property {AbortSignal} signal Aborted when the screen is left.
 * @property {string[]} path The address, after the screen's own name.
 * @property {() => unknown} redraw Leaves the screen, and opens it again.
 */

/**
 * @typedef {keyof typeof import("./i18n/en.js").en.problems | "failed"} ProblemCode
 * @typedef {{ kind: keyof typeof import("./i18n/en.js").en.positionFaults, found: number, expected: number,
 *   row: number, mark: string }} PositionFault Each kind has only the fields that its words use.
 * @typedef {{ code: ProblemCode, error: string, fault?: PositionFault | null }} Problem `error` is in English.
 */

/**
 * @template Snapshot, Choices
 * @typedef {object} GameState
 * @property {string} id
 * @property {string} version Changes with each move, undo and resignation.
 * @property {TwoPlayerGame} game
 * @property {string[]} variants
 * @property {Opponent | null} opponent
 * @property {number | null} person
 * @property {string | null} opening
 * @property {string[]} moves
 * @property {number | null} turn
 * @property {Outcome | null} outcome
 * @property {Snapshot} snapshot
 * @property {Choices | null} choices
 * @property {boolean} rings
 * @property {boolean} canUndo
 * @property {boolean} inProgress Whether a person has moved or set the position, and the game is not over.
 * @property {"helped" | "setPosition" | null} practice Why the result counts in no score.
 * @property {string | null} storedIn
 * @property {{ limit: "tooEasy" | "tooHard" | null, handicap: boolean } | null} advice The adaptive opponent's, at the end.
 * @property {string} [unsaved]
 */

/**
 * @typedef {GameState<unknown, unknown>} AnyGame
 * @typedef {{ position: string, hens: string[], fox: string, threatened: string[], housed: number,
 *   last: string[], taken: string[] }} FoxSnapshot
 * @typedef {{ text: string, path: string[], takes: string[] }} FoxMove
 * @typedef {GameState<FoxSnapshot, { legal: FoxMove[] }>} FoxGame
 * @typedef {{ depth: number, nodes: number, line: string[], path: string[] }} Search
 * @typedef {{ kind: keyof typeof import("./i18n/en.js").en.analysis.verdicts, balance: number, seat: number,
 *   moves: number | null, grade: number, score?: number, even?: number }} Verdict
 *   Each kind has `balance`, and the fields that its words use.
 * @typedef {{ name: string, value: number, weight: number, score: number }} Share
 * @typedef {{ verdict: Verdict | null, search: Search | null, tableNeeded: number | null, tableError: string | null,
 *   hens: number, threatened: number, area: string[], judge: string | null, shares: Share[] }} Analysis
 */

/**
 * @typedef {{ pattern: string, at: Pair, height: number }} Tile
 * @typedef {{ at: Pair, height: number }} Site
 * @typedef {Pair[][]} Territory Its triangles, each as three corners.
 * @typedef {{ tiles: Tile[], base: number, circles: Pair[], territories: Territory[][], scores: string[],
 *   turnsLeft: number[] }} AntsSnapshot
 * @typedef {{ hand: string[], sites: Site[], scoresAfter: Record<string, string[]> }} AntsChoices
 * @typedef {GameState<AntsSnapshot, AntsChoices>} AntsGame
 */

/**
 * @typedef {{ text: string, from: string, over: string, to: string }} Jump
 * @typedef {{ board: string, holes: { name: string, at: Pair }[], start: string, target: string, pegs: string[],
 *   legal: Jump[], ending: "solved" | "wrongHole" | "stuck" | null }} PegSnapshot
 * @typedef {{ status: "solvable", path: Jump[] } | { status: "unknown" } | { status: "unsolvable", proof: string,
 *   undo: "exactly" | "atMost" | "never" | "unknown", undoCount: number }} Hint
 * @typedef {{ start: string, target: string, pegs: number }} Graded
 */

/**
 * @typedef {{ value: number | null, low: number | null, high: number | null }} Estimate
 * @typedef {{ name: string, level: number | null, counted: number[][], practice: number[] }} ScoreRow
 * @typedef {{ run: string | null, rows: ScoreRow[], rated: number, rating: Estimate | null, anchor: string,
 *   player: string | null }} Results
 * @typedef {{ id: string, name: string, game: TwoPlayerGame, variants: string[], created: number, games: number,
 *   players: string[], isMatch: boolean, isFairRecord: boolean, person: string | null }} RunLabel
 * @typedef {{ number: number, players: string[], outcome: Outcome, plies: number }} GameSummary
 * @typedef {GameSummary & { variants: string[], moves: string[], firstOnPage: number }} Stored
 * @typedef {Stored & { game: "fox", opening: string, snapshots: FoxSnapshot[] }} StoredFox
 * @typedef {Stored & { game: "ants", snapshots: AntsSnapshot[] }} StoredAnts
 */

/**
 * @typedef {Record<`game/${"new" | "show" | "move" | "reply" | "undo" | "resign"}`, AnyGame> & {
 *   "opponents": { opponents: Opponent[], fair: FairStart | null, share: number },
 *   "record": Results,
 *   "fox/analyse": Analysis,
 *   "peg/boards": { boards: (PegSnapshot & { levels: Graded[][] })[] },
 *   "peg/show": PegSnapshot,
 *   "peg/hint": Hint,
 *   "runs/list": { runs: RunLabel[] },
 *   "runs/games": { run: RunLabel, pageSize: number, games: GameSummary[] },
 *   "runs/game": StoredFox | StoredAnts,
 * }} Answers
 */

export {};
