// The page at /: one player's seat.

import { sideBySide } from "./format.js";
import { NONE } from "./game/maze.js";
import { holdPageStill, steerByGamepad, steerByKeys, steerByPad, steerBySwipes } from "./input/steer.js";
import { gameTitle } from "./language.js";
import { modeText, text } from "./messages.js";
import { recall, remember, settleIn } from "./net/storage.js";
import { askForCode, couldTakeControls } from "./referee/code.js";
import { Desk } from "./referee/desk.js";
import { askForName, choice, question } from "./ui/dialog.js";
import { byId, element, iconButton, setChildren, setShown, setText, translatePage } from "./ui/dom.js";
import { languageChooser } from "./ui/languages.js";
import { Register } from "./ui/register.js";
import { portrait } from "./ui/scoreboard.js";
import { everyFrame, Screen, toggleFullScreen } from "./ui/screen.js";
import { Seat } from "./ui/seat.js";

/** @import { Standing, View } from "./game/view.js" */
/** @import { State } from "./game/state.js" */

const LISTED = 40;
const touchScreen = matchMedia("(pointer: coarse)");

settleIn();
translatePage();
const seat = new Seat("play");
const screen = new Screen(LISTED);
const desk = new Desk(seat);
const register = new Register(seat);
/** @type {Standing | undefined} */
let shownOwn;

/** @param {number} direction */
function steer(direction) {
  seat.link.client.steer(direction, performance.now());
  seat.link.flush();
}

function padShown() {
  return recall("pad") === "" ? touchScreen.matches : recall("pad") === "on";
}

function applyChoices() {
  document.body.classList.toggle("with-pad", padShown());
  screen.board.whole = recall("zoom") === "whole";
}

/** @param {"zoom" | "pad"} key @param {string} value */
function prefer(key, value) {
  remember(key, value);
  applyChoices();
}

function openMenu() {
  const { state } = seat;
  const rename = () => askForName(text.changeName, state?.you.name ?? "", (name) => seat.rename(name));
  const { whole } = screen.board;
  const choices = element(
    "div",
    { className: "choices" },
    choice("rename", text.changeName, state?.missing?.length ? () => register.open() : rename),
    choice("zoom", whole ? text.followRunner : text.wholeMaze, () => prefer("zoom", whole ? "" : "whole")),
    choice("toggle-pad", padShown() ? text.hidePad : text.showPad, () => prefer("pad", padShown() ? "off" : "on")),
    document.fullscreenEnabled && choice("full-screen", text.fullScreen, toggleFullScreen),
    element("a", { className: "button", href: "/edit" }, text.drawAMaze),
    languageChooser(),
    state && couldTakeControls(state) && choice("use-code", text.useCode, () => askForCode(seat)),
  );
  const help = [modeText(state?.round.mode ?? "classic").rule, touchScreen.matches ? text.steerByTouch : text.steerByKeys].map((line) =>
    element("p", {}, line),
  );
  question.show({ title: gameTitle(state?.game.title ?? "") || text.maze, body: [...help, choices], dismiss: text.backToGame });
}

/** @param {View} view */
function showOwn({ own, mode, standings }) {
  const player = own?.player;
  if (!player || player === shownOwn) return;
  if (player.seat !== shownOwn?.seat || player.team !== shownOwn.team) setChildren(byId("own-portrait"), portrait(player, 96));
  shownOwn = player;
  const { name, score, rank, total = 0 } = player;
  const points = (mode === "classic" ? text.pigeons : text.points)({ count: score });
  const place = score > 0 && standings.length > 1 && text.place({ count: rank });
  setText(byId("own-name"), name);
  setText(byId("own-score"), sideBySide(points, place));
  setText(byId("own-total"), total > score ? text.inAll({ count: total }) : "");
}

/** @param {State} state */
function showHint({ you, game, round }) {
  const start = game.referee ? text.waitingFor({ name: game.referee }) : text.startsSoon;
  setText(byId("hint"), [touchScreen.matches ? text.warmUpByTouch : text.warmUpByKeys, you.refereeing ? "" : start].join(" "));
  setShown(byId("hint"), round.status === "waiting");
}

byId("tools").append(desk.button, screen.sound.button, iconButton("menu", "menu", text.menu, openMenu));
holdPageStill();
steerByKeys(steer);
steerBySwipes(document.body, steer);
steerByPad(byId("pad"), steer);
const pollGamepads = steerByGamepad(steer);
// A hidden page gets no frames, so its runner would seem to run on the spot.
document.addEventListener("visibilitychange", () => document.hidden && steer(NONE));

seat.onFrame = () => {
  desk.update();
  register.update();
  if (seat.state) showHint(seat.state);
};
applyChoices();
touchScreen.addEventListener("change", applyChoices);
seat.welcome();
everyFrame((now) => {
  const { client } = seat.link;
  pollGamepads();
  client.tick(now);
  seat.link.flush();
  const view = client.view(now);
  if (!view) return;
  screen.show(view, now);
  showOwn(view);
});
