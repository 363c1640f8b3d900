/** The close code of a page that is left, as a browser gives it for a WebSocket. */
const GOING_AWAY = 1001;

/**
 * What the page needs of a WebSocket, made of plain requests: one at a time fetches the
 * gateway's messages, and one at a time posts the page's. Any that fails closes it.
 */
export class Poll {
  /** The HTTP status of the last answer to any poll, or 0 if a request got none. */
  static status = 0;
  /** @type {number} */
  readyState = WebSocket.OPEN;
  /** @type {((event: {data: string}) => void) | null} */
  onmessage = null;
  /** @type {(() => void) | null} */
  onclose = null;
  #url;
  #opened = false;
  #stop = new AbortController();
  /** @type {string[]} */
  #unsent = [];
  #posting = Promise.resolve();

  /** @param {string} address @param {string} opening the path that answers with a poll's id */
  constructor(address, opening = "/poll") {
    this.#url = `http://${address}${opening}`;
    addEventListener("pagehide", () => this.#fail(GOING_AWAY), { signal: this.#stop.signal });
    void this.#listen(address);
  }

  /** @param {string} message */
  send(message) {
    if (this.#unsent.push(message) > 1) return;
    this.#posting = this.#posting.then(async () => {
      await this.#ask("", { method: "POST", body: this.#unsent.splice(0).join("\n") });
    });
  }

  /** @param {number} [code] */
  close(code = 0) {
    if (this.#stop.signal.aborted) return;
    this.readyState = WebSocket.CLOSED;
    this.#stop.abort();
    if (this.#opened) fetch(`${this.#url}&close=${code}`, { method: "POST", keepalive: true }).catch(() => {});
  }

  /** @param {string} address */
  async #listen(address) {
    const id = await this.#ask("", { method: "POST" });
    // A filter may answer in the gateway's place, with a page of its own.
    if (!/^\w+$/.test(id)) return this.#fail();
    this.#url = `http://${address}/poll?id=${id}`;
    this.#opened = true;
    for (let n = 1; ; n++) {
      const data = await this.#ask(`&n=${n}`, {});
      if (!data.startsWith("{")) return this.#fail();
      this.onmessage?.({ data });
    }
  }

  /** Returns the answer, or "" if there is none. @param {string} query @param {RequestInit} request */
  async #ask(query, request) {
    try {
      const answer = await fetch(this.#url + query, { ...request, signal: this.#stop.signal });
      Poll.status = answer.status;
      if (answer.ok) return await answer.text();
    } catch {
      if (!this.#stop.signal.aborted) Poll.status = 0;
    }
    // A failed post may mean that the gateway has hung up, and the next fetch then says why.
    if (request.body && Poll.status === 410) return "";
    this.#fail();
    return "";
  }

  /** @param {number} [code] */
  #fail(code) {
    if (this.#stop.signal.aborted) return;
    this.close(code);
    this.onclose?.();
  }
}
