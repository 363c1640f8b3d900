import { capital, sideBySide } from "../format.js";
import { language } from "../language.js";
import { t, teamName } from "../messages.js";
import { askForName, choice, labelled, question, textField } from "../ui/dialog.js";
import { button, element, keyedList, setShown, setText } from "../ui/dom.js";
import { noteOn } from "../ui/scoreboard.js";
import { fetchFor } from "./fetch.js";
import { group, needsOwnControls } from "./limits.js";

/** @import { State } from "../game/state.js" */
/** @import { SeatInfo, Struggle } from "../net/wire.js" */
/** @import { Seat } from "../ui/seat.js" */
/** @import { Panel } from "./desk.js" */

const alphabet = new Intl.Collator(language.code, { numeric: true });

/** Without case or accents, as a name is typed in a hurry. @param {string} words */
const plain = (words) => words.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();

/** Those whose names match, by name, but first those with a name to check. @param {SeatInfo[]} seats @param {string} typed */
function matching(seats, typed) {
  return seats
    .filter(({ role, name, wish = "" }) => role !== "serve" && plain(`${name} ${wish}`).includes(plain(typed)))
    .sort((a, b) => Number(b.suspect ?? 0) - Number(a.suspect ?? 0) || alphabet.compare(a.name, b.name));
}

/**
 * Everyone in the game. This screen may be the projector, so a name that is held
 * back, and who gets a hand, show only on the card of one whom the referee picks.
 * @param {Seat} seat
 * @returns {Panel}
 */
export function playersPanel(seat) {
  const search = textField("find", "", { type: "search", placeholder: t("Find a name") });
  const list = element("ul", { id: "members" });
  const show = keyedList(
    list,
    (/** @type {SeatInfo} */ member) => member.seat,
    (member) => memberRow(seat, member.seat),
  );
  const found = () => matching(seat.state?.seats ?? [], search.value);
  search.setAttribute("aria-label", t("Find a name"));
  search.addEventListener("input", () => show(found()));
  search.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || found().length === 0) return;
    event.preventDefault(); // or it would also press the card's button
    manage(seat, found()[0].seat);
  });
  const teams = element(
    "div",
    { className: "buttons" },
    button(t("Shuffle the teams"), () => seat.order({ verb: "shuffle" }), { id: "shuffle" }),
    button(t("Even the teams"), () => seat.order({ verb: "even" }), { id: "even" }),
  );
  const struggling = button(t("Who is struggling"), () => fetchFor(seat, "struggles"), { id: "struggling" });
  const progress = element(
    "div",
    { className: "buttons" },
    struggling,
    element("small", {}, t("The class sees it too, if this is the projector.")),
  );
  /** @type {SeatInfo[] | undefined} */
  let shown;
  return {
    node: element("div", {}, teams, progress, search, list),
    update: (state) => {
      setShown(teams, Number(state.settings.values.teams) > 0);
      setShown(progress, state.you.owner && state.settings.questions);
      if (state.seats !== shown) show(found());
      shown = state.seats;
    },
  };
}

/** @param {Seat} seat @param {string} whom */
function memberRow(seat, whom) {
  const [name, note] = [element("span", { className: "name", translate: false }), element("small")];
  const open = button(t("Manage"), () => manage(seat, whom), { className: "manage" });
  const node = element("li", { className: "row" }, element("div", { className: "lines" }, name, note), open);
  node.dataset.seat = whom;
  /** @param {SeatInfo} member */
  const update = (member) => {
    const { role, team = 0, away, removed, suspect, deputy } = member;
    const standing = removed ? t("removed") : noteOn({ own: whom === seat.state?.you.seat, bot: role === "bot", away });
    const others = [role === "watch" && t("watching"), deputy && t("has the controls")];
    setText(name, member.name);
    setText(note, sideBySide(suspect && t("name held back"), teamName(team), standing, ...others));
    note.classList.toggle("trouble", Boolean(suspect));
  };
  return { node, update };
}

/** @param {Seat} seat @param {Struggle[]} struggles */
export function showStruggles(seat, struggles) {
  const rows = struggles.flatMap(({ seat: whom, right, asked }) => {
    const member = seat.state?.seats?.find((other) => other.seat === whom);
    if (!member) return [];
    const name = element("span", { className: "name", translate: false }, member.name);
    const open = button(t("Manage"), () => manage(seat, whom));
    return [element("li", { className: "row" }, name, element("b", {}, t("%d of %d", right, asked)), open)];
  });
  const about = rows.length > 0 ? t("How many of their latest answers were right.") : t("Nobody, just now.");
  question.show({
    title: t("Who is struggling"),
    body: [element("p", {}, about), element("ul", {}, ...rows)],
    dismiss: capital(t("close")),
  });
}

/** Shows all that can be done about one participant. @param {Seat} seat @param {string} whom */
function manage(seat, whom) {
  const { state } = seat;
  const member = state?.seats?.find((other) => other.seat === whom);
  if (!state || !member) return;
  const { name, wish, role, removed, helped, deputy, away } = member;
  const [own, runs] = [whom === state.you.seat, role === "play" || role === "bot"];
  /** @param {"restore" | "help" | "grant"} verb @param {string} label @param {boolean} [on] */
  const order = (verb, label, on) => choice(verb, label, () => seat.order({ verb, seat: whom, on }));
  const rename = () =>
    askForName(t("What should %s be called?", name), name, (chosen) => seat.order({ verb: "rename", seat: whom, name: chosen }));

  const teams = Number(state.settings.values.teams);
  const hand = state.settings.questions
    ? t("Each right answer gives more energy, and the rules favour them. Nobody is told.")
    : t("The rules favour them, as they do a low score. Nobody is told.");
  const rulings = removed
    ? [order("restore", t("Let back in"))]
    : [
        runs && teams > 0 && teamChoice(seat, member, teams),
        runs && order("help", helped ? t("Stop giving a hand") : t("Give a hand"), !helped),
        runs && element("small", {}, hand),
      ];
  const controls = group(
    deputy && order("grant", t("Stop sharing the controls"), false),
    choice("give", t("Hand over the controls"), () => confirmHandOver(seat, member, state)),
  );
  controls.forbid(needsOwnControls(state));
  const body = [
    wish && ownName(seat, member),
    ...rulings,
    !own && !removed && !away && role !== "bot" && controls.node,
    !own && !removed && choice("remove", t("Remove"), () => confirmRemoval(seat, member)),
  ];
  question.show({ title: name, body, action: removed ? undefined : t("Rename"), act: rename, dismiss: capital(t("close")) });
}

/** The name that a pupil typed, folded away. It can be allowed only while it shows. @param {Seat} seat @param {SeatInfo} member */
function ownName(seat, { seat: whom, wish, suspect, removed }) {
  const allow = () => {
    const unchanged = seat.state?.seats?.some((now) => now.seat === whom && now.wish === wish);
    if (unchanged) seat.order({ verb: "allow-name", seat: whom });
    else manage(seat, whom);
  };
  const shown = [element("b", { translate: false }, wish), suspect && !removed && choice("allow-name", t("Allow that name"), allow)];
  return element("details", {}, element("summary", {}, t("See their own name")), element("div", { className: "choices" }, ...shown));
}

/** @param {Seat} seat @param {SeatInfo} member @param {number} teams */
function teamChoice(seat, member, teams) {
  const options = Array.from({ length: teams }, (_, i) => element("option", { value: String(i + 1) }, teamName(i + 1)));
  const select = element("select", { id: "team" }, ...options);
  select.value = String(member.team);
  select.addEventListener("change", () => seat.order({ verb: "team", seat: member.seat, team: Number(select.value) }));
  return labelled(t("Team"), select);
}

/** @param {Seat} seat @param {SeatInfo} member */
function confirmRemoval(seat, { seat: whom, name, pupil }) {
  const effect = pupil
    ? t("Until you let them back in, their device is kept out, and nobody can pick their name.")
    : t(
        "Until you let them back in, their device is kept out. They could still join from another, or from a private window, unless you lock the game.",
      );
  question.show({
    title: t("Remove %s?", name),
    body: [element("p", {}, effect)],
    action: t("Remove"),
    act: () => seat.order({ verb: "remove", seat: whom }),
    dismiss: capital(t("cancel")),
  });
}

/** @param {Seat} seat @param {SeatInfo} member @param {State} state */
function confirmHandOver(seat, { seat: whom, name }, { desk, you }) {
  const loss = desk?.hasCode
    ? t("You lose the controls. Your code takes them back.")
    : t("You lose the controls, and you have set no code that would take them back.");
  question.show({
    title: t("Make %s the referee?", name),
    body: [element("p", {}, you.owner ? t("This computer started the game, so it keeps the controls too.") : loss)],
    action: t("Hand over the controls"),
    act: () => seat.order({ verb: "give", seat: whom }),
    dismiss: capital(t("cancel")),
  });
}
