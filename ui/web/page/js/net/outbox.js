/** @import { Command } from "./wire.js" */

/** Numbers the page's commands, and keeps each until it is acknowledged. */
export class Outbox {
  /** Tells this numbering from that of an earlier load of the page. */
  run = crypto.getRandomValues(new Uint32Array(1))[0];
  acked = 0;
  /** The number of the newest command. */
  last = 0;
  /** @type {Command[]} */
  kept = [];
  #sent = 0;

  /** @param {Omit<Command, "n">} command @returns {number} its number */
  add(command) {
    this.kept.push({ n: ++this.last, ...command });
    return this.last;
  }

  /** @param {number} acked */
  acknowledge(acked) {
    this.acked = Math.max(this.acked, acked);
    this.kept = this.kept.filter(({ n }) => n > this.acked);
  }

  /** The commands that this connection has not had yet. */
  takeUnsent() {
    const unsent = this.kept.filter(({ n }) => n > this.#sent);
    this.#sent = this.last;
    return unsent;
  }

  /** Starts over for a new connection. */
  rewind() {
    this.#sent = 0;
  }
}
