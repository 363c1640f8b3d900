import { noise } from "../draw/pen.js";
import { teamColour } from "../draw/runner.js";
import { onThePodium } from "../game/places.js";
import { awardText, listed, ordinal, plural, t, teamName } from "../messages.js";
import { byId, element, setChildren, setShown } from "./dom.js";
import { lessonToShow, portrait, teamBadge } from "./scoreboard.js";

/** @import { Lesson, Standing, View } from "../game/view.js" */
/** @import { Award, Goal, TeamScore } from "../net/wire.js" */

/** @typedef {{name: string, score: number, rank: number, face: () => HTMLElement}} Entrant A player or a team. */

const CONFETTI = 28;
/** How many faces fit on one step. All who share it are named. */
const MOST_FACES = 3;
/** The least size of type, in CSS pixels. A podium that does not fit with it scrolls. */
const SMALLEST_TYPE = 11;

/** The end of a round or of the lesson: its best three places, its teams, its awards and the player's own line. */
export class Podium {
  #node = byId("podium");
  #content = element("div", { className: "ceremony" });
  #shown = "";
  /** @type {View | null} */
  #last = null;

  constructor() {
    this.#node.classList.add("scrolls");
    new ResizeObserver(() => this.#fit()).observe(this.#node);
  }

  /** @param {View} view */
  show(view) {
    const last = this.#last;
    this.#last = view;
    setShown(this.#node, view.phase === "podium");
    if (view.phase !== "podium" || (last?.phase === "podium" && view.podium === last.podium && view.lesson === last.lesson)) return;
    const lesson = lessonToShow(view);
    const parts = lesson?.final ? lessonEnd(lesson) : roundEnd(view, lesson);
    const content = element("div", { className: "ceremony" }, ...parts);
    // Showing it again would start its animation again.
    const words = `${view.round} ${content.textContent}`;
    if (words === this.#shown) return;
    this.#shown = words;
    this.#content = content;
    setChildren(this.#node, content.querySelector(".steps li") && confetti(), content);
    this.#fit();
  }

  /** Shrinks the type until everyone on the podium is in sight. */
  #fit() {
    const content = this.#content;
    const { clientHeight, clientWidth } = this.#node;
    content.style.fontSize = "";
    let size = Number.parseFloat(getComputedStyle(content).fontSize);
    while ((content.offsetHeight > clientHeight || content.scrollWidth > clientWidth) && size > SMALLEST_TYPE) {
      size = Math.max(size * 0.94, SMALLEST_TYPE);
      content.style.fontSize = `${size}px`;
    }
  }
}

/** @param {View} view @param {Lesson | null} lesson */
function roundEnd({ podium, teams, goal }, lesson) {
  const [players, sides] = [placedPlayers(podium), placedTeams(teams)];
  const own = podium.find((player) => player.own);
  const ownRound =
    own &&
    (own.score > 0
      ? t("You came %s of %d, with %s.", ordinal(own.rank), people(podium), points(own.score))
      : t("None for you this time. Try cutting one off!"));
  return [
    element("h2", {}, goal ? goalTitle(goal) : roundTitle(players, sides)),
    steps(players),
    lesson && bestClimb(lesson.totals),
    ownLines(ownRound, lesson && ownTotal(lesson)),
  ];
}

/** @param {Lesson} lesson */
function lessonEnd(lesson) {
  const [players, sides] = [placedPlayers(lesson.totals), placedTeams(lesson.teams)];
  return [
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

/** @param {Entrant[]} sharing one place */
function step(sharing) {
  const [{ rank, score }] = sharing;
  const names = listed(sharing.map(({ name }) => name));
  return element(
    "li",
    { className: `place-${rank}` },
    element("div", { className: "faces" }, ...sharing.slice(0, MOST_FACES).map(({ face }) => face())),
    element("p", { className: sharing.length > 1 ? "names shared" : "names", translate: false }, names),
    element("div", { className: "block" }, element("b", {}, String(rank)), element("span", {}, points(score))),
  );
}

/** @param {Standing[]} totals */
function bestClimb(totals) {
  const count = Math.max(...totals.map(({ climb = 0 }) => climb));
  const names = totals.filter(({ climb }) => climb === count).map(({ name }) => name);
  return (
    count > 0 && element("p", { className: "best-climb" }, plural(count, "%s climbed %d place.", "%s climbed %d places.", names, count))
  );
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
