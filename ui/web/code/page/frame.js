// The closed frame, which starts and ends workers. It is loaded once, so Run outlives the computer that served the page.

import { element } from "../../page/js/ui/dom.js";

/** A frame that is silent for so long has crashed, as it does when a program takes all the memory. */
const ANSWER_WITHIN = 5000;

/** @type {Promise<HTMLIFrameElement> | undefined} */
let frame;

/** @param {string} address @returns {Promise<HTMLIFrameElement>} */
function load(address) {
  return new Promise((loaded) => {
    const made = element("iframe", { src: address, hidden: true, onload: () => loaded(made) });
    made.setAttribute("sandbox", "allow-scripts");
    document.body.append(made);
  });
}

/** @param {Promise<HTMLIFrameElement>} parent @param {AbortSignal} signal @returns {Promise<{port: MessagePort, started: Promise<unknown>}>} */
async function startIn(parent, signal) {
  const { contentWindow } = await parent;
  const [work, control] = [new MessageChannel(), new MessageChannel()];
  const started = new Promise((heard) => {
    control.port1.onmessage = heard;
  });
  if (!signal.aborted) contentWindow?.postMessage(null, "*", [work.port2, control.port2]);
  signal.addEventListener("abort", () => {
    control.port1.postMessage(null);
    work.port1.close();
  });
  return { port: work.port1, started };
}

/** @param {string} address of the frame @param {AbortSignal} signal ends the worker @returns {Promise<MessagePort>} the way to it */
export async function startWorker(address, signal) {
  const tried = frame;
  if (tried) {
    const { port, started } = await startIn(tried, signal);
    if ((await Promise.race([started, new Promise((wake) => setTimeout(wake, ANSWER_WITHIN))])) || signal.aborted) return port;
  }
  if (!frame || frame === tried) frame = load(address);
  return (await startIn(frame, signal)).port;
}
