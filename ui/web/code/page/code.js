// The page at /code: a task, its program, and whose they are.

import { t } from "../../page/js/messages.js";
import { recall, settleIn } from "../../page/js/net/storage.js";
import { byId, element, setChildren, setShown, setText } from "../../page/js/ui/dom.js";
import { Register } from "../../page/js/ui/register.js";
import { Seat } from "../../page/js/ui/seat.js";
import { toast } from "../../page/js/ui/toast.js";
import { createEditor } from "./editor.js";
import { Folder, PupilFolder } from "./folder.js";
import { Runner } from "./runner.js";

/** @import { Editor } from "./editor.js" */
/** @import { Language } from "./sandbox.js" */

/** @type {{tasks: {name: string, text: string, hints: Record<Language, string[]> | null}[], libraries: string, hasClass: boolean}} */
const course = JSON.parse(document.body.dataset.course ?? "");
const STARTERS = { python: 'def move(game):\n    return "up"\n', javascript: 'function move(game) {\n  return "up";\n}\n' };
const NAMES = `me.x · me.y · me.cell · pigeon · pigeons · rivals · facing · can_go(way) · next_cell(way) · way_to(cell) ·
  neighbours(cell) · is_wall(cell) · distance(a, b) · mark(cell, "red") · maze · step · time_left`;

const [tasks, languages] = ["task", "tongue"].map((id) => /** @type {HTMLSelectElement} */ (byId(id)));
const language = () => /** @type {Language} */ (languages.value);

settleIn();
const seat = new Seat("play");
seat.link.homing = true; // work that has not been sent is stored under this address
const register = new Register(seat);
/** @type {Editor} */
let editor;
/** @type {Runner} */
let runner;
/** Null while it is not known whose turn it is. @type {Folder | null} */
let folder = null;
/** @type {Folder | null} */
let opening = null;
/** Changes whenever someone else may be at the device. */
let who = "";

function draft(solved = folder?.find(tasks.value, language())?.solved ?? false) {
  return { task: tasks.value, language: language(), source: editor.text(), solved, saved: 0 };
}

async function run() {
  const [ran, owner] = [draft(), folder];
  const solved = owner ? await runner.run(ran.task, ran.language) : undefined;
  if (solved !== undefined && owner === folder) owner?.save(draft(solved));
}

async function handIn() {
  if (!(folder instanceof PupilFolder)) return;
  toast((await folder.handIn(draft())) ? t("Handed in") : t("The game cannot be reached just now. Try again in a moment."));
}

function playLive() {
  if (!seat.link.live) seat.welcome();
  void runner.steer(language());
}

function showFolder() {
  const drafts = [...(folder?.drafts.values() ?? [])];
  course.tasks.forEach(({ name }, i) => {
    const solved = drafts.some((draft) => draft.task === name && draft.solved);
    const handedIn = folder?.handIns[name];
    const verdict = !handedIn?.feedback ? "" : handedIn.solved ? " ✓" : " ✗";
    setText(tasks.options[i], `${i + 1}. ${name}${handedIn ? ` · ${t("Handed in")}${verdict}` : solved ? " ✓" : ""}`);
  });
  const handedIn = folder?.handIns[tasks.value];
  const feedback = handedIn?.waiting ? t("not marked yet") : handedIn?.feedback;
  setText(byId("saved"), folder?.status ?? "");
  setText(byId("opening"), folder ? "" : (opening?.status ?? ""));
  setText(byId("mark"), handedIn ? [t("Handed in"), feedback].filter(Boolean).join(": ") : "");
  setShown(byId("hand-in"), folder instanceof PupilFolder);
  setShown(byId("bench"), folder !== null);
}

/** A task that is new begins with the latest program, since each builds on the one before. */
function openTask() {
  const { text, hints } = course.tasks[tasks.selectedIndex];
  const latest = [...(folder?.drafts.values() ?? [])].filter((draft) => draft.language === language()).pop();
  editor.open((folder?.find(tasks.value, language()) ?? latest)?.source ?? STARTERS[language()], language());
  runner.reset();
  runner.warm(language());
  if (folder) void runner.preview(tasks.value);
  setText(byId("goal"), text);
  /** @param {string} hint @param {number} i */
  const folded = (hint, i) => element("details", {}, element("summary", {}, t("Hint %d", i + 1)), hint);
  const names = language() === "python" ? NAMES : NAMES.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
  const reference = element("details", { translate: false }, element("summary", {}, "game."), names);
  setChildren(byId("hints"), ...(hints?.[language()] ?? []).map(folded), reference);
  showFolder();
}

/** Leaves nothing of the last person's work in sight. */
function putAway() {
  opening?.close();
  [folder, opening, who] = [null, null, ""];
  runner.forget();
  setText(byId("own-name"), "");
  tasks.selectedIndex = 0;
  openTask();
}

/** @param {string} next who is at the device @param {() => Folder} make */
async function handOver(next, make) {
  if (next === who) return;
  putAway();
  const made = make();
  [opening, who] = [made, next];
  made.onChange = showFolder;
  await made.open();
  if (opening !== made) return;
  folder = made;
  const latest = [...made.drafts.values()].filter((draft) => course.libraries || draft.language === "javascript").pop();
  if (latest) [tasks.value, languages.value] = [latest.task, latest.language];
  openTask();
}

const openDeviceFolder = () => handOver("device", () => new Folder(`device ${recall("turn")}`));

function followSeat() {
  if (!seat.state) return;
  const { game, you } = seat.state;
  if (!game.hasClass) void openDeviceFolder();
  else if (you.unlisted) void handOver(you.seat, () => new Folder(`seat ${game.id} ${you.seat}`));
  else void handOver(`${game.id} ${you.seat} ${you.name}`, () => new PupilFolder(() => seat.state?.game.gateways ?? []));
  setText(byId("own-name"), you.name);
}

/** @param {number} now */
function everyFrame(now) {
  requestAnimationFrame(everyFrame);
  if (!seat.state && opening && who !== "device") putAway();
  seat.link.client.tick(performance.now());
  seat.link.flush();
  runner.playback.tick(now);
}

async function start() {
  setChildren(tasks, ...course.tasks.map(({ name }) => element("option", { value: name })));
  editor = await createEditor(byId("editor"), course.libraries, { label: t("Your program"), changed: () => folder?.save(draft()), run });
  runner = new Runner(course.libraries, editor, seat.link);
  for (const list of [tasks, languages]) list.onchange = openTask;
  byId("run").onclick = run;
  byId("stop").onclick = () => runner.stop();
  byId("live").onclick = playLive;
  byId("hand-in").onclick = handIn;
  byId("own").append(register.button);
  seat.onFrame = (frame) => {
    register.update(frame);
    followSeat();
  };
  if (course.hasClass) seat.welcome();
  else void openDeviceFolder();
  requestAnimationFrame(everyFrame);
}

void start();
