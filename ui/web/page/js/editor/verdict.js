import { sentence } from "../format.js";
import { Maze } from "../game/maze.js";
import { plural } from "../messages.js";
import { causeOf } from "../net/maps.js";

/** @import { Check } from "../net/wire.js" */

/** The floor cells that make a good game for one player. */
const ROOM_EACH = 20;

/**
 * What to tell of a drawing, and the cells of it that nobody could reach.
 * @param {Maze} maze
 * @param {Check | null} check the gateway's reading of it
 * @returns {{words: string, good: boolean, sealed: number[]}}
 */
export function verdictOn(maze, check) {
  if (!check?.map) return { words: causeOf(check), good: false, sealed: [] };
  const played = Maze.unpack(check.map);
  const sameSize = played.width === maze.width && played.height === maze.height;
  const sealed = sameSize ? [...maze.floor.keys()].filter((cell) => maze.floor[cell] > played.floor[cell]) : [];
  if (sealed.length > 0) {
    const words = plural(
      sealed.length,
      "Nobody can reach the cell marked ×. Open a way in, or the game will fill it with hedge.",
      "Nobody can reach the %d cells marked ×. Open a way in, or the game will fill that part with hedge.",
      sealed.length,
    );
    return { words, good: false, sealed };
  }
  if (check.warnings?.length) return { words: check.warnings.map(sentence).join(" "), good: false, sealed };
  const room = Math.ceil(played.floor.reduce((sum, open) => sum + open, 0) / ROOM_EACH);
  const words = plural(
    room,
    "Ready to play: %d×%d, with room for about %d player.",
    "Ready to play: %d×%d, with room for about %d players.",
    played.width,
    played.height,
    room,
  );
  return { words, good: true, sealed };
}
