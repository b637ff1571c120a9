// CodeMirror, set up for a puzzle's text. It has no history of its own, since Undo covers the drawing too.

import { defaultKeymap } from "@codemirror/commands";
import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { toml } from "@codemirror/legacy-modes/mode/toml";
import { Compartment, Transaction } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";

export interface Marks {
  readonly format: string;
  readonly invalid: boolean;
  readonly faultyLine?: number;
}

const tomlLanguage = StreamLanguage.define(toml);

const colors = HighlightStyle.define([
  { tag: tags.propertyName, color: "var(--accent)" },
  { tag: tags.atom, fontWeight: "700" },
  { tag: tags.comment, color: "var(--muted)" },
]);

const theme = EditorView.theme({
  "&": { height: "100%" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { font: "inherit", scrollbarWidth: "thin" },
  ".cm-content": { padding: "8px 0", caretColor: "var(--ink)" },
  ".cm-gutters": { paddingLeft: "6px", border: "none", background: "var(--paper)", color: "var(--muted)" },
  ".faulty": { background: "color-mix(in srgb, var(--bad) 10%, var(--card))", boxShadow: "inset 3px 0 var(--bad)" },
});

/** Left to itself, Chromium gives what is typed over a selection an inline style, which the page's policy forbids. */
const overtyping = EditorView.domEventHandlers({
  beforeinput({ inputType, data }, view) {
    if (inputType !== "insertText" || data === null || view.state.selection.main.empty) return false;
    view.dispatch(view.state.replaceSelection(data));
    return true;
  },
});

const faulty = Decoration.line({ class: "faulty" });

function lineMarked(line: number) {
  return EditorView.decorations.compute(["doc"], ({ doc }) =>
    line <= doc.lines ? Decoration.set(faulty.range(doc.line(line).from)) : Decoration.none,
  );
}

export class CodeEditor {
  private readonly view: EditorView;
  private readonly marks = new Compartment();

  constructor(root: ShadowRoot, text: string, onType: (text: string) => void) {
    const typing = EditorView.updateListener.of(({ transactions, state }) => {
      if (transactions.some((one) => one.docChanged && !one.annotation(Transaction.remote))) onType(state.doc.toString());
    });
    const extensions = [
      lineNumbers(),
      keymap.of(defaultKeymap),
      syntaxHighlighting(colors),
      theme,
      overtyping,
      typing,
      this.marks.of([]),
    ];
    this.view = new EditorView({ doc: text, parent: root, root, extensions });
  }

  /** Replaces only the part that differs, so that the caret and the scroll position stay. */
  replace(given: string) {
    const { state } = this.view;
    const [old, text] = [state.doc.toString(), state.toText(given).toString()];
    const shorter = Math.min(old.length, text.length);
    let head = 0;
    while (head < shorter && old[head] === text[head]) head++;
    let tail = 0;
    while (head + tail < shorter && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
    this.view.dispatch({
      changes: { from: head, to: old.length - tail, insert: text.slice(head, text.length - tail) },
      selection: this.view.hasFocus ? { anchor: text.length - tail } : undefined,
      annotations: Transaction.remote.of(true),
    });
  }

  mark({ format, invalid, faultyLine }: Marks) {
    const attributes = EditorView.contentAttributes.of({
      "aria-label": "Puzzle text",
      "aria-invalid": String(invalid),
      tabindex: "0",
    });
    const extensions = [attributes, format === "toml" ? tomlLanguage : [], faultyLine ? lineMarked(faultyLine) : []];
    this.view.dispatch({ effects: this.marks.reconfigure(extensions) });
  }

  selectLine(line: number) {
    const { doc } = this.view.state;
    const { from, to } = doc.line(Math.min(line, doc.lines));
    this.view.dispatch({ selection: { anchor: from, head: to }, effects: EditorView.scrollIntoView(from, { y: "center" }) });
    this.view.focus();
  }

  destroy() {
    this.view.destroy();
  }
}
