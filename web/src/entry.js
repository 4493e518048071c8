// One script serves the page and its workers, so that a search needs no second download.
// The bundler keeps both in this file, and runs only the one that is asked for.
if ("document" in globalThis) import("./main.js");
else import("./workers/engine.js");
