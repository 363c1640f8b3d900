// @ts-check
// A bot for maze. It reads the game as lines of JSON, and answers each with a key.

/** @typedef {{x: number, y: number}} Cell x counts to the right and y down, from 0 */
/** @typedef {Cell & {name: string, score: number}} Player */
/** @typedef {{you: string, players: Player[], pigeons: Cell[], map?: string[]}} State */

/** @type {Record<string, Cell>} */
const WAYS = { up: { x: 0, y: -1 }, down: { x: 0, y: 1 }, left: { x: -1, y: 0 }, right: { x: 1, y: 0 } };

/** @type {Map<string, number>} */
const visits = new Map();

/**
 * Steps towards a pigeon as the crow flies, but shuns cells that it has often been in.
 * Make it better: search for the shortest way round the walls.
 * @param {string[]} maze
 * @param {Cell} me
 * @param {Cell[]} pigeons
 * @returns {string}
 */
function choose(maze, me, pigeons) {
  visits.set(`${me.x},${me.y}`, (visits.get(`${me.x},${me.y}`) ?? 0) + 1);
  let best = "stop";
  let lowest = Infinity;
  for (const [way, step] of Object.entries(WAYS)) {
    const x = me.x + step.x;
    const y = me.y + step.y;
    const distances = pigeons.map((p) => Math.abs(p.x - x) + Math.abs(p.y - y));
    const cost = (distances.length > 0 ? Math.min(...distances) : 0) + 2 * (visits.get(`${x},${y}`) ?? 0);
    if (maze[y]?.[x] === " " && cost < lowest) {
      best = way;
      lowest = cost;
    }
  }
  return best;
}

async function main() {
  const { createInterface } = await import("node:readline");
  /** @type {string[]} */
  let maze = [];
  for await (const line of createInterface({ input: process.stdin })) {
    /** @type {State} */
    const state = JSON.parse(line);
    maze = state.map ?? maze; // it comes only when it is new
    const me = state.players.filter((p) => p.name === state.you)[0];
    if (state.pigeons.length === 0) visits.clear();
    // A replay shows notes and marks: console.error(me) and console.log("mark", me.x, me.y)
    console.log(choose(maze, me, state.pigeons)); // up, down, left, right, stop or pass
  }
}

main();
