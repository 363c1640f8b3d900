// The page at /replay. The gateway unpacks the file, so the page needs no reader of the format.

import { sentence } from "./format.js";
import { parseWithNames } from "./language.js";
import { t } from "./messages.js";
import { Player } from "./replay/player.js";
import { Recording } from "./replay/recording.js";
import { byId, fileButton, setShown, setText } from "./ui/dom.js";

/** @import { Playback } from "./net/wire.js" */

const player = new Player();

/** @param {string} words @param {boolean} trouble */
function say(words, trouble) {
  setText(byId("status"), words);
  setShown(byId("status"), words !== "");
  byId("status").classList.toggle("trouble", trouble);
}

/** @param {File} file */
async function open(file) {
  player.close();
  say(t("Opening…"), false);
  /** @type {Playback | {error: string}} */
  const answer = await fetch("/replay/frames", { method: "POST", body: file })
    .then((response) => response.text())
    .then(parseWithNames)
    .catch(() => ({ error: t("The game that serves this page does not answer, and it is needed to open a recording.") }));
  if ("error" in answer) return say(sentence(answer.error), true);
  say("", false);
  player.open(new Recording(answer));
}

const chooser = fileButton("recording", t("Open a recording"), open);
chooser.classList.add("primary");
byId("status").before(chooser);
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  const file = event.dataTransfer?.files[0];
  if (file) void open(file);
});
