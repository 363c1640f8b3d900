import { sentence } from "../format.js";
import { t } from "../messages.js";
import { button, element, setShown, setText } from "../ui/dom.js";
import { askForNewCode } from "./code.js";
import { downloadLink } from "./download.js";
import { group, needsOwnControls } from "./limits.js";
import { settingsPanel } from "./settings.js";

/** @import { Seat } from "../ui/seat.js" */
/** @import { Panel } from "./desk.js" */

const DOWNLOADS = [
  { id: "results", file: "results.csv", label: t("Rounds (CSV)") },
  { id: "totals", file: "totals.csv", label: t("Totals (CSV)") },
  { id: "workbook", file: "results.xlsx", label: t("Both (Excel)") },
];

/** The marks, who may join under what name, and the referee's code. @param {Seat} seat @returns {Panel} */
export function lessonPanel(seat) {
  const links = DOWNLOADS.map(({ id, file, label }) => downloadLink(id, label, `maze-${file}`));
  const downloads = element("div", { className: "buttons" }, ...links);
  const noResults = element("p", {}, sentence(t("there are no results until a round has ended")));

  const aboutMarks = element("p", { id: "about-marks" });
  const aboutCode = element("p", { id: "about-code" });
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
  const sections = [heading(t("Download")), noResults, downloads, aboutMarks, entry.node, heading(t("Referee's code")), code.node];
  return {
    node: element("div", { className: "settings" }, ...sections),
    update: (state) => {
      const { you, results = [], desk } = state;
      DOWNLOADS.forEach(({ file }, i) => {
        links[i].href = `/${file}?ticket=${encodeURIComponent(you.ticket)}`;
      });
      setShown(downloads, results.length > 0);
      setShown(noResults, results.length === 0);
      setText(
        aboutMarks,
        you.owner
          ? t('Classes, and the marks of every lesson, are on the teacher\'s page. "maze teach" opens it.')
          : t("These have the names that the game shows. The class's marks stay on the teacher's computer."),
      );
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
