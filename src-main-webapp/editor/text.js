/**
 * CodeMirror, as a second view of the document: the other side of
 * `flatshade.web.editor.text.TextBox`. It keeps no history and knows no grammar.
 */

import { autocompletion } from "@codemirror/autocomplete";
import { defaultKeymap } from "@codemirror/commands";
import { bracketMatching } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { search, searchKeymap } from "@codemirror/search";
import { Annotation, Compartment, EditorState } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { add, addStylesheet } from "../shell/parts.js";
import { part } from "./pane.js";

/** @typedef {{from: number, to: number}} Span */
/** @typedef {import("./program.js").Handler} Handler */
/**
 * Java's answers. `colour` and `complete` put theirs in the note that they are given, as `found`.
 *
 * @typedef {Record<"typed" | "colour" | "complete" | "travel", Handler>} Owner
 */

/** Marks what the document told the box, so that the document is not told it back. */
const FROM_DOCUMENT = Annotation.define().of(true);
const SELECTED = Decoration.mark({ class: "selected" });

/** @param {import("@codemirror/state").Transaction} step */
const isTyped = (step) =>
  !step.annotation(FROM_DOCUMENT.type) && (step.docChanged || step.selection);

export class TextBox {
  #program;
  #owner;
  #view;
  #selected = new Compartment();

  /** @param {import("./program.js").Program} program @param {Owner} owner */
  constructor(program, owner) {
    this.#program = program;
    this.#owner = owner;
    // A strict Content-Security-Policy refuses CodeMirror's styles anywhere but in a shadow root.
    const root = add(part("text"), "div", {}).attachShadow({ mode: "open" });
    addStylesheet(root, "editor/text.css").then(() => this.#view.requestMeasure());
    const extensions = [
      lineNumbers(),
      lintGutter(),
      bracketMatching(),
      search({ top: true }),
      autocompletion({ override: [this.#complete], icons: false }),
      keymap.of([{ key: "Mod-Enter", run: () => true }, ...defaultKeymap, ...searchKeymap]),
      this.#selected.of([]),
      EditorState.languageData.of(() => [{ commentTokens: { line: "//" } }]),
      EditorState.transactionExtender.of((step) =>
        isTyped(step) ? { effects: this.#highlight([]) } : null,
      ),
      EditorView.lineWrapping,
      EditorView.darkTheme.of(true),
      EditorView.contentAttributes.of({ "aria-label": "The world's text" }),
      EditorView.decorations.of(this.#colour),
      EditorView.updateListener.of(this.#updated),
      EditorView.domEventHandlers({
        beforeinput: this.#undoFromMenu,
        drop: (event) => !!event.dataTransfer?.files.length,
      }),
    ];
    this.#view = new EditorView({ parent: root, root, extensions });
  }

  /** @param {(Span & {insert: string})[]} changes */
  change(changes) {
    this.#view.dispatch({ changes, annotations: FROM_DOCUMENT, effects: this.#highlight([]) });
  }

  /** @param {Span[]} spans */
  select(spans) {
    const effects = [this.#highlight(spans)];
    const selection = spans[0] && { anchor: spans[0].from };
    if (selection) effects.push(EditorView.scrollIntoView(selection.anchor, { yMargin: 80 }));
    this.#view.dispatch({ selection, effects, annotations: FROM_DOCUMENT });
  }

  /** @param {import("@codemirror/lint").Diagnostic[]} findings */
  mark(findings) {
    this.#view.dispatch(setDiagnostics(this.#view.state, findings));
  }

  focus() {
    this.#view.focus();
  }

  /** @param {Span[]} spans */
  #highlight(spans) {
    const marks = spans
      .filter(({ from, to }) => from < to)
      .map(({ from, to }) => SELECTED.range(from, to));
    return this.#selected.reconfigure(EditorView.decorations.of(Decoration.set(marks, true)));
  }

  /** @type {(handler: Handler, question: object) => any[]} */
  #ask(handler, question) {
    const note = { ...question, found: [] };
    this.#program.call(handler, note);
    return note.found;
  }

  /** @param {EditorView} view */
  #colour = ({ viewport, state: { doc } }) => {
    const marks = [];
    for (let at = viewport.from, line; at <= viewport.to; at = line.to + 1) {
      line = doc.lineAt(at);
      for (const { from, to, kind } of this.#ask(this.#owner.colour, { text: line.text })) {
        marks.push(Decoration.mark({ class: kind }).range(line.from + from, line.from + to));
      }
    }
    return Decoration.set(marks, true);
  };

  /** @param {import("@codemirror/autocomplete").CompletionContext} context */
  #complete = (context) => {
    const word = context.matchBefore(/[^\s"“”,;:{}=<>]*/);
    if (!word || (!context.explicit && !/^[\p{L}$]/u.test(word.text))) return null;
    const options = this.#ask(this.#owner.complete, { from: word.from, to: word.to });
    return { from: word.from, options, validFor: /^[\p{L}\d$._-]+$/u };
  };

  /** @param {import("@codemirror/view").ViewUpdate} update */
  #updated = ({ transactions }) => {
    for (const step of transactions.filter(isTyped)) {
      /** @type {object[]} */
      const changes = [];
      step.changes.iterChanges((from, to, _from, _to, text) =>
        changes.push({ from, to, insert: text.toString() }),
      );
      this.#program.call(this.#owner.typed, { changes, caret: step.state.selection.main.head });
    }
  };

  /** @param {InputEvent} event from the browser's Edit menu, or a phone's gesture */
  #undoFromMenu = ({ inputType }) => {
    const way = { historyUndo: -1, historyRedo: 1 }[inputType];
    if (way) this.#program.call(this.#owner.travel, { way });
    return Boolean(way);
  };
}
