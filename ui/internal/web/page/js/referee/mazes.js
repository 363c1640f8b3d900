import { paintPreview } from "../draw/hedges.js";
import { currentTheme } from "../draw/theme.js";
import { text } from "../messages.js";
import { builtinMaps, checkMap, titleOf } from "../net/maps.js";
import { question } from "../ui/dialog.js";
import { button, element, fileButton, keyedList, setShown, setText } from "../ui/dom.js";
import { configure, wishedSettings } from "./settings.js";

/** @import { Builtin, Offer, PackedMap } from "../net/wire.js" */
/** @import { Seat } from "../ui/seat.js" */
/** @import { Panel } from "./desk.js" */

/** @param {PackedMap} map */
function preview(map) {
  return Object.assign(paintPreview(map, currentTheme()), { className: "preview" });
}

/** The choice of a map: one that a pupil offers, a built-in one, or a file. @param {Seat} seat @returns {Panel} */
export function mazesPanel(seat) {
  const current = element("p", { id: "current-map" });
  const offersTitle = element("h3", {}, text.offers);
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
    const choice = button(label, () => configure(seat, { map: name, custom: false }), { value: name, title: about });
    choice.prepend(face);
    gallery.append(choice);
  };
  addChoice("", text.automatic, text.automaticMap, element("small", {}, text.automaticMap));
  addChoice("random", text.random, text.randomMap, element("small", {}, text.randomMap));
  let asked = false;
  /** @param {Builtin[]} maps */
  const addBuiltins = (maps) => {
    for (const { name, description, map } of maps) addChoice(name, name, description, preview(map));
  };

  const file = fileButton("map-file", text.mapFromFile, (chosen) => void offerFile(seat, chosen, false));
  return {
    node: element(
      "div",
      {},
      current,
      offersTitle,
      offers,
      element("h3", {}, text.builtIn),
      gallery,
      element("div", { className: "buttons" }, file),
    ),
    update: (state) => {
      if (!asked) void builtinMaps().then(addBuiltins);
      asked = true;
      const { map, custom } = wishedSettings(seat) ?? state.settings;
      setText(current, text.currentMap(map || text.automatic, state.round.status === "waiting"));
      for (const choice of gallery.querySelectorAll("button")) {
        choice.setAttribute("aria-pressed", String(!custom && choice.value === map));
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
      body: [element("p", {}, text.offeredBy(name, map.width, map.height)), preview(map)],
      action: text.playThisMaze,
      act: () => configure(seat, { map: title, custom: true }, map),
      dismiss: text.close,
    });
  return {
    node: element(
      "li",
      { className: "row" },
      element("span", { className: "name" }, text.offeredBy(name, map.width, map.height)),
      button(text.preview, look, { className: "look" }),
      button(text.decline, decline, { className: "decline" }),
    ),
  };
}

/** Shows how a file is read, before it is played. @param {Seat} seat @param {File} file @param {boolean} invert */
async function offerFile(seat, file, invert) {
  const check = await checkMap(file, invert);
  const map = check?.map;
  const title = titleOf(file);
  if (!map) {
    question.show({ title, body: [element("p", {}, check?.error ? text.wontLoad(check.error) : text.cannotCheck)], dismiss: text.close });
    return;
  }
  const warnings = (check.warnings ?? []).map((warning) => element("p", {}, text.sentence(warning)));
  question.show({
    title,
    body: [preview(map), ...warnings, button(text.invert, () => void offerFile(seat, file, !invert))],
    action: text.playThisMaze,
    act: () => configure(seat, { map: title, custom: true }, map),
    dismiss: text.cancel,
  });
}
