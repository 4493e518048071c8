// Starts the page or an embed. All state is in Go: this only connects it to the browser.
import { Board } from "./board/element.js";
import { CodeField } from "./code-field.js";
import { dress, prefersDark } from "./dress.js";
import { compile, start } from "./engine.js";
import { watchDrops } from "./files.js";
import { hostText, reportHeight, sharedEngine } from "./frame.js";
import { Numbered } from "./numbered.js";
import { cameWhole } from "./pastes.js";
import { act } from "./screen.js";
import { pageScript } from "./script.js";
import { address, base, embedded, setAddress } from "./site.js";
import { browser, tab } from "./storage.js";
import { taskRunner } from "./tasks.js";
import { Time } from "./time.js";

const params = Object.fromEntries(new URLSearchParams(location.search));
const inElement = embedded && "element" in params;
const preference = (/** @type {string} */ name) => (embedded ? params[name] : browser.get(`kankan.1.${name}`)) ?? "";
const parsed = new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));

/**
 * Shows the message that the HTML holds for this, above whatever is on the page.
 * @param {unknown} cause
 */
async function fail(cause) {
  await parsed;
  const box = /** @type {HTMLElement} */ (document.getElementById("failure"));
  document.getElementById("loading")?.remove();
  box.hidden = false;
  box.querySelector("code")?.replaceChildren(String(cause));
  box.querySelector("button")?.addEventListener("click", () => location.reload());
  return new Error(`${box.querySelector(`:scope > [lang=${document.documentElement.lang}]`)?.textContent} (${cause})`);
}

async function boot() {
  const engine = (embedded ? sharedEngine : compile)(base + ASSETS.engine);
  const [module, text] = await Promise.all([engine, inElement ? hostText() : "", parsed]);
  /** @type {Bridge} */
  const bridge = {
    act,
    cameWhole,
    prefersDark,
    address,
    setAddress,
    setup: {
      browser,
      tab,
      base,
      text,
      params: embedded ? params : {},
      embed: embedded,
      language: navigator.language,
      python: Boolean(ASSETS.pythonWorker),
      gif: ASSETS.gif,
      reducedMotion: matchMedia("(prefers-reduced-motion: reduce)").matches,
    },
  };
  Object.assign(
    bridge,
    taskRunner((id, done, message) => bridge.hear(id, done, message)),
  );
  await start(module, bridge, () => fail("engine stopped"));
  if (inElement) reportHeight();
  if (!embedded) {
    watchDrops();
    setTimeout(() => navigator.serviceWorker?.register(`${base}sw.js`).catch(() => {}), 300);
  }
  return bridge;
}

customElements.define("k-board", Board);
customElements.define("k-code", CodeField);
customElements.define("k-numbered", Numbered);
customElements.define("k-time", Time);
document.documentElement.classList.toggle("in-element", inElement);
dress(preference("lang") || navigator.language, preference("theme"));
Object.assign(window, { kankan: pageScript(boot().catch(async (cause) => Promise.reject(await fail(cause)))) });
