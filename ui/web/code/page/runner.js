// What Run and "Play live" do, and what the output says of it.

import { capital } from "../../page/js/format.js";
import { language as reader } from "../../page/js/language.js";
import { t } from "../../page/js/messages.js";
import { Poll } from "../../page/js/net/poll.js";
import { hangUp, search } from "../../page/js/net/search.js";
import { byId, element, setChildren, setShown } from "../../page/js/ui/dom.js";
import { inPlainWords } from "./errors.js";
import { playInLockstep } from "./lockstep.js";
import { pilot } from "./pilot.js";
import { Playback } from "./playback.js";
import { Sandbox } from "./sandbox.js";

/** @import { Link } from "../../page/js/net/link.js" */
/** @import { Editor } from "./editor.js" */
/** @import { Failure, Language } from "./sandbox.js" */

/** As on the command line, a seed is short enough to copy. */
const SEEDS = 1_000_000;

function newSeed() {
  const given = new URLSearchParams(location.search).get("seed") ?? "";
  return /^\d{1,15}$/.test(given) ? given : String(Math.floor(Math.random() * SEEDS));
}

/** Finds out as the game does whether a proxy refuses WebSockets. @returns {Promise<boolean>} */
function mustPoll() {
  return new Promise((known) => {
    search({ home: location.host, addresses: () => [location.host], accepts: () => true }, ({ socket }) => {
      hangUp(socket);
      known(socket instanceof Poll);
    });
  });
}

export class Runner {
  playback = new Playback();
  #version;
  #editor;
  #link;
  #mustPoll = mustPoll();
  #seed = newSeed();
  /** @type {AbortController | undefined} */
  #previewing;
  /** Started ahead, so that Run need not wait. @type {Partial<Record<Language, Sandbox>>} */
  #warm = {};
  /** @type {AbortController | null} */
  #running = null;
  /** Whether a program has run in any of those. */
  #used = false;

  /** @param {string} version of the libraries @param {Editor} editor @param {Link} link */
  constructor(version, editor, link) {
    this.#version = version;
    this.#editor = editor;
    this.#link = link;
  }

  /** @param {Language} language */
  warm(language) {
    let sandbox = this.#warm[language];
    if (!sandbox || sandbox.closed) sandbox = new Sandbox("/code", this.#version, language);
    this.#warm[language] = sandbox;
    return sandbox;
  }

  stop() {
    this.#running?.abort();
    this.#running = null;
    setShown(byId("stop"), false);
    this.#say("");
  }

  /** Clears the maze and the output. */
  reset() {
    this.stop();
    this.#previewing?.abort();
    this.playback.clear();
    this.#editor.point(0, "");
  }

  /** Leaves nothing of one pupil's programs for the next. */
  forget() {
    this.reset();
    if (this.#used) for (const sandbox of Object.values(this.#warm)) sandbox.close();
    this.#used = false;
  }

  /** @param {string} task @param {string} seed */
  async #dial(task, seed) {
    const path = `/code/run?${new URLSearchParams({ task, seed, lang: reader.code })}`;
    return (await this.#mustPoll) ? new Poll(this.#link.address, path) : new WebSocket(`ws://${this.#link.address}${path}`);
  }

  /** Shows the maze with which the next run begins. @param {string} task */
  async preview(task) {
    const previewing = new AbortController();
    this.#previewing = previewing;
    /** @type {Parameters<typeof playInLockstep>[2]} */
    const watch = (turn) => {
      this.playback.add(turn);
      if (turn.line) previewing.abort();
    };
    const idle = { answer: async () => ({ move: "pass" }) };
    await playInLockstep(await this.#dial(task, this.#seed), async () => idle, watch, previewing.signal).catch(() => {});
  }

  /** @param {string} task @param {Language} language @returns {Promise<boolean | undefined>} whether it solved the task, if it ended */
  run(task, language) {
    const seed = this.#seed;
    this.#seed = newSeed();
    return this.#with(language, async (sandbox, signal) => {
      /** @type {Failure | undefined} */
      let error;
      /** @type {Parameters<typeof playInLockstep>[2]} */
      const watch = (turn, reply) => {
        if (!error) this.playback.add(turn, reply);
        error ??= reply?.error;
      };
      const { solved, text } = await playInLockstep(await this.#dial(task, seed), async () => sandbox, watch, signal);
      if (!solved) this.playback.showFailure(Boolean(error));
      if (error) this.#explain(error);
      else this.#say(capital(text), solved ? "good" : "trouble", t("Seed %s", seed));
      return solved;
    });
  }

  /** @param {Language} language */
  steer(language) {
    return this.#with(language, async (sandbox, signal) => {
      this.#say(t("Your program steers your runner in the live game."));
      const error = await pilot(this.#link, sandbox, this.playback, signal);
      if (error) this.#explain(error);
      return undefined;
    });
  }

  /** @param {Language} language @param {(sandbox: Sandbox, signal: AbortSignal) => Promise<boolean | undefined>} play */
  async #with(language, play) {
    this.reset();
    const [running, sandbox, source] = [new AbortController(), this.warm(language), this.#editor.text()];
    this.#running = running;
    this.#used = true;
    setShown(byId("stop"), true);
    let trouble = t("Python did not start. It needs a recent browser: try again, or choose JavaScript.");
    try {
      this.#say(language === "python" ? t("Starting Python…") : "");
      await sandbox.ready;
      if (running.signal.aborted) return undefined;
      running.signal.addEventListener("abort", () => sandbox.close());
      trouble = t("The game cannot be reached just now. Try again in a moment.");
      this.#say("");
      await sandbox.load(source);
      return running.signal.aborted ? undefined : await play(sandbox, running.signal);
    } catch (cause) {
      if (!running.signal.aborted) this.#say(trouble, "trouble", String(cause));
      return undefined;
    } finally {
      // JavaScript starts at once, and would keep a program's stray variables and timers.
      if (language === "javascript" && this.#running === running) sandbox.close();
      if (this.#running === running) this.#running = null;
      setShown(byId("stop"), Boolean(this.#running));
      this.warm(language);
    }
  }

  /** @param {Failure} error */
  #explain(error) {
    this.#say(inPlainWords(error), "trouble", `${error.kind}: ${error.text}`);
    this.#editor.point(error.line, inPlainWords(error));
  }

  /** @param {string} words @param {string} [className] @param {string} [detail] */
  #say(words, className = "", detail = "") {
    setChildren(byId("outcome"), words && element("b", { className }, words), detail && element("small", {}, detail));
  }
}
