import { closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { python } from '@codemirror/lang-python';
import { bracketMatching, indentOnInput, indentUnit } from '@codemirror/language';
import { linter, lintKeymap } from '@codemirror/lint';
import { type Extension, StateEffect, type Transaction } from '@codemirror/state';
import { EditorView, highlightActiveLine, highlightSpecialChars, keymap, lineNumbers } from '@codemirror/view';
import { computed, effect } from '@preact/signals';
import type { Workbench } from '../state/workbench.ts';
import { rangeOf } from './span.ts';
import { editorTheme } from './theme.ts';
import { showTraceback, tracebackMarks } from './traceback.ts';

const CHECK_DELAY_MS = 350;
/** The check depends on which variables the session has, as well as on the code. */
const variablesChanged = StateEffect.define();

/** Gives a function that takes the editor down again. */
export function mountEditor(host: HTMLElement, bench: Workbench): () => void {
  // In a shadow root CodeMirror adopts its style sheets. Elsewhere it needs a nonce, which a static site cannot have.
  const root = host.attachShadow({ mode: 'open' });
  const view = new EditorView({ root, parent: root, doc: bench.code.peek(), extensions: extensionsFor(bench) });
  const stopFollowingCode = effect(() => {
    const insert = bench.code.value;
    if (insert !== view.state.doc.toString())
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } });
  });
  const stopFollowingResult = effect(() => {
    const result = bench.result.value;
    showTraceback(view, result?.status === 'error' ? result.error : undefined);
  });
  const names = computed(() => bench.variables.value.map(({ name }) => name).join());
  const stopFollowingNames = names.subscribe(() => view.dispatch({ effects: variablesChanged.of(null) }));
  return () => {
    stopFollowingNames();
    stopFollowingCode();
    stopFollowingResult();
    view.destroy();
  };
}

function extensionsFor(bench: Workbench): Extension {
  return [
    lineNumbers(),
    history(),
    highlightActiveLine(),
    highlightSpecialChars(),
    bracketMatching(),
    closeBrackets(),
    indentOnInput(),
    indentUnit.of('    '),
    python(),
    editorTheme,
    tracebackMarks,
    EditorView.domEventHandlers({ beforeinput: typeOverSelection }),
    // The page runs the script on this key, so it must not add a line too.
    keymap.of([{ key: 'Mod-Enter', run: () => true }]),
    keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap, ...lintKeymap, indentWithTab]),
    EditorView.contentAttributes.of({ 'aria-label': 'Python code', tabindex: '0' }),
    EditorView.updateListener.of(({ docChanged, state }) => docChanged && bench.edit(state.doc.toString())),
    linter(
      async ({ state: { doc } }) => {
        const diagnostics = await bench.check(doc.toString());
        return diagnostics.map(({ severity, message, rule, ...span }) => ({
          ...rangeOf(doc, span),
          severity,
          message,
          source: rule,
        }));
      },
      {
        delay: CHECK_DELAY_MS,
        needsRefresh: ({ transactions }) =>
          transactions.some(({ effects }) => effects.some((each) => each.is(variablesChanged))),
      },
    ),
  ];
}

/** Left to itself, Chromium gives the new text the old one's colour as an inline style, which the policy forbids. */
function typeOverSelection({ inputType, data }: InputEvent, view: EditorView): boolean {
  const { state } = view;
  const { from, to, empty } = state.selection.main;
  if (inputType !== 'insertText' || data === null || empty) return false;
  const insert = (): Transaction =>
    state.update(state.replaceSelection(data), { userEvent: 'input.type', scrollIntoView: true });
  const isHandled = state.facet(EditorView.inputHandler).some((handle) => handle(view, from, to, data, insert));
  if (!isHandled) view.dispatch(insert());
  return true;
}
