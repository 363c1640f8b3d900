// The drawings that a browser keeps. Each has a key of its own, and at most one tab that may
// write it: its holder. Any other tab that changes it gets a copy, so none overwrites another.

import { randomWord } from "../net/storage.js";
import { parseSaved } from "./sheet.js";

/** @import { Maze } from "../game/maze.js" */

/** @typedef {{key: string, title: string, maze: Maze, saved: number}} Draft */
/** @typedef {{title: string, drawing: string, saved: number, holder?: string}} Entry */
/** @typedef {Pick<Storage, "length" | "key" | "getItem" | "setItem" | "removeItem">} Shelf */

const PREFIX = "maze.draft.";
/** In the tab's own storage: the key of the draft that it shows. */
const SHOWN = "maze.shown-draft";
/** Where the first editor kept its only draft. */
const SOLE = { drawing: "maze.draft", title: "maze.title" };

/** One tab's use of the drafts. */
export class Drafts {
  #browser;
  #tab;
  #holder = randomWord();
  /** The key of the draft on show, or "" while the drawing has none. */
  #key = "";

  /** Either function may throw, as where storage is forbidden. @param {() => Shelf} browser shared by all tabs @param {() => Shelf} tab outlasts a reload */
  constructor(browser, tab) {
    this.#browser = browser;
    this.#tab = tab;
    attempt(() => this.#takeOverSole());
  }

  /** The latest first. @returns {Draft[]} */
  list() {
    const keys = attempt(() => Array.from({ length: this.#browser().length }, (_, i) => this.#browser().key(i) ?? "")) ?? [];
    const drafts = keys.flatMap((key) => (key.startsWith(PREFIX) && this.#draft(key)) || []);
    return drafts.sort((a, b) => b.saved - a.saved);
  }

  /** The draft that this tab last showed, or else the browser's latest. @returns {Draft | undefined} */
  latest() {
    return this.#draft(attempt(() => this.#tab().getItem(SHOWN)) ?? "") ?? this.list()[0];
  }

  /** @param {Draft} draft */
  isShown(draft) {
    return draft.key === this.#key;
  }

  /** Turns to a draft, and holds it if it is free and has not changed since it was read. @param {Draft} draft */
  show({ key, saved }) {
    this.setAside();
    this.#turnTo(key);
    const entry = this.#read(key);
    if (entry?.saved === saved && !entry.holder) this.#write(key, { ...entry, holder: this.#holder });
  }

  /** Leaves the draft on show as it is, for any tab to take up. The next save starts another. */
  setAside() {
    const entry = this.#read(this.#key);
    if (entry?.holder === this.#holder) this.#write(this.#key, { ...entry, holder: undefined });
    this.#key = "";
  }

  /** @param {string} title @param {Maze} maze @returns {boolean} whether the browser took it */
  save(title, maze) {
    if (this.#read(this.#key)?.holder !== this.#holder) this.#turnTo(PREFIX + randomWord());
    return this.#write(this.#key, { title, drawing: maze.toString(), saved: Date.now(), holder: this.#holder });
  }

  /** @param {Draft} draft */
  delete({ key }) {
    attempt(() => this.#browser().removeItem(key));
  }

  /** @param {string} key */
  #turnTo(key) {
    this.#key = key;
    attempt(() => this.#tab().setItem(SHOWN, key));
  }

  #takeOverSole() {
    const shelf = this.#browser();
    const [drawing, title] = [shelf.getItem(SOLE.drawing), shelf.getItem(SOLE.title) ?? ""];
    if (!drawing || !this.#write(PREFIX + randomWord(), { title, drawing, saved: Date.now() })) return;
    for (const key of Object.values(SOLE)) shelf.removeItem(key);
  }

  /** @param {string} key @returns {Draft | undefined} */
  #draft(key) {
    const entry = this.#read(key);
    const maze = entry && parseSaved(String(entry.drawing));
    return maze ? { key, title: String(entry.title), maze, saved: Number(entry.saved) } : undefined;
  }

  /** @param {string} key @returns {Entry | null | undefined} */
  #read(key) {
    return attempt(() => JSON.parse(this.#browser().getItem(key) ?? "null"));
  }

  /** @param {string} key @param {Entry} entry */
  #write(key, entry) {
    const written = attempt(() => {
      this.#browser().setItem(key, JSON.stringify(entry));
      return true;
    });
    return written ?? false;
  }
}

/** Storage may be forbidden, full or damaged. @template Result @param {() => Result} use @returns {Result | undefined} */
function attempt(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}
