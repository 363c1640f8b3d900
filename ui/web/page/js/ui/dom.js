// Building the page. Text only ever enters it as text nodes, never as markup.

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  setChildren(made, ...children);
  return made;
}

/** @param {Element} parent @param {Child[]} children */
export function setChildren(parent, ...children) {
  parent.replaceChildren(...children.flatMap((child) => child || []));
}

/** @param {string} id */
export function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

/** @param {string} id */
export function canvasById(id) {
  return /** @type {HTMLCanvasElement} */ (byId(id));
}

/** What setText last wrote. The node itself may hold a translator's version. @type {WeakMap<Element, string>} */
const written = new WeakMap();

/** Changes a node's text, if it is new, so that it may be called on every frame. @param {Element} node @param {string} words */
export function setText(node, words) {
  if (written.get(node) === words) return;
  written.set(node, words);
  node.textContent = words;
}

/** Likewise shows or hides it. @param {HTMLElement} node @param {boolean | undefined} shown */
export function setShown(node, shown) {
  if (node.hidden === Boolean(shown)) node.hidden = !shown;
}

/** @param {string} label @param {() => void} act @param {Partial<HTMLButtonElement>} [properties] */
export function button(label, act, properties = {}) {
  const made = element("button", { type: "button", ...properties }, label);
  made.addEventListener("click", ({ detail }) => {
    if (detail > 0) made.blur(); // after a pointer's click, the keys are the game's again
    act();
  });
  return made;
}

/** Outlines on a grid of 24. */
const ICONS = {
  soundOn: "M4 9v6h4l5 4V5L8 9ZM16.5 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12",
  soundOff: "M4 9v6h4l5 4V5L8 9ZM17 9.5l5 5M22 9.5l-5 5",
  menu: "M4 6h16M4 12h16M4 18h16",
  whistle: "M9 8h13v4l-7.3 1.5A6 6 0 1 1 9 8ZM9 14v.1M12 4.5V3M16 5l1-1.5",
  fullScreen: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  play: "M8 5l11 7-11 7Z",
  pause: "M8 5v14M16 5v14",
  stepBack: "M6 6v12M18 6l-8 6 8 6Z",
  stepOn: "M18 6v12M6 6l8 6-8 6Z",
  close: "M6 6l12 12M18 6L6 18",
};

/** A button that shows an icon, and tells its label. @param {string} id @param {keyof typeof ICONS} icon @param {string} label @param {() => void} act */
export function iconButton(id, icon, label, act) {
  const made = button("", act, { id, className: "icon", title: label });
  made.setAttribute("aria-label", label);
  setIcon(made, icon);
  return made;
}

/** @param {HTMLElement} node @param {keyof typeof ICONS} icon */
export function setIcon(node, icon) {
  const [svg, path] = ["svg", "path"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  svg.setAttribute("viewBox", "0 0 24 24");
  path.setAttribute("d", ICONS[icon]);
  svg.append(path);
  node.replaceChildren(svg);
}

/** A button that asks for files. @param {string} id @param {string} label @param {(...files: File[]) => void} chosen @param {boolean} [multiple] */
export function fileButton(id, label, chosen, multiple = false) {
  const input = element("input", { id, type: "file", multiple, className: "unseen" });
  input.addEventListener("change", () => {
    if (input.files?.length) chosen(...input.files);
    input.value = ""; // so that the same file may be chosen again
  });
  return element("label", { className: "button" }, label, input);
}

/**
 * Keeps a parent's children in step with a list. A row lasts as long as its key
 * does, so a button is never replaced in the middle of a click.
 * @template Item
 * @param {Element} parent
 * @param {(item: Item) => string} keyOf
 * @param {(item: Item) => {node: Element, update?: (item: Item) => void}} makeRow
 * @returns {(items: Item[]) => void}
 */
export function keyedList(parent, keyOf, makeRow) {
  /** @type {Map<string, ReturnType<typeof makeRow>>} */
  let rows = new Map();
  return (items) => {
    const old = rows;
    rows = new Map(items.map((item) => [keyOf(item), old.get(keyOf(item)) ?? makeRow(item)]));
    for (const [key, { node }] of old) {
      if (!rows.has(key)) node.remove();
    }
    let next = parent.firstElementChild;
    for (const item of items) {
      const row = rows.get(keyOf(item));
      row?.update?.(item);
      if (row?.node === next) next = row.node.nextElementSibling;
      else if (row) parent.insertBefore(row.node, next);
    }
  };
}
