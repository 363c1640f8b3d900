import { modeText, t } from "../messages.js";
import { byId, element, setShown, setText } from "./dom.js";

/** @import { Standing, View } from "../game/view.js" */

/** How long a page that arrives in the middle of a round shows its rule, in milliseconds. */
const LATECOMER_READS = 10_000;

/** What a mode asks of the players: its rule until the round begins, and then the class's goal or the player's own task. */
export class Banner {
  /** Whether the rule shows all through a round, for whoever comes into the room. */
  ruleStays = false;
  /** @type {number | undefined} */
  #ruleUntil;
  #name = element("b");
  #words = element("span");
  #rule = element("p", { id: "rule", hidden: true }, this.#name, " ", this.#words);
  #task = element("p", { id: "task", hidden: true });
  #goal = element("p", { id: "goal", hidden: true });
  #shown = "";

  constructor() {
    for (const node of [this.#rule, this.#task]) node.setAttribute("role", "status");
    byId("stage").prepend(this.#rule, this.#goal);
    byId("stage").append(this.#task);
  }

  /** @param {View} view @param {number} focus how far down the screen the player's runner is, from 0 to 1 @param {number} time in milliseconds */
  show({ phase, mode, goal, own }, focus, time) {
    const playing = phase === "play" || phase === "paused";
    this.#ruleUntil ??= playing && own ? time + LATECOMER_READS : 0;
    const task = playing && own ? taskOf(own.player) : "";
    const ruled = playing ? this.ruleStays || (time < this.#ruleUntil && task === "") : phase !== "podium";
    const low = own !== null && focus <= 0.3; // to keep clear of the runner
    const content = `${phase} ${mode} ${ruled} ${task} ${low} ${goal?.caught} ${goal?.target}`;
    if (content === this.#shown) return;
    this.#shown = content;

    const { name, rule } = modeText(mode);
    setText(this.#name, name);
    setText(this.#words, rule);
    setShown(this.#rule, ruled);
    setText(this.#task, task);
    setShown(this.#task, task !== "");
    this.#task.classList.toggle("low", low);

    setShown(this.#goal, goal !== null && (playing || phase === "countdown"));
    if (!goal) return;
    setText(
      this.#goal,
      goal.caught >= goal.target ? t("Goal reached: %d of %d!", goal.caught, goal.target) : t("Goal: %d of %d", goal.caught, goal.target),
    );
    this.#goal.style.setProperty("--done", `${(100 * goal.caught) / goal.target}%`);
  }
}

/** @param {Standing} player */
function taskOf({ carrying, fleeing }) {
  if (carrying) return t("You have a pigeon. Take it to your loft!");
  return fleeing ? t("You are a pigeon! Stay free to score.") : "";
}
