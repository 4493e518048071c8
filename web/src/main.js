// Starts the page or an embed. All state is in Go: this only connects it to the browser.
import { Board } from "./board/element.js";
import { CodeField } from "./code-field.js";
import { dress } from "./dress.js";
import { watchDrops } from "./files.js";
import { hostText, reportHeight } from "./frame.js";
import { Numbered } from "./numbered.js";
import { register } from "./offline.js";
import { showPoster } from "./poster.js";
import { Programs } from "./programs.js";
import { checkRelease } from "./release.js";
import { firstProgram, linkedProblem } from "./route.js";
import { pageScript } from "./script.js";
import { address, base, embedded, home } from "./site.js";
import { browser, tab } from "./storage.js";
import { Thumbnail } from "./thumbnail.js";
import { Time } from "./time.js";

const params = Object.fromEntries(new URLSearchParams(location.search));
const inElement = embedded && "element" in params;
// A browser may still have the embed.js of a release that passed every attribute on in the query.
if (inElement && params.link && !location.hash) history.replaceState(null, "", `#${params.link}`);
const preference = (/** @type {string} */ name) => (embedded ? params[name] : browser.get(`kankan.1.${name}`)) ?? "";
const parsed = new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));

/**
 * Words a cause with the message that the HTML holds for it.
 * @param {unknown} cause
 */
const failure = (cause) =>
  new Error(`${document.querySelector(`#failure > [lang=${document.documentElement.lang}]`)?.textContent} (${cause})`);

/**
 * Shows that message above whatever is on the page.
 * @param {unknown} cause
 */
async function fail(cause) {
  await parsed;
  const box = /** @type {HTMLElement} */ (document.getElementById("failure"));
  document.getElementById("loading")?.remove();
  box.hidden = false;
  box.querySelector("code")?.replaceChildren(String(cause));
  box.querySelector("button")?.addEventListener("click", () => location.reload());
  return failure(cause);
}

async function readSetup() {
  const [text] = await Promise.all([inElement ? hostText() : "", parsed]);
  return {
    browser,
    tab,
    base,
    text,
    catalogue: ASSETS.catalogue,
    home,
    params: embedded ? params : {},
    embed: embedded,
    language: navigator.language,
    python: Boolean(ASSETS.pythonWorker),
    cppBytes: ASSETS.cpp.packs.reduce((sum, pack) => sum + pack.bytes, 0),
    downloads: ASSETS.downloads,
    gif: ASSETS.gif,
    reducedMotion: matchMedia("(prefers-reduced-motion: reduce)").matches,
  };
}

const programs = new Programs(readSetup(), () => fail("engine stopped"));

async function boot() {
  const { hash, mark } = address();
  await programs.boot(firstProgram(mark.split(" ")[0], linkedProblem(hash), home, preference("problem")));
  if (inElement) reportHeight();
  if (!embedded) {
    watchDrops();
    register();
    navigator.serviceWorker?.addEventListener("controllerchange", checkRelease);
  }
}

customElements.define("k-board", Board);
customElements.define("k-code", CodeField);
customElements.define("k-numbered", Numbered);
customElements.define("k-thumbnail", Thumbnail);
customElements.define("k-time", Time);
document.documentElement.classList.toggle("in-element", inElement);
dress(preference("lang") || navigator.language, preference("theme"));
parsed.then(showPoster);
const started = boot().catch(async (cause) => Promise.reject(await fail(cause)));
/** @param {string | undefined} problem */
const reach = (problem) =>
  programs.reach(problem).catch((cause) => {
    checkRelease();
    throw failure(cause);
  });
Object.assign(window, { kankan: pageScript(started, reach) });
