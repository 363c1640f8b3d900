// The page at /edit: draw a maze, save it, and offer it to the referee.

import { askForMaze, askForSize, sizeText } from "./editor/cards.js";
import { checker } from "./editor/checker.js";
import { Drafts } from "./editor/drafts.js";
import { Drawing } from "./editor/drawing.js";
import { Easel, ZOOM_STEP } from "./editor/easel.js";
import { offerer } from "./editor/offer.js";
import { blank, isCutAt, LONGEST, parseSaved, resized } from "./editor/sheet.js";
import { verdictOn } from "./editor/verdict.js";
import { capital, sentence } from "./format.js";
import { Maze } from "./game/maze.js";
import { holdPageStill } from "./input/steer.js";
import { t } from "./messages.js";
import { builtinMaps, causeOf, checkMap, titleOf } from "./net/maps.js";
import { settleIn } from "./net/storage.js";
import { textField } from "./ui/dialog.js";
import { button, byId, canvasById, element, fileButton, setShown, setText } from "./ui/dom.js";
import { toast } from "./ui/toast.js";

/** @import { Size } from "./draw/camera.js" */
/** @import { Draft } from "./editor/drafts.js" */
/** @import { Tool } from "./editor/easel.js" */
/** @import { Check, PackedMap } from "./net/wire.js" */

/** @type {Tool[]} */
const TOOLS = ["hedge", "path", "slide"];
/** More than any file that the editor saves, in bytes. */
const LARGEST_SAVED = 2 * LONGEST * LONGEST;

settleIn();
const drafts = new Drafts(
  () => localStorage,
  () => sessionStorage,
);
const drawing = new Drawing(blank(innerWidth < 600 ? { width: 17, height: 17 } : { width: 29, height: 21 }));
const easel = new Easel(canvasById("board"), drawing, changed);
const check = checker(showCheck);
const send = offerer((words) => setText(byId("offer-status"), words));
/** The drawing as it would be played, once the gateway has said so. @type {PackedMap | undefined} */
let playable;
/** @type {{name: string, maze: Maze}[]} */
let builtins = [];

const title = textField("maze-title", t("My maze"));
const currentTitle = () => title.value.trim() || t("My maze");
const offer = button(t("Offer to the referee"), () => playable && send(currentTitle(), playable), { id: "offer", className: "primary" });

/** @param {string} id @param {boolean} enabled */
const enable = (id, enabled) => byId(id).toggleAttribute("disabled", !enabled);

/** @param {{tool?: Tool, mirrored?: boolean}} choice */
function choose({ tool = easel.tool, mirrored = drawing.mirrored }) {
  easel.tool = tool;
  drawing.mirrored = mirrored;
  byId("board").dataset.tool = tool;
  for (const id of TOOLS) byId(id).setAttribute("aria-pressed", String(id === tool));
  byId("mirror").setAttribute("aria-pressed", String(mirrored));
}

function showDrawing() {
  playable = undefined;
  offer.disabled = true;
  enable("undo", drawing.canUndo);
  enable("redo", drawing.canRedo);
  easel.sealed = easel.sealed.filter((cell) => drawing.maze.floor[cell] === 1);
  easel.repaint();
  setText(byId("offer-status"), "");
  check(drawing.maze);
}

function keep() {
  setShown(byId("unsaved"), !drafts.save(title.value, drawing.maze));
}

function changed() {
  keep();
  showDrawing();
}

/** @param {Maze} maze @param {Check | null} answer */
function showCheck(maze, answer) {
  const { words, good, sealed } = verdictOn(maze, answer);
  playable = answer?.map;
  offer.disabled = !playable;
  easel.sealed = sealed;
  easel.repaint();
  setText(byId("verdict"), words);
  byId("verdict").className = good ? "good" : "trouble";
}

/** @param {"undo" | "redo"} way */
function retrace(way) {
  const before = drawing.maze;
  drawing[way]();
  if (drawing.maze === before) return;
  easel.sealed = [];
  changed();
}

/** @param {Size} size */
function resize(size) {
  if (sizeText(size) === sizeText(drawing.maze)) return;
  if (isCutAt(drawing.maze, size)) {
    keep();
    drafts.setAside();
    toast(t("Not all of it fits. The whole drawing is kept under “%s”.", t("Start from…")));
  }
  drawing.replace(resized(drawing.maze, size));
  easel.sealed = [];
  changed();
}

/** @param {string} name @param {Maze} maze */
function turnTo(name, maze) {
  title.value = name || t("My maze");
  drawing.restart(maze);
  easel.sealed = [];
  easel.zoom(0);
  showDrawing();
}

/** @param {Draft} draft */
function resume(draft) {
  drafts.show(draft);
  turnTo(draft.title, draft.maze);
}

/** Begins another draft, and leaves the last as it is. @param {Maze} maze @param {string} [name] */
function start(maze, name = "") {
  const last = drafts.list().find((draft) => drafts.isShown(draft));
  if (last) toast(t("Your last drawing is kept under “%s”.", t("Start from…")));
  drafts.setAside();
  turnTo(name, maze);
  keep();
}

function chooseMaze() {
  const { width, height } = drawing.maze;
  const patterns = [{ name: t("Empty, %d×%d", width, height), maze: blank(drawing.maze) }, ...builtins];
  askForMaze({ drafts, patterns, resume, start });
}

function save() {
  const href = URL.createObjectURL(new Blob([drawing.maze.toString()], { type: "text/plain" }));
  element("a", { href, download: `${currentTitle()}.txt` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The maze in a file as it was drawn, unreachable parts and all. The user is told if there is none. @param {File} file */
async function read(file) {
  const saved = file.size < LARGEST_SAVED && parseSaved(await file.text());
  if (saved) return saved;
  const answer = await checkMap(file);
  if (!answer?.map) {
    toast(causeOf(answer));
    return null;
  }
  for (const warning of answer.warnings ?? []) toast(sentence(warning));
  return Maze.unpack(answer.drawn ?? answer.map);
}

/** @param {File} file */
async function open(file) {
  const maze = await read(file);
  if (maze && Math.max(maze.width, maze.height) > LONGEST) {
    toast(t("That maze is too large to draw on here: the limit is %d×%d. A text editor can change it.", LONGEST, LONGEST));
  } else if (maze) {
    start(maze, titleOf(file));
  }
}

/** @type {Record<string, () => void>} */
const ACTIONS = {
  hedge: () => choose({ tool: "hedge" }),
  path: () => choose({ tool: "path" }),
  slide: () => choose({ tool: "slide" }),
  mirror: () => choose({ mirrored: !drawing.mirrored }),
  undo: () => retrace("undo"),
  redo: () => retrace("redo"),
  "zoom-out": () => easel.zoom(1 / ZOOM_STEP),
  "zoom-in": () => easel.zoom(ZOOM_STEP),
  resize: () => askForSize(drawing.maze, resize),
  "start-from": chooseMaze,
};

/** The action that a key stands for. @param {KeyboardEvent} event */
function shortcutOf({ key, code, ctrlKey, metaKey, shiftKey }) {
  if (!ctrlKey && !metaKey) return { "+": "zoom-in", "=": "zoom-in", "-": "zoom-out" }[key];
  // A layout with no Latin letters has them at their English places.
  const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace("Key", "");
  return { Z: shiftKey ? "redo" : "undo", Y: "redo" }[letter];
}

addEventListener("keydown", (event) => {
  const action = shortcutOf(event);
  if (!action || event.altKey || (event.target instanceof Element && event.target.closest("#maze-title, .dialog"))) return;
  event.preventDefault();
  ACTIONS[action]();
});
for (const [id, act] of Object.entries(ACTIONS)) byId(id).addEventListener("click", act);
easel.onPaint = () => {
  const { canZoomIn, canZoomOut } = easel.viewport;
  enable("zoom-in", canZoomIn);
  enable("zoom-out", canZoomOut);
  enable("slide", canZoomOut);
  if (!canZoomOut && easel.tool === "slide") choose({ tool: "hedge" });
};
title.setAttribute("aria-label", t("The name of your maze"));
title.addEventListener("input", keep);
byId("files").append(
  title,
  fileButton("open", t("[a file] Open…"), (file) => void open(file)),
  button(capital(t("save")), save, { id: "save" }),
  offer,
);
void builtinMaps().then((maps) => {
  builtins = maps.map(({ name, map }) => ({ name, maze: Maze.unpack(map) }));
});

function resumeLatest() {
  const draft = drafts.latest();
  if (draft) resume(draft);
  else showDrawing();
}

// While the page is away, another tab may take its draft further.
addEventListener("pagehide", () => drafts.setAside());
addEventListener("pageshow", ({ persisted }) => persisted && byId("unsaved").hidden && resumeLatest());
holdPageStill();
choose({});
resumeLatest();
