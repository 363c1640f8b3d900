import assert from "node:assert/strict";
import { test } from "node:test";
import { noise } from "../page/js/draw/pen.js";
import { bestColumns } from "../page/js/ui/columns.js";

const TYPE = { smallest: 15, largest: 34 };

test("long names take two lines sooner than be cut beside empty space", () => {
  const columns = bestColumns({ groups: [32], headed: false, name: [13, 7], frame: 4.8 }, { width: 368, height: 560, ...TYPE });

  assert.deepEqual([columns?.columns, columns?.lines], [2, 2]);
});

test("more names than can be read have no columns", () => {
  assert.equal(bestColumns({ groups: [60], headed: false, name: [8, 8], frame: 5 }, { width: 400, height: 300, ...TYPE }), undefined);
});

test("every heading and player has a cell of their own in the room, in type that can be read", () => {
  let arranged = 0;
  for (let seed = 0; seed < 500; seed++) {
    const upTo = (/** @type {number} */ most, /** @type {number} */ salt) => Math.floor(noise(seed, salt) * (most + 1));
    const groups = Array.from({ length: 1 + upTo(7, 0) }, (_, i) => upTo(12, 10 + i));
    const room = { width: 300 + upTo(1500, 1), height: 200 + upTo(800, 2), ...TYPE };

    const found = bestColumns({ groups, headed: true, name: [8 + upTo(12, 3), 2 + upTo(6, 4)], frame: 4 }, room);

    if (!found) continue;
    arranged++;
    const taken = new Set();
    found.blocks.forEach(({ row, column, rows }, i) => {
      assert.ok(rows * found.span >= groups[i] && column + found.span - 1 <= found.columns, `seed ${seed}`);
      assert.ok((row + rows) * found.rowHeight * found.em <= room.height + 0.01 && found.em >= TYPE.smallest, `seed ${seed}`);
      for (let y = row; y <= row + rows; y++) {
        assert.ok(!taken.has(`${y} ${column}`), `seed ${seed}`);
        taken.add(`${y} ${column}`);
      }
    });
  }
  assert.ok(arranged > 400);
});
