// <k-code>: a plain text area, which the real editor replaces once it has loaded.
import { scrollToSelection } from "./numbered.js";
import { cameWhole } from "./pastes.js";
import { base } from "./site.js";

export class CodeField extends HTMLElement {
  #plain = document.createElement("textarea");
  /** @type {import("./editor.js").Editor | undefined} */
  #editor;
  /** @type {number[]} */
  #marks = [];
  #language = "python";

  get value() {
    return this.#editor?.read() ?? this.#plain.value;
  }

  /** @param {string} text */
  set value(text) {
    this.#plain.value = text;
    this.#editor?.write(text);
  }

  /** @param {string} lines with spaces between their numbers */
  set marks(lines) {
    this.#marks = lines.split(" ").filter(Boolean).map(Number);
    // They may come while the editor is reporting an edit, when it takes no other change.
    queueMicrotask(() => this.#editor?.mark(this.#marks));
  }

  /** @param {string} id */
  set language(id) {
    this.#language = id;
    queueMicrotask(() => this.#editor?.speak(this.#language));
  }

  /** @param {number} line */
  showLine(line) {
    if (this.#editor) return this.#editor.show(line);
    const start = this.#plain.value.split("\n", line - 1).reduce((length, text) => length + text.length + 1, 0);
    this.#plain.setSelectionRange(start, start);
    scrollToSelection(this.#plain);
  }

  async connectedCallback() {
    const changed = (/** @type {boolean} */ whole) => this.dispatchEvent(new CustomEvent("edit", { detail: whole }));
    const oninput = (/** @type {InputEvent} */ event) => changed(cameWhole(event));
    const [label, hint] = [this.getAttribute("label") ?? "", this.getAttribute("hint") ?? ""];
    Object.assign(this.#plain, { className: "code", spellcheck: false, ariaLabel: label, placeholder: hint, oninput });
    this.replaceChildren(this.#plain);
    /** @type {typeof import("./editor.js") | undefined} */
    const module = await import(base + ASSETS.editor).catch(() => undefined);
    if (!module || !this.isConnected) return;
    const focused = document.activeElement === this.#plain;
    // In a shadow root the editor styles itself in a way that the Content-Security-Policy allows.
    const holder = document.createElement("div");
    this.replaceChildren(holder);
    this.#editor = module.createEditor(holder.attachShadow({ mode: "open" }), this.#plain.value, { label, hint, focused }, changed);
    this.#editor.speak(this.#language);
    this.#editor.mark(this.#marks);
  }

  disconnectedCallback() {
    this.#editor?.destroy();
  }
}
