import { sentence } from "../format.js";
import { text } from "../messages.js";
import { checkClass } from "../net/maps.js";
import { question } from "../ui/dialog.js";
import { button, element, fileButton, setShown, setText } from "../ui/dom.js";
import { askForNewCode } from "./code.js";
import { group, needsOwnControls } from "./limits.js";
import { settingsPanel } from "./settings.js";

/** @import { Seat } from "../ui/seat.js" */
/** @import { Panel } from "./desk.js" */

const DOWNLOADS = [
  { id: "results", file: "results.csv", label: text.downloadResults },
  { id: "totals", file: "totals.csv", label: text.downloadTotals },
  { id: "workbook", file: "results.xlsx", label: text.downloadWorkbook },
];

/** The marks, the class list, who may join under what name, and the referee's code. @param {Seat} seat @returns {Panel} */
export function lessonPanel(seat) {
  const links = DOWNLOADS.map(({ id, file, label }) => element("a", { id, className: "button", download: `maze-${file}` }, label));
  const downloads = element("div", { className: "buttons" }, ...links);
  const noResults = element("p", {}, text.noResults);

  const [aboutClass, aboutCode] = [element("p", { id: "about-class" }), element("p", { id: "about-code" })];
  const drop = button(text.dropClass, () => seat.order({ verb: "configure", class: [] }), { id: "drop-class" });
  const file = fileButton("class-file", text.classFromFile, (chosen) => void offerList(seat, chosen));
  const entry = settingsPanel(seat, "entry");
  const code = group(
    aboutCode,
    element(
      "div",
      { className: "buttons" },
      button(text.setCode, () => askForNewCode(seat), { id: "set-code" }),
    ),
  );

  const heading = (/** @type {string} */ words) => element("h3", {}, words);
  const sections = [
    heading(text.downloads),
    noResults,
    downloads,
    heading(text.classList),
    aboutClass,
    element("div", { className: "buttons" }, file, drop),
    entry.node,
    heading(text.code),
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
      const absent = missing.length > 0 ? text.missing({ count: missing.length, names: missing }) : "";
      setText(aboutClass, settings.class > 0 ? [text.classSize({ count: settings.class }), absent].join(" ") : text.noClassList);
      setShown(drop, settings.class > 0);
      setText(aboutCode, desk?.hasCode ? text.hasCode : text.noCode);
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
    const cause = error ? text.classWontLoad({ cause: sentence(error) }) : text.classCannotBeRead;
    question.show({ title: file.name, body: [element("p", {}, cause)], dismiss: text.close });
    return;
  }
  const lines = [text.classSize({ count: names.length }), ...warnings.map(sentence), text.names({ names })];
  question.show({
    title: file.name,
    body: lines.map((line) => element("p", {}, line)),
    action: text.useClass,
    act: () => seat.order({ verb: "configure", class: names }),
    dismiss: text.cancel,
  });
}
