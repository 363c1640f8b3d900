import { capital, sentence } from "../format.js";
import { listed, plural, t } from "../messages.js";
import { checkClass } from "../net/maps.js";
import { question } from "../ui/dialog.js";
import { button, element, fileButton, setShown, setText } from "../ui/dom.js";
import { askForNewCode } from "./code.js";
import { group, needsOwnControls } from "./limits.js";
import { settingsPanel } from "./settings.js";

/** @import { Seat } from "../ui/seat.js" */
/** @import { Panel } from "./desk.js" */

const DOWNLOADS = [
  { id: "results", file: "results.csv", label: t("Rounds (CSV)") },
  { id: "totals", file: "totals.csv", label: t("Totals (CSV)") },
  { id: "workbook", file: "results.xlsx", label: t("Both (Excel)") },
];

/** The marks, the class list, who may join under what name, and the referee's code. @param {Seat} seat @returns {Panel} */
export function lessonPanel(seat) {
  const links = DOWNLOADS.map(({ id, file, label }) => element("a", { id, className: "button", download: `maze-${file}` }, label));
  const downloads = element("div", { className: "buttons" }, ...links);
  const noResults = element("p", {}, sentence(t("there are no results until a round has ended")));

  const [aboutClass, aboutCode] = [element("p", { id: "about-class" }), element("p", { id: "about-code" })];
  const drop = button(t("Drop the list"), () => seat.order({ verb: "configure", class: [] }), { id: "drop-class" });
  const file = fileButton("class-file", t("List from a file…"), (chosen) => void offerList(seat, chosen));
  const entry = settingsPanel(seat, "entry");
  const code = group(
    aboutCode,
    element(
      "div",
      { className: "buttons" },
      button(t("Set a code…"), () => askForNewCode(seat), { id: "set-code" }),
    ),
  );

  const heading = (/** @type {string} */ words) => element("h3", {}, words);
  const sections = [
    heading(t("Download")),
    noResults,
    downloads,
    heading(t("Class list")),
    aboutClass,
    element("div", { className: "buttons" }, file, drop),
    entry.node,
    heading(t("Referee's code")),
    code.node,
  ];
  return {
    node: element("div", { className: "settings" }, ...sections),
    update: (state) => {
      const { you, results = [], settings, missing = [], desk } = state;
      DOWNLOADS.forEach(({ file }, i) => {
        links[i].href = `/${file}?ticket=${encodeURIComponent(you.ticket)}`;
      });
      setShown(downloads, results.length > 0);
      setShown(noResults, results.length === 0);
      const absent = missing.length > 0 ? t("Not here yet (%d): %s", missing.length, missing) : "";
      setText(
        aboutClass,
        settings.class > 0
          ? [plural(settings.class, "The list has %d name.", "The list has %d names.", settings.class), absent].join(" ")
          : t("With a list, pupils pick their own names, and the marks come in its order."),
      );
      setShown(drop, settings.class > 0);
      setText(
        aboutCode,
        desk?.hasCode
          ? t("Your code is set. It takes the controls back from any device.")
          : t("A code of your own takes the controls back from any device."),
      );
      code.forbid(needsOwnControls(state));
      entry.update(state);
    },
  };
}

/** Shows how a file is read, before it is used. @param {Seat} seat @param {File} file */
async function offerList(seat, file) {
  const check = await checkClass(file);
  const { names = [], warnings = [], error } = check ?? {};
  if (names.length === 0) {
    const cause = error
      ? t("This list will not load. %s", sentence(error))
      : t("The game does not answer, so the list cannot be read just now.");
    question.show({ title: file.name, body: [element("p", {}, cause)], dismiss: capital(t("close")) });
    return;
  }
  const lines = [
    plural(names.length, "The list has %d name.", "The list has %d names.", names.length),
    ...warnings.map(sentence),
    listed(names),
  ];
  question.show({
    title: file.name,
    body: lines.map((line) => element("p", {}, line)),
    action: t("Use this list"),
    act: () => seat.order({ verb: "configure", class: names }),
    dismiss: capital(t("cancel")),
  });
}
