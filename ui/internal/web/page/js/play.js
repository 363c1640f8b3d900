// The page at /: one player's seat.

import { NONE } from "./game/maze.js";
import { holdPageStill, steerByGamepad, steerByKeys, steerByPad, steerBySwipes } from "./input/steer.js";
import { text } from "./messages.js";
import { recall, remember, settleIn } from "./net/storage.js";
import { Desk } from "./referee/desk.js";
import { askForName, question } from "./ui/dialog.js";
import { button, byId, element, iconButton, setChildren, setShown, setText, translatePage } from "./ui/dom.js";
import { portrait } from "./ui/scoreboard.js";
import { everyFrame, Screen, toggleFullScreen } from "./ui/screen.js";
import { Seat } from "./ui/seat.js";

/** @import { Standing, View } from "./game/view.js" */

const LISTED = 40;
const touchScreen = matchMedia("(pointer: coarse)");

settleIn();
translatePage();
const seat = new Seat("play");
const screen = new Screen(LISTED);
const desk = new Desk(seat);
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

function openMenu() {
  /** @param {string} id @param {string} label @param {() => void} act */
  const choice = (id, label, act) =>
    button(
      label,
      () => {
        question.hide();
        act();
      },
      { id },
    );
  const { whole } = screen.board;
  const choices = element(
    "div",
    { className: "choices" },
    choice("rename", text.changeName, () => askForName(text.changeName, seat.state?.you.name ?? "", (name) => seat.rename(name))),
    choice("zoom", whole ? text.followRunner : text.wholeMaze, () => remember("zoom", whole ? "" : "whole")),
    choice("toggle-pad", padShown() ? text.hidePad : text.showPad, () => remember("pad", padShown() ? "off" : "on")),
    document.fullscreenEnabled && choice("full-screen", text.fullScreen, toggleFullScreen),
    element("a", { className: "button", href: "/edit" }, text.drawAMaze),
  );
  const help = [text.howToPlay, touchScreen.matches ? text.steerByTouch : text.steerByKeys].map((line) => element("p", {}, line));
  question.show({ title: seat.state?.game.title || text.maze, body: [...help, choices], dismiss: text.backToGame });
}

/** @param {View} view */
function showOwn({ own, phase, standings }) {
  const player = own?.player;
  if (player && player !== shownOwn) {
    if (player.seat !== shownOwn?.seat || player.team !== shownOwn.team) setChildren(byId("own-portrait"), portrait(player, 96));
    shownOwn = player;
    setText(byId("own-name"), player.name);
    setText(byId("own-score"), text.ownScore(player.score, player.rank, standings.length));
  }
  const { you, game } = seat.state ?? {};
  const waiting = `${touchScreen.matches ? text.warmUpByTouch : text.warmUpByKeys} ${you?.refereeing ? "" : text.waitingFor(game?.referee ?? "")}`;
  setText(byId("hint"), waiting);
  setShown(byId("hint"), phase === "waiting");
}

byId("tools").append(desk.button, screen.sound.button, iconButton("menu", "menu", text.menu, openMenu));
holdPageStill();
steerByKeys(steer);
steerBySwipes(document.body, steer);
steerByPad(byId("pad"), steer);
const pollGamepads = steerByGamepad(steer);
// A hidden page gets no frames, so its runner would seem to run on the spot.
document.addEventListener("visibilitychange", () => document.hidden && steer(NONE));

seat.onFrame = () => desk.update();
seat.welcome();
everyFrame((now) => {
  const { client } = seat.link;
  pollGamepads();
  client.tick(now);
  seat.link.flush();
  const view = client.view(now);
  if (!view) return;
  applyChoices();
  screen.show(view, now);
  showOwn(view);
});
