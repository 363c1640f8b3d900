import { paintChase } from "../draw/poster.js";
import { capital } from "../format.js";
import { gameTitle, playerName } from "../language.js";
import { refusalText, t } from "../messages.js";
import { Link, LOST } from "../net/link.js";
import { hangUp, search } from "../net/search.js";
import { moveTo, recall, remember, secret } from "../net/storage.js";
import { Dialog, labelled, textField } from "./dialog.js";
import { byId, element, setShown, setText } from "./dom.js";
import { languageChooser } from "./languages.js";
import { toast } from "./toast.js";

/** @import { Frame, Greeting, Order, Refusal, Role } from "../net/wire.js" */

/** The silences after which the page says that it lags, and that it is reconnecting. */
const LAGGING = 600;
const RECONNECTING = 2000;
/** How long a move to another gateway's address waits for the runner to stand. */
const MOVE_WITHIN = 1500;

/** Gets the page a seat, keeps it, and tells the user whenever it has none. */
export class Seat {
  /** Is called for each frame, once the client has it. @type {(frame: Frame) => void} */
  onFrame = () => {};
  link;
  #role;
  #gate = new Dialog("gate");
  #name = recall("name");
  #passcode = recall("passcode");
  /** When this gateway first answered, and the newest command that it had to catch up on. */
  #arrival = { at: 0, command: 0 };
  #moving = false;
  #lookedAt = 0;

  /** @param {Role} role */
  constructor(role) {
    this.#role = role;
    this.link = new Link(location.host, {
      introduce: (greeting) => this.#introduce(greeting),
      heard: (frame, first) => this.#heard(frame, first),
      refused: (refusal, address) => this.#explain(refusal, address),
    });
    setInterval(() => this.#showLink(), 100);
  }

  /** What the page knows of its game, or null before it has a seat. */
  get state() {
    return this.link.client.state;
  }

  /** Joins at once. @param {string} name "" for a made-up one */
  join(name) {
    this.#name = name;
    this.#gate.hide();
    this.link.connect();
  }

  /** Asks for a name and joins. Whoever already plays in this game goes straight back in. */
  welcome() {
    const name = textField("name", new URLSearchParams(location.search).get("name") || this.#name);
    const passcode = textField("passcode", "", { maxLength: 256, autocapitalize: "none" });
    const passcodeRow = Object.assign(labelled(t("Passcode"), passcode), { hidden: true });
    const title = element("p", { id: "game-title" }, t("Catch the pigeons!"));
    let suggested = "";
    const stop = search({ home: location.host, addresses: () => [location.host], accepts: () => true }, ({ socket, greeting }) => {
      hangUp(socket); // a gateway does not wait while a name is typed
      if (greeting.game === recall("playing")) this.join(this.#name);
      title.textContent = gameTitle(greeting.title) || t("Catch the pigeons!");
      passcodeRow.hidden = !greeting.passcode;
      suggested = greeting.name;
      if (name.value === "") name.value = playerName(suggested);
      if (document.activeElement === name && name.value === playerName(suggested)) name.select();
    });
    const act = () => {
      stop();
      this.#passcode = passcode.value;
      const wish = name.value === playerName(suggested) ? suggested : name.value; // so that others read it in their language
      remember("name", wish);
      this.join(wish);
    };
    const body = [title, labelled(t("Your name"), name), passcodeRow];
    this.#gate.show({
      picture: paintChase(),
      title: t("[the game's name] Maze"),
      body,
      action: capital(t("[verb] play")),
      act,
      buttons: [languageChooser()],
    });
  }

  /** @param {Order} order @returns {number} its number, or 0 if it could not be sent, which the user is told */
  order(order) {
    const number = this.link.order(order);
    if (number === 0) toast(t("The game cannot be reached just now. Try again in a moment."));
    return number;
  }

  /** @param {string} name */
  rename(name) {
    this.#name = name;
    remember("name", name);
    this.order({ verb: "rename", seat: this.state?.you.seat, name });
  }

  /** @param {Greeting} greeting */
  #introduce(greeting) {
    // A passcode that was accepted by one game is not shown to another.
    if (greeting.game !== recall("game") && this.#passcode === recall("passcode")) {
      this.#passcode = "";
      remember("passcode", "");
    }
    this.#name ||= greeting.name;
    return { role: this.#role, secret: secret(), name: this.#name, language: document.documentElement.lang, passcode: this.#passcode };
  }

  /** @param {Frame} frame @param {boolean} first */
  #heard(frame, first) {
    if (first && frame.game) {
      remember("game", frame.game.id);
      remember("passcode", this.#passcode);
      if (this.#role === "play") remember("playing", frame.game.id);
      this.#arrival = { at: performance.now(), command: this.link.client.outbox.last };
    }
    for (const notice of frame.notices ?? []) toast(notice.text);
    this.onFrame(frame);
    this.#followGateway();
  }

  /**
   * After a failover, a reload would ask a dead machine for the page. So the page
   * moves, once the steps of the silence are safe. An editor stays with its draft.
   */
  #followGateway() {
    const { address, client } = this.link;
    if (address === location.host || this.#moving || this.#role === "edit") return;
    const caughtUp = client.outbox.acked >= this.#arrival.command && client.outbox.kept.every(({ step }) => step);
    this.#moving = caughtUp && (client.atRest || performance.now() - this.#arrival.at > MOVE_WITHIN);
    if (this.#moving) moveTo(address);
  }

  /** @param {Refusal} refusal @param {string} address */
  #explain(refusal, address) {
    const { title, advice, action } = refusalText(refusal);
    const needsPasscode = refusal.code === "need-passcode" || refusal.code === "wrong-passcode";
    const passcode = textField("passcode", "", { maxLength: 256, autocapitalize: "none", required: true });
    const act = () => {
      if (needsPasscode) this.#passcode = passcode.value;
      if (["old-page", "old-gateway", "bad-message"].includes(refusal.code)) moveTo(address);
      else this.link.connect();
    };
    const body = [element("p", {}, advice), needsPasscode && labelled(t("Passcode"), passcode)];
    this.#gate.show({ title, body, action, act, dismiss: this.#role === "edit" ? capital(t("cancel")) : undefined });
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
    if (silence > LOST)
      return t(
        "The game does not answer. Keep this page open: it will come back by itself. Check your Wi-Fi, or ask your teacher whether the game is running.",
      );
    if (silence > LAGGING && !game) return t("Joining…");
    if (silence > RECONNECTING) return t("Reconnecting… Your points are safe.");
    if (silence > 0 && game?.frozen)
      return t("The computer that serves this page has lost the others. Keep this page open, and tell your teacher.");
    return silence > LAGGING || (silence > 0 && game?.lag) ? t("LAG") : "";
  }
}
