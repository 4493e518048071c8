import { expect, test } from "@playwright/test";
import { readScene } from "../src/board/wire.js";

test("a run becomes one mark a cell", () => {
  expect(readScene('{"rows":4,"pieces":[{"id":1}],"fills":[[1,2,"a",0,2],[3,0,"b",1,1]],"labels":[[1,2,"a",0,["7","8"]]]}')).toEqual({
    rows: 4,
    pieces: [{ id: 1, body: [], via: [] }],
    fills: [
      [1, 2, "a", 0],
      [1, 3, "a", 0],
      [3, 0, "b", 1],
    ],
    labels: [
      [1, 2, "a", 0, "7"],
      [1, 3, "a", 0, "8"],
    ],
  });
});
