import { paintPigeon } from "../draw/pigeon.js";
import { paintRunner, teamColour } from "../draw/runner.js";
import { sideBySide } from "../format.js";
import { plural, t, teamMark, teamName } from "../messages.js";
import { byId, element, keyedList, setShown, setText } from "./dom.js";

/** @import { Lesson, Standing, View } from "../game/view.js" */
/** @import { TeamScore } from "../net/wire.js" */

/** The least time between two changes of the list, in milliseconds. A crowd scores faster than anyone reads. */
const SETTLE = 400;

/** The pictures made so far, as URLs. Encoding one takes about as long as drawing a frame. @type {Map<string, string>} */
const pictures = new Map();

/** An image, since a browser composites each canvas apart on every frame. @param {string} key @param {() => HTMLCanvasElement} paint */
function image(key, paint) {
  if (!pictures.has(key)) pictures.set(key, paint().toDataURL());
  return element("img", { className: "portrait", alt: "", draggable: false, src: pictures.get(key) });
}

/** @param {Pick<Standing, "seat" | "team" | "bot">} player @param {number} size in pixels */
export function portrait(player, size) {
  return image(`${player.seat} ${player.team} ${size}`, () => paintRunner(player, size));
}

export function pigeonPortrait(size = 72) {
  return image(`pigeon ${size}`, () => paintPigeon(size, 1));
}

/** A team's letter on its colour. @param {number} team */
export function teamBadge(team) {
  const badge = element("span", { className: "team", title: teamName(team) }, teamMark(team));
  badge.style.background = teamColour(team);
  return badge;
}

/** The lesson, while its totals say more than the round's scores do. @param {View} view @returns {Lesson | null} */
export function lessonToShow({ phase, lesson }) {
  return phase === "podium" && lesson && (lesson.played > 1 || lesson.final) ? lesson : null;
}

/** The list of players and that of teams: the round's during it, and the lesson's after it. */
export class Scoreboard {
  /** How many players it lists, besides the page's own. */
  most;
  /** Picks the players to list. @type {(standings: Standing[], teams: TeamScore[]) => Standing[]} */
  choose = (standings) => standings.filter(({ own }, i) => own || i < this.most);
  /** Is called with what is listed, whenever that changes. @type {(listed: Standing[], teams: TeamScore[]) => void} */
  onChange = () => {};
  #phase = "";
  #shownAt = 0;
  /** @type {Standing[] | null} */
  #shown = null;
  #title = element("h2", { id: "totals-title", hidden: true });
  #players = keyedList(byId("scores"), (/** @type {Standing} */ { seat, team }) => `${seat} ${team}`, playerRow);
  #teams = keyedList(byId("teams"), (/** @type {TeamScore} */ { team }) => String(team), teamRow);

  /** @param {number} most */
  constructor(most) {
    this.most = most;
    byId("teams").closest("#side > *")?.before(this.#title);
  }

  /** Has the next view listed afresh. */
  refresh() {
    this.#phase = "";
  }

  /** @param {View} view @param {number} time in milliseconds */
  show(view, time) {
    const lesson = lessonToShow(view);
    const standings = lesson?.totals ?? (view.phase === "podium" ? view.podium : view.standings);
    if (view.phase === this.#phase && (standings === this.#shown || time - this.#shownAt < SETTLE)) return;
    this.#shown = standings;
    this.#phase = view.phase;
    this.#shownAt = time;
    const { teams } = lesson ?? view;
    const listed = this.choose(standings, teams);
    setText(this.#title, plural(lesson?.played ?? 0, "Totals after %d round", "Totals after %d rounds", lesson?.played ?? 0));
    setShown(this.#title, lesson !== null);
    this.#players(listed);
    byId("scores").classList.toggle("with-people", !standings.every(({ bot }) => bot));
    this.#teams(teams);
    setText(byId("more"), t("and %d more", standings.length - listed.length));
    setShown(byId("more"), standings.length > listed.length);
    this.onChange(listed, teams);
  }
}

/** @param {Standing} player */
function playerRow(player) {
  const parts = ["rank", "name", "note", "climb", "score"];
  const [rank, name, note, climb, score] = parts.map((className) => element("span", { className }));
  const bird = pigeonPortrait();
  name.translate = false;
  const node = element("li", {}, rank, portrait(player, 72), player.team > 0 && teamBadge(player.team), name, bird, note, climb, score);
  let shown = "";
  /** @param {Standing} now */
  const update = (now) => {
    const content = [now.rank, now.name, now.score, now.climb, now.carrying, now.fleeing, now.own, now.away, now.crashed].join();
    if (content === shown) return;
    shown = content;
    setText(rank, now.score > 0 ? String(now.rank) : "");
    setText(name, now.name);
    setText(note, noteOn(now));
    setText(score, String(now.score));
    showClimb(climb, now.climb ?? 0);
    setShown(bird, Boolean(now.carrying || now.fleeing));
    bird.alt = now.fleeing ? t("is a pigeon") : t("has a pigeon");
    node.classList.toggle("bot", now.bot);
    node.classList.toggle("own", now.own);
    node.classList.toggle("away", now.away);
  };
  return { node, update };
}

/** @param {HTMLElement} node @param {number} places */
function showClimb(node, places) {
  const count = Math.abs(places);
  setShown(node, count > 0);
  if (count === 0) return;
  setText(node, `${places > 0 ? "▲" : "▼"}${count}`);
  node.title = places > 0 ? plural(count, "Up %d place", "Up %d places", count) : plural(count, "Down %d place", "Down %d places", count);
  node.classList.toggle("good", places > 0);
}

/** @param {Partial<Standing>} player */
export function noteOn({ own, away, bot, crashed }) {
  return crashed ? t("[program] crashed") : sideBySide(own && t("[legend] you"), bot && t("bot"), away && t("away"));
}

/** @param {TeamScore} first */
function teamRow({ team }) {
  const score = element("span", { className: "score" });
  const node = element("li", {}, teamBadge(team), element("span", { className: "name" }, teamName(team)), score);
  node.style.setProperty("--team", teamColour(team));
  return { node, update: (/** @type {TeamScore} */ now) => setText(score, String(now.score)) };
}
