import { widthOf } from "../draw/pen.js";
import { bestColumns } from "./columns.js";
import { byId } from "./dom.js";
import { leastType } from "./fit.js";
import { noteOn } from "./scoreboard.js";

/** @import { Standing } from "../game/view.js" */
/** @import { TeamScore } from "../net/wire.js" */
/** @import { Columns, Wanted } from "./columns.js" */
/** @import { Scoreboard } from "./scoreboard.js" */

/** The widths of a row's parts in ems, as css/watch.css draws them, and the size of a note's type. */
const WIDTH = { portrait: 2.45, rank: 1.2, digit: 0.65, climb: 1.75, gap: 0.2, note: 0.65 };
/** Small type is fitted to the pixels, which can make it this much wider than it measures. */
const HINTING = 1.04;
const BREAKS_ANYWHERE = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}]/u;
/** So many are listed even if that cuts their names. Past that, fewer and whole is better. */
const CLASS = 40;
/** As a share of the screen's height. */
const LARGEST_TYPE = 0.045;

/** Sets out the projector's scoreboard: each team under its own heading, and every name as large as the room allows. */
export class Roster {
  #node = byId("roster");
  #size = { width: 0, height: 0 };
  /** The teams in the order of their letters, which keeps each in its place. 0 is for those who have none. @type {number[]} */
  #groups = [];
  /** @type {Columns | undefined} */
  #columns;

  /** @param {Scoreboard} scoreboard */
  constructor(scoreboard) {
    scoreboard.choose = (standings, teams) => this.#choose(standings.slice(0, scoreboard.most), teams);
    scoreboard.onChange = (listed, teams) => this.#place(listed, teams);
    new ResizeObserver(([{ contentRect }]) => {
      this.#size = contentRect;
      scoreboard.refresh();
    }).observe(this.#node);
  }

  /** The best of them, as many as can be read. @param {Standing[]} standings @param {TeamScore[]} teams */
  #choose(standings, teams) {
    const { width, height } = this.#size;
    const room = { width, height, smallest: leastType(), largest: Math.max(innerHeight * LARGEST_TYPE, leastType()) };
    const widest = (/** @type {0 | 1} */ way) => Math.max(0, ...standings.map((player) => nameWidths(player)[way]));
    /** @type {Pick<Wanted, "name" | "frame">} */
    const widths = { name: [widest(0), widest(1)], frame: frameWidth(standings, teams.length === 0) };
    this.#groups = [...new Set([...teams, ...standings].map(({ team }) => team))].sort((a, b) => a - b);
    for (let count = standings.length; count >= 0; count--) {
      const listed = standings.slice(0, count);
      const groups = this.#groups.map((group) => listed.filter(({ team }) => team === group).length);
      this.#columns = bestColumns({ groups, headed: teams.length > 0, ...widths }, room);
      if (this.#columns && (!this.#columns.cut || count <= CLASS)) return listed;
    }
    return [];
  }

  /** @param {Standing[]} listed @param {TeamScore[]} teams */
  #place(listed, teams) {
    if (!this.#columns) return;
    const { em, lines, rowHeight, columns, span, blocks } = this.#columns;
    this.#node.classList.toggle("two-lines", lines === 2);
    Object.assign(this.#node.style, {
      fontSize: `${em}px`,
      gridAutoRows: `${rowHeight}em`,
      gridTemplateColumns: `repeat(${columns}, minmax(0, 1fr))`,
    });
    const headings = byId("teams").querySelectorAll("li");
    teams.forEach(({ team }, i) => {
      const { row, column } = blocks[this.#groups.indexOf(team)];
      headings[i].style.gridArea = `${row} / ${column} / auto / span ${span}`;
    });
    const items = byId("scores").querySelectorAll("li");
    const placed = blocks.map(() => 0);
    listed.forEach(({ team }, i) => {
      const group = this.#groups.indexOf(team);
      const { row, column, rows } = blocks[group];
      const nth = placed[group]++;
      items[i].style.gridArea = `${row + Number(teams.length > 0) + (nth % rows)} / ${column + Math.floor(nth / rows)}`;
    });
  }
}

/** The widths of the names seen so far. @type {Map<string, number[]>} */
const measured = new Map();

/** A name's width in ems on one line and on two, with the note beside it. Being away passes too soon to move everyone for it. @param {Standing} player */
function nameWidths({ name, bot, crashed }) {
  const note = noteOn({ bot, crashed });
  let widths = measured.get(name + note);
  if (!widths) {
    const whole = widthOf(name, 600);
    const halves = [...name.matchAll(/[ -]/g)].map(({ index }) => [name.slice(0, index + 1).trimEnd(), name.slice(index + 1)]);
    const unspaced = BREAKS_ANYWHERE.test(name) ? whole / 2 + 1 : whole;
    const broken = Math.min(whole, unspaced, ...halves.map((parts) => Math.max(...parts.map((part) => widthOf(part, 600)))));
    widths = [whole, broken].map((width) => width * HINTING + (note ? WIDTH.note * widthOf(note, 600) + WIDTH.gap : 0));
    measured.set(name + note, widths);
  }
  return widths;
}

/** @param {Standing[]} standings best first @param {boolean} ranked whether rows show their places */
function frameWidth(standings, ranked) {
  if (document.body.dataset.phase === "waiting") return WIDTH.portrait;
  const digits = Math.max(String(standings[0]?.score ?? 0).length, 2);
  return WIDTH.portrait + (ranked ? WIDTH.rank : 0) + WIDTH.digit * digits + (standings.some(({ climb }) => climb) ? WIDTH.climb : 0);
}
