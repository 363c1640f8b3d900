// The messages between the page and its gateway. They mirror the Go package
// ui/web/pagewire, whose comments explain each field. Times are milliseconds.

/** Changes only when a page can no longer talk to another's gateway. */
export const VERSION = 2;

/**
 * @typedef {"play" | "watch" | "edit"} Role
 * @typedef {{version: number, game: string, title: string, name: string, passcode: boolean}} Greeting
 * @typedef {{version: number, role: Role, secret: string, name: string, language: string, passcode: string, run: number, acked: number}} Hello
 * @typedef {{seen: number, sent: number, roundTrip?: number, commands?: Command[]}} Input
 */

/**
 * @typedef {{at: number, stage: number, from: number, direction: number, heading: number}} Step
 * @typedef {{at: number, stage: number, pigeon: number}} Touch
 * @typedef {"start" | "pause" | "resume" | "end" | "configure" | "rename" | "remove" | "host"
 *   | "ask" | "grant" | "offer" | "decline" | "give" | "set-code" | "take" | "restore" | "allow-name"
 *   | "help" | "team" | "shuffle" | "even"} Verb
 * @typedef {{verb: Verb, seat?: string, name?: string, code?: string, on?: boolean, team?: number,
 *   map?: PackedMap, values?: Record<string, string>, mazes?: Mazes, class?: string[]}} Order
 * @typedef {{name: string, map?: PackedMap, playlist?: NamedMap[]}} Mazes
 * @typedef {{n: number, step?: Step, touch?: Touch, order?: Order}} Command
 */

/**
 * @typedef {object} State The parts of a frame that replace the page's copy.
 * @property {You} you
 * @property {Game} game
 * @property {Settings} settings
 * @property {Round} round
 * @property {PackedMap} map
 * @property {Player[]} [players]
 * @property {Scores} [scores]
 * @property {Marks} [marks]
 * @property {Loft[]} [lofts]
 * @property {number[]} [runners]
 * @property {number[]} [flock]
 * @property {Result[]} [results]
 * @property {Lesson} [lesson]
 * @property {string[]} [missing]
 * @property {MenuRow[]} [menu]
 * @property {Desk} [desk]
 * @property {SeatInfo[]} [seats]
 * @property {Connection[]} [network]
 *
 * @typedef {object} News The parts of a frame that are about that frame alone.
 * @property {number} n
 * @property {number} now
 * @property {number} echo
 * @property {number} held
 * @property {number} at
 * @property {number} acked
 * @property {Plan[]} [plans]
 * @property {Flash[]} [flashes]
 * @property {Notice[]} [notices]
 * @property {Refusal} [refusal]
 *
 * @typedef {News & Partial<State>} Frame
 */

/**
 * @typedef {{seat: string, name: string, refereeing: boolean, standingIn: boolean, deputy: boolean, unlisted: boolean,
 *   asking: boolean, pace: number, ticket: string}} You
 * @typedef {{id: string, title: string, host: string, referee: string, address: string,
 *   gateways: string[] | null, passcode: boolean, lag: boolean, frozen: boolean}} Game
 * @typedef {{map: string, custom: boolean, class: number, playlist: number, values: Record<string, string>}} Settings
 * @typedef {{name: string, menu: string, label: string, about: string, value: string, choices: Choice[]}} MenuRow
 * @typedef {{value: string, text: string}} Choice
 * @typedef {{number: number, stage: number, mapName: string, status: "waiting" | "running" | "paused" | "over",
 *   mode: string, pace: number, length: number, start: number, stopped: number}} Round
 * @typedef {{width: number, height: number, floor: string}} PackedMap
 * @typedef {{name: string, map: PackedMap}} NamedMap
 * @typedef {{seat: string, name: string, team?: number, bot?: boolean}} Player
 * @typedef {{points: number[] | null, ranks: number[] | null, away: number[] | null, teams: TeamScore[] | null,
 *   totals?: number[] | null, goal?: Goal}} Scores
 * @typedef {{target: number, caught: number}} Goal
 * @typedef {Partial<Record<"carrying" | "fleeing" | "safe" | "crashed", number[] | null>>} Marks
 * @typedef {{cell: number, team?: number, seat?: string}} Loft
 * @typedef {{team: number, score: number}} TeamScore
 * @typedef {{pigeon: number, at: number, cell: number, legs: {gap: number, path: string}[] | null}} Plan
 * @typedef {{pigeon: number, cell: number, by: string, at: number}} Flash
 * @typedef {{round: number, map: string, standings: Line[] | null}} Result
 * @typedef {Player & {score: number, rank: number}} Line
 * @typedef {{rounds: number[] | null, totals: (Line & {climb?: number})[] | null, teams: TeamScore[] | null,
 *   final: boolean, awards: Award[] | null}} Lesson
 * @typedef {{kind: string, seat: string, name: string, value: number}} Award
 * @typedef {{text: string, command?: number}} Notice
 * @typedef {{code: string, limit?: number}} Refusal
 */

/**
 * @typedef {{requests: Spectator[] | null, offers: Offer[] | null, hasCode: boolean, unreachable: boolean}} Desk
 * @typedef {{seat: string, name: string, role: Role | "bot" | "serve", wish?: string, team?: number}
 *   & Partial<Record<"suspect" | "away" | "removed" | "helped" | "deputy", boolean>>} SeatInfo
 * @typedef {{seat: string, name: string}} Spectator
 * @typedef {{seat: string, name: string, title: string, map: PackedMap}} Offer
 * @typedef {{seat: string, name: string, host: boolean, canHost: boolean, roundTrip: number, loss: number,
 *   stalls: number, longestStall: number, trouble: string}} Connection
 * @typedef {{map?: PackedMap, warnings?: string[], error?: string}} Check
 * @typedef {{names?: string[], warnings?: string[], error?: string}} ClassCheck
 * @typedef {{name: string, description: string, map: PackedMap}} Builtin
 */
