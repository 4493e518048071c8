import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Camera } from "../src/board/camera.js";
import { expect, frame, load, seek, test } from "./fixtures.js";
import { dustyRoom, root } from "./harness.js";

const { light } = JSON.parse(readFileSync(join(root, "internal/paint/look.json")));

function view(camera, side, { focus, follow = false, room = 640 } = {}) {
  return camera.frame({ width: room, height: room }, 1, { scene: { rows: side, cols: side, below: 0, follow }, focus }, false);
}

/** Counts the pixels of a colour in a part of a cell, given as shares of its side. */
function pixels(page, [row, col], colour, part = [0, 0, 1, 1]) {
  return page.locator("#board").evaluate(
    (board, [row, col, colour, [left, top, width, height]]) => {
      const box = board.getBoundingClientRect();
      const span = (length, holds) => Array.from({ length }, (_, i) => i).filter(holds);
      const xs = span(box.width, (x) => board.cellAt(box.left + x, 0)[1] === col);
      const ys = span(box.height, (y) => board.cellAt(0, box.top + y)[0] === row);
      const side = xs.length;
      const pen = board.querySelector("canvas").getContext("2d");
      const { data } = pen.getImageData(xs[0] + left * side, ys[0] + top * side, width * side, height * side);
      const wanted = [1, 3, 5].map((i) => Number.parseInt(colour.slice(i, i + 2), 16));
      return span(data.length / 4, (i) => wanted.every((value, channel) => data[4 * i + channel] === value)).length;
    },
    [row, col, colour, part],
  );
}

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("a small board fills its room, a tiny one stops short, and both zoom in", () => {
  for (const side of [3, 4, 8]) expect(view(new Camera(), side).width).toBeGreaterThan(600);
  expect(view(new Camera(), 1).width).toBeLessThan(300);
  for (const side of [1, 3, 50]) {
    const camera = new Camera();
    const { unit } = view(camera, side);
    camera.zoomBy(1.6);
    expect(view(camera, side).unit).toBeGreaterThan(1.5 * unit);
  }
});

test("only a fine board that asks to be followed starts zoomed in", () => {
  const zoom = (side, follow) => {
    const camera = new Camera();
    view(camera, side, { focus: [2, 2], follow, room: 340 });
    return camera.shown.zoom;
  };
  expect([zoom(50, false), zoom(20, true)]).toEqual([1, 1]);
  expect(zoom(50, true)).toBeGreaterThan(2);
});

test("a zoomed view stays put through a frame with no focus", () => {
  const camera = new Camera();
  camera.zoomBy(5);
  expect(view(camera, 50, { focus: [10, 40] })).toEqual(view(camera, 50));
  expect(camera.shown.centre).toEqual([10.5, 40.5]);
});

test("zooming into a large room goes to the cell that the caption explains", async ({ app }) => {
  await load(app, "dust", dustyRoom(50, 2));
  await seek(app, 1);
  const named = (await frame(app)).caption.match(/\((\d+), (\d+)\)/).slice(1);
  const board = app.locator("#board");
  expect(await board.evaluate(({ camera }) => camera.shown.zoom)).toBe(1);
  await board.evaluate((element) => {
    element.camera.zoomBy(100);
    element.redraw();
  });
  const away = ({ camera }, cell) => Math.max(...camera.shown.centre.map((index, axis) => Math.abs(index + 0.5 - cell[axis])));
  await expect.poll(() => board.evaluate(away, named)).toBeLessThan(5);
});

test("three archers on one target each show their distance and their range", async ({ app }) => {
  await load(app, "castle", "3 3 9\n0 0 0\n0 1 0\n0 0 0\n", { plan: "1,2,3" });
  await seek(app, 1);
  for (const role of ["series0", "series1", "series2"]) {
    await expect.poll(() => pixels(app, [1, 1], light[role][0], [0, 0, 1, 0.35])).toBeGreaterThan(100);
    expect(await pixels(app, [0, 1], light[role][0])).toBeGreaterThan(50);
  }
});

test("a long sum stays within its tile", async ({ app }) => {
  await load(app, "2048", "4\n0 0 0 0\n4096 4096 0 0\n0 0 0 0\n0 0 0 0", { plan: "L" });
  await seek(app, 1);
  await expect.poll(() => pixels(app, [1, 0], light.ink[0], [0.15, 0.1, 0.7, 0.2])).toBeGreaterThan(200);
  expect(await pixels(app, [1, 1], light.ink[0], [0.03, 0, 0.9, 1])).toBe(0);
});
