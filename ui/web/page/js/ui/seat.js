import { capital } from "../format.js";
import { refusalText, t } from "../messages.js";
import { Link, LOST } from "../net/link.js";
import { Poll } from "../net/poll.js";
import { hangUp, search, wasGreeted } from "../net/search.js";
import { keepPasscode, moveTo, passcodeFor, randomWord, recall, remember, secret, settleIn } from "../net/storage.js";
import { Dialog } from "./dialog.js";
import { byId, element, setShown, setText } from "./dom.js";
import { toast } from "./toast.js";
import { passcodeField, welcomeCard } from "./welcome.js";

/** @import { Frame, Greeting, Order, Refusal, Role } from "../net/wire.js" */

/** The silences after which the page says that it lags, and that it is reconnecting. */
const LAGGING = 600;
const RECONNECTING = 2000;
/** How long a move to another gateway's address waits for the runner to stand. */
const MOVE_WITHIN = 1500;
/** The refusals that the referee can lift, and how often a page that has one asks again. */
const LIFTABLE = ["removed", "locked", "full"];
const KNOCK_EVERY = 4000;

const LOST_TEXT = t(
  "The game does not answer. Keep this page open, and check your Wi-Fi. If the projector shows another address, scan its code again.",
);

/** Says which step failed, for a page that has never had a seat. */
function failedStep() {
  const { host } = location;
  if (wasGreeted()) return t("The game at %s answered, but has given this page no seat. Keep this page open, and tell your teacher.", host);
  const outcome = Poll.status === 0 ? t("no answer") : `HTTP ${Poll.status}`;
  return t(
    "This page loaded, but cannot reach its game. For IT staff: ws://%s/ws did not open, and POST /poll failed (%s).",
    host,
    outcome,
  );
}

/** Gets the page a seat, keeps it, and tells the user whenever it has none. */
export class Seat {
  /** Is called for each frame, once the client has it. @type {(frame: Frame) => void} */
  onFrame = () => {};
  /** Returns what to show under the news that the lesson is over. @type {() => Node | false} */
  onEnded = () => false;
  link;
  #role;
  #gate = new Dialog("gate");
  #name = recall("name");
  /** Whether the user has asked to join, and has no seat yet. Unasked, a player rejoins only the game that they were in. */
  #willing = false;
  #stopLooking = () => {};
  /** When this gateway first answered, and the newest command that it had to catch up on. */
  #arrival = { at: 0, command: 0 };
  #moving = false;
  #lookedAt = 0;
  /** What keeps the page out of a game, while it waits to be let in. @type {{code: string, game: string} | null} */
  #barred = null;
  /** A change of name that the game has yet to accept. @type {{name: string, order: number} | null} */
  #renaming = null;

  /** @param {Role} role */
  constructor(role) {
    this.#role = role;
    this.link = new Link(location.host, {
      introduce: (greeting) => this.#introduce(greeting),
      heard: (frame, first) => this.#heard(frame, first),
      refused: (refusal, address) => this.#explain(refusal, address),
    });
    setInterval(() => this.#showLink(), 100);
    addEventListener("hashchange", () => settleIn() && this.#enter());
  }

  /** What the page knows of its game, or null before it has a seat. */
  get state() {
    return this.link.client.state;
  }

  /** Joins at once. @param {string} name "" for a made-up one */
  join(name = this.#name) {
    this.#name = name;
    this.#willing = true;
    this.#barred = null;
    this.#gate.hide();
    this.#retry();
  }

  /** Asks for what the game needs to know, and joins. Whoever already plays in it goes straight back in. */
  welcome() {
    const { card, fit } = welcomeCard(this.#name, (name) => {
      remember("name", name);
      this.join(name);
    });
    delete document.body.dataset.phase; // which hides the last game
    this.#barred = null;
    this.#renaming = null;
    this.link.leave();
    this.#gate.show(card);
    this.#lookFor(
      () => true,
      (greeting) => {
        const needsPasscode = greeting.passcode && passcodeFor(greeting.game) === "";
        if (greeting.game === recall("playing") || (greeting.hasClass && !needsPasscode)) this.join();
        else fit(greeting, needsPasscode);
      },
    );
  }

  /** Leaves the seat, with its points, to whoever had it, and takes a fresh one. @param {string} [name] */
  takeNewTurn(name = this.#name) {
    remember("turn", randomWord());
    remember("name", name);
    this.#renaming = null;
    this.link.leave();
    this.join(name);
  }

  #enter() {
    if (this.#role === "play" && !this.link.live) this.welcome();
    else if (this.#role === "watch") this.join();
    else if (this.link.live) this.link.connect();
  }

  /**
   * Waits for a game at the page's own address, without asking it for a seat.
   * @param {(game: string) => boolean} wanted
   * @param {(greeting: Greeting) => void} found
   */
  #lookFor(wanted, found) {
    const home = location.host;
    this.#stopLooking();
    this.#stopLooking = search({ home, addresses: () => [home], accepts: ({ greeting }) => wanted(greeting.game) }, (gateway) => {
      hangUp(gateway.socket); // a gateway does not wait while a name is typed
      found(gateway.greeting);
    });
  }

  /** @param {Order} order @returns {number} its number, or 0 if it could not be sent, which the user is told */
  order(order) {
    const number = this.link.order(order);
    if (number === 0) toast(t("The game cannot be reached just now. Try again in a moment."));
    return number;
  }

  /** The name is kept only once it is accepted, since the page gives the kept one whenever it connects. @param {string} name */
  rename(name) {
    const order = this.order({ verb: "rename", seat: this.state?.you.seat, name });
    if (order > 0) this.#renaming = { name, order };
  }

  /** @param {Frame} frame */
  #settleName({ acked, notices = [] }) {
    const renaming = this.#renaming;
    const refused = notices.some(({ command }) => command === renaming?.order);
    if (!renaming || (acked < renaming.order && !refused)) return;
    this.#renaming = null;
    if (refused) return;
    this.#name = renaming.name;
    remember("name", renaming.name);
  }

  /** @param {Greeting} greeting */
  #introduce({ game, name, hasClass }) {
    const plays = this.#role === "play";
    if (plays && !this.#willing && game !== recall("playing") && game !== this.#barred?.game) {
      this.welcome();
      return null;
    }
    this.#name ||= name;
    return {
      role: this.#role,
      secret: secret(),
      turn: plays ? recall("turn") : "",
      name: hasClass ? "" : this.#name,
      language: document.documentElement.lang,
      passcode: passcodeFor(game),
    };
  }

  /** @param {Frame} frame @param {boolean} first */
  #heard(frame, first) {
    if (first && frame.game) {
      keepPasscode(frame.you?.passcode || passcodeFor(frame.game.id), frame.game.id);
      if (this.#role === "play") remember("playing", frame.game.id);
      this.#willing = false;
      this.#arrival = { at: performance.now(), command: this.link.client.outbox.last };
    }
    if (this.#barred) {
      this.#barred = null;
      this.#gate.hide();
      toast(t("You have been let in."));
    }
    this.#settleName(frame);
    if (frame.inherited) {
      remember("secret", frame.inherited.secret);
      remember("turn", frame.inherited.turn);
    }
    if (frame.you?.owner) this.link.homing = true;
    for (const notice of frame.notices ?? []) toast(notice.text);
    this.onFrame(frame);
    this.#followGateway();
  }

  /**
   * After a failover, a reload would ask a dead machine for the page. So the page
   * moves, once the steps of the silence are safe. An editor stays with its draft, and the
   * owner's projector at the address where the next lesson will be.
   */
  #followGateway() {
    const { address, client } = this.link;
    if (address === location.host || this.#moving || this.#role === "edit" || this.link.homing) return;
    const caughtUp = client.outbox.acked >= this.#arrival.command && client.outbox.kept.every(({ step }) => step);
    this.#moving = caughtUp && (client.atRest || performance.now() - this.#arrival.at > MOVE_WITHIN);
    if (this.#moving) moveTo(address);
  }

  /** @param {Refusal} refusal @param {string} address */
  #explain(refusal, address) {
    const { code } = refusal;
    const barred = this.#barred;
    if (barred && this.#gate.open && [barred.code, "too-many"].includes(code)) {
      this.#knock();
      return;
    }
    const { title, advice, action } = refusalText(refusal);
    if (barred) this.#willing = barred.game === this.link.game; // it has asked to join that one
    const passcode = code === "need-passcode" || code === "wrong-passcode" ? passcodeField({ required: true }) : null;
    const act = () => {
      passcode?.keep();
      if (["old-page", "old-gateway", "bad-message"].includes(code)) moveTo(address);
      else if (code === "retired") this.takeNewTurn();
      else this.#retry();
    };
    // A locked game lets a projector in, if there is a code that it could give.
    const useCode = code === "locked" && this.#role === "play";
    this.#gate.show({
      title,
      body: [element("p", {}, advice), passcode?.node, code === "ended" && this.onEnded()],
      action,
      act,
      buttons: [useCode && element("a", { id: "use-code", className: "button", href: "/watch#code" }, t("Use the referee's code"))],
      dismiss: this.#role === "edit" ? capital(t("cancel")) : undefined,
    });
    if (passcode) keepPasscode("", "");
    if (["ended", "retired"].includes(code)) this.#awaitNextGame();
    // An editor's gate can be closed, and its pupil goes on drawing.
    this.#barred = LIFTABLE.includes(code) && this.#role !== "edit" ? { code, game: this.link.game } : null;
    if (this.#barred) this.#knock();
  }

  /** Asks for the seat again in a while, behind the gate. Another game by then is met as any new one is. */
  #knock() {
    const timer = setTimeout(() => this.link.connect(), KNOCK_EVERY);
    this.#willing = false;
    this.#stopLooking();
    this.#stopLooking = () => clearTimeout(timer);
  }

  #retry() {
    this.#stopLooking();
    this.link.connect();
  }

  #awaitNextGame() {
    const last = this.link.game;
    this.#willing = false;
    this.#lookFor(
      (game) => game !== last,
      () => this.#enter(),
    );
  }

  #showLink() {
    // After the page itself has stalled, frames may be waiting behind this timer.
    const stalled = performance.now() - this.#lookedAt > LAGGING / 2;
    this.#lookedAt = performance.now();
    if (stalled && this.link.silence < RECONNECTING) return;
    const words = this.#gate.open ? "" : this.#linkText();
    setText(byId("link"), words);
    setShown(byId("link"), words !== "");
  }

  #linkText() {
    const { silence } = this.link;
    const game = this.state?.game;
    if (silence > LOST) return game ? LOST_TEXT : failedStep();
    if (silence > LAGGING && !game) return t("Joining…");
    if (silence > RECONNECTING) return t("Reconnecting… Your points are safe.");
    if (silence > 0 && game?.frozen)
      return t("The computer that serves this page has lost the others. Keep this page open, and tell your teacher.");
    if (silence > 0 && this.state?.notes?.obstacle) return this.state.notes.obstacle;
    if (silence > 0 && game?.held) return t("Waiting for the players to come back");
    return silence > LAGGING || (silence > 0 && game?.lag) ? t("LAG") : "";
  }
}
