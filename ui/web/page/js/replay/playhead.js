import { clamp } from "../draw/camera.js";

/** @import { Recording } from "./recording.js" */

export const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4, 8, 16, 32];

/** Where a recording is being watched, and how that moves on. It has no clock and no DOM. */
export class Playhead {
  /** Of the frame on show. */
  number = 0;
  /** In milliseconds. While it plays, this lies between two frames. */
  time = 0;
  playing = true;
  speed = 1;

  /** @param {Recording} recording */
  constructor(recording) {
    this.recording = recording;
  }

  /** @param {number} elapsed milliseconds of real time */
  advance(elapsed) {
    if (!this.playing) return;
    this.seek(this.time + elapsed * this.speed);
    this.playing = this.time < this.recording.length;
  }

  /** @param {number} time */
  seek(time) {
    this.time = clamp(time, 0, this.recording.length);
    this.number = this.recording.numberAt(this.time);
  }

  /** Pauses, so many frames on. @param {number} frames */
  step(frames) {
    this.playing = false;
    this.number = clamp(this.number + frames, 0, this.recording.frames.length - 1);
    this.time = this.recording.frames[this.number].now;
  }

  /** Pauses or plays. From the end it plays again from the start. */
  toggle() {
    this.playing = !this.playing;
    if (this.playing && this.time >= this.recording.length) this.seek(0);
  }

  /** @param {number} notches */
  hasten(notches) {
    this.speed = SPEEDS[clamp(SPEEDS.indexOf(this.speed) + notches, 0, SPEEDS.length - 1)];
  }
}
