// The code editor, loaded when the debug panel first shows.
import { indentWithTab } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { java } from "@codemirror/lang-java";
import { python } from "@codemirror/lang-python";
import { HighlightStyle, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment } from "@codemirror/state";
import { keymap, lineNumbers, placeholder } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { EditorView, minimalSetup } from "codemirror";
import { centre, mark, marks } from "./marks.js";
import { hasLines } from "./pastes.js";

/** @typedef {{read(): string, write(text: string): void, speak(language: string): void, mark(lines: number[]): void, show(line: number): void, destroy(): void}} Editor */

/** By the IDs of internal/language. @type {Record<string, import("@codemirror/language").LanguageSupport>} */
const LANGUAGES = { python: python(), cpp: cpp(), java: java() };

const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.standard(tags.typeName), tags.processingInstruction], color: "var(--series3)" },
  { tag: [tags.number, tags.bool], color: "var(--series0)" },
  { tag: [tags.string, tags.character], color: "var(--good-text)" },
  { tag: tags.comment, color: "var(--dim)" },
]);

const theme = EditorView.theme({
  "&": { height: "var(--code-height, 230px)", fontSize: "var(--code-size)", color: "var(--text)" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--mono)" },
  ".cm-gutters": { background: "var(--cell)", color: "var(--dim)", border: "none" },
  ".cm-cursor": { borderLeftColor: "var(--text)" },
  ".cm-placeholder": { color: "var(--dim)" },
  ".cm-selectionBackground": { background: "var(--tint) !important" },
});

/**
 * Whether a change is a paste, as against a key press. Enter brings a line break and no more than spaces.
 * @param {import("@codemirror/view").ViewUpdate} update
 */
function isPaste({ changes, transactions }) {
  let lines = transactions.some((made) => made.isUserEvent("input.paste") || made.isUserEvent("input.drop"));
  changes.iterChanges((...change) => {
    lines ||= hasLines(change[4].toString());
  });
  return lines;
}

/**
 * @param {ShadowRoot} root
 * @param {string} text
 * @param {{label: string, hint: string, focused: boolean}} field
 * @param {(whole: boolean) => void} changed
 * @returns {Editor}
 */
export function createEditor(root, text, { label, hint, focused }, changed) {
  const language = new Compartment();
  const view = new EditorView({
    doc: text,
    root,
    parent: root,
    extensions: [
      minimalSetup,
      lineNumbers(),
      language.of([]),
      indentUnit.of("    "),
      keymap.of([indentWithTab]),
      placeholder(hint),
      syntaxHighlighting(colours),
      theme,
      marks,
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
      EditorView.updateListener.of((update) => update.docChanged && changed(isPaste(update))),
    ],
  });
  if (focused) view.focus();
  return {
    read: () => view.state.doc.toString(),
    write: (insert) => view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } }),
    speak: (id) => view.dispatch({ effects: language.reconfigure(LANGUAGES[id]) }),
    mark: (lines) => mark(view, lines),
    show(line) {
      view.dispatch({ selection: { anchor: view.state.doc.line(Math.min(line, view.state.doc.lines)).to } });
      centre(view, line);
      // On a touch screen the focus would bring up the keyboard.
      if (matchMedia("(pointer: fine)").matches) view.focus();
    },
    destroy: () => view.destroy(),
  };
}
