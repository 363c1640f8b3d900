// The scores in a gateway's frames, as a View has them.

/** @import { Line, State } from "../net/wire.js" */
/** @import { Lesson, Standing } from "./view.js" */

/** Those who have a runner, by order of arrival. @param {State} state @returns {Standing[]} */
export function playersOf({ players = [], scores, marks, you }) {
  const [away, crashed, carrying, fleeing, safe] = [scores?.away, marks?.crashed, marks?.carrying, marks?.fleeing, marks?.safe].map(
    (positions) => new Set(positions),
  );
  return players.map(({ seat, name, team = 0, bot = false }, i) => ({
    seat,
    name,
    team,
    bot,
    score: scores?.points?.[i] ?? 0,
    rank: scores?.ranks?.[i] ?? 1,
    total: scores?.totals?.[i] ?? 0,
    own: seat === you.seat,
    away: away.has(i),
    crashed: crashed.has(i),
    carrying: carrying.has(i),
    fleeing: fleeing.has(i),
    safe: safe.has(i),
  }));
}

/** The round's result, once it has one. @param {State} state @returns {Standing[] | undefined} */
export function resultOf({ results = [], round, you }) {
  return results.find((result) => result.round === round.number)?.standings?.map((line) => standingOf(line, you.seat));
}

/** @param {Pick<State, "lesson"> & {you: {seat: string}}} state @returns {Lesson | null} */
export function lessonOf({ lesson, you }) {
  if (!lesson?.totals?.length) return null;
  const totals = lesson.totals.map((line) => standingOf(line, you.seat));
  return { played: lesson.rounds?.length ?? 0, totals, teams: lesson.teams ?? [], final: lesson.final, awards: lesson.awards ?? [] };
}

/** @param {Line} line @param {string} own seat @returns {Standing} */
export function standingOf(line, own) {
  return { team: 0, bot: false, away: false, own: line.seat === own, ...line };
}
