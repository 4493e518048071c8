// The editor's marks on suspect lines.
import { RangeSet, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, GutterMarker, gutterLineClass } from "@codemirror/view";

/** @type {import("@codemirror/state").StateEffectType<number[]>} */
const setLines = StateEffect.define();

/** The lines, the most suspect first. Any edit makes their numbers meaningless. */
const lines = StateField.define({
  create: () => /** @type {number[]} */ ([]),
  update: (marked, change) => change.effects.find((effect) => effect.is(setLines))?.value ?? (change.docChanged ? [] : marked),
});

class NumberMark extends GutterMarker {
  /** @param {string} name */
  constructor(name) {
    super();
    this.elementClass = name;
  }
}

/**
 * @template {import("@codemirror/state").RangeValue} T
 * @param {import("@codemirror/state").EditorState} state
 * @param {(className: string) => T} make
 */
function ranges(state, make) {
  const marked = state.field(lines).map((line, rank) => make(rank ? "suspect" : "suspect first").range(state.doc.line(line).from));
  return RangeSet.of(marked, true);
}

export const marks = [
  lines,
  EditorView.decorations.compute([lines], (state) => ranges(state, (name) => Decoration.line({ class: name }))),
  gutterLineClass.compute([lines], (state) => ranges(state, (name) => new NumberMark(name))),
  EditorView.theme({
    ".cm-line.suspect": { background: "color-mix(in srgb, var(--bad) 10%, transparent)" },
    ".cm-line.first": { background: "color-mix(in srgb, var(--bad) 22%, transparent)" },
    ".cm-gutterElement.suspect": { background: "color-mix(in srgb, var(--bad) 22%, var(--page))", color: "var(--text)", fontWeight: "700" },
    ".cm-gutterElement.first": { background: "var(--bad)", color: "var(--on-bad)" },
  }),
];

/**
 * Scrolls the editor, and nothing round it, until a line is in its middle.
 * @param {EditorView} view
 * @param {number} line
 */
export function centre(view, line) {
  view.requestMeasure({
    read() {
      const block = view.lineBlockAt(view.state.doc.line(Math.min(line, view.state.doc.lines)).from);
      return block.top + block.height / 2 - view.scrollDOM.clientHeight / 2;
    },
    write: (top) => view.scrollDOM.scrollTo({ top, left: 0 }),
  });
}

/**
 * @param {EditorView} view
 * @param {number[]} wanted
 */
export function mark(view, wanted) {
  const present = wanted.filter((line) => line >= 1 && line <= view.state.doc.lines);
  view.dispatch({ effects: setLines.of(present) });
  // Marks also come back when an edit is undone, and must not take the caret out of sight then.
  if (present.length && !view.hasFocus) centre(view, present[0]);
}
