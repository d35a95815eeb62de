import { highlightCode, tagHighlighter } from '@lezer/highlight';
import { parser as javascript } from '@lezer/javascript';
import { parser as python } from '@lezer/python';
import type { ComponentChild } from 'preact';
import { TOKEN_KINDS } from './highlight.ts';

const PARSERS = {
  python,
  typescript: javascript.configure({ dialect: 'ts' }),
  json: javascript.configure({ top: 'SingleExpression' }),
};

const highlighter = tagHighlighter(Object.entries(TOKEN_KINDS).map(([kind, tag]) => ({ tag, class: `code-${kind}` })));

export type Language = keyof typeof PARSERS;

export function coloured(code: string, language: Language): ComponentChild[] {
  const parts: ComponentChild[] = [];
  highlightCode(
    code,
    PARSERS[language].parse(code),
    highlighter,
    (text, classes) => parts.push(classes ? <span class={classes}>{text}</span> : text),
    () => parts.push('\n'),
  );
  return parts;
}
