// <kankan-board>, for other people's pages. It puts the player in a frame, so
// that neither side's styles, keys or scripts reach the other.

const site = new URL(".", /** @type {HTMLScriptElement} */ (document.currentScript).src);
const OWN = ["id", "class", "style", "title", "link"];
const TALLEST = 2000;
// Important rules from inside a shadow root outrank the page's own, important or not.
const STYLES = `
:host { all: initial !important; display: block !important; width: 100% !important; min-width: 0 !important; max-width: 640px !important; margin: 16px auto !important; color: inherit !important }
:host([hidden]) { display: none !important }
slot:not([name]) { display: block; white-space: pre; overflow-x: auto; font-family: monospace }
slot[hidden] { display: none }
::slotted(iframe) { all: initial !important; display: block !important; width: 100% !important; height: var(--kankan-height, 0) !important; color-scheme: normal !important }
`;

/**
 * The text as it reads, since blog editors turn line breaks into <br> and paragraphs.
 * @param {Node} node
 * @returns {string}
 */
function textOf(node) {
  if (node instanceof Text) return node.data;
  const text = [...node.childNodes].map(textOf).join("");
  // Markdown takes a short row of walls for an empty heading.
  if (/^H[1-6]$/.test(node.nodeName) && !text) return `\n${"#".repeat(Number(node.nodeName[1]))}\n`;
  return /^(BR|P|DIV|LI|TR)$/.test(node.nodeName) ? `\n${text}\n` : text;
}

/**
 * A <pre> ends the paragraph that it is in, so there the parser puts an element's input after it.
 * @param {Element} element
 */
function strayInput(element) {
  const paragraph = element.closest("p");
  const next = paragraph?.nextElementSibling;
  const isLast = !element.nextSibling && !textOf(element).trim();
  return isLast && next instanceof HTMLPreElement ? next : undefined;
}

const parsed = new Promise((resolve) => {
  if (document.readyState === "loading") addEventListener("DOMContentLoaded", resolve);
  else resolve(undefined);
});

class KankanBoard extends HTMLElement {
  #root = this.attachShadow({ mode: "open" });
  #input = document.createElement("slot");
  /** @type {HTMLIFrameElement | undefined} */
  #frame;
  /** @type {HTMLElement | undefined} */
  #stray;
  #nearby = new IntersectionObserver((entries) => entries.some((entry) => entry.isIntersecting) && this.#load(), { rootMargin: "400px" });

  constructor() {
    super();
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(STYLES);
    this.#root.adoptedStyleSheets = [sheet];
    this.#root.append(this.#input, Object.assign(document.createElement("slot"), { name: "player" }));
  }

  connectedCallback() {
    addEventListener("message", this.#hear);
    if (!this.#frame) this.#nearby.observe(this);
  }

  disconnectedCallback() {
    removeEventListener("message", this.#hear);
    this.#nearby.disconnect();
  }

  #load() {
    this.#nearby.disconnect();
    const address = new URL("embed.html?element", site);
    for (const { name, value } of this.attributes) if (!OWN.includes(name)) address.searchParams.set(name, value);
    address.hash = this.getAttribute("link")?.replace(/^.*#/, "") ?? "";
    // The frame is a light child so that boards can find each other and share one download.
    this.#frame = Object.assign(document.createElement("iframe"), { slot: "player", src: address.href, title: this.title || "kankan" });
    this.append(this.#frame);
  }

  /** @param {MessageEvent} event */
  #hear = async ({ source, origin, data }) => {
    const player = this.#frame?.contentWindow;
    if (!player || source !== player || origin !== site.origin) return;
    if (data?.kankanHello) {
      await parsed;
      this.#stray = this.hasAttribute("link") ? undefined : strayInput(this);
      player.postMessage({ kankanText: textOf(this.#stray ?? this) }, site.origin);
    }
    if (data?.kankanHeight > 0) {
      this.#input.hidden = true;
      this.#stray?.style.setProperty("display", "none", "important");
      this.#frame?.style.setProperty("--kankan-height", `${Math.min(data.kankanHeight, TALLEST)}px`);
    }
  };
}

if (!customElements.get("kankan-board")) customElements.define("kankan-board", KankanBoard);

export {};
