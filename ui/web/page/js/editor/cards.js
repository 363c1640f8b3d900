// What the editor asks: the size of the maze, and which maze to draw on.

import { paintArea } from "../draw/hedges.js";
import { currentTheme } from "../draw/theme.js";
import { capital } from "../format.js";
import { t } from "../messages.js";
import { choice, labelled, question } from "../ui/dialog.js";
import { button, byId, element, iconButton } from "../ui/dom.js";
import { LONGEST, SHORTEST } from "./sheet.js";

/** @import { Size } from "../draw/camera.js" */
/** @import { Maze } from "../game/maze.js" */
/** @import { Draft, Drafts } from "./drafts.js" */

const USUAL_SIZES = [
  { width: 17, height: 11 },
  { width: 29, height: 21 },
  { width: 41, height: 21 },
  { width: 57, height: 21 },
];
/** About how wide a maze's picture is, in pixels. */
const PICTURE = 240;

/** @param {Size} size */
export const sizeText = ({ width, height }) => `${width}×${height}`;

/** @param {Size} now @param {(size: Size) => void} chosen */
export function askForSize(now, chosen) {
  /** @param {string} id @param {number} cells */
  const side = (id, cells) => element("input", { id, type: "number", min: String(SHORTEST), max: String(LONGEST), value: String(cells) });
  const [width, height] = [side("width", now.width), side("height", now.height)];
  const usual = USUAL_SIZES.map((size) => choice(`size-${size.width}`, sizeText(size), () => chosen(size)));
  question.show({
    title: t("Size"),
    body: [
      element("div", { className: "pairs" }, ...usual),
      element("div", { className: "pairs" }, labelled(t("Width"), width), labelled(t("Height"), height)),
    ],
    action: capital(t("change")),
    act: () => chosen({ width: width.valueAsNumber || now.width, height: height.valueAsNumber || now.height }),
    dismiss: capital(t("cancel")),
  });
}

/**
 * @typedef {object} Gallery
 * @property {Drafts} drafts
 * @property {{name: string, maze: Maze}[]} patterns to start a new drawing from
 * @property {(draft: Draft) => void} resume
 * @property {(maze: Maze) => void} start
 */

/** @param {Gallery} gallery */
export function askForMaze(gallery) {
  const { drafts, patterns, resume, start } = gallery;
  const kept = drafts.list().map((draft, i) => {
    const when = new Date(draft.saved).toLocaleString(document.documentElement.lang, { dateStyle: "short", timeStyle: "short" });
    const open = tile(`draft-${i}`, draft.title || t("My maze"), draft.maze, () => resume(draft));
    open.append(element("small", {}, when));
    open.setAttribute("aria-current", String(drafts.isShown(draft)));
    const remove = iconButton(`delete-${i}`, "close", t("Delete for good"), () => askToDelete(gallery, draft));
    return element("div", { className: "draft" }, open, !drafts.isShown(draft) && remove);
  });
  question.show({
    title: t("Start from…"),
    body: [
      kept.length > 0 && element("h3", {}, t("On this device")),
      kept.length > 0 && element("div", { className: "gallery" }, ...kept),
      element("h3", {}, t("A new drawing")),
      element("div", { className: "gallery" }, ...patterns.map(({ name, maze }, i) => tile(`pattern-${i}`, name, maze, () => start(maze)))),
    ],
    dismiss: capital(t("cancel")),
  });
  byId("prompt").scrollTo(0, 0); // focus has gone to the end
}

/** @param {Gallery} gallery @param {Draft} draft */
function askToDelete(gallery, draft) {
  const remove = () => {
    gallery.drafts.delete(draft);
    askForMaze(gallery);
  };
  question.show({
    title: draft.title || t("My maze"),
    body: [pictureOf(draft.maze)],
    buttons: [button(t("Delete for good"), remove, { id: "delete" })],
    dismiss: capital(t("cancel")),
  });
}

/** @param {string} id @param {string} name @param {Maze} maze @param {() => void} act */
function tile(id, name, maze, act) {
  const made = choice(id, "", act);
  made.append(pictureOf(maze), element("span", { className: "name" }, name));
  return made;
}

/** @param {Maze} maze */
function pictureOf(maze) {
  const cell = Math.ceil(PICTURE / Math.max(maze.width, maze.height));
  const picture = paintArea(maze, { x: 0, y: 0, width: maze.width, height: maze.height }, cell, currentTheme());
  return Object.assign(picture, { className: "preview" });
}
