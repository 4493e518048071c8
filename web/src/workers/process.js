// Runs a user's C++, apart from the compiler, so that ending a run costs nothing else.
import { Process } from "../cpp/process.js";

addEventListener("message", ({ data: { program, play } }) =>
  new Process().run(program, play).then(
    (played) => postMessage(["done", played]),
    (cause) => postMessage(["failed", String(cause)]),
  ),
);
