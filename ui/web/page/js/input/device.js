/** What the teacher would call this device. An iPad says that it is a Mac. */
export function device() {
  const kinds = { iPad: "iPad", iPhone: "iPhone", Android: "Android", CrOS: "Chromebook", Windows: "Windows", Linux: "Linux" };
  const kind = Object.entries(kinds).find(([sign]) => navigator.userAgent.includes(sign))?.[1];
  return kind ?? (navigator.maxTouchPoints > 1 ? "iPad" : "Mac");
}

/** Whether a player can stay in full screen. An iPad leaves it at a swipe down, which is how one steers. */
export function canPlayInFullScreen() {
  return Boolean(document.fullscreenEnabled) && !["iPad", "iPhone"].includes(device());
}
