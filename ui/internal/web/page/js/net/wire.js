// The messages between the page and its gateway. They mirror the Go package
// internal/pagewire, whose comments explain each field. Times are milliseconds.

/** Changes only when a page can no longer talk to another's gateway. */
export const VERSION = 1;

/**
 * @typedef {"play" | "watch" | "edit"} Role
 * @typedef {{version: number, game: string, title: string, name: string, passcode: boolean}} Greeting
 * @typedef {{version: number, role: Role, secret: string, name: string, passcode: string, run: number, acked: number}} Hello
 * @typedef {{seen: number, sent: number, commands?: Command[]}} Input
 */

/**
 * @typedef {{at: number, stage: number, from: number, direction: number, heading: number}} Step
 * @typedef {{at: number, stage: number, pigeon: number}} Touch
 * @typedef {"start" | "pause" | "resume" | "end" | "configure" | "rename" | "remove" | "host"
 *   | "ask" | "grant" | "refuse" | "offer" | "decline"} Verb
 * @typedef {{verb: Verb, seat?: string, name?: string, settings?: Settings, map?: PackedMap}} Order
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
 * @property {number[]} [runners]
 * @property {number[]} [flock]
 * @property {Result[]} [results]
 * @property {Desk} [desk]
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
 * @property {Notice} [refusal]
 *
 * @typedef {News & Partial<State>} Frame
 */

/**
 * @typedef {{seat: string, name: string, refereeing: boolean, asking: boolean, ticket: string}} You
 * @typedef {{id: string, title: string, host: string, referee: string, address: string,
 *   gateways: string[] | null, passcode: boolean, lag: boolean, frozen: boolean}} Game
 * @typedef {{map: string, custom: boolean, round: number, speed: string, pigeons: number, bots: number,
 *   botLevel: string, teams: number, maxPlayers: number, locked: boolean}} Settings
 * @typedef {{number: number, stage: number, mapName: string, status: "waiting" | "running" | "paused" | "over",
 *   pace: number, length: number, start: number, stopped: number}} Round
 * @typedef {{width: number, height: number, floor: string}} PackedMap
 * @typedef {{seat: string, name: string, team?: number, bot?: boolean}} Player
 * @typedef {{points: number[] | null, ranks: number[] | null, away: number[] | null, teams: TeamScore[] | null}} Scores
 * @typedef {{team: number, score: number}} TeamScore
 * @typedef {{pigeon: number, at: number, cell: number, legs: {gap: number, path: string}[] | null}} Plan
 * @typedef {{pigeon: number, cell: number, by: string, at: number}} Flash
 * @typedef {{round: number, map: string, standings: (Player & {score: number, rank: number})[] | null}} Result
 * @typedef {{code: string, name?: string, limit?: number, command?: number}} Notice
 */

/**
 * @typedef {{spectators: Spectator[] | null, requests: Spectator[] | null, offers: Offer[] | null,
 *   unreachable: boolean}} Desk
 * @typedef {{seat: string, name: string}} Spectator
 * @typedef {{seat: string, name: string, title: string, map: PackedMap}} Offer
 * @typedef {{seat: string, name: string, host: boolean, canHost: boolean, roundTrip: number, loss: number,
 *   stalls: number, longestStall: number, trouble: string}} Connection
 * @typedef {{map?: PackedMap, warnings?: string[], error?: string}} Check
 * @typedef {{name: string, description: string, map: PackedMap}} Builtin
 */
