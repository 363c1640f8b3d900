// The page at /watch: the projector.

import { sideBySide } from "./format.js";
import { gameTitle } from "./language.js";
import { plural, t } from "./messages.js";
import { settleIn } from "./net/storage.js";
import { askForCode, couldTakeControls } from "./referee/code.js";
import { Desk } from "./referee/desk.js";
import { showStruggles } from "./referee/players.js";
import { button, byId, iconButton, setShown, setText } from "./ui/dom.js";
import { languageChooser } from "./ui/languages.js";
import { showMissed } from "./ui/review.js";
import { everyFrame, Screen, toggleFullScreen } from "./ui/screen.js";
import { Seat } from "./ui/seat.js";
import { toast } from "./ui/toast.js";

/** @import { State } from "./game/state.js" */

const LISTED = 60;
/** A maze this much wider than high gets the screen's whole width, with the names below it. */
const WIDE = 2;
/** A row of the scoreboard, in ems: its height, its width without the name, and what a letter adds. */
const ROW = { height: 1.4, frame: 5.2, letter: 0.6 };
/** A name of more letters may be cut short, so that it does not shrink everyone's. */
const LONG_NAME = 12;
/** As a share of the screen's height. */
const LARGEST_TYPE = 0.045;

settleIn();
const seat = new Seat("watch");
const screen = new Screen(LISTED);
const desk = new Desk(seat);
const ask = button(t("Ask for the controls"), () => seat.order({ verb: "ask" }), { id: "ask", hidden: true });
const useCode = button(t("Use the referee's code"), () => askForCode(seat), { id: "use-code", hidden: true });
const scores = byId("scores");
let asking = false;
/** What the scoreboard has been fitted to. */
let fitted = { count: 1, width: 1 };

/** Picks the number of columns that gives every name the largest type. */
function fitScores() {
  const { count, width } = fitted;
  const layouts = [1, 2, 3, 4, 5, 6, 7, 8].map((columns) => {
    const rows = Math.ceil(count / columns);
    const em = Math.min(scores.clientWidth / columns / width, scores.clientHeight / rows / ROW.height, innerHeight * LARGEST_TYPE);
    return { columns, rows, em };
  });
  const { columns, rows, em } = layouts.reduce((best, layout) => (layout.em > best.em ? layout : best));
  scores.style.gridTemplate = `repeat(${rows}, ${ROW.height}em) / repeat(${columns}, minmax(0, 1fr))`;
  scores.style.fontSize = `${em}px`;
}

/** @param {State["notes"]} notes @param {boolean} waiting */
function showNotes(notes, waiting) {
  const { absent = 0, missing, clashes = 0, trouble = "" } = notes ?? {};
  /** @param {string} id @param {string | false} words */
  const say = (id, words) => {
    setText(byId(id), words || "");
    setShown(byId(id), Boolean(words));
  };
  say("missing", waiting && absent > 0 && (missing ? t("Not here yet (%d): %s", absent, missing) : t("Not here yet: %d", absent)));
  say("clashes", clashes > 0 && t("A name has been picked twice. Settle it on the teacher's page, or in the terminal."));
  say("trouble", trouble !== "" && `${t("Marks are not being saved.")} ${trouble}`);
}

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
  setText(byId("address"), game.address.replace(/^http:\/\/|\/$/g, ""));
  setText(
    byId("entry"),
    sideBySide(
      plural(players.length, "%d player", "%d players", players.length),
      settings.values.locked === "true" && t("[a game] locked"),
      game.passcode && !you.passcode && t("passcode needed"),
    ),
  );
  setShown(byId("energy-rule"), settings.questions && round.status === "waiting");
  showNotes(state.notes, round.status === "waiting");
  document.body.classList.toggle("wide", map.width > WIDE * map.height);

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

byId("tools").append(ask, useCode, languageChooser(), desk.button, screen.sound.button);
if (document.fullscreenEnabled) byId("tools").append(iconButton("full-screen", "fullScreen", t("Full screen"), toggleFullScreen));
screen.board.whole = true;
screen.board.smallestType = () => Math.max(11, Math.min(innerWidth, innerHeight) / 50);
new ResizeObserver(fitScores).observe(scores);

screen.scoreboard.onChange = (listed) => {
  const extras = listed.map(({ team, bot, climb }) => (team ? 2 : 0) + (bot ? 2 : 0) + (climb ? 2 : 0));
  const letters = Math.max(5, ...listed.map(({ name }, i) => Math.min(name.length, LONG_NAME) + extras[i]));
  const wanted = { count: Math.max(listed.length, 1), width: ROW.frame + ROW.letter * letters };
  if (wanted.count === fitted.count && wanted.width === fitted.width) return;
  fitted = wanted;
  fitScores();
};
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
