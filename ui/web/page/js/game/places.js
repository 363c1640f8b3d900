/**
 * Those who have one of the first three places. Pupils rank among themselves, so a bot or
 * a visitor may have a pupil's place, with more points. That place is then the pupil's alone.
 * @template {{rank: number, score: number}} Line
 * @param {Line[]} standings
 */
export function onThePodium(standings) {
  const placed = standings.filter(({ rank, score }) => rank <= 3 && score > 0);
  return placed.filter(({ rank, score }) => !placed.some((other) => other.rank <= rank && other.score < score));
}

/** Whether the class has fallen short of a goal that it shares. @param {{goal: import("../net/wire.js").Goal | null}} view */
export function goalMissed({ goal }) {
  return goal !== null && goal.caught < goal.target;
}
