import { Board } from "../draw/board.js";
import { capital, clock, sideBySide } from "../format.js";
import { goalMissed } from "../game/places.js";
import { modeText, t } from "../messages.js";
import { Banner } from "./banner.js";
import { byId, canvasById, element, setChildren, setShown, setText } from "./dom.js";
import { Podium } from "./podium.js";
import { Scoreboard } from "./scoreboard.js";
import { Sound } from "./sound.js";

/** @import { View } from "../game/view.js" */

/** How long "Go!" stays, and how long before a round's end its clock is urgent. */
const GO_FOR = 700;
const LAST_SECONDS = 10_000;
/** How often the board is drawn while the podium all but hides it, which may be for minutes on a battery. */
const BEHIND_PODIUM = 250;

const PHASES = { waiting: t("Warm-up"), countdown: capital(t("get ready")), podium: t("Finished") };

/** What a player and a projector both show of a view: the board, the clock, the scores and the podium. */
export class Screen {
  board = new Board(canvasById("board"));
  sound = new Sound();
  scoreboard;
  banner = new Banner();
  #clockShown = "";
  #podium = new Podium();
  /** @type {View | null} */
  #last = null;
  #drawn = Number.NEGATIVE_INFINITY;
  #goUntil = 0;
  #called = "";

  /** @param {number} listed how many players the scoreboard has room for */
  constructor(listed) {
    this.scoreboard = new Scoreboard(listed);
  }

  /** @param {View} view @param {number} time in milliseconds */
  show(view, time) {
    const last = this.#last ?? view;
    if (view.phase !== document.body.dataset.phase) document.body.dataset.phase = view.phase;
    if (view.phase === "play" && last.phase === "countdown") this.#goUntil = time + GO_FOR;
    this.#last = view;
    if (view.phase !== "podium" || time - this.#drawn >= BEHIND_PODIUM) {
      this.#drawn = time;
      this.board.draw(view, time);
    }
    this.scoreboard.show(view, time);
    this.#podium.show(view);
    this.banner.show(view, this.board.focus, time);
    this.#showClock(view);
    this.#showCall(view, time);
    this.#playSounds(view, last);
  }

  /** @param {View} view */
  #showClock({ round: number, rounds, mode, phase, clock: time, endless }) {
    const seconds = endless ? Math.floor(time / 1000) : Math.ceil(time / 1000);
    const content = `${number} ${rounds} ${mode} ${phase} ${seconds}`;
    if (content === this.#clockShown) return;
    this.#clockShown = content;
    const running = phase === "play" || phase === "paused";
    const round = number <= rounds ? t("Round %d of %d", number, rounds) : t("Round %d", number);
    setText(byId("round"), sideBySide(round, mode !== "classic" && !this.banner.ruleStays && modeText(mode).name));
    setText(byId("clock"), running ? clock(seconds) : PHASES[phase]);
    byId("clock").classList.toggle("running", running);
    byId("clock").classList.toggle("urgent", running && !endless && time <= LAST_SECONDS);
  }

  /** The large words in the middle of the board. @param {View} view @param {number} time */
  #showCall({ phase, clock: left, own }, time) {
    let call = time < this.#goUntil ? t("Go!") : "";
    if (phase === "countdown") call = String(Math.ceil(left / 1000));
    if (phase === "paused") call = t("Paused");
    if (call === this.#called) return;
    this.#called = call;
    setChildren(byId("call"), element("span", {}, call)); // a new node, to start its animation
    setShown(byId("call"), call !== "");
    // It keeps clear of the runner, which the player is looking for.
    byId("call").classList.toggle("low", own !== null && phase !== "paused" && Math.abs(this.board.focus - 0.5) < 0.2);
    if (phase === "countdown") this.sound.play("tick");
    if (call === t("Go!")) this.sound.play("go");
  }

  /** @param {View} view @param {View} last */
  #playSounds(view, last) {
    if (view.phase === "podium" && last.phase !== "podium") this.sound.play(goalMissed(view) ? "spent" : "podium");
    for (const { id, by } of view.catches) {
      if (last.catches.some((old) => old.id === id && old.by === by)) continue;
      if (by === "") this.sound.play("touch");
      else if (by === view.own?.player.seat) this.sound.play("point");
      else if (!view.own) this.sound.play("rivalsPoint");
    }
  }
}

/** Calls back before every frame that the browser paints. @param {(now: number) => void} draw */
export function everyFrame(draw) {
  requestAnimationFrame(function frame() {
    requestAnimationFrame(frame);
    draw(performance.now());
  });
}

export function toggleFullScreen() {
  void (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
}
