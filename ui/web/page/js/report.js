// The script of a tournament's report, which the Go package report joins with all that it imports.

import { t } from "./messages.js";
import { Player } from "./replay/player.js";
import { Recording } from "./replay/recording.js";
import { byId } from "./ui/dom.js";

const player = new Player();

/** Each match is in the report as JSON, compressed and then in base64. @param {string} id */
async function recordingIn(id) {
  const packed = Uint8Array.from(atob(byId(id).dataset.playback ?? ""), (letter) => letter.charCodeAt(0));
  const json = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Recording(await new Response(json).json());
}

for (const watch of document.querySelectorAll("button")) {
  const { match, name } = watch.dataset;
  if (!match) continue;
  watch.addEventListener("click", async () => {
    if (typeof DecompressionStream === "undefined") alert(t("This browser is too old to play the match. Open the report in a newer one."));
    else player.open(await recordingIn(match), name);
  });
}
