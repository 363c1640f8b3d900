import { GameClock } from "../net/clock.js";
import { Outbox } from "../net/outbox.js";
import { Backdrop } from "./backdrop.js";
import { Flock } from "./flock.js";
import { Glide } from "./glide.js";
import { Prediction } from "./prediction.js";
import { clockOf, phaseOf, playTime } from "./round.js";
import { cellOf, stateAfter } from "./state.js";

/** @import { Frame } from "../net/wire.js" */
/** @import { Stills } from "./backdrop.js" */
/** @import { State } from "./state.js" */
/** @import { Runner, Standing, View } from "./view.js" */

/** The longest silence in which a touch still counts, and so is shown. */
const TOUCH_SILENCE = 1000;
/** A step is stamped with when it was due, which can be this long before it is taken. */
const STAMP_SLACK = 50;

/**
 * One game as this page knows it: frames go in, and commands and views come out.
 * It has no socket, timer or DOM. Every `local` is a time on the page's own clock.
 */
export class Client {
  outbox = new Outbox();
  /** Null until the first frame. @type {State | null} */
  state = null;
  #clock = new GameClock();
  #backdrop = new Backdrop();
  /** @type {Stills | null} */
  #stills = null;
  #flock = new Flock();
  /** @type {Prediction | null} */
  #own = null;
  /** @type {Map<string, Glide>} */
  #glides = new Map();
  /** Whether meeting a pigeon would catch it. */
  #catchesByTouch = true;
  #heard = 0;
  #viewed = 0;
  /** The play time up to which touches have been looked for. */
  #felt = 0;

  /** @param {Frame} frame @param {number} local @param {boolean} first of its connection, and so complete */
  receive(frame, local, first) {
    const before = this.state;
    const state = stateAfter(first ? null : before, frame);
    this.state = state;
    this.#heard = local;
    this.#clock.sample(frame, local);
    this.outbox.acknowledge(frame.acked);

    const stills = this.#backdrop.of(state);
    if (stills.maze !== this.#stills?.maze || state.round.stage !== before?.round.stage) {
      this.#own = null;
      this.#glides.clear();
    }
    if (stills.players !== this.#stills?.players) this.#meet(stills.players);
    this.#stills = stills;
    for (const flash of frame.flashes ?? []) this.#flock.award(flash, local);
    this.#flock.update(state.flock ?? [], frame.plans ?? [], stills.maze);

    const now = this.#clock.at(local);
    if (first) this.#own?.anchor(now);
    if (frame.at < 0) this.#own = null;
    else if (this.#own) this.#own.reconcile(frame.at, playTime(state.round, now));
    else this.#own = new Prediction(this.outbox, stills.maze, state.round.stage, frame.at);
    if (this.#own) this.#own.allowed = frame.energy ?? Number.POSITIVE_INFINITY;
  }

  /** @param {number} direction @param {number} local */
  steer(direction, local) {
    this.#own?.steering.press(this.#clock.at(local), direction);
    this.tick(local);
  }

  /** Moves the own runner, and queues its steps and touches. @param {number} local */
  tick(local) {
    const own = this.#own;
    if (!this.state || !own) return;
    const { round, game, you } = this.state;
    const now = this.#clock.at(local);
    const time = playTime(round, now);
    own.run(round, now, you.pace || round.pace);
    if (phaseOf(round, now) === "play" && this.#catchesByTouch && time > this.#felt && !game.lag && local - this.#heard <= TOUCH_SILENCE) {
      this.#flock.showTouches(own.trail, Math.max(this.#felt, time - TOUCH_SILENCE) - STAMP_SLACK, time, local, (pigeon, at) =>
        this.outbox.add({ touch: { at, stage: round.stage, pigeon } }),
      );
    }
    this.#felt = time;
    this.#flock.awaitVerdicts(this.outbox.acked, local);
  }

  /** The steps that the own runner has left, which is infinite while running is free. */
  get energy() {
    return this.#own?.energy ?? Number.POSITIVE_INFINITY;
  }

  get roundTrip() {
    return this.#clock.roundTrip;
  }

  /** Whether the page could be loaded afresh without the player noticing much. */
  get atRest() {
    return this.outbox.kept.length === 0 && !this.#own?.steering.intent;
  }

  /** @param {number} local @returns {View | null} */
  view(local) {
    if (!this.state || !this.#stills) return null;
    const { round } = this.state;
    const { maze } = this.#stills;
    const now = this.#clock.at(local);
    const phase = phaseOf(round, now);
    const runners = this.#runners(this.state, this.#stills, local - this.#viewed);
    this.#viewed = local;
    const flying = phase === "play" || phase === "paused";
    return {
      ...this.#stills,
      phase,
      clock: clockOf(round, now),
      runners,
      own: runners.find(({ player }) => player.own) ?? null,
      pigeons: flying ? this.#flock.pigeons(maze, playTime(round, now), local) : [],
      catches: this.#flock.catches(maze, local),
    };
  }

  /** @param {State} state @param {Stills} stills @param {number} elapsed since the last view @returns {Runner[]} */
  #runners({ runners = [], round, you }, { players, maze }, elapsed) {
    return players.map((player, i) => {
      const own = player.own ? this.#own : null;
      const cell = own?.cell ?? cellOf(runners[i]);
      let glide = this.#glides.get(player.seat);
      if (!glide) {
        glide = new Glide(maze, cell);
        this.#glides.set(player.seat, glide);
      }
      glide.aim(cell);
      // Own steps come evenly. A rival's come with the frames, so it trails by a
      // cell and changes speed a little, which hides their jitter.
      const { behind } = glide;
      glide.advance(elapsed * (own ? Math.max(1, behind - 0.25) / (you.pace || round.pace) : (0.6 + 0.4 * behind) / round.pace));
      return { player, cell, x: glide.x, y: glide.y, facing: own?.steering.intent || glide.facing, moving: behind > 0 };
    });
  }

  /** @param {Standing[]} players */
  #meet(players) {
    this.#catchesByTouch = !players.some(({ own, carrying, fleeing }) => own && (carrying || fleeing));
    const seats = new Set(players.map(({ seat }) => seat));
    for (const seat of this.#glides.keys()) {
      if (!seats.has(seat)) this.#glides.delete(seat);
    }
  }
}

// For a browser's console, and for the benchmark's player, who must see what the page draws.
Object.assign(globalThis, { Client });
