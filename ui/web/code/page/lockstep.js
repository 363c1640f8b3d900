// The page's half of a run. The engine is in the gateway, and waits for each answer.

/** @import { Socket } from "../../page/js/net/search.js" */
/** @import { Language, Reply, Sandbox } from "./sandbox.js" */
/** @typedef {{x: number, y: number}} Cell */
/** @typedef {{you: string, players: (Cell & {name: string, score: number})[], pigeons: Cell[], map?: string[], open?: string[]}} Line */
/** @typedef {{solved: boolean, text: string}} Outcome */
/** @typedef {{program?: {language: Language, source: string}, maze?: string[], line?: Line, last?: Line, outcome?: Outcome}} Turn */

/** How long a program may think in a whole run. The gateway waits longer, so a slow program gets a verdict. */
const THINK_WITHIN = 120_000;
/** How long the gateway may be silent. No close event follows a pulled cable. */
const HEAR_WITHIN = 20_000;
const TOO_SLOW = { kind: "Stuck", text: `the run took over ${THINK_WITHIN / 1000} s`, line: 0 };

/**
 * @param {Socket} socket
 * @param {(program: Turn["program"]) => Promise<Pick<Sandbox, "answer">>} prepare is given the program, if the gateway has it
 * @param {(turn: Turn, reply?: Reply) => void} watch sees each reply before it is sent, and may end the run by throwing
 * @param {AbortSignal} [signal]
 * @returns {Promise<Outcome>}
 */
export function playInLockstep(socket, prepare, watch, signal) {
  /** @type {Pick<Sandbox, "answer"> | undefined} */
  let sandbox;
  let thought = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let silence;
  /** @type {Promise<Outcome>} */
  const ended = new Promise((resolve, reject) => {
    const cutShort = () => reject(new Error("the run was cut short"));
    /** @param {Turn} turn */
    const take = async (turn) => {
      clearTimeout(silence);
      sandbox ??= await prepare(turn.program);
      const asked = performance.now();
      const reply = turn.line && (await sandbox.answer(turn.line));
      thought += performance.now() - asked;
      if (signal?.aborted) return;
      if (reply && thought > THINK_WITHIN) reply.error ??= TOO_SLOW;
      watch(turn, reply);
      if (reply) socket.send(JSON.stringify({ move: reply.move, looked: reply.looked, error: reply.error }));
      if (turn.outcome) resolve(turn.outcome);
      else silence = setTimeout(cutShort, HEAR_WITHIN);
    };
    silence = setTimeout(cutShort, HEAR_WITHIN);
    if (signal?.aborted) reject(signal.reason);
    signal?.addEventListener("abort", () => reject(signal.reason));
    let turns = Promise.resolve();
    socket.onmessage = (/** @type {{data: string}} */ { data }) => {
      turns = turns.then(() => take(JSON.parse(data)));
      turns.catch(reject);
    };
    socket.onclose = () => turns.then(cutShort, reject);
  });
  return ended.finally(() => {
    clearTimeout(silence);
    socket.close();
  });
}
