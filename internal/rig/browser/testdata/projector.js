// Lists what would keep a class of so many from reading the projector.
(pupils) => {
  for (const animation of document.getAnimations()) {
    if (animation.effect.getComputedTiming().endTime < Number.POSITIVE_INFINITY) animation.finish();
  }
  const all = (selector) => [...document.querySelectorAll(selector)].filter((node) => node.checkVisibility());
  const box = (node) => node.getBoundingClientRect();
  const within = (a, b) => a.left >= b.left - 1 && a.right <= b.right + 1 && a.top >= b.top - 1 && a.bottom <= b.bottom + 1;
  const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const faults = [];
  const each = (selector, fault, has) => faults.push(...all(selector).filter(has).map((node) => `${fault}: ${node.textContent}`));

  if (all("#scores .name").length !== pupils) faults.push(`${all("#scores .name").length} are listed`);
  if (all("#address").length === 0) faults.push("no address");
  const least = Math.max(15, innerHeight / 50) - 0.01;
  each("#scores .name, #missing p, .names p, .awards .lines > *", "too small", (node) => Number.parseFloat(getComputedStyle(node).fontSize) < least);
  each("#scores .name, #podium", "cut", (node) => node.scrollWidth > node.clientWidth || node.scrollHeight > node.clientHeight + least / 2);
  each("#side li, #missing p, #address, #qr, #next", "off the screen", (node) => !within(box(node), new DOMRect(0, 0, innerWidth, innerHeight)));
  each("#side li", "out of the list", (node) => !within(box(node), box(all("#roster")[0])));
  each("#next, #rule, #goal", "over the maze", (node) => overlap(box(node), box(all("#board")[0])));
  each("#scores li", "under another team's heading", (node) => {
    const above = all("#teams li").filter((heading) => overlap(box(heading), new DOMRect(box(node).x, 0, 1, box(node).y)));
    const nearest = above.sort((a, b) => box(b).y - box(a).y)[0];
    return nearest?.querySelector(".team").textContent !== node.querySelector(".team")?.textContent;
  });
  each(".steps li + li", "no lower than a better place", (node) => {
    const [own, better] = [node, node.previousElementSibling].map((step) => box(step.querySelector(".block")));
    return own.top <= better.top || box(node.querySelector(".names")).top < own.bottom - 1;
  });
  return faults;
};
