import { noise } from "../draw/pen.js";
import { teamColour } from "../draw/runner.js";
import { text } from "../messages.js";
import { byId, element, setChildren, setShown } from "./dom.js";
import { portrait } from "./scoreboard.js";

/** @import { Standing, View } from "../game/view.js" */

const CONFETTI = 28;
/** How many faces fit on one step. All who share it are named. */
const MOST_FACES = 3;

/** The end of a round: its best three places, its best team, and the player's own place. */
export class Podium {
  #node = byId("podium");
  #shown = "";
  /** @type {Standing[] | null} */
  #standings = null;

  /** @param {View} view */
  show({ phase, podium, teams, round }) {
    setShown(this.#node, phase === "podium");
    if (phase !== "podium" || podium === this.#standings) return;
    this.#standings = podium;
    const placed = podium.filter(({ rank, score }) => rank <= 3 && score > 0);
    const own = podium.find((player) => player.own);
    const bestTeams = teams.filter(({ score }) => score > 0 && score === teams[0].score).map(({ team }) => team);
    // Building it again would start its animation again.
    const content = JSON.stringify([round, placed, own, bestTeams]);
    if (content === this.#shown) return;
    this.#shown = content;

    const winners = placed.filter(({ rank }) => rank === 1).map(({ name }) => name);
    const steps = [1, 2, 3].map((place) => placed.filter(({ rank }) => rank === place)).filter((step) => step.length > 0);
    setChildren(
      this.#node,
      placed.length > 0 && confetti(),
      element("h2", {}, bestTeams.length > 0 ? text.teamsWin(bestTeams) : text.playersWin(winners)),
      element("ol", { className: "steps" }, ...steps.map(step)),
      own && element("p", { className: "own-result" }, text.ownResult(own.score, own.rank, podium.length)),
    );
  }
}

/** @param {Standing[]} players who share a place */
function step(players) {
  const [{ rank, score }] = players;
  return element(
    "li",
    { className: `place-${rank}` },
    element("div", { className: "faces" }, ...players.slice(0, MOST_FACES).map((player) => portrait(player, 256))),
    element(
      "p",
      { className: players.length > 1 ? "names shared" : "names", translate: false },
      text.list(players.map(({ name }) => name)),
    ),
    element("div", { className: "block" }, element("b", {}, String(rank)), element("span", {}, text.pigeonsCaught(score))),
  );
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
