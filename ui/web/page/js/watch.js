// The page at /watch: the projector.

import { sideBySide } from "./format.js";
import { gameTitle } from "./language.js";
import { plural, t } from "./messages.js";
import { settleIn } from "./net/storage.js";
import { askForCode, couldTakeControls } from "./referee/code.js";
import { Desk } from "./referee/desk.js";
import { showStruggles } from "./referee/players.js";
import { button, byId, iconButton, setShown, setText } from "./ui/dom.js";
import { leastType } from "./ui/fit.js";
import { languageChooser } from "./ui/languages.js";
import { Notes } from "./ui/notes.js";
import { showMissed } from "./ui/review.js";
import { Roster } from "./ui/roster.js";
import { everyFrame, Screen, toggleFullScreen } from "./ui/screen.js";
import { Seat } from "./ui/seat.js";
import { toast } from "./ui/toast.js";

/** @import { State } from "./game/state.js" */

const LISTED = 60;
/** A maze this much wider than high gets the screen's whole width, with the names below it. */
const WIDE = 2;

settleIn();
const seat = new Seat("watch");
const screen = new Screen(LISTED);
const desk = new Desk(seat);
const ask = button(t("Ask for the controls"), () => seat.order({ verb: "ask" }), { id: "ask", hidden: true });
const useCode = button(t("Use the referee's code"), () => askForCode(seat), { id: "use-code", hidden: true });
const notes = new Notes();
let asking = false;

/** @param {State} state */
function showGame(state) {
  const { game, you, map, round, settings, players = [] } = state;
  const qr = /** @type {HTMLImageElement} */ (byId("qr"));
  // The address only tells the browser that this is another picture.
  const src = `/qr.svg?${new URLSearchParams({ address: game.address, passcode: you.passcode })}`;
  if (qr.getAttribute("src") !== src && game.address !== "") Object.assign(qr, { alt: game.address, src });
  setText(byId("shown-passcode"), you.passcode);
  setShown(byId("passcode-line"), you.passcode !== "");
  setText(byId("title"), gameTitle(game.title));
  const address = game.address.replace(/^http:\/\/|\/$/g, "");
  setText(byId("address"), address);
  byId("address").style.setProperty("--letters", String(address.length));
  setText(
    byId("entry"),
    sideBySide(
      plural(players.length, "%d player", "%d players", players.length),
      settings.values.locked === "true" && t("[a game] locked"),
      game.passcode && !you.passcode && t("passcode needed"),
    ),
  );
  setShown(byId("energy-rule"), settings.questions && round.status === "waiting");
  notes.show(state);
  document.body.classList.toggle("wide", map.width > WIDE * map.height);
  document.body.style.setProperty("--maze-shape", String(map.height / map.width));

  if (asking && !you.asking && !you.refereeing) toast(t("The referee keeps the controls."));
  asking = you.asking;
  ask.disabled = asking;
  setText(ask, asking ? t("Asking as “%s”…", you.name) : t("Ask for the controls"));
  setShown(ask, !you.refereeing);
  setShown(useCode, couldTakeControls(state));
  if (location.hash === "#code") {
    history.replaceState(null, "", location.pathname);
    if (couldTakeControls(state)) askForCode(seat);
  }
}

byId("tools").append(desk.next, ask, useCode, languageChooser(), desk.button, screen.sound.button);
if (document.fullscreenEnabled) byId("tools").append(iconButton("full-screen", "fullScreen", t("Full screen"), toggleFullScreen));
screen.board.whole = true;
screen.board.smallestType = leastType;
screen.banner.ruleStays = true;
new Roster(screen.scoreboard);

seat.onFrame = (frame) => {
  // The first frame of a connection has a map, and says nothing of an empty list.
  if (frame.missed || frame.map) showMissed(seat.state?.missed ?? []);
  if (frame.struggles) showStruggles(seat, frame.struggles);
  if (seat.state) showGame(seat.state);
  desk.update();
};
seat.join("");
everyFrame((now) => {
  const view = seat.link.client.view(now);
  if (view) screen.show(view, now);
});
