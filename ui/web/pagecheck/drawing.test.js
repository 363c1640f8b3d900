import assert from "node:assert/strict";
import { test } from "node:test";
import { Camera, cellSize } from "../page/js/draw/camera.js";
import { Drawing } from "../page/js/editor/drawing.js";
import { Maze } from "../page/js/game/maze.js";

test("a path between any two cells can be walked", () => {
  const [width, height] = [7, 5];
  for (let from = 0; from < width * height; from++) {
    for (let to = 0; to < width * height; to++) {
      const drawing = new Drawing(new Maze(width, height, new Uint8Array(width * height)));
      const [a, b] = [from, to].map((cell) => ({ x: drawing.maze.x(cell), y: drawing.maze.y(cell) }));

      drawing.line(a, b, true);

      assert.equal(drawing.maze.route(from, to, width + height)?.length, Math.abs(a.x - b.x) + Math.abs(a.y - b.y));
    }
  }
});

test("the mirror repeats a mark in every quarter", () => {
  const drawing = new Drawing(Drawing.blank(5, 5));
  drawing.mirrored = true;

  drawing.line({ x: 1, y: 1 }, { x: 1, y: 1 }, false);

  assert.equal(drawing.maze.toString(), "#####\n##.##\n#...#\n##.##\n#####\n");
});

test("undo takes back one whole stroke", () => {
  const drawing = new Drawing(Drawing.blank(6, 3));
  const mark = (/** @type {number} */ x) => drawing.line({ x, y: 1 }, { x, y: 1 }, false);
  mark(1);
  drawing.beginStroke();
  mark(2);
  mark(3);

  drawing.undo();

  assert.equal(drawing.maze.toString(), "######\n##...#\n######\n");
});

test("the camera keeps a runner in sight, and the screen within a large maze", () => {
  const [maze, sight] = [
    { width: 200, height: 100 },
    { width: 17, height: 14 },
  ];
  for (const calm of [false, true]) {
    const camera = new Camera();
    for (let x = 0.5; x < maze.width; x += 16 / 75) {
      const middle = camera.follow({ x, y: 0.5 }, sight, maze, 16, calm);

      assert.ok(Math.abs(middle.x - x) < sight.width / 2);
      assert.ok(middle.x >= sight.width / 2 && middle.x <= maze.width - sight.width / 2);
    }
  }
});

test("a small maze is shown whole on a laptop, and followed on a phone", () => {
  const maze = { width: 29, height: 21 };

  assert.ok(cellSize({ width: 1100, height: 600 }, maze, false) * maze.height <= 600);
  assert.ok(cellSize({ width: 360, height: 420 }, maze, false) >= 20);
});
