import assert from "node:assert/strict";
import { test } from "node:test";
import { Camera, cellSize } from "../page/js/draw/camera.js";
import { Drawing } from "../page/js/editor/drawing.js";
import { blank, isCutAt, parseSaved, resized } from "../page/js/editor/sheet.js";
import { Viewport } from "../page/js/editor/viewport.js";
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
  const drawing = new Drawing(blank({ width: 5, height: 5 }));
  drawing.mirrored = true;

  drawing.line({ x: 1, y: 1 }, { x: 1, y: 1 }, false);

  assert.equal(drawing.maze.toString(), "#####\n##.##\n#...#\n##.##\n#####\n");
});

test("undo takes back one whole stroke", () => {
  const drawing = new Drawing(blank({ width: 6, height: 3 }));
  const mark = (/** @type {number} */ x) => drawing.line({ x, y: 1 }, { x, y: 1 }, false);
  mark(1);
  drawing.beginStroke();
  mark(2);
  mark(3);

  drawing.undo();

  assert.equal(drawing.maze.toString(), "######\n##...#\n######\n");
});

/** A corridor with a hedge drawn in one cell after another, a stroke each. @param {number[]} columns */
function hedgedAt(...columns) {
  const drawing = new Drawing(blank({ width: 6, height: 3 }));
  for (const x of columns) strokeAt(drawing, x);
  return drawing;
}

/** @param {Drawing} drawing @param {number} x */
function strokeAt(drawing, x) {
  drawing.beginStroke();
  drawing.line({ x, y: 1 }, { x, y: 1 }, false);
}

/** @param {Drawing} drawing */
const corridorOf = (drawing) => drawing.maze.toString().split("\n")[1];

test("redo brings strokes back in their order", () => {
  const drawing = hedgedAt(1, 3);
  drawing.undo();
  drawing.undo();

  drawing.redo();

  assert.equal(corridorOf(drawing), "##...#");
});

test("a new stroke leaves nothing to redo", () => {
  const drawing = hedgedAt(1, 3);
  drawing.undo();

  strokeAt(drawing, 4);

  assert.equal(drawing.canRedo, false);
});

test("a stroke that turns into a pinch leaves no mark, and keeps what there was to redo", () => {
  const drawing = hedgedAt(1, 3);
  drawing.undo();
  strokeAt(drawing, 4);

  drawing.cancelStroke();
  drawing.redo();

  assert.equal(corridorOf(drawing), "##.#.#");
});

test("a larger size keeps the drawing, and moves the outer hedge", () => {
  const larger = resized(Maze.parse("#####\n#.#.#\n#####"), { width: 7, height: 4 });

  assert.equal(larger.toString(), "#######\n#.#...#\n#.....#\n#######\n");
});

test("a larger size leaves an edge that has a gap where it is", () => {
  const larger = resized(Maze.parse("####\n#...\n#..#\n####"), { width: 6, height: 4 });

  assert.equal(larger.toString(), "######\n#....#\n#..#.#\n######\n");
});

test("a size cuts a drawing only if a hedge that was drawn has no room", () => {
  const maze = Maze.parse("#######\n#..#..#\n#.....#\n#######");

  const cut = [4, 5, 7, 9].map((width) => isCutAt(maze, { width, height: 4 }));

  assert.deepEqual(cut, [true, false, false, false]);
});

test("a saved drawing opens as it was, however unplayable, and with any line ends", () => {
  for (const drawn of ["#####\n#.#.#\n#####\n", "###\n###\n###\n"]) {
    for (const text of [drawn, `\uFEFF${drawn.replaceAll("\n", "\r\n")}`]) assert.equal(parseSaved(text)?.toString(), drawn);
  }
});

test("any other text is left to the gateway's reader", () => {
  for (const text of ["", "###\n# #\n###", "####\n#.#\n####", "Title\n#...#"]) assert.equal(parseSaved(text), null);
});

/** A large maze on a phone. */
function phoneViewport() {
  const viewport = new Viewport();
  viewport.fit({ width: 360, height: 300 }, { width: 57, height: 41 }, 2);
  return viewport;
}

test("zooming keeps the cell under the fingers", () => {
  const [viewport, fingers] = [phoneViewport(), { x: 100, y: 120 }];
  const before = viewport.under(fingers);

  viewport.zoom(4, fingers);

  const after = viewport.under(fingers);
  assert.ok(viewport.cell > 24 && Math.hypot(after.x - before.x, after.y - before.y) < 1e-9);
});

test("sliding reaches the last cell, and goes no further", () => {
  const viewport = phoneViewport();
  viewport.zoom(100);

  viewport.slide(-1e6, -1e6);

  assert.deepEqual(viewport.under({ x: 360, y: 300 }), { x: 57, y: 41 });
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
