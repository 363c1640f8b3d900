import { byId } from "./dom.js";

/** How far below the notices the middle of the runner stays, in CSS pixels: room for its ring and its bubble. */
const CLEARANCE = 64;

/**
 * All that a player is told in words, in one stack at the top of the maze. Where that would
 * cover their runner, the maze slides down. It keeps its size, so nothing jumps in a chase.
 */
export class Notices {
  #board = byId("board");
  #stack = byId("stack");
  #hasNews = false;
  #boardHeight = 0;
  /** How much of the board they lie over, which is none while they have a row of their own. */
  #covered = 0;
  #slid = 0;

  constructor() {
    const [row, stack, news] = [byId("notices"), this.#stack, byId("news")];
    stack.prepend(byId("rule"), byId("task"));
    const observer = new ResizeObserver(() => {
      this.#boardHeight = this.#board.offsetHeight;
      this.#covered = stack.offsetHeight - row.offsetHeight;
      this.#hasNews = news.offsetHeight > 0;
    });
    for (const node of [row, stack, news, this.#board]) observer.observe(node);
  }

  /** @param {number | null} focus how far down the board the player's runner is, from 0 to 1 */
  keepClearOf(focus) {
    this.#stack.classList.toggle("with-news", this.#hasNews);
    const wanted = focus === null ? 0 : this.#covered + CLEARANCE - focus * this.#boardHeight;
    const slid = Math.round(Math.max(0, Math.min(wanted, this.#covered)));
    if (slid === this.#slid) return;
    this.#slid = slid;
    this.#board.style.transform = slid > 0 ? `translateY(${slid}px)` : "";
  }
}
