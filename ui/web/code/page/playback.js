// Shows a run while it comes in, and again afterwards: its mazes, its steps and what it printed.

import { capital } from "../../page/js/format.js";
import { t } from "../../page/js/messages.js";
import { button, byId, canvasById, element, iconButton, setChildren, setIcon, setText } from "../../page/js/ui/dom.js";
import { Board, packMarks } from "./board.js";

/** @import { Line, Turn } from "./lockstep.js" */
/** @import { Reply } from "./sandbox.js" */
/** @typedef {{line: Line, marks: Int16Array, printed: string, spreads: boolean}} Step */
/** @typedef {{rows: string[], steps: Step[], tab: HTMLButtonElement}} Game */

/** At normal speed, in milliseconds: a step, and a game's first search. */
const STEP = 100;
const SPREAD = 2000;
const MARK = 60;
/** How much of the newest printed text is shown, in characters. */
const MAX_SHOWN = 10_000;

export class Playback {
  /** @type {Game[]} */
  #games = [];
  /** @type {Game | undefined} */
  #game;
  #at = 0;
  /** How long that step has been shown, at normal speed. */
  #shownFor = 0;
  #paused = false;
  #stale = false;
  #tickedAt = 0;
  #board = new Board(canvasById("board"));
  #pause = iconButton("pause", "pause", capital(t("[verb] pause")), () => this.#togglePause());
  #speed = element("input", { id: "speed", type: "range", min: "-3", max: "4", value: "0", title: t("Speed") });

  constructor() {
    const back = iconButton("step-back", "stepBack", t("One step back"), () => this.#step(-1));
    const on = iconButton("step-on", "stepOn", t("One step on"), () => this.#step(1));
    byId("transport").append(back, this.#pause, on, this.#speed);
    new ResizeObserver(() => {
      this.#stale = true;
    }).observe(byId("board"));
  }

  clear() {
    this.#games = [];
    this.#game = undefined;
    this.#board.clear();
    setChildren(byId("mazes"));
    for (const id of ["printed", "step", "standing"]) setText(byId(id), "");
  }

  /** Takes the run's next turn. @param {Turn} turn @param {Reply} [reply] */
  add({ maze, line, last }, reply) {
    const rows = maze ?? (this.#game ? undefined : line?.map);
    if (rows) this.#begin(rows);
    const [state, steps] = [line ?? last, this.#games[this.#games.length - 1]?.steps];
    if (!state || !steps) return;
    const [own, before] = [packMarks(reply?.marks), steps[steps.length - 1]?.marks ?? packMarks()];
    const spreads = own.length > 0 && before.length === 0;
    steps.push({
      line: { open: steps[0]?.line.open, ...state },
      marks: own.length > 0 ? own : before,
      printed: reply?.printed ?? "",
      spreads,
    });
    this.#stale ||= steps.length === 1;
  }

  /** Shows the maze on which the run failed: with an error, at that step. @param {boolean} byError */
  showFailure(byError) {
    const game = this.#games[this.#games.length - 1];
    game?.tab.classList.add("trouble");
    if (byError) this.#go(game, Math.max(game?.steps.length - 1, 0), true);
    else if (game !== this.#game) this.#go(game, 0, false);
  }

  /** Shows a moment that cannot be played again. @param {string[]} rows @param {Line} line @param {Int16Array} marks @param {string} [printed] */
  showLive(rows, line, marks, printed = "") {
    this.#board.draw(rows, line, marks);
    if (printed) this.#print(`${byId("printed").textContent}${printed}`);
  }

  /** Call it for every frame. @param {number} now */
  tick(now) {
    const [game, elapsed] = [this.#game, Math.min(now - this.#tickedAt, 250)];
    this.#tickedAt = now;
    if (!game?.steps.length) return;
    /** @param {Step} step */
    const lengthOf = ({ spreads, marks }) => (spreads ? Math.max(STEP, Math.min(SPREAD, (marks.length / 3) * MARK)) : STEP);
    if (!this.#paused && this.#at < game.steps.length - 1) {
      const was = this.#at;
      this.#shownFor += elapsed * 2 ** Number(this.#speed.value);
      for (; this.#at < game.steps.length - 1 && this.#shownFor >= lengthOf(game.steps[this.#at]); this.#at++) {
        this.#shownFor -= lengthOf(game.steps[this.#at]);
      }
      this.#stale ||= this.#at !== was || game.steps[was].spreads;
    }
    if (!this.#stale) return;
    this.#stale = false;
    const step = game.steps[this.#at];
    const share = step.spreads ? Math.min(this.#shownFor / lengthOf(step), 1) : 1;
    this.#board.draw(game.rows, step.line, step.marks.subarray(0, 3 * Math.ceil((share * step.marks.length) / 3)));
    setText(byId("step"), t("step %d", this.#at));
    const { players } = step.line;
    setText(byId("standing"), players.length > 1 ? players.map(({ name, score }) => `${name} ${score}`).join(" · ") : "");
    this.#print(game.steps.reduce((all, { printed }, i) => (i <= this.#at ? all + printed : all), ""));
  }

  /** @param {string} text */
  #print(text) {
    const shown = byId("printed");
    if (shown.textContent === text.slice(-MAX_SHOWN)) return;
    setText(shown, text.slice(-MAX_SHOWN));
    shown.scrollTop = shown.scrollHeight;
  }

  /** @param {string[]} rows */
  #begin(rows) {
    const number = this.#games.length + 1;
    /** @type {Game} */
    const game = { rows, steps: [], tab: button(String(number), () => this.#go(game, 0, false), { title: t("The maze") }) };
    this.#games.push(game);
    byId("mazes").append(game.tab);
    if (number === 1) this.#go(game, 0, false);
  }

  #togglePause() {
    const atEnd = this.#at >= (this.#game?.steps.length ?? 0) - 1;
    const shownFor = atEnd ? 0 : this.#shownFor;
    this.#go(this.#game, atEnd ? 0 : this.#at, !atEnd && !this.#paused);
    this.#shownFor = shownFor;
  }

  /** @param {number} by */
  #step(by) {
    this.#go(this.#game, Math.max(Math.min(this.#at + by, (this.#game?.steps.length ?? 0) - 1), 0), true);
  }

  /** @param {Game | undefined} game @param {number} at @param {boolean} paused */
  #go(game, at, paused) {
    this.#game = game;
    this.#at = at;
    this.#paused = paused;
    this.#shownFor = paused && game?.steps[at]?.spreads ? SPREAD : 0;
    this.#stale = true;
    setIcon(this.#pause, paused ? "play" : "pause");
    for (const other of this.#games) other.tab.setAttribute("aria-pressed", String(other === game));
  }
}
