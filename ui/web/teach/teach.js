// What plain forms cannot do: take a dropped file, and keep a running lesson up to date.

const refreshEvery = 2000;

/** Takes the token out of the address bar, where a projector would show it. */
function hideToken() {
  const address = new URL(location.href);
  if (!address.searchParams.has("token")) return;
  address.searchParams.delete("token");
  history.replaceState(null, "", address);
}

/** Sends a file as soon as it is chosen or dropped: to the form in that section, or else to the page's first. */
function acceptFiles() {
  const inputs = [...document.querySelectorAll(".drop input")].filter((input) => input instanceof HTMLInputElement);
  /** @param {HTMLInputElement} input */
  const send = (input) => input.files?.length && input.form?.requestSubmit();
  for (const input of inputs) {
    input.addEventListener("change", () => send(input));
    addEventListener("pageshow", () => input.form?.reset());
  }

  /** @param {DragEvent} event */
  const follow = (event) => {
    const under = event.target instanceof Element ? event.target.closest("section") : null;
    const input = inputs.find((each) => under?.contains(each)) ?? inputs[0];
    // An open dialog may have a file input of its own.
    if (!input || !event.dataTransfer?.types.includes("Files") || document.querySelector(":popover-open")) return;
    event.preventDefault();
    document.body.classList.toggle("dropping", event.type === "dragover");
    if (event.type !== "drop") return;
    input.files = event.dataTransfer.files;
    send(input);
  };
  addEventListener("dragover", follow);
  addEventListener("dragleave", follow);
  addEventListener("drop", follow);
}

/**
 * Whether replacing a part of the page would take something from under the teacher's hand.
 * @param {Element} part
 */
function inUse(part) {
  return (
    part.querySelector(":popover-open, .changed, :active") !== null || (document.hasFocus() && part.querySelector("select:focus") !== null)
  );
}

/** Keeps each part that has data-live as the home screen would show it now. */
async function refreshForever() {
  const shown = new Map([...document.querySelectorAll("[data-live]")].map((part) => [part, part.innerHTML]));
  for (;;) {
    await new Promise((wake) => setTimeout(wake, refreshEvery));
    if (document.hidden) continue;
    const html = await fetch("/teach").then(
      (reply) => (reply.status === 403 ? null : reply.text()),
      () => null,
    );
    document.getElementById("offline")?.toggleAttribute("hidden", html !== null);
    const fresh = new DOMParser().parseFromString(html ?? "", "text/html");
    for (const [part, before] of shown) {
      const now = fresh.getElementById(part.id)?.innerHTML ?? before;
      if (now === before || inUse(part)) continue;
      part.innerHTML = now;
      shown.set(part, now);
    }
  }
}

addEventListener("change", (event) => {
  if (event.target instanceof HTMLSelectElement) event.target.form?.classList.add("changed");
});

addEventListener("submit", (event) => {
  if (!(event.target instanceof HTMLFormElement) || event.target.target !== "_blank") return;
  // The projector opens beside this page, which goes on to the running lesson.
  setTimeout(() => location.assign("/teach"), 500);
});

document.getElementById("back")?.addEventListener("click", (event) => {
  if (history.length === 1) return;
  event.preventDefault();
  history.back();
});

hideToken();
acceptFiles();
refreshForever();
