import assert from "node:assert/strict";
import { test } from "node:test";
import { Drafts } from "../page/js/editor/drafts.js";
import { blank } from "../page/js/editor/sheet.js";

/** A stand-in for a browser's Storage. */
class Shelf {
  /** @param {Iterable<[string, string]>} [items] */
  constructor(items) {
    this.items = new Map(items);
  }
  get length() {
    return this.items.size;
  }
  key = (/** @type {number} */ i) => [...this.items.keys()][i] ?? null;
  getItem = (/** @type {string} */ key) => this.items.get(key) ?? null;
  setItem = (/** @type {string} */ key, /** @type {string} */ value) => void this.items.set(key, value);
  removeItem = (/** @type {string} */ key) => void this.items.delete(key);
}

/** A tab with the editor, whose drawings differ only by their titles. */
class Tab {
  /** @param {Shelf} browser @param {Shelf} [own] */
  constructor(browser, own = new Shelf()) {
    this.browser = browser;
    this.own = own;
    this.drafts = new Drafts(
      () => browser,
      () => own,
    );
    const latest = this.drafts.latest();
    if (latest) this.drafts.show(latest);
    this.opened = latest?.title;
  }

  /** @param {string} title */
  draw(title) {
    this.drafts.save(title, blank({ width: 5, height: 3 }));
    return this;
  }

  reloaded() {
    this.drafts.setAside();
    return new Tab(this.browser, this.own);
  }

  get titles() {
    return this.drafts
      .list()
      .map(({ title }) => title)
      .sort();
  }
}

test("each tab comes back to its own drawing", () => {
  const browser = new Shelf();
  const first = new Tab(browser).draw("first");
  const second = new Tab(browser).draw("second");

  assert.deepEqual([first.reloaded().opened, second.reloaded().opened], ["first", "second"]);
});

test("a duplicated tab does not overwrite its original", () => {
  const original = new Tab(new Shelf()).draw("original").reloaded();

  new Tab(original.browser, new Shelf(original.own.items)).draw("copy");

  assert.equal(original.reloaded().opened, "original");
});

test("a tab that shows an older state does not overwrite a newer one that was closed", () => {
  const browser = new Shelf();
  const first = new Tab(browser).draw("old");
  const second = new Tab(browser);
  first.draw("new").drafts.setAside();

  assert.deepEqual(second.draw("other").titles, ["new", "other"]);
});

test("a drawing that is taken up another day stays one draft", () => {
  const browser = new Shelf();
  new Tab(browser).draw("Monday").drafts.setAside();

  assert.deepEqual(new Tab(browser).draw("Tuesday").titles, ["Tuesday"]);
});

test("a new drawing leaves the last one", () => {
  const tab = new Tab(new Shelf()).draw("last");

  tab.drafts.setAside();

  assert.deepEqual(tab.draw("next").titles, ["last", "next"]);
});

test("the first editor's draft becomes one draft", () => {
  const browser = new Shelf(Object.entries({ "maze.draft": "####\n#..#\n####\n", "maze.title": "Den" }));

  assert.deepEqual(new Tab(browser).reloaded().titles, ["Den"]);
});

test("a damaged draft hides no other", () => {
  const browser = new Shelf(Object.entries({ "maze.draft.a": "{", "maze.draft.b": "7" }));

  assert.deepEqual(new Tab(browser).draw("sound").titles, ["sound"]);
});

test("a browser that forbids storage is found out", () => {
  const forbidden = () => assert.fail("forbidden");

  assert.equal(new Drafts(forbidden, forbidden).save("", blank({ width: 5, height: 3 })), false);
});
