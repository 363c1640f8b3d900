/** @import { Frame } from "./wire.js" */

/** How many samples are kept: a few seconds' worth. */
const SAMPLES = 32;
/** Allows for the wire's whole milliseconds, and for browsers that coarsen their timers. */
const ROUNDING = 5;
/** How far each sample moves the round trip, as in TCP. */
const SMOOTHING = 1 / 8;

/** The game's shared clock, as estimated from the page's own. */
export class GameClock {
  /** Game time less local time, each right to within its error. @type {{offset: number, error: number}[]} */
  #samples = [];
  #offset = 0;
  /** To the gateway and back, in milliseconds, smoothed. 0 until it is known. */
  roundTrip = 0;

  /** The game time, in whole milliseconds. @param {number} local */
  at(local) {
    return Math.floor(local + this.#offset);
  }

  /** @param {Pick<Frame, "now" | "echo" | "held">} frame @param {number} arrival on the page's clock */
  sample({ now, echo, held }, arrival) {
    if (echo === 0) {
      // A connection's first frame: good enough to start with, or to notice another clock.
      if (this.#samples.length === 0 || Math.abs(now - this.at(arrival)) > 1000) {
        this.#samples = [];
        this.#offset = now - arrival;
      }
      return;
    }
    const error = Math.max(arrival - echo - held, 0) / 2;
    this.roundTrip += (2 * error - this.roundTrip) * (this.roundTrip === 0 ? 1 : SMOOTHING);
    const offset = now + error - arrival;
    // Samples that contradict this one are of an earlier clock: a host's, or the page's before it slept.
    const agreeing = this.#samples.filter((old) => Math.abs(old.offset - offset) <= old.error + error + ROUNDING);
    this.#samples = [...agreeing.slice(1 - SAMPLES), { offset, error }];
    this.#offset = this.#samples.reduce((best, sample) => (sample.error < best.error ? sample : best)).offset;
  }
}
