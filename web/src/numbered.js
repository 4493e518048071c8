// <k-numbered>: line numbers beside the text area in it. Only those in sight exist.

/** @param {HTMLTextAreaElement} box */
const lineHeight = (box) => Number.parseFloat(getComputedStyle(box).lineHeight);

const STYLES = `
div { position: absolute; inset: 1px auto 1px 1px; width: var(--gutter); overflow: hidden; pointer-events: none;
  border-radius: 8px 0 0 8px; background: var(--cell); color: var(--dim); text-align: right }
p { margin: 0; padding: 0 6px }
.marked { background: var(--bad); color: var(--on-bad) }
`;

export class Numbered extends HTMLElement {
  static observedAttributes = ["lines", "marked"];

  #gutter = Object.assign(document.createElement("div"), { ariaHidden: "true" });
  #sizes = new ResizeObserver(() => this.#draw());

  constructor() {
    super();
    const root = this.attachShadow({ mode: "open" });
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(STYLES);
    root.adoptedStyleSheets = [sheet];
    root.append(document.createElement("slot"), this.#gutter);
    this.addEventListener("scroll", () => this.#draw(), { capture: true });
  }

  connectedCallback() {
    this.#sizes.observe(this);
  }

  disconnectedCallback() {
    this.#sizes.disconnect();
  }

  attributeChangedCallback() {
    if (this.isConnected) this.#draw();
  }

  #draw() {
    const box = this.querySelector("textarea");
    if (!box) return;
    const [lines, marked] = [Number(this.getAttribute("lines")), Number(this.getAttribute("marked"))];
    const height = lineHeight(box);
    const hidden = Math.floor(box.scrollTop / height);
    const length = Math.min(lines - hidden, Math.ceil(box.clientHeight / height) + 1);
    const numbers = Array.from({ length }, (_, i) => {
      const line = hidden + i + 1;
      return Object.assign(document.createElement("p"), { textContent: line, className: line === marked ? "marked" : "" });
    });
    const top = Number.parseFloat(getComputedStyle(box).paddingTop) + hidden * height - box.scrollTop;
    numbers[0]?.style.setProperty("margin-top", `${top}px`);
    this.style.setProperty("--digits", String(Math.max(2, String(lines).length)));
    this.#gutter.replaceChildren(...numbers);
  }
}

/**
 * Browsers do not scroll to a selection that a script has made.
 * @param {HTMLTextAreaElement} box whose lines do not wrap
 */
export function scrollToSelection(box) {
  const lines = box.value.slice(0, box.selectionStart).split("\n");
  const pen = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
  const { fontSize, fontFamily } = getComputedStyle(box);
  pen.font = `${fontSize} ${fontFamily}`;
  box.scrollTop = (lines.length - 0.5) * lineHeight(box) - box.clientHeight / 2;
  box.scrollLeft = pen.measureText(lines[lines.length - 1]).width - box.clientWidth / 2;
}
