// The page at /edit: draw a maze, save it, and offer it to the referee.

import { checker } from "./editor/checker.js";
import { Drawing } from "./editor/drawing.js";
import { Easel } from "./editor/easel.js";
import { offerer } from "./editor/offer.js";
import { capital, sentence } from "./format.js";
import { Maze } from "./game/maze.js";
import { holdPageStill } from "./input/steer.js";
import { plural, t } from "./messages.js";
import { builtinMaps, causeOf, checkMap, titleOf } from "./net/maps.js";
import { recall, remember, settleIn } from "./net/storage.js";
import { textField } from "./ui/dialog.js";
import { button, byId, canvasById, element, fileButton, setText } from "./ui/dom.js";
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
const narrow = innerWidth < 600;
const drawing = new Drawing(
  /^[#.\n]+$/.test(recall("draft")) ? Maze.parse(recall("draft")) : Drawing.blank(narrow ? 17 : 29, narrow ? 17 : 21),
);
const easel = new Easel(canvasById("board"), drawing, changed);
const check = checker(showCheck);
const send = offerer((words) => setText(byId("offer-status"), words));
/** The drawing as it would be played, once the gateway has said so. @type {PackedMap | undefined} */
let playable;

const title = textField("maze-title", recall("title") || t("My maze"));
title.addEventListener("input", () => remember("title", title.value));
const currentTitle = () => title.value.trim() || t("My maze");
const tools = {
  hedge: button(t("Hedge"), () => choose({ floor: false }), { id: "hedge" }),
  path: button(t("[not hedge] Path"), () => choose({ floor: true }), { id: "path" }),
  mirror: button(t("Mirror"), () => choose({ mirrored: !drawing.mirrored }), { id: "mirror" }),
  undo: button(t("Undo"), undo, { id: "undo" }),
};
const offer = button(t("Offer to the referee"), () => playable && send(currentTitle(), playable), { id: "offer", className: "primary" });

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

  const warnings =
    easel.sealed.length > 0
      ? [
          plural(
            easel.sealed.length,
            "Nobody can reach the cell marked ×. Open a way in, or the game will fill it with hedge.",
            "Nobody can reach the %d cells marked ×. Open a way in, or the game will fill that part with hedge.",
            easel.sealed.length,
          ),
        ]
      : (answer?.warnings ?? []).map(sentence);
  const room = Math.ceil((played?.floor.reduce((sum, open) => sum + open, 0) ?? 0) / ROOM_EACH);
  const verdict = byId("verdict");
  if (played)
    setText(
      verdict,
      warnings.length > 0
        ? warnings.join(" ")
        : plural(
            room,
            "Ready to play: %d×%d, with room for about %d player.",
            "Ready to play: %d×%d, with room for about %d players.",
            played.width,
            played.height,
            room,
          ),
    );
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
    toast(t("That maze is too large to draw on here: the limit is %d×%d. A text editor can change it.", LARGEST, LARGEST));
  } else {
    for (const warning of answer.warnings ?? []) toast(sentence(warning));
    title.value = titleOf(file);
    remember("title", title.value);
    startFrom(Maze.unpack(answer.map));
  }
}

function startingPoints() {
  const select = element("select", { id: "start-from" }, element("option", {}, t("Start from…")));
  const mazes = BLANK_SIZES.map(([width, height]) => Drawing.blank(width, height));
  select.setAttribute("aria-label", t("Start from…"));
  select.append(...mazes.map(({ width, height }) => element("option", { value: `${width}x${height}` }, t("Empty, %d×%d", width, height))));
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

title.setAttribute("aria-label", t("The name of your maze"));
byId("brushes").append(...Object.values(tools), startingPoints());
byId("files").append(
  title,
  fileButton("open", t("[a file] Open…"), (file) => void open(file)),
  button(capital(t("save")), save, { id: "save" }),
  offer,
);
addEventListener("keydown", ({ ctrlKey, metaKey, key, target }) => (ctrlKey || metaKey) && key === "z" && target !== title && undo());
holdPageStill();
choose({});
changed();
