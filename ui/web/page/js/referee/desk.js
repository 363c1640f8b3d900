import { capital } from "../format.js";
import { isForGame } from "../input/steer.js";
import { t } from "../messages.js";
import { button, byId, element, iconButton, keyedList, setShown, setText } from "../ui/dom.js";
import { toast } from "../ui/toast.js";
import { fetchFor } from "./fetch.js";
import { lessonPanel } from "./lesson.js";
import { mazesPanel } from "./mazes.js";
import { networkPanel } from "./network.js";
import { playersPanel } from "./players.js";
import { settingsPanel } from "./settings.js";

/** @import { State } from "../game/state.js" */
/** @import { Spectator } from "../net/wire.js" */
/** @import { Seat } from "../ui/seat.js" */

/** @typedef {{node: HTMLElement, update: (state: State) => void}} Panel */

/** The order that moves the round on. @param {State} state @returns {"start" | "pause" | "resume"} */
function nextOrder({ round, game }) {
  if (game.frozen || round.status === "waiting" || round.status === "over") return "start";
  return round.status === "paused" ? "resume" : "pause";
}

const PANELS = { settings: t("Game"), mazes: t("Maze"), players: t("Players"), lesson: t("Class"), network: t("Network") };
const ORDERS = { start: t("Start the round"), pause: capital(t("[verb] pause")), resume: capital(t("[verb] resume")) };

/** The referee's controls. They show on whichever page has them, and the host checks every order again. */
export class Desk {
  button = iconButton("referee", "whistle", t("Referee"), () => this.#toggle());
  #seat;
  #node = element("section", { id: "desk", className: "scrolls", hidden: true });
  /** The button that starts or resumes a round. It lies below the maze, unless the page moves it. */
  next = button("", () => this.#moveOn(), { id: "next", className: "primary", hidden: true });
  #nextInMenu = button("", () => this.#moveOn(), { id: "next-in-menu", className: "primary" });
  #end = button(t("End the round"), () => this.#seat.order({ verb: "end" }) && this.#toggle(), { id: "end" });
  #standingIn = element("p", { id: "standing-in", className: "reason" }, t("A stand-in referee may only start, pause and end rounds."));
  #panels;
  /** @type {keyof typeof PANELS} */
  #panel = "settings";
  /** @type {Map<keyof typeof PANELS, HTMLButtonElement>} */
  #tabs = new Map();
  #showRequests;
  /** @type {Pick<State, "desk" | "seats">} */
  #announced = {};

  /** @param {Seat} seat */
  constructor(seat) {
    this.#seat = seat;
    this.#panels = {
      settings: settingsPanel(seat, "play"),
      mazes: mazesPanel(seat),
      players: playersPanel(seat),
      lesson: lessonPanel(seat),
      network: networkPanel(seat),
    };
    for (const name of /** @type {(keyof typeof PANELS)[]} */ (Object.keys(this.#panels))) {
      const choose = () => {
        this.#panel = name;
        this.update();
      };
      this.#tabs.set(name, button(PANELS[name], choose, { id: `tab-${name}` }));
    }
    const close = iconButton("close-desk", "close", capital(t("close")), () => this.#toggle());
    this.#node.append(
      element("header", {}, element("h2", {}, t("Referee")), close),
      element("div", { className: "buttons" }, this.#nextInMenu, this.#end),
      this.#standingIn,
      element("nav", { className: "tabs" }, ...this.#tabs.values()),
      ...Object.values(this.#panels).map(({ node }) => node),
    );
    const requests = element("div", { id: "requests" });
    this.#showRequests = keyedList(
      requests,
      (/** @type {Spectator} */ asker) => asker.seat + asker.name,
      (asker) => this.#requestRow(asker),
    );
    this.button.hidden = true;
    byId("stage").append(this.next, requests);
    document.body.append(this.#node);
    addEventListener("keydown", (event) => this.#press(event));
  }

  /** Brings the controls up to date. Call it for each frame from the gateway. */
  update() {
    const { state } = this.#seat;
    if (!state) return;
    const { refereeing, standingIn, deputy } = state.you;
    const order = nextOrder(state);
    setShown(this.button, refereeing);
    setShown(this.next, refereeing && order !== "pause");
    document.body.classList.toggle("has-next", refereeing);
    this.#showRequests((refereeing && !standingIn && !deputy && state.desk?.requests) || []);
    if (!refereeing) {
      setShown(this.#node, false);
      return;
    }
    setText(this.next, ORDERS[order]);
    this.#announce(state);
    if (this.#node.hidden) return;

    setText(this.#nextInMenu, ORDERS[order]);
    this.#end.disabled = state.round.status !== "running" && state.round.status !== "paused";
    setShown(this.#standingIn, standingIn);
    if (standingIn) this.#panel = "network";
    for (const [name, tab] of this.#tabs) {
      setShown(this.#panels[name].node, name === this.#panel);
      tab.setAttribute("aria-pressed", String(name === this.#panel));
      tab.disabled = standingIn && name !== "network";
    }
    this.#panels[this.#panel].update(state);
  }

  /** Tells of what waits in the menu. @param {State} state */
  #announce({ desk, seats }) {
    if (desk === this.#announced.desk && seats === this.#announced.seats) return;
    const old = this.#announced;
    this.#announced = { desk, seats };
    const offers = desk?.offers ?? [];
    for (const { seat, name, title } of offers) {
      if (!old.desk?.offers?.some((offer) => offer.seat === seat && offer.title === title))
        toast(t("%s offers a maze. It is in the referee's menu.", name));
    }
    // A name to check only adds to the count: on a projector, a notice would reward whoever typed it.
    const suspects = seats?.filter(({ suspect, removed }) => suspect && !removed).length ?? 0;
    if (desk?.unreachable && !old.desk?.unreachable)
      toast(t("Newcomers cannot reach any computer in this game. Allow maze through the firewall on one of them."));
    this.button.dataset.count = String(offers.length + suspects);
    this.#tabs.get("mazes")?.setAttribute("data-count", String(offers.length));
    this.#tabs.get("players")?.setAttribute("data-count", String(suspects));
  }

  /** @param {Spectator} asker */
  #requestRow({ seat, name }) {
    const refuse = button(t("Refuse"), () => this.#seat.order({ verb: "grant", seat, on: false }), { className: "refuse" });
    const grant = button(t("Allow"), () => this.#seat.order({ verb: "grant", seat, on: true }), { className: "grant" });
    const buttons = element("div", { className: "buttons" }, refuse, grant);
    return {
      node: element(
        "div",
        { className: "card" },
        element(
          "p",
          {},
          t("A browser called %s asks for every control of the referee's menu. Allow it only if your own browser shows that name.", name),
        ),
        buttons,
      ),
    };
  }

  #moveOn() {
    const { state } = this.#seat;
    if (state && this.#seat.order({ verb: nextOrder(state) })) this.#node.hidden = true;
  }

  #toggle() {
    this.#node.hidden = !this.#node.hidden;
    this.update();
    if (!this.#node.hidden && this.#seat.state?.you.owner) fetchFor(this.#seat, "sets");
    if (!this.#node.hidden) this.#tabs.get(this.#panel)?.focus();
  }

  /** The terminal's keys, by the letter on them. @param {KeyboardEvent} event */
  #press(event) {
    if (!this.#seat.state?.you.refereeing || event.repeat) return;
    if (event.code === "Escape" && !this.#node.hidden) this.#toggle();
    if (!isForGame(event)) return;
    if (event.key.toLowerCase() === "p") this.#moveOn();
    if (event.key.toLowerCase() === "m") this.#toggle();
    if (event.key === "/") {
      event.preventDefault(); // or it would be typed into the field
      this.#panel = "players";
      this.#node.hidden = false;
      this.update();
      byId("find").focus();
    }
  }
}
