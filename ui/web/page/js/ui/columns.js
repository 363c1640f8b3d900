// How the projector sets out its list of players. Lengths are in ems unless they say otherwise.

/**
 * A name on one line or on two: the least and the most height of its row, and the width past which it may be cut, so that
 * it does not shrink everyone's. Two lines are harder to read down, so their type counts as smaller than it is.
 */
const SETTINGS = [
  { lines: 1, tight: 1.25, loose: 1.7, longest: 15, worth: 1 },
  { lines: 2, tight: 2.1, loose: 2.4, longest: 9, worth: 0.85 },
];
/** The least room that is worth giving a name. With less, fewer players are listed. */
const SHORTEST_NAME = 5.5;
const MOST_COLUMNS = 8;

/**
 * @typedef {object} Wanted
 * @property {number[]} groups how many players each team has, or with no teams, all of them
 * @property {boolean} headed whether each group has a heading
 * @property {[number, number]} name the width of the widest name on one line, and on two
 * @property {number} frame the width of the rest of a row
 *
 * @typedef {{width: number, height: number, smallest: number, largest: number}} Room In pixels, with the limits on the size of type.
 * @typedef {{row: number, column: number, rows: number}} Block Where a group's heading or first player is, from 1, and how many players a column of it has.
 *
 * @typedef {object} Columns
 * @property {number} em in pixels
 * @property {boolean} cut whether some names are cut short for lack of room
 * @property {number} lines of a name
 * @property {number} rowHeight
 * @property {number} columns
 * @property {number} span how many of them each group has
 * @property {Block[]} blocks one for each group
 */

/**
 * The columns in which all names are whole and largest. Failing that, those that cut them least at the smallest type.
 * @param {Wanted} wanted
 * @param {Room} room
 * @returns {Columns | undefined} nothing if so many cannot be listed
 */
export function bestColumns({ groups, headed, name, frame }, room) {
  const usable = gridsOf(groups, headed).flatMap((grid) =>
    SETTINGS.flatMap(({ lines, tight, loose, longest, worth }) => {
      const [width, height] = [room.width / grid.columns, room.height / grid.rows];
      const needed = Math.min(name[lines - 1], longest);
      const fitting = Math.min(width / (frame + needed), height / tight, room.largest);
      const em = Math.max(fitting, room.smallest);
      const left = width / em - frame;
      if (em > height / tight || (fitting < em && left < SHORTEST_NAME)) return [];
      const merit = fitting < em ? left / needed - 1 : em * worth; // below zero if names are cut
      return [{ ...grid, em, cut: fitting < em, lines, rowHeight: Math.min(height / em, loose), merit }];
    }),
  );
  return usable.sort((a, b) => b.merit - a.merit || a.columns - b.columns || a.rows - b.rows)[0];
}

/** Every way to set groups side by side, in one band or several. @param {number[]} groups @param {boolean} headed */
function gridsOf(groups, headed) {
  const grids = [];
  for (let across = 1; across <= groups.length; across++) {
    for (let span = 1; span * across <= MOST_COLUMNS; span++) {
      /** @type {Block[]} */
      const blocks = [];
      let used = 0;
      for (let first = 0; first < groups.length; first += across) {
        const band = groups.slice(first, first + across);
        const rows = Math.max(Math.ceil(Math.max(...band) / span), 1);
        blocks.push(...band.map((_, i) => ({ row: used + 1, column: i * span + 1, rows })));
        used += rows + Number(headed);
      }
      grids.push({ columns: span * across, rows: used, span, blocks });
    }
  }
  return grids;
}
