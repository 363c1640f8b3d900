// The page at /edit: draw a maze, save it, and offer it to the referee.

import { checker } from "./editor/checker.js";
import { Drawing } from "./editor/drawing.js";
import { Easel } from "./editor/easel.js";
import { offerer } from "./editor/offer.js";
import { sentence } from "./format.js";
import { Maze } from "./game/maze.js";
import { holdPageStill } from "./input/steer.js";
import { text } from "./messages.js";
import { builtinMaps, causeOf, checkMap, titleOf } from "./net/maps.js";
import { recall, remember, settleIn } from "./net/storage.js";
import { textField } from "./ui/dialog.js";
import { button, byId, canvasById, element, fileButton, setText, translatePage } from "./ui/dom.js";
import { toast } from "./ui/toast.js";

/** @import { Check, PackedMap } from "./net/wire.js" */

const BLANK_SIZES = [
  [17, 11],
  [29, 21],
  [41, 21],
  [57, 21],
];
/** Beyond this many cells a side, a cell is too small to hit. */
const LARGEST = 128;
/** The floor cells that make a good game for one player. */
const ROOM_EACH = 20;

settleIn();
translatePage();
const narrow = innerWidth < 600;
const drawing = new Drawing(
  /^[#.\n]+$/.test(recall("draft")) ? Maze.parse(recall("draft")) : Drawing.blank(narrow ? 17 : 29, narrow ? 17 : 21),
);
const easel = new Easel(canvasById("board"), drawing, changed);
const check = checker(showCheck);
const send = offerer((words) => setText(byId("offer-status"), words));
/** The drawing as it would be played, once the gateway has said so. @type {PackedMap | undefined} */
let playable;

const title = textField("maze-title", recall("title") || text.myMaze);
title.addEventListener("input", () => remember("title", title.value));
const currentTitle = () => title.value.trim() || text.myMaze;
const tools = {
  hedge: button(text.hedge, () => choose({ floor: false }), { id: "hedge" }),
  path: button(text.path, () => choose({ floor: true }), { id: "path" }),
  mirror: button(text.mirror, () => choose({ mirrored: !drawing.mirrored }), { id: "mirror" }),
  undo: button(text.undo, undo, { id: "undo" }),
};
const offer = button(text.offerToReferee, () => playable && send(currentTitle(), playable), { id: "offer", className: "primary" });

/** @param {{floor?: boolean, mirrored?: boolean}} choice */
function choose({ floor = easel.floor, mirrored = drawing.mirrored }) {
  easel.floor = floor;
  drawing.mirrored = mirrored;
  tools.hedge.setAttribute("aria-pressed", String(!floor));
  tools.path.setAttribute("aria-pressed", String(floor));
  tools.mirror.setAttribute("aria-pressed", String(mirrored));
}

function changed() {
  playable = undefined;
  offer.disabled = true;
  tools.undo.disabled = !drawing.canUndo;
  easel.sealed = easel.sealed.filter((cell) => drawing.maze.floor[cell] === 1);
  easel.repaint();
  setText(byId("offer-status"), "");
  remember("draft", drawing.maze.toString());
  check(drawing.maze);
}

function undo() {
  drawing.undo();
  easel.sealed = [];
  changed();
}

/** @param {Maze} maze */
function startFrom(maze) {
  drawing.replace(maze);
  easel.sealed = [];
  changed();
}

/** @param {Maze} maze @param {Check | null} answer */
function showCheck(maze, answer) {
  playable = answer?.map;
  const played = playable && Maze.unpack(playable);
  const sameSize = played?.width === maze.width && played.height === maze.height;
  easel.sealed = sameSize ? [...maze.floor.keys()].filter((cell) => maze.floor[cell] > played.floor[cell]) : [];
  easel.repaint();
  offer.disabled = !playable;

  const warnings = easel.sealed.length > 0 ? [text.sealedOff({ count: easel.sealed.length })] : (answer?.warnings ?? []).map(sentence);
  const room = Math.ceil((played?.floor.reduce((sum, open) => sum + open, 0) ?? 0) / ROOM_EACH);
  const verdict = byId("verdict");
  if (played)
    setText(verdict, warnings.length > 0 ? warnings.join(" ") : text.loads({ width: played.width, height: played.height, count: room }));
  else setText(verdict, causeOf(answer));
  verdict.className = played && warnings.length === 0 ? "good" : "trouble";
}

function save() {
  const href = URL.createObjectURL(new Blob([drawing.maze.toString()], { type: "text/plain" }));
  element("a", { href, download: `${currentTitle()}.txt` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {File} file */
async function open(file) {
  const answer = await checkMap(file);
  if (!answer?.map) {
    toast(causeOf(answer));
  } else if (Math.max(answer.map.width, answer.map.height) > LARGEST) {
    toast(text.tooLargeToEdit({ side: LARGEST }));
  } else {
    for (const warning of answer.warnings ?? []) toast(sentence(warning));
    title.value = titleOf(file);
    remember("title", title.value);
    startFrom(Maze.unpack(answer.map));
  }
}

function startingPoints() {
  const select = element("select", { id: "start-from" }, element("option", {}, text.startFrom));
  const mazes = BLANK_SIZES.map(([width, height]) => Drawing.blank(width, height));
  select.setAttribute("aria-label", text.startFrom);
  select.append(...mazes.map(({ width, height }) => element("option", { value: `${width}x${height}` }, text.blankMaze({ width, height }))));
  void builtinMaps().then((builtins) => {
    mazes.push(...builtins.map(({ map }) => Maze.unpack(map)));
    select.append(...builtins.map(({ name }) => element("option", {}, name)));
  });
  select.addEventListener("change", () => {
    if (select.selectedIndex > 0) startFrom(mazes[select.selectedIndex - 1]);
    select.selectedIndex = 0;
  });
  return select;
}

title.setAttribute("aria-label", text.mazeTitle);
byId("brushes").append(...Object.values(tools), startingPoints());
byId("files").append(
  title,
  fileButton("open", text.open, (file) => void open(file)),
  button(text.save, save, { id: "save" }),
  offer,
);
addEventListener("keydown", ({ ctrlKey, metaKey, key, target }) => (ctrlKey || metaKey) && key === "z" && target !== title && undo());
holdPageStill();
choose({});
changed();
