// @ts-check
// Plays a pupil's move(game). Program does no I/O, so it also runs in a browser's worker; serve does.
// It replaces console and Math.random, so give it a worker or a process of its own.

/** @typedef {{x: number, y: number}} Cell */
/** @typedef {Cell & {name: string, score: number, team?: string, carrying?: boolean, fleeing?: boolean, safe?: boolean}} Player */
/**
 * @typedef {object} State
 * @property {number} time_ms
 * @property {number} round
 * @property {string} phase
 * @property {string} you
 * @property {string} mode
 * @property {Player[]} players
 * @property {Cell[]} pigeons
 * @property {Array<Cell & {owner: string}>} [lofts]
 * @property {{target: number, caught: number}} [goal]
 * @property {string[]} [map]
 * @property {string[]} [open]
 * @property {number} [left_ms]
 * @property {number} [step]
 * @property {number} [seed]
 * @property {string} [level]
 */
/** @typedef {Cell & {colour: string}} Mark */
/** @typedef {{kind: string, text: string, file: string, line: number, trace: string}} Failure */
/** @typedef {{move: string, marks?: Mark[], printed?: string, looked?: number, error?: Failure}} Reply */
/** @typedef {(body: string, file: string) => unknown} Run runs the body of a function, and returns its result */

/** @type {Map<string, Cell>} */
const WAYS = new Map([["up", { x: 0, y: -1 }], ["right", { x: 1, y: 0 }], ["down", { x: 0, y: 1 }], ["left", { x: -1, y: 0 }]]);
const COLOURS = ["blue", "green", "yellow", "orange", "red", "purple"];
const MAX_MARKS = 4096; // in one step
const MAX_PRINTED = 8192;
const LIVE_STEP_MS = 150; // a live game asks again after this, if the runner has not moved

/** @type {Map<number, Cell>} */
const cells = new Map();

/**
 * Returns the one object that stands for a cell, so that ===, Set and Map work on cells.
 * @param {Cell} at
 */
function cellOf({ x, y }) {
  const key = y * 65536 + x;
  const cell = cells.get(key) ?? Object.freeze(Object.defineProperty({ x, y }, "toString", { value: () => `(${x}, ${y})` }));
  cells.set(key, cell);
  return cell;
}

/** @param {Player} p */
function runnerOf(p) {
  const { name, x, y, score, team = "", carrying = false, fleeing = false, safe = false } = p;
  return { name, x, y, cell: cellOf(p), score, team, carrying, fleeing, safe };
}

/** @param {string} name @param {string} text */
const failure = (name, text) => Object.assign(new Error(text), { name });

/** What lasts from one step to the next. */
class Board {
  /** @param {string[]} rows */
  constructor(rows) {
    this.rows = rows;
    /** @type {Set<Cell>} */
    this.looked = new Set();
    this.readWhole = false;
    this.facing = "right";
    /** @type {Cell | undefined} */
    this.cell = undefined;
    this.steps = 0;
  }

  /** @param {Cell} cell */
  isFloor({ x, y }) {
    if (this.rows.length === 0) throw failure("HiddenMaze", "this level hides the maze; use game.canGo");
    return this.rows[y]?.[x] === " ";
  }

  /** @param {Cell} cell */
  arrive(cell) {
    for (const [way, step] of WAYS) {
      if (this.cell?.x === cell.x - step.x && this.cell.y === cell.y - step.y) this.facing = way;
    }
    this.cell = cell;
    this.steps++;
  }
}

/**
 * Returns one moment of the game. docs/bots.md describes each name.
 * @param {State} state
 * @param {ReturnType<typeof runnerOf>} me
 * @param {Board} board
 * @param {Mark[]} marks
 */
function gameOf(state, me, board, marks) {
  /** @param {Cell} a @param {Cell} b */
  const distance = (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
  /** @param {string} way */
  const nextCell = (way) => {
    const step = WAYS.get(way);
    if (!step) throw new RangeError(`${shown(way, true)} is not up, down, left or right`);
    return cellOf({ x: me.x + step.x, y: me.y + step.y });
  };
  /** @param {Cell} cell */
  const isWall = (cell) => {
    if (!board.isFloor(cell)) return true;
    board.looked.add(cellOf(cell));
    return false;
  };
  /** @param {Cell} cell */
  const neighbours = (cell) => {
    isWall(cell);
    return [...WAYS.values()].map((step) => cellOf({ x: cell.x + step.x, y: cell.y + step.y })).filter((c) => !isWall(c));
  };
  const pigeons = state.pigeons.map(cellOf);
  const others = state.players.filter((p) => p.name !== me.name).map(runnerOf);
  const loft = state.lofts?.find((l) => l.owner === (me.team || me.name));
  return {
    me, pigeons, distance, nextCell, isWall, neighbours,
    neighbors: neighbours,
    facing: board.facing,
    step: board.steps,
    pigeon: [...pigeons].sort((a, b) => distance(me, a) - distance(me, b))[0] ?? null,
    rivals: others.filter((r) => !r.team || r.team !== me.team),
    friends: others.filter((r) => r.team && r.team === me.team),
    home: loft ? cellOf(loft) : null,
    target: state.goal?.target ?? 0,
    caught: state.goal?.caught ?? 0,
    mode: state.mode,
    level: state.level ?? "",
    timeLeft: (state.left_ms ?? Infinity) / 1000,
    hidden: board.rows.length === 0,
    get maze() {
      board.readWhole = true;
      return [...board.rows];
    },
    /** @param {string} way */
    canGo(way) {
      const cell = nextCell(way);
      return state.open ? state.open.includes(way) : board.isFloor(cell);
    },
    /** @param {Cell} cell */
    wayTo({ x, y }) {
      if (Math.abs(x - me.x) > Math.abs(y - me.y)) return x > me.x ? "right" : "left";
      if (y === me.y) return "stop";
      return y > me.y ? "down" : "up";
    },
    /** @param {Cell | Iterable<Cell>} given */
    mark(given, colour = "blue") {
      if (!COLOURS.includes(colour)) throw new RangeError(`${shown(colour, true)} is not one of ${COLOURS.join(", ")}`);
      for (const { x, y } of "x" in given ? [given] : given) {
        if (marks.length < MAX_MARKS) marks.push({ x: x | 0, y: y | 0, colour });
      }
    },
  };
}

/**
 * Returns a value as text, the same in every engine.
 * @param {unknown} value
 */
function shown(value, quoted = false) {
  if (typeof value === "string" ? !quoted : typeof value !== "object" || value instanceof Error) return String(value);
  try {
    return JSON.stringify(value, (_, v) => (v instanceof Set || v instanceof Map ? [...v] : v));
  } catch {
    return String(value); // it holds itself
  }
}

/**
 * Returns a Math.random that a seed decides: a counter, scrambled by MurmurHash3's finaliser.
 * @param {number} seed
 */
function seeded(seed) {
  let count = seed;
  return () => {
    count = (count + 0x9e3779b9) | 0;
    let n = Math.imul(count ^ (count >>> 16), 0x85ebca6b);
    n = Math.imul(n ^ (n >>> 13), 0xc2b2ae35);
    return ((n ^ (n >>> 16)) >>> 0) / 2 ** 32;
  };
}

/** @type {Run} */
const evaluate = (body, file) => globalThis.eval(`(function () {${body}\n})()\n//# sourceURL=${file}`);

/** A pupil's file. It is run afresh for each game. */
export class Program {
  /** @param {string} source @param {string} file its name @param {Run} run */
  constructor(source, file, run = evaluate) {
    this.source = source.replace(/^\ufeff|^#!.*/g, "").replace(/^export (default )?/gm, (word) => " ".repeat(word.length));
    this.file = file;
    this.run = run;
    this.board = new Board([]);
    this.printed = "";
    /** @type {Function | undefined} */
    this.move = undefined;
    this.round = 0;
    this.askedMs = 0;
  }

  /**
   * Takes a line of the game, and returns the reply as JSON.
   * @param {string} line
   */
  answer(line) {
    return JSON.stringify(this.reply(JSON.parse(line)));
  }

  /** @param {State} state */
  reply(state) {
    /** @type {Reply} */
    const reply = { move: "pass" };
    /** @type {Mark[]} */
    const marks = [];
    try {
      reply.move = this.play(state, marks);
    } catch (error) {
      reply.error = this.describe(error instanceof Error ? error : failure("Error", shown(error)));
    }
    if (marks.length > 0) reply.marks = marks;
    if (this.printed) reply.printed = this.printed;
    if (state.level) reply.looked = this.board.readWhole ? this.board.rows.join("").split(" ").length - 1 : this.board.looked.size;
    this.printed = "";
    return reply;
  }

  /** @param {State} state @param {Mark[]} marks */
  play(state, marks) {
    if (state.seed !== undefined || state.round !== this.round || !this.move) {
      this.round = state.round;
      this.board = new Board(state.open ? [] : this.board.rows);
      this.load(state.seed ?? Math.random() * 2 ** 32);
    }
    this.board.rows = state.map ?? this.board.rows;
    const player = state.players.find((p) => p.name === state.you);
    if (!player || !this.move || state.phase !== "play") return "pass";
    const me = runnerOf(player);
    const since = state.time_ms - this.askedMs;
    if (!state.step && me.cell === this.board.cell && since >= 0 && since < LIVE_STEP_MS) return "pass";
    this.askedMs = state.time_ms;
    this.board.arrive(me.cell);
    const way = this.move.call(undefined, gameOf(state, me, this.board, marks)) ?? "pass";
    const word = typeof way === "string" ? way.trim().toLowerCase() : "";
    if (WAYS.has(word) || word === "stop" || word === "pass") return word;
    throw failure("BadAnswer", `move returned ${shown(way, true).slice(0, 60)}, which is not up, down, left, right or stop`);
  }

  /** @param {number} seed */
  load(seed) {
    this.move = undefined;
    Math.random = seeded(seed);
    /** @param {unknown[]} values */
    const print = (...values) => {
      if (this.printed.length < MAX_PRINTED) this.printed = `${this.printed}${values.map((v) => shown(v)).join(" ")}\n`.slice(0, MAX_PRINTED);
    };
    Object.assign(console, { log: print, info: print, debug: print, warn: print, error: print });
    const move = this.run(`${this.source}\n;return typeof move === "function" && move`, this.file);
    if (typeof move !== "function") throw failure("NoMove", "there is no function move(game)");
    this.move = move;
  }

  /**
   * @param {Error & {line?: number}} error
   * @returns {Failure}
   */
  describe(error) {
    const lines = this.source.split(/\r?\n/);
    const [, after = ""] = (error.stack ?? "").split(`${this.file}:`);
    const [, row, column] = /^(\d+)(?::(\d+))?/.exec(after) ?? [];
    const declared = () => lines.findIndex((text) => /\bmove\b\s*[(=]/.test(text)) + 1;
    const line = Math.min(error.name === "BadAnswer" ? declared() : Number(row ?? error.line ?? 0), lines.length);
    const code = lines[line - 1] ?? "";
    const caret = column ? `${code.slice(0, Number(column) - 1).replace(/\S/g, " ")}^` : /^\s*\^+$/m.exec(after)?.[0];
    const place = line > 0 ? [`${this.file}:${line}`, code, ...(caret ? [caret] : [])] : [];
    const text = String(error.message).slice(0, 200);
    return { kind: error.name, text, file: this.file, line, trace: [...place, `${error.name}: ${text}\n`].join("\n").slice(-2000) };
  }
}

/**
 * Answers each line of standard input, in Node: with a reply, or in a live game as any program would.
 * @param {string} given the program's path
 * @param {boolean} live
 */
export async function serve(given, live) {
  // The names are computed, so that a bundler for the browser leaves them alone.
  const [fs, path, vm, modules, readline, process] = await Promise.all(
    ["fs", "path", "vm", "module", "readline", "process"].map((name) => import(`node:${name}`)),
  );
  const require = modules.createRequire(path.resolve(given));
  const program = new Program(fs.readFileSync(given, "utf8"), path.basename(given), (body, filename) => {
    for (const name of Object.keys(require.cache)) delete require.cache[name];
    const module = { exports: {} };
    return vm.compileFunction(body, ["require", "module", "exports"], { filename })(require, module, module.exports);
  });
  readline.createInterface({ input: process.stdin }).on("line", (/** @type {string} */ line) => {
    if (!live) return process.stdout.write(`${program.answer(line)}\n`);
    const { move, printed = "", error } = program.reply(JSON.parse(line));
    process.stderr.write(printed + (error?.trace ?? ""), () => error && process.exit(1));
    return error || process.stdout.write(`${move}\n`);
  });
}
