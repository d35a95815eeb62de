import { StateEffect, StateField, type Text } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView, WidgetType } from '@codemirror/view';
import type { MontyException } from 'monty-sdk';
import { rangeOf } from './span.ts';

const MAX_NOTE_CHARS = 300;

class Note extends WidgetType {
  readonly #text: string;

  constructor(text: string) {
    super();
    this.#text = text.length > MAX_NOTE_CHARS ? `${text.slice(0, MAX_NOTE_CHARS)}…` : text;
  }

  toDOM(): HTMLElement {
    return Object.assign(document.createElement('div'), { className: 'cm-note', textContent: this.#text });
  }
}

const setMarks = StateEffect.define<DecorationSet>();

/** The marks of the last traceback. Any edit clears them, since they are then about other code. */
export const tracebackMarks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (marks, { docChanged, effects }) =>
    effects.find((effect) => effect.is(setMarks))?.value ?? (docChanged ? Decoration.none : marks),
  provide: (field) => EditorView.decorations.from(field),
});

/** Tints each line of the traceback, and puts the exception under the innermost. */
export function showTraceback(view: EditorView, exception: MontyException | undefined): void {
  const { doc } = view.state;
  const ranges = exception ? rangesOf(doc, exception) : [];
  const innermost = ranges.at(-1);
  if (!exception || !innermost) return view.dispatch({ effects: setMarks.of(Decoration.none) });

  const lineStarts = new Set(ranges.map(({ from }) => doc.lineAt(from).from));
  const widget = new Note(`${exception.type}: ${exception.message}`);
  const marks = [
    ...Array.from(lineStarts, (start) => Decoration.line({ class: 'cm-raised' }).range(start)),
    Decoration.widget({ widget, block: true, side: 1 }).range(doc.lineAt(innermost.from).to),
  ];
  view.dispatch({
    effects: [setMarks.of(Decoration.set(marks, true)), EditorView.scrollIntoView(innermost.from, { yMargin: 60 })],
  });
}

/** A frame may be of a function from an earlier run, or of a line that was edited during this one. */
function rangesOf(doc: Text, { frames }: MontyException): { from: number; to: number }[] {
  return frames
    .filter(
      ({ line, sourceLine }) => line >= 1 && line <= doc.lines && doc.line(line).text.trim() === sourceLine.trim(),
    )
    .map((frame) => rangeOf(doc, frame));
}
