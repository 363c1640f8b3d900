// CodeMirror, as the Editor that page/editor.js describes.

import { indentWithTab } from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { indentUnit, syntaxHighlighting } from "@codemirror/language";
import { setDiagnostics } from "@codemirror/lint";
import { EditorState, Prec } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { basicSetup } from "codemirror";

export function createEditor(parent, { label, changed, run }) {
  const view = new EditorView({ parent });
  const runs = () => {
    run();
    return true;
  };
  const shared = [
    basicSetup,
    Prec.high(keymap.of([indentWithTab, { key: "Mod-Enter", run: runs }])),
    syntaxHighlighting(classHighlighter),
    EditorView.contentAttributes.of({ "aria-label": label }),
    EditorView.updateListener.of((update) => update.docChanged && changed()),
    // An iPad curls quotes as they are typed.
    EditorView.inputHandler.of((_, from, to, text) => {
      const straight = text.replace(/[“”„]/g, '"').replace(/[‘’]/g, "'");
      if (straight !== text) view.dispatch({ changes: { from, to, insert: straight }, selection: { anchor: from + straight.length } });
      return straight !== text;
    }),
  ];
  return {
    text: () => view.state.doc.toString(),
    open(doc, language) {
      const own = language === "python" ? [python(), indentUnit.of("    ")] : javascript();
      view.setState(EditorState.create({ doc, extensions: [shared, own] }));
    },
    point(line, message) {
      const { from, to } = view.state.doc.line(Math.min(Math.max(line, 1), view.state.doc.lines));
      const found = line > 0 ? [{ from, to, severity: "error", message }] : [];
      view.dispatch(setDiagnostics(view.state, found), line > 0 ? { selection: { anchor: to }, scrollIntoView: true } : {});
    },
  };
}
