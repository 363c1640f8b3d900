import { t } from "../messages.js";
import { recall, remember } from "../net/storage.js";
import { iconButton, setIcon } from "./dom.js";

/** Each note is its pitch in semitones above middle A, its start and its length, in seconds. */
const TUNES = {
  tick: [[0, 0, 0.12]],
  go: [[12, 0, 0.45]],
  touch: [
    [-5, 0, 0.05],
    [2, 0.04, 0.05],
    [-3, 0.08, 0.05],
  ],
  point: [
    [15, 0, 0.09],
    [19, 0.08, 0.09],
    [27, 0.16, 0.3],
  ],
  rivalsPoint: [[7, 0, 0.07]],
  right: [
    [7, 0, 0.07],
    [14, 0.06, 0.16],
  ],
  wrong: [[-14, 0, 0.25]],
  spent: [
    [-2, 0, 0.1],
    [-7, 0.1, 0.2],
  ],
  podium: [
    [3, 0, 0.14],
    [7, 0.15, 0.14],
    [10, 0.3, 0.14],
    [15, 0.45, 0.22],
    [10, 0.7, 0.12],
    [15, 0.83, 0.7],
  ],
};
const VOLUME = 0.18;

/** The game's sounds, made on the spot. They are off until asked for. */
export class Sound {
  #on = recall("sound") === "on";
  /** @type {AudioContext | null} */
  #audio = null;
  button = iconButton("sound", "soundOff", t("Sound"), () => {
    this.#on = !this.#on;
    remember("sound", this.#on ? "on" : "");
    this.#wake();
    this.#show();
    this.play("point");
  });

  constructor() {
    // A browser lets sound start only in answer to a key or a finger.
    for (const gesture of ["keydown", "pointerup"]) addEventListener(gesture, () => this.#wake());
    this.#show();
  }

  /** @param {keyof typeof TUNES} tune */
  play(tune) {
    const audio = this.#audio;
    if (!this.#on || !audio) return;
    for (const [pitch, delay, length] of TUNES[tune]) {
      const start = audio.currentTime + delay;
      const [tone, envelope] = [audio.createOscillator(), audio.createGain()];
      tone.type = "triangle";
      tone.frequency.value = 440 * 2 ** (pitch / 12);
      envelope.gain.setValueAtTime(0, start);
      envelope.gain.linearRampToValueAtTime(VOLUME, start + 0.01);
      envelope.gain.exponentialRampToValueAtTime(VOLUME / 50, start + length);
      tone.connect(envelope).connect(audio.destination);
      tone.start(start);
      tone.stop(start + length);
    }
  }

  #wake() {
    if (!this.#on) return;
    this.#audio ??= new AudioContext();
    if (this.#audio.state !== "running") void this.#audio.resume();
  }

  #show() {
    setIcon(this.button, this.#on ? "soundOn" : "soundOff");
    this.button.setAttribute("aria-pressed", String(this.#on));
  }
}
