// What the painter makes of scenes that no problem has made.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Camera } from "../src/board/camera.js";
import { between, still, transition } from "../src/board/motion.js";
import { expect, test } from "./fixtures.js";
import { root } from "./harness.js";
import { piece, scene } from "./scenes.js";

const look = JSON.parse(readFileSync(join(root, "internal/paint/look.json")));
const ROOM = 420;

/** Gives a scene to a board of the test's own, and returns that board. */
async function show(page, shown, overlays = {}) {
  await page.evaluate(
    ([shown, overlays, room]) => {
      const board = document.querySelector("#own") ?? document.body.appendChild(document.createElement("k-board"));
      for (const [name, value] of Object.entries({ id: "own", origin: 1, pace: 1000 })) board.setAttribute(name, value);
      Object.assign(board.style, { position: "fixed", left: 0, top: 0, width: `${room}px`, height: `${room}px` });
      Object.assign(board, overlays, { scene: shown });
      return new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    },
    [JSON.stringify(shown), overlays, ROOM],
  );
  return page.locator("#own");
}

/** Where a place on a scene's flat plane is on the screen. */
function pointOf(shown, row, col) {
  const { x, y, unit } = new Camera().frame({ width: ROOM, height: ROOM }, 1, { scene: shown }, false);
  return [x + (col + 0.5) * unit, y + (row + 0.5) * unit];
}

/** Shows a scene, and checks the role whose colour is at each of some places. Where nothing is painted, the page shows. */
async function expectRoles(page, shown, probes, overlays) {
  const board = await show(page, shown, overlays);
  for (const [row, col, role] of probes) {
    const colour = await board.evaluate(
      (element, [x, y]) => {
        const [r, g, b, a] = element.firstChild.getContext("2d").getImageData(x, y, 1, 1).data;
        return a ? `#${((r << 16) | (g << 8) | b).toString(16).padStart(6, "0")}` : "#ffffff";
      },
      pointOf(shown, row, col),
    );
    expect(colour, `${role} at ${row}, ${col}`).toBe(look.light[role][0]);
  }
}

const pixels = async (page, shown) => (await show(page, shown)).evaluate((board) => board.firstChild.toDataURL());
const step = (from, to, t) => between(transition(from, to), t);
/** Half of the travel is done at this share of a transition. */
const HALFWAY = 0.34;

test("every shape that the engine names is painted, and no two alike", async ({ app }) => {
  const names = [...readFileSync(join(root, "engine/scene.go"), "utf8").matchAll(/Shape = "(\w+)"/g)].map((match) => match[1]);
  const seen = new Set([await pixels(app, scene(1, 1))]);
  for (const name of names) seen.add(await pixels(app, scene(1, 1, { pieces: [piece(1, [0, 0], name, "bad")] })));
  expect(seen.size).toBe(names.length + 1);
});

test("a piece points along a diagonal, and turns by the shorter way", async ({ app }) => {
  const facing = (heading) => scene(4, 4, { pieces: [piece(1, [0, 0], "pointer", "bad", { heading })] });
  await expectRoles(app, facing(7), [
    [0.32, -0.32, "bad"],
    [0.32, 0.32, "cell"],
    [-0.32, -0.32, "cell"],
  ]);
  const turn = (from, to) => step(facing(from), facing(to), HALFWAY).pieces[0].angle - still(facing(from)).pieces[0].angle;
  expect(turn(8, 1)).toBeCloseTo(Math.PI / 8);
  expect(turn(1, 7)).toBeCloseTo((-3 * Math.PI) / 8);
});

test("walls show inside, on the outer edge and as an overlay, and a point finds its side", async ({ app }) => {
  const walled = scene(4, 4, { edges: [[3, 3, "bad", 0, 2]] });
  const probes = [
    [3, 3.53, "bad"],
    [0.5, 1, "good"],
    [1.5, 1, "page"],
  ];
  await expectRoles(app, walled, probes, { edges: '[[1,1,"good",0,1]]' });
  const sideAt = (row, col) => app.locator("#own").evaluate((board, point) => board.sideAt(...point), pointOf(walled, row, col));
  const found = await Promise.all([sideAt(0.6, 1), sideAt(1, 1.3), sideAt(1.45, 1.2), sideAt(1.1, 0.75)]);
  expect(found.map(([side, distance]) => `${side} ${distance.toFixed(2)}`)).toEqual(["1 0.10", "2 0.20", "3 0.05", "4 0.25"]);
  expect(step(scene(4, 4), walled, HALFWAY).edges[0][1]).toBeCloseTo(0.5);
});

test("pieces share a cell, cover several, and glide between seats", async ({ app }) => {
  const two = (at, shape, stacked) =>
    ["good", "bad"].map((role, i) => piece(2 * at[1] + i, at, shape, role, { seat: [i, 2, stacked] })).reverse();
  const others = [piece(8, [1, 0], "disc", "warn", { span: [1, 2] }), piece(9, [3, 3], "disc", "bad", { count: 3 })];
  const crowd = scene(4, 4, { pieces: [...two([0, 0], "disc", false), ...two([0, 1], "chip", true), ...others] });
  await expectRoles(app, crowd, [
    [0, -0.23, "good"],
    [0, 0.23, "bad"],
    [0.2, 1, "good"],
    [-0.2, 1, "bad"],
    [1.5, 1.5, "warn"],
    [2.3, 2.3, "warn"],
    [3.39, 3.45, "ink"],
  ]);
  const alone = scene(4, 4, { pieces: [piece(1, [0, 0], "disc", "bad")] });
  const [, right, size] = step(alone, crowd, HALFWAY).pieces[0].berth;
  expect([right, size].map((value) => value.toFixed(1))).toEqual(["0.1", "0.8"]);
});

test("each of six chips shows its label and its heading", async ({ app }) => {
  const chips = Array.from({ length: 6 }, (_, i) => piece(i, [0, 0], "chip", "bad", { label: "1", heading: 1, seat: [i, 6, true] }));
  const plain = await pixels(app, scene(6, 6, { pieces: chips }));
  for (const [i, chip] of chips.entries()) {
    for (const change of [{ label: "2" }, { heading: 3 }]) {
      expect((await pixels(app, scene(6, 6, { pieces: chips.with(i, { ...chip, ...change }) }))) === plain).toBe(false);
    }
  }
});

test("only the cells of boards have squares, and each board has its own title and numbers", async ({ app }) => {
  const boards = [
    { at: [1, 1], rows: 2, cols: 2, title: "Top", first: [4, 0] },
    { at: [4, 1], rows: 1, cols: 4, bare: true },
  ];
  await expectRoles(app, scene(5, 5, { boards }), [
    [2, 2, "cell"],
    [2, 3, "page"],
    [4, 2, "page"],
  ]);
  const texts = await app.evaluate(() => {
    const [board, written] = [document.querySelector("#own"), new Set()];
    board.firstChild.getContext("2d").fillText = (text) => written.add(text);
    board.setAttribute("origin", "0");
    return new Promise((resolve) => requestAnimationFrame(() => resolve([...written].sort())));
  });
  expect(texts).toEqual(["0", "1", "4", "5", "Top"]);
  // The first row and column hold only words, so they take less than a cell.
  expect(Math.max(...pointOf(scene(5, 5, { boards }), 0.5, 0.5))).toBeLessThan(50);
});

test("a run that changes size keeps the user's zoom, and glides to its new fit", async ({ app }) => {
  const board = await show(app, scene(2, 8));
  await board.evaluate(({ camera }) => camera.zoomBy(2));
  await show(app, scene(4, 4, { index: 1 }));
  expect(await board.evaluate(({ camera }) => camera.zoom)).toBe(2);
  await show(app, scene(5, 5, { run: 2 }));
  expect(await board.evaluate(({ camera }) => camera.zoom)).toBe(undefined);
  const unit = (t) => new Camera().frame({ width: 400, height: 400 }, 1, step(scene(2, 8), scene(4, 4), t), true).unit;
  expect([0, HALFWAY, 1].map(unit)).toEqual([50, 75, 100]);
});

test("a spin carries what is on it, lifts it if it travels, and lands on the next frame", () => {
  const marks = (at, heading, text) => ({
    fills: [[...at, "wall", 0]],
    labels: [[...at, "wall", 0, text]],
    pieces: [piece(1, at, "flame", "bad", { heading }), piece(2, [3, 0], "disc", "bad")],
  });
  const spins = [{ from: [1, 0], rows: 1, cols: 2, to: [0, 3], turn: -1 }];
  const [from, to] = [scene(4, 4, marks([1, 0], 5, "2")), scene(4, 4, { ...marks([1, 3], 8, "1"), spins })];
  const flying = step(from, to, HALFWAY);
  const [{ flight, pieces, labels }] = flying.lifted;
  expect([flying.pieces, pieces].map((some) => some.map(({ id }) => id))).toEqual([[2], [1]]);
  expect([flying.labels.length, labels.length]).toEqual([0, 1]);
  expect([flight.angle, pieces[0].angle, flight.shift[1]]).toEqual([-Math.PI / 4, -Math.PI / 2, 1.25]);
  expect(flight.shift[0]).toBeLessThan(-0.5);
  const visible = ({ fills, labels }) => [...fills, ...labels].filter(([, shown]) => shown).map(String);
  expect(visible(step(from, to, 0.68))).toEqual(["1,3,wall,0,1", "1,3,wall,0,2,1"]);
  expect(visible(step(from, to, 1))).toEqual(visible(still(to)));
  expect(step(from, to, 1).pieces).toEqual(still(to).pieces);
});

test("a later spin takes its cells from an earlier one", () => {
  const square = (side, turn) => ({ from: [0, 0], rows: side, cols: side, to: [0, 0], turn });
  const from = scene(3, 3, { labels: [0, 2].map((col) => [0, col, "ink", 0, String(col)]) });
  const { lifted } = step(from, scene(3, 3, { spins: [square(3, -1), square(2, 1)] }), HALFWAY);
  expect(lifted.map(({ labels }) => labels.map(([label]) => label[4]))).toEqual([["2"], ["0"]]);
});

test("what runs past a joined edge comes in by the other, and stops at both", async ({ app }) => {
  const through = [3, 5].map((col) => [1, col]);
  const crossing = { lines: [{ through, role: "bad", style: 0, arrow: false }], pieces: [piece(1, [-0.5, 2], "disc", "good")] };
  await expectRoles(app, scene(4, 4, { wraps: true, ...crossing }), [
    [1, 3.3, "bad"],
    [1, 0, "bad"],
    [1, 2, "cell"],
    [1, 3.55, "page"],
    [1, -0.55, "page"],
    [-0.4, 2, "good"],
    [3.4, 2, "good"],
    [3.55, 2, "page"],
  ]);
});

test("a round board has rings from the inside and columns clockwise from the top", async ({ app }) => {
  const fills = [
    [3, 0, "bad", 0, 1],
    [0, 1, "good", 0, 1],
  ];
  const discs = scene(4, 4, { round: true, fills, pieces: [piece(1, [2, 3], "disc", "warn")] });
  const centre = 4.1;
  await expectRoles(app, discs, [
    [0, centre, "bad"],
    [centre, centre + 1.1, "good"],
    [centre, centre - 3.1, "warn"],
    [centre, centre, "page"],
    [0, 0, "page"],
  ]);
  const cellAt = (row, col) => app.locator("#own").evaluate((board, point) => String(board.cellAt(...point)), pointOf(discs, row, col));
  const found = await Promise.all([cellAt(0, centre - 1), cellAt(centre, centre + 1.1), cellAt(centre, 1), cellAt(centre - 0.1, centre)]);
  expect(found).toEqual(["3,0", "0,1", "2,3", "-1,0"]);
  const turned = { ...discs, pieces: [piece(1, [2, 0], "disc", "warn")] };
  expect(step(discs, turned, HALFWAY).pieces[0].at).toEqual([2, -0.5]);
});

test("an export is as tall as its tallest frame needs", async ({ app }) => {
  const worker = readdirSync(join(root, "dist"), { recursive: true }).find((name) => /export[^/]*\.js$/.test(name));
  const heightOf = (...scenes) =>
    app.evaluate(
      async ([url, pictures]) => {
        const exporter = new Worker(url, { type: "module" });
        exporter.postMessage({ format: "png", pictures });
        const { data } = await new Promise((resolve) => exporter.addEventListener("message", resolve));
        exporter.terminate();
        return (await createImageBitmap(data[1])).height;
      },
      [
        `/${worker}`,
        JSON.stringify(
          scenes.map((one) => ({ panels: [{ scene: one, overlay: [], title: "" }], heading: "", caption: "", counters: "", rows: [] })),
        ),
      ],
    );
  expect(await heightOf(scene(1, 8), scene(4, 4))).toBe(await heightOf(scene(4, 4)));
});
