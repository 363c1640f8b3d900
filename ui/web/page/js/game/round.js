// What time it is in a round. Phases follow from the shared clock, so every
// screen says "go" at the same moment.

/** @import { Round } from "../net/wire.js" */
/** @import { Phase } from "./view.js" */

/**
 * The clock by which pigeons fly: zero after the countdown, and still in a pause.
 * @param {Round} round
 * @param {number} now game time
 */
export function playTime({ status, start, stopped, length }, now) {
  const until = Math.min(now, status === "running" ? now : stopped, length > 0 ? start + length : now);
  return Math.max(until - start, 0);
}

/** @param {Round} round @param {number} now @returns {Phase} */
export function phaseOf({ status, start }, now) {
  if (status === "over") return "podium";
  if (status !== "running") return status;
  return now < start ? "countdown" : "play";
}

/** The time left of the countdown or of play, or with no limit the time played. @param {Round} round @param {number} now */
export function clockOf(round, now) {
  if (round.status === "waiting") return round.length;
  if (phaseOf(round, now) === "countdown") return round.start - now;
  return round.length > 0 ? round.length - playTime(round, now) : playTime(round, now);
}

/** @param {Round} round @param {number} now */
export function allowsStep({ status, start, length }, now) {
  return status === "waiting" || (status === "running" && now >= start && (length === 0 || now <= start + length));
}
