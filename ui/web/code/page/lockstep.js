// The page's half of a run. The engine is in the gateway, and waits for each answer.

/** @import { Language, Reply, Sandbox } from "./sandbox.js" */
/** @typedef {{x: number, y: number}} Cell */
/** @typedef {{you: string, players: (Cell & {name: string, score: number})[], pigeons: Cell[], map?: string[], open?: string[]}} Line */
/** @typedef {{solved: boolean, text: string}} Outcome */
/** @typedef {{program?: {language: Language, source: string}, maze?: string[], line?: Line, last?: Line, outcome?: Outcome}} Turn */

/**
 * @param {string} address of the run, without its scheme
 * @param {(program: Turn["program"]) => Promise<Sandbox>} prepare is given the program, if the gateway has it
 * @param {(turn: Turn, reply?: Reply) => void} [watch]
 * @param {AbortSignal} [signal]
 * @returns {Promise<Outcome>}
 */
export function playInLockstep(address, prepare, watch, signal) {
  const socket = new WebSocket(`ws://${address}`);
  signal?.addEventListener("abort", () => socket.close());
  /** @type {Sandbox | undefined} */
  let sandbox;
  /** @type {Promise<Outcome>} */
  const ended = new Promise((resolve, reject) => {
    /** @param {Turn} turn */
    const take = async (turn) => {
      sandbox ??= await prepare(turn.program);
      const reply = turn.line && (await sandbox.answer(turn.line));
      if (signal?.aborted) return;
      if (reply) socket.send(JSON.stringify({ move: reply.move, looked: reply.looked, error: reply.error }));
      watch?.(turn, reply);
      if (turn.outcome) resolve(turn.outcome);
    };
    let turns = Promise.resolve();
    socket.onmessage = ({ data }) => {
      turns = turns.then(() => take(JSON.parse(data))).catch(reject);
    };
    socket.onclose = () => turns.then(() => reject(new Error("the run was cut short")));
  });
  return ended.finally(() => socket.close());
}
