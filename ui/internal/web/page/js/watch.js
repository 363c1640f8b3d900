// The page at /watch: the projector.

import { text } from "./messages.js";
import { settleIn } from "./net/storage.js";
import { Desk } from "./referee/desk.js";
import { button, byId, iconButton, setShown, setText, translatePage } from "./ui/dom.js";
import { everyFrame, Screen, toggleFullScreen } from "./ui/screen.js";
import { Seat } from "./ui/seat.js";
import { toast } from "./ui/toast.js";

/** @import { State } from "./net/wire.js" */

const LISTED = 60;
/** A maze this much wider than high gets the screen's whole width, with the names below it. */
const WIDE = 2;
/** A row of the scoreboard, in ems, and its largest type as a share of the screen's height. */
const ROW = { width: 11.5, height: 1.45 };
const LARGEST_TYPE = 0.045;

settleIn();
translatePage();
const seat = new Seat("watch");
const screen = new Screen(LISTED);
const desk = new Desk(seat);
const ask = button(text.askForControls, () => seat.order({ verb: "ask" }), { id: "ask", hidden: true });
const scores = byId("scores");
let asking = false;
let fitted = -1;

/** Picks the number of columns that gives every name the largest type. */
function fitScores() {
  fitted = scores.childElementCount;
  const count = Math.max(fitted, 1);
  const layouts = [1, 2, 3, 4, 5, 6, 7, 8].map((columns) => {
    const rows = Math.ceil(count / columns);
    const em = Math.min(scores.clientWidth / columns / ROW.width, scores.clientHeight / rows / ROW.height, innerHeight * LARGEST_TYPE);
    return { columns, rows, em };
  });
  const { columns, rows, em } = layouts.reduce((best, layout) => (layout.em > best.em ? layout : best));
  scores.style.gridTemplate = `repeat(${rows}, ${ROW.height}em) / repeat(${columns}, minmax(0, 1fr))`;
  scores.style.fontSize = `${em}px`;
}

/** @param {State} state */
function showGame({ game, you, map, settings, players = [] }) {
  const qr = /** @type {HTMLImageElement} */ (byId("qr"));
  if (qr.alt !== game.address && game.address !== "") {
    // The query only tells the browser that this is another picture.
    Object.assign(qr, { alt: game.address, src: `/qr.svg?${encodeURIComponent(game.address)}` });
  }
  setText(byId("title"), game.title);
  setText(byId("address"), game.address.replace(/^http:\/\/|\/$/g, ""));
  setText(byId("entry"), text.entry(players.length, settings.locked, game.passcode));
  document.body.classList.toggle("wide", map.width > WIDE * map.height);

  if (asking && !you.asking && !you.refereeing) toast(text.controlsRefused);
  asking = you.asking;
  ask.disabled = asking;
  setText(ask, asking ? text.askedForControls(you.name) : text.askForControls);
  setShown(ask, !you.refereeing);
}

byId("tools").append(ask, desk.button, screen.sound.button);
if (document.fullscreenEnabled) byId("tools").append(iconButton("full-screen", "fullScreen", text.fullScreen, toggleFullScreen));
screen.board.whole = true;
new ResizeObserver(fitScores).observe(scores);

seat.onFrame = () => {
  if (seat.state) showGame(seat.state);
  desk.update();
};
seat.join("");
everyFrame((now) => {
  const view = seat.link.client.view(now);
  if (!view) return;
  screen.show(view, now);
  if (scores.childElementCount !== fitted) fitScores();
});
