// One person's programs. A pupil's are with the teacher, and on the device only until they get there.

import { language } from "../../page/js/language.js";
import { t } from "../../page/js/messages.js";
import { recall, secret } from "../../page/js/net/storage.js";

/** @import { Language } from "./sandbox.js" */
/** @typedef {{task: string, language: Language, source: string, solved: boolean, saved: number}} Draft */
/** @typedef {{pupil: number, folder: string, now: number, drafts?: Draft[], handIns: Record<string, {waiting: boolean, solved: boolean, feedback: string}>}} Work */

/** How often a change is sent, how often a mark is asked for, and how long an answer may take. */
const SEND_EVERY = 1500;
const ASK_EVERY = 5000;
const ANSWER_WITHIN = 8000;
/** A draft that waited on this device gives way to one that the teacher got this much later, in seconds. */
const OVERTAKEN = 30;

/** @param {{task: string, language: string}} draft */
const keyOf = ({ task, language }) => `${task} ${language}`;

/** @param {string} owner @returns {Draft[]} */
function stored(owner) {
  try {
    return JSON.parse(localStorage.getItem(`maze.code.${owner}`) ?? "[]");
  } catch {
    return [];
  }
}

/** @param {string} owner @param {Draft[]} drafts @returns {boolean} whether the browser took them */
function store(owner, drafts) {
  try {
    if (drafts.length > 0) localStorage.setItem(`maze.code.${owner}`, JSON.stringify(drafts));
    else localStorage.removeItem(`maze.code.${owner}`);
    return true;
  } catch {
    return false;
  }
}

/** The programs of someone whom no teacher knows. They stay on the device. */
export class Folder {
  /** Is called when status or handIns may have changed. */
  onChange = () => {};
  status = "";
  /** @type {Work["handIns"]} */
  handIns = {};
  /** Oldest first. @type {Map<string, Draft>} */
  drafts = new Map();

  /** @param {string} owner */
  constructor(owner) {
    this.owner = owner;
  }

  /** Resolves once the drafts are here. */
  async open() {
    for (const draft of stored(this.owner)) this.hold(draft);
  }

  close() {}

  /** @param {string} task @param {Language} language */
  find(task, language) {
    return this.drafts.get(keyOf({ task, language }));
  }

  /** @param {Draft} draft */
  hold(draft) {
    this.drafts.delete(keyOf(draft));
    this.drafts.set(keyOf(draft), draft);
  }

  /** @param {Draft} draft */
  save(draft) {
    this.hold(draft);
    this.say(store(this.owner, [...this.drafts.values()]) ? t("Saved on this device") : t("Not saved. Tell your teacher."));
  }

  /** @param {string} status */
  say(status) {
    this.status = status;
    this.onChange();
  }
}

/** The programs of the pupil at the page's seat. */
export class PupilFolder extends Folder {
  #seat = { secret: secret(), turn: recall("turn"), pupil: 0 };
  #gateways;
  /** The gateway that last answered, which is the teacher's. */
  #keeper = location.host;
  /** @type {Map<string, Draft>} */
  #unsent = new Map();
  /** The teacher's clock, less this device's, in seconds. */
  #clockAhead = 0;
  #askedAt = 0;
  #closed = false;
  /** Requests go one at a time, so that an old draft never overtakes a new one. @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /** @param {() => string[]} gateways the game's */
  constructor(gateways) {
    super("");
    this.#gateways = gateways;
  }

  async open() {
    let work = await this.#ask({});
    for (; !work && !this.#closed; work = await this.#ask({})) await pause();
    if (!work || this.#closed) return;
    this.#seat.pupil = work.pupil;
    this.owner = `pupil ${work.folder}`;
    for (const draft of (work.drafts ?? []).reverse()) this.hold(draft);
    for (const draft of stored(this.owner)) {
      if (draft.saved + OVERTAKEN >= (this.find(draft.task, draft.language)?.saved ?? 0)) this.save(draft);
    }
    void this.#keepSending();
    addEventListener("pagehide", this.#sendLast);
  }

  close() {
    this.#closed = true;
    removeEventListener("pagehide", this.#sendLast);
  }

  /** What was typed just before the page was left would otherwise stay on this device. */
  #sendLast = () => {
    for (const draft of this.#unsent.values()) {
      const body = JSON.stringify({ ...this.#seat, draft: { ...draft, saved: 0 } });
      fetch(`http://${this.#keeper}/code/work`, { method: "POST", body, keepalive: true }).catch(() => {});
    }
  };

  /** @param {Draft} draft */
  save(draft) {
    draft.saved = Date.now() / 1000 + this.#clockAhead;
    this.hold(draft);
    this.#unsent.set(keyOf(draft), draft);
    store(this.owner, [...this.#unsent.values()]);
    this.say(t("Saving…"));
  }

  /** @param {Draft} draft @returns {Promise<boolean>} whether the teacher has it */
  handIn(draft) {
    this.save(draft);
    return this.#send(draft, true);
  }

  async #keepSending() {
    while (!this.#closed) {
      await pause();
      for (const draft of this.#unsent.values()) await this.#send(draft, false);
      const due = performance.now() - this.#askedAt > ASK_EVERY;
      if (due && Object.values(this.handIns).some(({ waiting }) => waiting)) await this.#ask({});
    }
  }

  /** @param {Draft} draft @param {boolean} handIn */
  async #send(draft, handIn) {
    const sent = await this.#ask({ draft: { ...draft, saved: 0 }, handIn });
    if (sent && this.#unsent.get(keyOf(draft)) === draft) this.#unsent.delete(keyOf(draft));
    if (sent && !this.#closed) store(this.owner, [...this.#unsent.values()]);
    if (sent && this.#unsent.size === 0) this.say(t("Saved with your teacher"));
    return Boolean(sent);
  }

  /** @param {{draft?: Draft, handIn?: boolean}} change */
  #ask(change) {
    const answer = this.#queue.then(() => this.#post(JSON.stringify({ ...this.#seat, ...change })));
    this.#queue = answer;
    return answer;
  }

  /** @param {string} body @returns {Promise<Work | null>} */
  async #post(body) {
    this.#askedAt = performance.now();
    for (const gateway of new Set([this.#keeper, location.host, ...this.#gateways()])) {
      const patience = new AbortController();
      setTimeout(() => patience.abort(), ANSWER_WITHIN);
      const request = { method: "POST", body, signal: patience.signal };
      const answer = await fetch(`http://${gateway}/code/work?lang=${language.code}`, request).catch(() => null);
      if (answer?.status === 422) {
        this.say(await answer.text().catch(() => ""));
        return null;
      }
      /** @type {Work | null} */
      const work = answer?.ok ? await answer.json().catch(() => null) : null;
      if (!work || ![0, work.pupil].includes(this.#seat.pupil)) continue;
      this.#keeper = gateway;
      this.#clockAhead = work.now - Date.now() / 1000;
      this.handIns = work.handIns;
      this.say(this.#unsent.size > 0 ? t("Saving…") : t("Saved with your teacher"));
      return work;
    }
    this.say(t("Waiting for the teacher's computer"));
    return null;
  }
}

const pause = () => new Promise((wake) => setTimeout(wake, SEND_EVERY));
