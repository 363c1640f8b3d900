import { noise } from "../draw/pen.js";
import { teamColour } from "../draw/runner.js";
import { goalMissed, onThePodium } from "../game/places.js";
import { awardText, ordinal, plural, t, teamName } from "../messages.js";
import { byId, element, setChildren, setShown } from "./dom.js";
import { firstOf, shrinkToFit } from "./fit.js";
import { lessonToShow, pigeonPortrait, portrait, teamBadge } from "./scoreboard.js";

/** @import { Lesson, Standing, View } from "../game/view.js" */
/** @import { Award, Goal, TeamScore } from "../net/wire.js" */

/** @typedef {{name: string, score: number, rank: number, face: () => HTMLElement}} Entrant A player or a team. */

const CONFETTI = 28;
/** How many faces fit on one step, and how many lines of names below it. The scoreboard has everyone. */
const MOST_FACES = 3;
const MOST_NAMES = 4;
/** The least size of type, as a share of the browser's own. A podium that does not fit with it scrolls. */
const SMALLEST_TYPE = 0.7;

/** The end of a round or of the lesson: its best three places, its teams, its awards and the player's own line. */
export class Podium {
  #node = byId("podium");
  #content = element("div", { className: "ceremony" });
  #shown = "";
  /** @type {View | null} */
  #last = null;

  constructor() {
    this.#node.classList.add("scrolls");
    const sizes = new ResizeObserver(() => this.#fit());
    for (const box of document.querySelectorAll("#podium, #text-size")) sizes.observe(box);
  }

  /** @param {View} view */
  show(view) {
    const last = this.#last;
    this.#last = view;
    setShown(this.#node, view.phase === "podium");
    if (view.phase !== "podium" || (last?.phase === "podium" && view.podium === last.podium && view.lesson === last.lesson)) return;
    const lesson = lessonToShow(view);
    const lost = goalMissed(view);
    const final = lesson?.final && !(lost && lesson.played === 1);
    const parts = final ? lessonEnd(lesson, view) : roundEnd(view, lesson);
    const content = element("div", { className: final ? "ceremony final" : "ceremony" }, ...parts);
    // Showing it again would start its animation again.
    const words = `${view.round} ${content.textContent}`;
    if (words === this.#shown) return;
    this.#shown = words;
    this.#content = content;
    const won = !lost && content.querySelector(".steps li") !== null;
    this.#node.classList.toggle("lost", !won);
    setChildren(this.#node, won && confetti(), content);
    this.#fit();
  }

  /** Shrinks the type until everyone on the podium is in sight. Steps that are still too wide go one below another. */
  #fit() {
    const content = this.#content;
    content.classList.remove("stacked");
    shrinkToFit(content, this.#node, SMALLEST_TYPE * Number.parseFloat(getComputedStyle(document.documentElement).fontSize));
    content.classList.toggle("stacked", content.scrollWidth > content.clientWidth);
  }
}

/** @param {View} view @param {Lesson | null} lesson */
function roundEnd({ podium, teams, goal }, lesson) {
  const [players, sides] = [placedPlayers(podium), placedTeams(teams)];
  const own = podium.find((player) => player.own);
  const lost = goalMissed({ goal });
  return [
    element("h2", {}, goal ? goalTitle(goal) : roundTitle(players, sides)),
    lost || players.length === 0 ? victors(goal) : steps(players),
    lesson && !lost && bestClimb(lesson.totals),
    ownLines(own && ownRound(own, podium, lost), lesson && ownTotal(lesson)),
  ];
}

/** A place would mean little in a round that everyone lost. @param {Standing} own @param {Standing[]} podium @param {boolean} lost */
function ownRound({ rank, score }, podium, lost) {
  if (score === 0) return t("None for you this time. Try cutting one off!");
  return lost ? points(score) : t("You came %s of %d, with %s.", ordinal(rank), people(podium), points(score));
}

/** The pigeons in place of the steps, over how near the class came. @param {Goal | null} goal */
function victors(goal) {
  const bar = goal && element("div", { className: "shortfall" });
  if (goal) bar?.style.setProperty("--done", `${(100 * goal.caught) / goal.target}%`);
  return element("div", { className: "victors" }, pigeonPortrait(256), pigeonPortrait(256), pigeonPortrait(256), bar);
}

/** @param {Lesson} lesson @param {View} view of its last round */
function lessonEnd(lesson, { goal }) {
  const [players, sides] = [placedPlayers(lesson.totals), placedTeams(lesson.teams)];
  return [
    goal && element("h3", {}, goalTitle(goal)),
    element("h2", {}, lessonTitle(players, sides)),
    element("div", { className: "podiums" }, sides.length > 0 && steps(sides), steps(players)),
    element("ul", { className: "awards" }, ...lesson.awards.map((award) => awardCard(award, lesson.totals))),
    ownLines(ownTotal(lesson)),
  ];
}

/** @param {Standing[]} standings @returns {Entrant[]} */
function placedPlayers(standings) {
  return onThePodium(standings).map((player) => ({
    ...player,
    name: player.bot ? t("%s (bot)", player.name) : player.name,
    face: () => portrait(player, 256),
  }));
}

/** @param {TeamScore[]} teams @returns {Entrant[]} */
function placedTeams(teams) {
  return teams
    .map(({ team, score }) => {
      const rank = 1 + teams.filter((other) => other.score > score).length;
      return { name: teamName(team), score, rank, face: () => teamBadge(team) };
    })
    .filter(({ rank, score }) => rank <= 3 && score > 0);
}

/** @param {Entrant[]} players @param {Entrant[]} teams */
function winners(players, teams) {
  return (teams.length > 0 ? teams : players).filter(({ rank }) => rank === 1).map(({ name }) => name);
}

/** @param {Entrant[]} players @param {Entrant[]} teams */
function roundTitle(players, teams) {
  const names = winners(players, teams);
  if (names.length === 0) return t("The pigeons win: nobody scored.");
  if (teams.length > 0) return names.length === 1 ? t("The %s win!", names[0]) : t("The %s tie!", names);
  return names.length === 1 ? t("%s wins!", names[0]) : t("It's a draw!");
}

/** @param {Entrant[]} players @param {Entrant[]} teams */
function lessonTitle(players, teams) {
  const names = winners(players, teams);
  if (names.length === 0) return t("The pigeons win: nobody scored.");
  if (teams.length > 0) return names.length === 1 ? t("The %s win the lesson!", names[0]) : t("The %s share the lesson!", names);
  return names.length === 1 ? t("%s wins the lesson!", names[0]) : t("The lesson is a tie!");
}

/** @param {Goal} goal */
function goalTitle(goal) {
  return goal.caught >= goal.target
    ? t("Goal reached: %d of %d!", goal.caught, goal.target)
    : t("The pigeons win: %d of %d caught.", goal.caught, goal.target);
}

/** @param {Entrant[]} placed */
function steps(placed) {
  const places = [1, 2, 3].map((place) => placed.filter(({ rank }) => rank === place)).filter((sharing) => sharing.length > 0);
  return element("ol", { className: "steps" }, ...places.map(step));
}

/** The names go below the step, so that however many share it, it is no taller. @param {Entrant[]} sharing one place */
function step(sharing) {
  const [{ rank, score }] = sharing;
  const faces = element("div", { className: "faces" }, ...sharing.slice(0, MOST_FACES).map(({ face }) => face()));
  const block = element("div", { className: "block" }, element("b", {}, String(rank)), element("span", {}, points(score)));
  const names = sharing.map(({ name }) => name);
  const lines = firstOf(names, MOST_NAMES).map((name) => element("p", { translate: false }, name));
  return element(
    "li",
    { className: `place-${rank}` },
    element("div", { className: "stand" }, faces, block),
    element("div", { className: sharing.length > 1 ? "names shared" : "names" }, ...lines),
  );
}

/** @param {Standing[]} totals */
function bestClimb(totals) {
  const count = Math.max(...totals.map(({ climb = 0 }) => climb));
  const names = totals.filter(({ climb }) => climb === count).map(({ name }) => name);
  if (count <= 0) return null;
  const who = names.length > MOST_NAMES ? firstOf(names, MOST_NAMES).join(", ") : names;
  return element("p", { className: "best-climb" }, plural(count, "%s climbed %d place.", "%s climbed %d places.", who, count));
}

/** @param {Award} award @param {Standing[]} totals */
function awardCard({ kind, seat, name, value }, totals) {
  const words = awardText(kind, value);
  const winner = totals.find((player) => player.seat === seat) ?? { seat, team: 0, bot: false };
  if (!words) return null;
  const lines = [element("b", {}, words.title), element("span", { translate: false }, name), element("small", {}, words.about)];
  return element("li", {}, portrait(winner, 256), element("div", { className: "lines" }, ...lines));
}

/** @param {Standing[]} standings */
function people(standings) {
  return standings.filter(({ bot }) => !bot).length;
}

/** @param {number} count */
function points(count) {
  return plural(count, "%d point", "%d points", count);
}

/** @param {Lesson} lesson */
function ownTotal({ totals }) {
  const own = totals.find((player) => player.own);
  return own && t("In all: %s of %d, with %s.", ordinal(own.rank), people(totals), points(own.score));
}

/** @param {(string | null | undefined)[]} lines */
function ownLines(...lines) {
  return lines.some(Boolean) && element("div", { className: "own-result" }, ...lines.map((line) => line && element("p", {}, line)));
}

function confetti() {
  const pieces = Array.from({ length: CONFETTI }, (_, i) => {
    const piece = element("i");
    piece.style.left = `${(100 * (i + 0.5)) / CONFETTI}%`;
    piece.style.background = teamColour(1 + (i % 7));
    piece.style.animationDelay = `${2.5 * noise(i, 1)}s`;
    piece.style.animationDuration = `${2 + 1.5 * noise(i, 2)}s`;
    return piece;
  });
  return element("div", { className: "confetti" }, ...pieces);
}
