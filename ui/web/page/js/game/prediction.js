import { NONE } from "./maze.js";
import { allowsStep, playTime } from "./round.js";
import { Steering } from "./steering.js";

/** @import { Outbox } from "../net/outbox.js" */
/** @import { Round } from "../net/wire.js" */
/** @import { Maze } from "./maze.js" */
/** @import { Timeline } from "./timeline.js" */

/** How long a runner goes on with no answer: about as long as a failover can take. */
const MAX_UNACKED = 3000;
/** How many of its latest cells are kept, to find touches in. */
const TRAIL_LENGTH = 8;

/** The page's own runner for one stage, moved ahead of the host's word. */
export class Prediction {
  steering = new Steering();
  #outbox;
  /** The steps that the host allows after those that it has acknowledged. */
  allowed = Number.POSITIVE_INFINITY;
  /** The heading that the host was last told. */
  #told = NONE;
  /** The command that tells a new gateway where the runner stands. */
  #anchor = 0;

  /** @param {Outbox} outbox @param {Maze} maze @param {number} stage @param {number} cell */
  constructor(outbox, maze, stage, cell) {
    this.#outbox = outbox;
    this.maze = maze;
    this.stage = stage;
    this.cell = cell;
    /** @type {Timeline} */
    this.trail = [{ at: 0, cell }];
  }

  /** Takes the steps that are due, and queues them for the host. @param {Round} round @param {number} now game time @param {number} pace */
  run(round, now, pace) {
    while (allowsStep(round, now) && this.#unacked().length * pace < MAX_UNACKED) {
      if (this.energy === 0) this.steering.halt();
      const step = this.steering.step(now, this.maze, this.cell, pace);
      if (!step) break;
      this.#send(step.stamp, step.direction);
      this.#enter(this.maze.move(this.cell, step.direction), playTime(round, step.stamp));
    }
    if (this.#told !== NONE && this.steering.heading === NONE) this.#send(now, NONE);
  }

  /** How many more steps it can take. */
  get energy() {
    return Math.max(this.allowed - this.#unacked().filter((direction) => direction !== NONE).length, 0);
  }

  /** Says where the runner stands. Until that is acknowledged, the host's cell is old news. @param {number} now */
  anchor(now) {
    this.#anchor = this.#send(now, NONE);
  }

  /** Takes the host's cell, and replays the unacknowledged steps from there. @param {number} cell @param {number} time play time */
  reconcile(cell, time) {
    if (this.#outbox.acked < this.#anchor) return;
    const replayed = this.#unacked().reduce((at, direction) => this.maze.move(at, direction), cell);
    if (replayed !== this.cell) this.#enter(replayed, time);
  }

  #unacked() {
    return this.#outbox.kept.flatMap(({ step }) => (step?.stage === this.stage ? [step.direction] : []));
  }

  /** @param {number} cell @param {number} at */
  #enter(cell, at) {
    this.cell = cell;
    this.trail = [...this.trail.slice(1 - TRAIL_LENGTH), { at, cell }];
  }

  /** @param {number} at @param {number} direction */
  #send(at, direction) {
    this.#told = this.steering.heading;
    return this.#outbox.add({ step: { at, stage: this.stage, from: this.cell, direction, heading: this.#told } });
  }
}
