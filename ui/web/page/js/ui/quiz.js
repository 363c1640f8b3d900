import { chooseByGamepad, chooseByKeys, chooseByTap } from "../input/choose.js";
import { t } from "../messages.js";
import { byId, element, setChildren, setShown, setText } from "./dom.js";

/** @import { Phase } from "../game/view.js" */
/** @import { Prompt, Quiz as Paper, Verdict } from "../net/wire.js" */
/** @import { Seat } from "./seat.js" */
/** @import { Sound } from "./sound.js" */

/** As view.MaxEnergy. */
const FULL = 120;
const LOW = FULL / 6;
/** How long an answer keeps out another to the same question. The host may have passed it over. */
const LOCKED_FOR = 1500;
/** In CSS pixels. Where a question needs smaller type than the first, the scores and the pad make way. */
const SMALL_TYPE = 14;
const SMALLEST_TYPE = 10;
/** In letters, the longest choices that fit four, and two, to a row. */
const SHORT = 10;
const MEDIUM = 36;

/** A player's energy and open question, which keep one place beside the maze. */
export class Quiz {
  #seat;
  #sound;
  #node = byId("quiz");
  #gauge = byId("energy");
  #coach = byId("coach");
  #question = /** @type {HTMLFieldSetElement} */ (byId("question"));
  /** @type {Paper | undefined} */
  #paper;
  /** The question whose choices are on the buttons. @type {Prompt | null} */
  #prompt = null;
  /** @type {HTMLButtonElement[]} */
  #buttons = [];
  #opensAt = 0;
  #lockedUntil = 0;
  #gaugeShown = "";
  #spent = false;
  #pollGamepads = chooseByGamepad((choice) => this.#choose(choice));

  /** @param {Seat} seat @param {Sound} sound */
  constructor(seat, sound) {
    this.#seat = seat;
    this.#sound = sound;
    chooseByKeys((choice) => this.#choose(choice));
    addEventListener("resize", () => this.#refit());
    new ResizeObserver(() => setTimeout(() => this.#refit())).observe(byId("text-size"));
  }

  /** @param {Phase} phase @param {number} now */
  show(phase, now) {
    const { state } = this.#seat;
    const shown = Boolean(state?.settings.questions) && phase !== "podium";
    if (shown === this.#node.hidden) {
      setShown(this.#node, shown);
      document.body.classList.toggle("with-quiz", shown);
      this.#refit();
    }
    if (state?.quiz !== this.#paper) this.#showPaper(state?.quiz, now);
    this.#pollGamepads();
    if (!shown) return;
    const energy = Math.min(this.#seat.link.client.energy, FULL);
    const spent = energy === 0 && phase === "play";
    if (spent && !this.#spent) this.#sound.play("spent");
    this.#spent = spent;
    this.#showGauge(energy);
    setText(this.#coach, this.#coaching(phase, now));
  }

  /** @param {Phase} phase @param {number} now */
  #coaching(phase, now) {
    const { verdict, streak = 0, asked = 0 } = this.#paper ?? {};
    if (verdict && isRight(verdict)) return streak > 1 ? t("%d in a row!", streak) : t("[an answer] Right!");
    if (verdict) return `${t("Learn the right answer: it will come back.")} ${Math.max(1, Math.ceil((this.#opensAt - now) / 1000))}`;
    if (this.#spent) return t("Out of energy! Answer to run.");
    return phase === "play" && asked === 0 ? t("Running takes energy, and right answers give it.") : t("Energy");
  }

  /** It has no figures, which would tell a neighbour who is being given a hand. @param {number} energy */
  #showGauge(energy) {
    const { worth = 0, open } = this.#paper ?? {};
    const loud = this.#spent && Boolean(open);
    const content = `${energy} ${worth} ${loud}`;
    if (content === this.#gaugeShown) return;
    this.#gaugeShown = content;
    byId("energy-left").setAttribute("value", String(energy / FULL));
    this.#gauge.style.setProperty("--full", String(energy / FULL));
    this.#gauge.style.setProperty("--hoped", String(Math.min((energy + worth) / FULL, 1)));
    this.#gauge.classList.toggle("low", energy <= LOW);
    this.#node.classList.toggle("spent", loud);
  }

  /** @param {Paper | undefined} paper @param {number} now */
  #showPaper(paper, now) {
    const { open, verdict, wait = 0 } = paper ?? {};
    if (verdict && !this.#paper?.verdict) this.#sound.play(isRight(verdict) ? "right" : "wrong");
    this.#paper = paper;
    this.#opensAt = now + wait;
    if (open && (open.asking !== this.#prompt?.asking || this.#question.disabled)) this.#ask(open);
    if (verdict) this.#mark(verdict);
    this.#question.disabled = !open;
    setShown(this.#question, Boolean(open ?? verdict));
    this.#fit();
  }

  /** Its buttons are new, so a tap that began on the last question's is lost. @param {Prompt} prompt */
  #ask(prompt) {
    this.#prompt = prompt;
    this.#lockedUntil = 0;
    this.#buttons = prompt.choices.map((text, i) => {
      const button = element("button", { type: "button", translate: false }, element("span", { dir: "auto" }, text));
      button.dataset.key = String(i + 1);
      chooseByTap(button, () => this.#choose(i));
      return button;
    });
    const longest = Math.max(...prompt.choices.map(({ length }) => length));
    this.#question.className = longest <= SHORT ? "short" : longest <= MEDIUM ? "medium" : "long";
    setChildren(this.#question, element("legend", { dir: "auto", translate: false }, prompt.text), ...this.#buttons);
  }

  /** The choices stay where they were, unless the page has been loaded since. @param {Verdict} verdict */
  #mark({ text, chosen, answers }) {
    if (this.#prompt?.text !== text || !this.#prompt.choices.includes(chosen))
      this.#ask({ asking: 0, text, choices: [...new Set([chosen, answers[0]])] });
    this.#prompt?.choices.forEach((choice, i) => {
      const wrong = choice === chosen ? "wrong" : "";
      this.#buttons[i].className = answers.includes(choice) ? "right" : wrong;
    });
  }

  /** @param {number} choice */
  #choose(choice) {
    const open = this.#paper?.open;
    if (!open || choice >= open.choices.length || performance.now() < this.#lockedUntil) return;
    if (!this.#seat.order({ verb: "choose", asking: open.asking, choice })) return;
    this.#lockedUntil = performance.now() + LOCKED_FOR;
    for (const [i, button] of this.#buttons.entries()) button.classList.toggle("chosen", i === choice);
  }

  #refit() {
    this.#node.style.removeProperty("--taken");
    document.body.classList.remove("wordy");
    this.#fit();
  }

  /** Brings all of the question into sight. Its room never shrinks in a round, or the maze would jump with every answer. */
  #fit() {
    if (this.#node.hidden || this.#question.hidden) return;
    if (!this.#shrinkTo(SMALL_TYPE)) {
      document.body.classList.add("wordy");
      this.#shrinkTo(SMALLEST_TYPE);
    }
    this.#node.style.setProperty("--taken", `${this.#node.offsetHeight}px`);
  }

  /** @param {number} least @returns {boolean} whether it fits */
  #shrinkTo(least) {
    const [node, { style }] = [this.#node, this.#question];
    const fits = () => node.scrollHeight <= node.clientHeight;
    style.fontSize = "";
    for (let size = Number.parseFloat(getComputedStyle(this.#question).fontSize) - 1; !fits() && size >= least; size--) {
      style.fontSize = `${size}px`;
    }
    return fits();
  }
}

/** @param {Verdict} verdict */
function isRight({ answers, chosen }) {
  return answers.includes(chosen);
}
