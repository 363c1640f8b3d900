// Gives a page cutLabels(), which lists the words that cannot be read whole. Only what people
// wrote, which has translate=no, may end in an ellipsis.
{
  /** The share of an em that letters surely fill, above and below the middle of their line. */
  const INK = 0.35;
  const AXES = [
    ["overflowX", "left", "right"],
    ["overflowY", "top", "bottom"],
  ];
  const sticksOut = (inner, outer, [, from, to]) => inner[from] < outer[from] - 1 || inner[to] > outer[to] + 1;
  const shows = (element) => element.checkVisibility({ visibilityProperty: true }) && !element.closest(".unseen");
  const isPeoples = (element) => Boolean(element.closest("[translate=no]"));

  /** Whether a line reaches past a box that hides or frames it, and that cannot be scrolled that way. */
  const isCut = (line, parent, axis) => {
    for (let box = parent; box; box = box.parentElement) {
      const style = getComputedStyle(box);
      const overflow = style[axis[0]];
      if (overflow === "auto" || overflow === "scroll") return false;
      if (box === document.documentElement) return overflow !== "visible" && sticksOut(line, new DOMRect(0, 0, innerWidth, innerHeight), axis);
      if (axis === AXES[0] && style.textOverflow === "ellipsis" && box.scrollWidth > box.clientWidth) return !isPeoples(parent);
      const hides = overflow !== "visible" || /strict|content|paint/.test(style.contain) || box.matches("button, .button");
      if (hides && sticksOut(line, box.getBoundingClientRect(), axis)) return true;
    }
  };

  const cutTexts = function* () {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const range = document.createRange();
    while (texts.nextNode()) {
      const { data, parentElement: parent } = texts.currentNode;
      if (!data.trim() || parent.closest("option, textarea") || !shows(parent)) continue;
      range.selectNode(texts.currentNode);
      const ink = INK * Number.parseFloat(getComputedStyle(parent).fontSize);
      const lines = [...range.getClientRects()].map(({ x, y, width, height }) => new DOMRect(x, y + height / 2 - ink, width, 2 * ink));
      if (lines.some((line) => AXES.some((axis) => isCut(line, parent, axis)))) yield data;
    }
  };

  /** A list is tried with each of its options alone, at the width that it would like. */
  const cutOptions = function* () {
    for (const list of [...document.querySelectorAll("select")].filter(shows)) {
      const room = list.getBoundingClientRect().width;
      const copy = list.cloneNode();
      Object.assign(copy.style, { position: "fixed", width: "max-content", maxWidth: "none", minWidth: "0" });
      list.after(copy);
      for (const option of list.options) {
        copy.replaceChildren(option.cloneNode(true));
        if (copy.getBoundingClientRect().width > room + 1 && !isPeoples(option)) yield option.text;
      }
      copy.remove();
    }
  };

  // A canvas keeps no words, so each is judged as it is painted, and again whenever its picture is copied.
  const painted = new WeakMap();
  const cutOnCanvas = new Set();
  window.paintedWords = new Set();
  const judge = (pen, words, { left, top, right, bottom }) => {
    const [from, to] = [new DOMPoint(left, top), new DOMPoint(right, bottom)].map((corner) => corner.matrixTransform(pen.getTransform()));
    const box = new DOMRect(from.x, from.y, to.x - from.x, to.y - from.y);
    if (AXES.some((axis) => sticksOut(box, new DOMRect(0, 0, pen.canvas.width, pen.canvas.height), axis))) cutOnCanvas.add(words);
    return box;
  };
  const pens = CanvasRenderingContext2D.prototype;
  const { fillText, drawImage } = pens;
  pens.fillText = function (words, x, y, ...rest) {
    paintedWords.add(words);
    const ink = this.measureText(words);
    const box = judge(this, words, {
      left: x - ink.actualBoundingBoxLeft,
      right: x + ink.actualBoundingBoxRight,
      top: y - ink.actualBoundingBoxAscent,
      bottom: y + ink.actualBoundingBoxDescent,
    });
    if (words.includes("…")) cutOnCanvas.add(words);
    // A team's letter is part of a picture, and leaves the screen with that.
    if (!/^[A-H]$/.test(words) && !this.canvas.isConnected) painted.set(this.canvas, [...(painted.get(this.canvas) ?? []), { words, box }]);
    fillText.call(this, words, x, y, ...rest);
  };
  pens.drawImage = function (picture, ...place) {
    for (const { words, box } of (place.length === 2 && painted.get(picture)) || []) {
      judge(this, words, new DOMRect(place[0] + box.x, place[1] + box.y, box.width, box.height));
    }
    drawImage.call(this, picture, ...place);
  };

  /** Whether painted words are a name that the page lists, or the start of one, with nothing of the game's after it cut. */
  const isName = (words) => {
    const start = words.replace(/^\+\d+ /, "").split("…")[0].trim();
    return [...document.querySelectorAll("[translate=no]")].some(({ textContent: name }) =>
      words.includes("…") ? name.startsWith(start) : name !== "" && words.includes(name),
    );
  };

  window.cutLabels = () => {
    for (const animation of document.getAnimations()) {
      if (animation.effect.getComputedTiming().endTime < Number.POSITIVE_INFINITY) animation.finish();
    }
    const found = [...cutTexts(), ...cutOptions(), ...[...cutOnCanvas].filter((words) => !isName(words))];
    cutOnCanvas.clear();
    return found;
  };
}
