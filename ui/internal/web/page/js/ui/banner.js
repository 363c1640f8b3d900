import { modeText, text } from "../messages.js";
import { byId, element, setShown, setText } from "./dom.js";

/** @import { View } from "../game/view.js" */

/** What a mode asks of the players: its rule during the countdown, and in play the class's goal or the player's own task. */
export class Banner {
  #name = element("b");
  #words = element("span");
  #rule = element("p", { id: "rule", hidden: true }, this.#name, this.#words);
  #task = element("p", { id: "task", hidden: true });
  #shown = "";

  constructor() {
    for (const node of [this.#rule, this.#task]) node.setAttribute("role", "status");
    byId("stage").append(this.#rule, this.#task);
  }

  /** @param {View} view @param {number} focus how far down the screen the player's runner is, from 0 to 1 */
  show({ phase, mode, goal, own }, focus) {
    const [ruleLow, taskLow] = own ? [focus < 0.45, focus < 0.2] : [false, false]; // to keep clear of the runner
    const playing = phase === "play" || phase === "paused";
    const task = playing ? taskOf(goal, own?.player) : "";
    const content = `${phase} ${mode} ${task} ${ruleLow} ${taskLow}`;
    if (content === this.#shown) return;
    this.#shown = content;

    const { name, rule } = modeText(mode);
    setText(this.#name, name);
    setText(this.#words, rule);
    setShown(this.#rule, phase === "countdown");
    setText(this.#task, task);
    setShown(this.#task, task !== "");
    this.#task.style.setProperty("--done", `${goal ? (100 * goal.caught) / goal.target : 0}%`);
    this.#task.classList.toggle("own", !goal);
    this.#rule.classList.toggle("low", ruleLow);
    this.#task.classList.toggle("low", taskLow);
  }
}

/** @param {View["goal"]} goal @param {View["standings"][number]} [player] */
function taskOf(goal, player) {
  if (goal) return goal.caught >= goal.target ? text.goalMet(goal) : text.goal(goal);
  if (player?.carrying) return text.takeItHome;
  return player?.fleeing ? text.stayFree : "";
}
