import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { TOKEN_KINDS } from '../ui/highlight.ts';

const colours = HighlightStyle.define(
  Object.entries(TOKEN_KINDS).map(([kind, tag]) => ({ tag, color: `var(--code-${kind})` })),
);

const chrome = EditorView.theme({
  '&': { height: '100%', fontSize: '13px' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': {
    fontFamily: 'var(--mono)',
    fontVariantLigatures: 'none',
    lineHeight: '1.7',
    scrollbarWidth: 'thin',
  },
  '.cm-content': { padding: '12px 0', caretColor: 'var(--accent)' },
  '.cm-content ::selection': { background: 'var(--selection)' },
  '.cm-gutters': { border: 'none', background: 'var(--panel)', color: 'var(--code-comment)' },
  '.cm-lineNumbers .cm-gutterElement': { minWidth: '40px', padding: '0 10px 0 8px' },
  '.cm-activeLine': { background: 'none' },
  '&.cm-focused .cm-activeLine': { background: 'var(--raised)' },
  '&.cm-focused .cm-matchingBracket': { background: 'var(--selection)' },
  '.cm-tooltip, .cm-panels': { border: '1px solid var(--line)', background: 'var(--raised)', color: 'var(--text)' },
  '.cm-tooltip': { maxWidth: 'min(520px, 90vw)', overflow: 'hidden', borderRadius: '8px' },
  '.cm-tooltip-autocomplete > ul > li[aria-selected]': { background: 'var(--accent-fill)', color: '#fff' },
  // CodeMirror draws its squiggles with data: images, which the page's policy forbids.
  '.cm-lintRange': { backgroundImage: 'none', textDecorationSkipInk: 'none', textUnderlineOffset: '4px' },
  '.cm-lintRange-error': { textDecoration: 'underline wavy var(--bad)' },
  '.cm-lintRange-warning': { textDecoration: 'underline wavy var(--warn)' },
  '.cm-raised': { background: 'var(--bad-wash) !important' },
  '.cm-note': {
    padding: '2px 8px',
    borderLeft: '2px solid var(--bad)',
    background: 'var(--bad-wash)',
    color: 'var(--bad)',
    font: '12.5px/1.6 var(--sans)',
    overflowWrap: 'anywhere',
    whiteSpace: 'pre-wrap',
  },
});

export const editorTheme: Extension = [chrome, syntaxHighlighting(colours)];
