import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { STYLES } from "../../languages/highlight.ts";
import type { Language } from "../../languages/table.ts";

interface CodeEditorProps {
  readonly label: string;
  readonly language: Language;
  readonly source: string;
  /** Where the program is at fault. */
  readonly fault: { readonly line: number | null; readonly column?: number | undefined } | undefined;
  readonly onChange: (source: string) => void;
  readonly onRun: () => void;
  /** When the button that opened it has gone. */
  readonly takesFocus?: boolean;
  /** Returns true if it has dealt with the text itself. */
  readonly onPaste?: (text: string) => boolean;
}

const mode = new Compartment();
const blame = StateEffect.define<number | undefined>();

/** The line at fault is marked until the text changes. */
const blamed = StateField.define({
  create: () => Decoration.none,
  update(marks, transaction) {
    const effect = transaction.effects.find((each) => each.is(blame));
    if (!effect) return transaction.docChanged ? Decoration.none : marks;
    return effect.value === undefined
      ? Decoration.none
      : Decoration.set(Decoration.line({ class: "at-fault" }).range(effect.value));
  },
  provide: (field) => EditorView.decorations.from(field),
});

export function CodeEditor(props: CodeEditorProps): VNode {
  const { language, source, fault } = props;
  const parent = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>(null);
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    const run = () => {
      latest.current.onRun();
      return true;
    };
    editor.current = new EditorView({
      parent: parent.current as HTMLElement,
      doc: source,
      extensions: [
        lineNumbers(),
        history(),
        indentOnInput(),
        bracketMatching(),
        highlightSpecialChars({ addSpecialChars: /\u00a0/ }),
        indentUnit.of("    "),
        syntaxHighlighting(STYLES),
        mode.of([]),
        blamed,
        keymap.of([{ key: "Mod-Enter", run }, ...defaultKeymap, ...historyKeymap, indentWithTab]),
        EditorView.contentAttributes.of({ "aria-label": props.label, tabindex: "0" }),
        EditorView.domEventHandlers({
          paste: ({ clipboardData }) => latest.current.onPaste?.(clipboardData?.getData("text/plain") ?? ""),
        }),
        EditorView.updateListener.of(({ docChanged, state }) => {
          const text = docChanged && state.doc.toString();
          if (text !== false && text !== latest.current.source) latest.current.onChange(text);
        }),
      ],
    });
    if (props.takesFocus && document.activeElement === document.body) editor.current.focus();
    return () => editor.current?.destroy();
  }, []);

  useLayoutEffect(() => {
    const view = editor.current as EditorView;
    // As a change, so that it can be undone.
    if (view.state.doc.toString() !== source)
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: source } });
  }, [source]);

  useLayoutEffect(() => {
    // Without it, the text can still be edited.
    import(`../../languages/${language}/editor-mode.ts`).then(
      (loaded) =>
        latest.current.language === language &&
        editor.current?.dispatch({ effects: mode.reconfigure(loaded.mode()) }),
      () => {},
    );
  }, [language]);

  useEffect(() => {
    const view = editor.current as EditorView;
    const line = fault?.line ? view.state.doc.line(Math.min(fault.line, view.state.doc.lines)) : undefined;
    const selection = line && { anchor: Math.min(line.to, line.from + (fault?.column ?? 1) - 1) };
    view.dispatch({ effects: blame.of(line?.from), ...(selection && { selection, scrollIntoView: true }) });
  }, [fault]);

  return <div class="code-editor" dir="ltr" ref={parent} />;
}
