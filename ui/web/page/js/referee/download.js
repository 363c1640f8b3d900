// Chrome holds back a workbook as an "insecure download" if a plain-HTTP page starts it, even
// one that the page has made itself. It saves one from a sandboxed frame, which has no origin.

import { t } from "../messages.js";
import { element } from "../ui/dom.js";
import { toast } from "../ui/toast.js";

/** A link whose file is saved in any browser. @param {string} id @param {string} label @param {string} name for where the gateway gives none */
export function downloadLink(id, label, name) {
  const link = element("a", { id, className: "button", download: name }, label);
  link.addEventListener("click", (event) => {
    if (isSecureContext || !navigator.userAgent.includes("Chrome/")) return;
    event.preventDefault();
    saveThroughFrame(link.href, name).catch(() => toast(t("The game cannot be reached just now. Try again in a moment.")));
  });
  return link;
}

/** @param {string} address @param {string} name */
async function saveThroughFrame(address, name) {
  const response = await fetch(address);
  if (!response.ok) {
    toast(await response.text());
    return;
  }
  const given = /filename\*=utf-8''(.+)|filename="?([^"]+)/.exec(response.headers.get("Content-Disposition") ?? "");
  const file = new File([await response.blob()], given?.[2] ?? decodeURIComponent(given?.[1] ?? name), {
    type: response.headers.get("Content-Type") ?? "",
  });
  const frame = element("iframe", { id: "saver", src: "/save", hidden: true });
  frame.addEventListener("load", () => frame.contentWindow?.postMessage(file, "*"));
  document.getElementById("saver")?.remove();
  document.body.append(frame);
}
