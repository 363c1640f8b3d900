// The page at /: one player's seat.

import { capital, sideBySide } from "./format.js";
import { NONE } from "./game/maze.js";
import { canPlayInFullScreen } from "./input/device.js";
import { holdPageStill, steerByGamepad, steerByKeys, steerByPad, steerBySwipes } from "./input/steer.js";
import { gameTitle } from "./language.js";
import { modeText, ordinal, plural, t } from "./messages.js";
import { recall, remember, settleIn } from "./net/storage.js";
import { askForCode, couldTakeControls } from "./referee/code.js";
import { Desk } from "./referee/desk.js";
import { askForName, choice, question } from "./ui/dialog.js";
import { byId, element, iconButton, setChildren, setShown, setText } from "./ui/dom.js";
import { languageChooser } from "./ui/languages.js";
import { Notices } from "./ui/notices.js";
import { Quiz } from "./ui/quiz.js";
import { Register } from "./ui/register.js";
import { OwnMarks } from "./ui/review.js";
import { portrait } from "./ui/scoreboard.js";
import { everyFrame, Screen, toggleFullScreen } from "./ui/screen.js";
import { Seat } from "./ui/seat.js";
import { askWhoseTurn } from "./ui/turn.js";

/** @import { Standing, View } from "./game/view.js" */
/** @import { State } from "./game/state.js" */

const LISTED = 40;
/** On the board, in ems of the page. */
const SMALLEST_NAME = 0.7;
const touchScreen = matchMedia("(pointer: coarse)");

settleIn();
const seat = new Seat("play");
const screen = new Screen(LISTED);
const notices = new Notices();
const desk = new Desk(seat);
const register = new Register(seat);
const quiz = new Quiz(seat, screen.sound);
const marks = new OwnMarks();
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

function changeName() {
  const from = seat.state?.you.name ?? "";
  /** @param {string} to */
  const rename = (to) => {
    const act = (/** @type {boolean} */ newTurn) => (newTurn ? seat.takeNewTurn(to) : seat.rename(to));
    if (to !== from && shownOwn?.total) askWhoseTurn(question, { from, to }, t("Rename"), act);
    else seat.rename(to);
  };
  if (seat.state?.game.hasClass) register.open();
  else askForName(t("Change my name"), from, rename);
}

function openMenu() {
  const { state } = seat;
  const { whole } = screen.board;
  const choices = element(
    "div",
    { className: "choices" },
    choice("rename", t("Change my name"), changeName),
    choice("zoom", whole ? t("Follow my runner") : t("Show the whole maze"), () => prefer("zoom", whole ? "" : "whole")),
    choice("toggle-pad", padShown() ? t("Hide the pad") : t("Show the pad"), () => prefer("pad", padShown() ? "off" : "on")),
    canPlayInFullScreen() && choice("full-screen", t("Full screen"), toggleFullScreen),
    element("a", { className: "button", href: "/edit" }, t("Draw a maze")),
    element("a", { className: "button", href: "/code" }, t("Write a program")),
    languageChooser(),
    state && couldTakeControls(state) && choice("use-code", t("Use the referee's code"), () => askForCode(seat)),
  );
  const help = [
    modeText(state?.round.mode ?? "classic").rule,
    ...(state?.settings.questions ? [t("Running takes energy, and right answers give it.")] : []),
    touchScreen.matches
      ? t("Swipe anywhere, or use the pad. Swipe early, and you take the next opening. The middle of the pad stops you.")
      : t("Steer with the arrow keys, W A S D or a gamepad. Press a turn early, and you take the next opening. Space stops you."),
  ].map((line) => element("p", {}, line));
  question.show({
    title: gameTitle(state?.game.title ?? "") || t("[the game's name] Maze"),
    body: [...help, choices],
    dismiss: t("Back to the game"),
  });
}

/** @param {View} view */
function showOwn({ own, mode, standings }) {
  const player = own?.player;
  if (!player || player === shownOwn) return;
  if (player.seat !== shownOwn?.seat || player.team !== shownOwn.team) setChildren(byId("own-portrait"), portrait(player, 96));
  shownOwn = player;
  const { name, score, rank, total = 0 } = player;
  const points = mode === "classic" ? plural(score, "%d pigeon", "%d pigeons", score) : plural(score, "%d point", "%d points", score);
  const place = score > 0 && standings.length > 1 && ordinal(rank);
  setText(byId("own-name"), name);
  setText(byId("own-score"), sideBySide(points, place));
  setText(byId("own-total"), total > score ? t("%d in all", total) : "");
}

/** @param {State} state */
function showHint({ you, game, round }) {
  const start = game.referee ? t("Waiting for %s to start the round.", game.referee) : t("The round starts soon.");
  setText(
    byId("hint"),
    [touchScreen.matches ? t("Swipe to run.") : t("Run with the arrow keys or W A S D."), you.refereeing ? "" : start].join(" "),
  );
  setShown(byId("hint"), round.status === "waiting");
}

byId("tools").append(desk.button, screen.sound.button, iconButton("menu", "menu", capital(t("menu")), openMenu));
holdPageStill();
steerByKeys(steer);
steerBySwipes(document.body, steer);
steerByPad(byId("pad"), steer);
const pollGamepads = steerByGamepad(steer);
// A hidden page gets no frames, so its runner would seem to run on the spot.
document.addEventListener("visibilitychange", () => document.hidden && steer(NONE));

screen.board.smallestType = () => SMALLEST_NAME * Number.parseFloat(getComputedStyle(document.body).fontSize);
byId("side").prepend(register.button);
seat.onFrame = (frame) => {
  desk.update();
  register.update(frame);
  if (!seat.state) return;
  showHint(seat.state);
  marks.update(seat.state);
};
seat.onEnded = () => marks.keepsake();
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
  quiz.show(view.phase, now);
  screen.show(view, now);
  notices.keepClearOf(view.own && view.phase !== "podium" ? screen.board.focus : null);
  showOwn(view);
});
