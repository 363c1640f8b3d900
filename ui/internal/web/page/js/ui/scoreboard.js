import { paintRunner, teamColour } from "../draw/runner.js";
import { text } from "../messages.js";
import { byId, element, keyedList, setShown, setText } from "./dom.js";

/** @import { Standing, View } from "../game/view.js" */
/** @import { TeamScore } from "../net/wire.js" */

/** An image, since a browser composites each canvas apart on every frame. @param {Standing} player @param {number} size in pixels */
export function portrait(player, size) {
  return element("img", { className: "portrait", alt: "", draggable: false, src: paintRunner(player, size).toDataURL() });
}

/** A team's letter on its colour. @param {number} team */
export function teamBadge(team) {
  const badge = element("span", { className: "team", title: text.teamName(team) }, text.teamMark(team));
  badge.style.background = teamColour(team);
  return badge;
}

/** The list of players and that of teams. */
export class Scoreboard {
  #most;
  /** @type {Standing[] | null} */
  #shown = null;
  #players = keyedList(byId("scores"), (/** @type {Standing} */ { seat, team }) => `${seat} ${team}`, playerRow);
  #teams = keyedList(byId("teams"), (/** @type {TeamScore} */ { team }) => String(team), teamRow);

  /** @param {number} most how many players it lists, besides the page's own */
  constructor(most) {
    this.#most = most;
  }

  /** @param {View} view */
  show({ standings, teams }) {
    if (standings === this.#shown) return;
    this.#shown = standings;
    const listed = standings.filter(({ own }, i) => own || i < this.#most);
    this.#players(listed);
    this.#teams(teams);
    setText(byId("more"), text.andMore(standings.length - listed.length));
    setShown(byId("more"), standings.length > listed.length);
  }
}

/** @param {Standing} player */
function playerRow(player) {
  const [rank, name, note, score] = ["rank", "name", "note", "score"].map((className) => element("span", { className }));
  name.translate = false;
  const node = element("li", {}, rank, portrait(player, 72), player.team > 0 && teamBadge(player.team), name, note, score);
  /** @param {Standing} now */
  const update = (now) => {
    setText(rank, now.score > 0 ? String(now.rank) : "");
    setText(name, now.name);
    setText(note, noteOn(now));
    setText(score, String(now.score));
    node.classList.toggle("own", now.own);
    node.classList.toggle("away", now.away);
  };
  return { node, update };
}

/** @param {Pick<Standing, "own" | "away" | "bot">} player */
export function noteOn({ own, away, bot }) {
  if (own) return text.youNote;
  if (away) return text.away;
  return bot ? text.bot : "";
}

/** @param {TeamScore} first */
function teamRow({ team }) {
  const score = element("span", { className: "score" });
  const node = element("li", {}, teamBadge(team), element("span", { className: "name" }, text.teamName(team)), score);
  return { node, update: (/** @type {TeamScore} */ now) => setText(score, String(now.score)) };
}
