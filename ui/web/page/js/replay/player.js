import { capital, clock } from "../format.js";
import { plural, t } from "../messages.js";
import { byId, element, iconButton, setChildren, setIcon, setShown, setText } from "../ui/dom.js";
import { everyFrame, Screen } from "../ui/screen.js";
import { Playhead, SPEEDS } from "./playhead.js";

/** @import { Answer } from "../net/wire.js" */
/** @import { Recording } from "./recording.js" */

const LISTED = 256;
/** How far b and f jump, in milliseconds. */
const JUMP = 10_000;
/** A tab that was hidden goes on from where it was, since no frame is longer than this. */
const LONGEST_FRAME = 250;

/** Plays recordings over the whole window. /replay and a tournament's report each have one. */
export class Player {
  /** @type {Playhead | null} */
  #head = null;
  #node = element("div", { id: "player", hidden: true, tabIndex: -1 });
  #toggle = iconButton("toggle", "pause", t("Pause (space)"), () => this.#head?.toggle());
  #position = labelled(element("input", { id: "position", type: "range", min: "0" }), t("[replay] Position"));
  #speed = labelled(element("select", { id: "speed" }), t("Speed"));
  #program = labelled(element("select", { id: "program", translate: false }), t("Program"));
  #screen;
  #drawn = 0;
  /** @type {HTMLElement | null} */
  #opener = null;

  constructor() {
    this.#build();
    this.#screen = new Screen(LISTED);
    this.#screen.board.whole = true;
    byId("tools").prepend(this.#screen.sound.button);
    this.#position.addEventListener("input", () => this.#head?.seek(this.#position.valueAsNumber));
    this.#speed.addEventListener("change", () => this.#head && Object.assign(this.#head, { speed: Number(this.#speed.value) }));
    addEventListener("keydown", (event) => this.#press(event));
    everyFrame((now) => this.#draw(now));
  }

  /** @param {Recording} recording @param {string} [name] of the program to follow at first */
  open(recording, name) {
    this.#head = new Playhead(recording);
    this.#position.max = String(recording.length);
    const options = recording.programs.map((one) => element("option", { value: one.seat, selected: one.name === name }, one.name));
    setChildren(this.#program, ...options);
    setShown(byId("answers"), options.length > 0);
    setShown(byId("cut-short"), !recording.complete);
    setShown(this.#node, true);
    this.#opener = /** @type {HTMLElement | null} */ (document.activeElement);
    this.#node.focus();
  }

  close() {
    this.#head = null;
    setShown(this.#node, false);
    this.#opener?.focus();
  }

  #build() {
    /** @param {keyof HTMLElementTagNameMap} tag @param {string} id @param {(Node | string)[]} children */
    const part = (tag, id, ...children) => element(tag, { id }, ...children);
    /** @param {HTMLElement} node */
    const hidden = (node) => Object.assign(node, { hidden: true });
    const board = labelled(part("canvas", "board"), t("The maze"));
    board.setAttribute("role", "img");
    setChildren(this.#speed, ...SPEEDS.map((factor) => element("option", { value: String(factor) }, `${factor}×`)));
    setChildren(
      this.#node,
      part(
        "header",
        "bar",
        element("b", { id: "title", className: "name", translate: false }),
        part("div", "time", part("span", "round"), part("b", "clock")),
        part(
          "nav",
          "tools",
          iconButton("close", "close", capital(t("close")), () => this.close()),
        ),
      ),
      part("div", "stage", board, hidden(part("p", "call")), hidden(part("section", "podium"))),
      labelled(
        part("aside", "side", part("ol", "teams"), element("ol", { id: "scores", className: "scrolls" }), part("p", "more")),
        t("Scores"),
      ),
      part(
        "section",
        "answers",
        this.#program,
        part("p", "answer"),
        element("pre", { id: "printed", className: "scrolls", translate: false }),
      ),
      part(
        "footer",
        "transport",
        iconButton("step-back", "stepBack", t("One step back (←)"), () => this.#head?.step(-1)),
        this.#toggle,
        iconButton("step-on", "stepOn", t("One step on (→)"), () => this.#head?.step(1)),
        this.#position,
        part("span", "elapsed"),
        part("small", "cut-short", t("cut short")),
        this.#speed,
      ),
    );
    document.body.append(this.#node);
  }

  /** The keys are those of maze replay in a terminal. @param {KeyboardEvent} event */
  #press(event) {
    const { key, target } = event;
    const head = this.#head;
    const controlsOwn =
      target instanceof HTMLSelectElement ? /^( |ArrowUp|ArrowDown)$/.test(key) : target instanceof HTMLButtonElement && key === " ";
    if (!head || controlsOwn || event.ctrlKey || event.metaKey || event.altKey) return;
    /** @type {Record<string, (() => void) | undefined>} */
    const actions = {
      " ": () => head.toggle(),
      arrowleft: () => head.step(-1),
      arrowright: () => head.step(1),
      arrowup: () => this.#follow(-1),
      arrowdown: () => this.#follow(1),
      "+": () => head.hasten(1),
      "=": () => head.hasten(1),
      "-": () => head.hasten(-1),
      b: () => head.seek(head.time - JUMP),
      f: () => head.seek(head.time + JUMP),
      x: () => this.close(),
      escape: () => this.close(),
    };
    const act = /^\d$/.test(key) ? () => head.seek((head.recording.length * Number(key)) / 10) : actions[key.toLowerCase()];
    if (act) event.preventDefault();
    act?.();
  }

  /** @param {number} places down the list of programs */
  #follow(places) {
    const { selectedIndex, length } = this.#program;
    if (length > 0) this.#program.selectedIndex = (selectedIndex + places + length) % length;
  }

  /** @param {number} now */
  #draw(now) {
    const head = this.#head;
    head?.advance(Math.min(now - this.#drawn, LONGEST_FRAME));
    this.#drawn = now;
    if (!head) return;
    const { recording, number, time, playing } = head;
    const { game, answers } = recording.frames[number];
    const seat = this.#program.value;
    const answer = answers.find((one) => one.seat === seat);
    const view = recording.view(number, playing ? time : null);
    const followed = view.runners.find(({ player }) => player.seat === seat);
    this.#screen.show({ ...view, followed, marks: answer?.marks, markColours: answer?.colours }, now);
    setText(byId("title"), game.title);
    this.#showAnswer(answer, number + 1);
    this.#showControls(head);
  }

  /** @param {Answer | undefined} answer @param {number} step */
  #showAnswer(answer, step) {
    const reply = answer?.word ? t("Step %d: answered %s.", step, answer.word) : t("Step %d: no answer.", step);
    const marked = answer?.marks ? plural(answer.marks.length, "Marked %d cell.", "Marked %d cells.", answer.marks.length) : "";
    setText(byId("answer"), answer ? `${reply} ${marked}` : "");
    setText(byId("printed"), answer?.printed ?? "");
  }

  /** @param {Playhead} head */
  #showControls({ recording, time, playing, speed }) {
    const label = playing ? t("Pause (space)") : t("Play (space)");
    if (this.#toggle.title !== label) setIcon(labelled(this.#toggle, label), playing ? "pause" : "play");
    if (this.#position.valueAsNumber !== Math.round(time)) this.#position.valueAsNumber = Math.round(time);
    if (this.#speed.value !== String(speed)) this.#speed.value = String(speed);
    const [shown, length] = [time, recording.length].map((ms) => clock(Math.floor(ms / 1000)));
    setText(byId("elapsed"), `${shown} / ${length}`);
  }
}

/** @template {HTMLElement} Node @param {Node} node @param {string} label */
function labelled(node, label) {
  node.setAttribute("aria-label", label);
  if (node.title) node.title = label;
  return node;
}
