import { paintPreview } from "../draw/hedges.js";
import { currentTheme } from "../draw/theme.js";
import { capital, sentence } from "../format.js";
import { plural, t } from "../messages.js";
import { builtinMaps, causeOf, checkMap, titleOf } from "../net/maps.js";
import { question } from "../ui/dialog.js";
import { button, element, fileButton, keyedList, setShown, setText } from "../ui/dom.js";

/** @import { Builtin, Mazes, NamedMap, Offer, PackedMap } from "../net/wire.js" */
/** @import { Seat } from "../ui/seat.js" */
/** @import { Panel } from "./desk.js" */

/** @param {Seat} seat @param {Mazes} mazes */
const choose = (seat, mazes) => seat.order({ verb: "configure", mazes });

/** @param {PackedMap} map */
function preview(map) {
  return Object.assign(paintPreview(map, currentTheme()), { className: "preview" });
}

/** The choice of a map: one that a pupil offers, a built-in one, or a file. @param {Seat} seat @returns {Panel} */
export function mazesPanel(seat) {
  const current = element("p", { id: "current-map" });
  const offersTitle = element("h3", {}, t("From the class"));
  const offers = element("ul", { id: "offers" });
  const showOffers = keyedList(
    offers,
    (/** @type {Offer} */ offer) => JSON.stringify(offer),
    (offer) => offerRow(seat, offer),
  );
  /** @type {Offer[] | undefined | null} */
  let shownOffers = [];
  const gallery = element("div", { className: "gallery" });
  /** @param {string} name @param {string} label @param {string} about @param {Node} face */
  const addChoice = (name, label, about, face) => {
    const choice = button(label, () => choose(seat, { name }), { value: name, title: about });
    choice.prepend(face);
    gallery.append(choice);
  };
  addChoice(
    "",
    capital(t("automatic")),
    t("One that suits the number of players."),
    element("small", {}, t("One that suits the number of players.")),
  );
  addChoice("random", t("Random"), t("A new maze for every round."), element("small", {}, t("A new maze for every round.")));
  let asked = false;
  /** @param {Builtin[]} maps */
  const addBuiltins = (maps) => {
    for (const { name, description, map } of maps) addChoice(name, name, description, preview(map));
  };

  const file = fileButton("map-file", t("Maze from a file…"), (chosen) => void offerFile(seat, chosen, false));
  const files = fileButton("playlist-files", t("Several, in turn…"), (...chosen) => void offerPlaylist(seat, chosen), true);
  return {
    node: element(
      "div",
      {},
      current,
      offersTitle,
      offers,
      element("h3", {}, t("Built in")),
      gallery,
      element("div", { className: "buttons" }, file, files),
    ),
    update: (state) => {
      if (!asked) void builtinMaps().then(addBuiltins);
      asked = true;
      const { map, custom, playlist } = state.settings;
      const name = playlist > 0 ? plural(playlist, "%d maze, in turn", "%d mazes, in turn", playlist) : map || capital(t("automatic"));
      setText(current, state.round.status === "waiting" ? t("Chosen: %s", name) : t("For the next round: %s", name));
      for (const choice of gallery.querySelectorAll("button")) {
        choice.setAttribute("aria-pressed", String(!custom && !playlist && choice.value === map));
      }
      if (state.desk?.offers === shownOffers) return;
      shownOffers = state.desk?.offers;
      showOffers(shownOffers ?? []);
      setShown(offersTitle, offers.childElementCount > 0);
    },
  };
}

/** A pupil's drawing shows only when the referee asks, since this screen may be the projector. @param {Seat} seat @param {Offer} offer */
function offerRow(seat, { seat: author, name, title, map }) {
  const decline = () => seat.order({ verb: "decline", seat: author });
  const look = () =>
    question.show({
      title,
      body: [element("p", {}, t("By %s, %d×%d", name, map.width, map.height)), preview(map)],
      action: t("Play this maze"),
      act: () => choose(seat, { name: title, map }),
      dismiss: capital(t("close")),
    });
  return {
    node: element(
      "li",
      { className: "row" },
      element("span", { className: "name" }, t("By %s, %d×%d", name, map.width, map.height)),
      button(t("Preview"), look, { className: "look" }),
      button(capital(t("decline")), decline, { className: "decline" }),
    ),
  };
}

/** Shows how a file is read, before it is played. @param {Seat} seat @param {File} file @param {boolean} invert */
async function offerFile(seat, file, invert) {
  const check = await checkMap(file, invert);
  const map = check?.map;
  const title = titleOf(file);
  if (!map) {
    question.show({ title, body: [element("p", {}, causeOf(check))], dismiss: capital(t("close")) });
    return;
  }
  const warnings = (check.warnings ?? []).map((warning) => element("p", {}, sentence(warning)));
  question.show({
    title,
    body: [preview(map), ...warnings, button(t("Swap hedges and paths"), () => void offerFile(seat, file, !invert))],
    action: t("Play this maze"),
    act: () => choose(seat, { name: title, map }),
    dismiss: capital(t("cancel")),
  });
}

/** Shows which files load, before they are played in order of name. @param {Seat} seat @param {File[]} files */
async function offerPlaylist(seat, files) {
  /** @type {NamedMap[]} */
  const playlist = [];
  const causes = [];
  for (const file of files.sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }))) {
    const check = await checkMap(file);
    if (check?.map) playlist.push({ name: titleOf(file), map: check.map });
    else causes.push(element("p", { className: "trouble" }, t("%s is left out. %s", file.name, causeOf(check))));
  }
  const previews = playlist.map(({ name, map }) => element("div", { className: "lines" }, preview(map), element("small", {}, name)));
  question.show({
    title: plural(playlist.length, "%d maze, in turn", "%d mazes, in turn", playlist.length),
    body: [element("div", { className: "gallery" }, ...previews), ...causes],
    action: playlist.length > 0 ? t("Play these mazes") : undefined,
    act: () => choose(seat, { name: "", playlist }),
    dismiss: capital(t("cancel")),
  });
}
