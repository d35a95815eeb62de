import { type Tag, tags } from '@lezer/highlight';

/** Each kind has a `--code-…` colour and a `.code-…` class in the style sheets. */
export const TOKEN_KINDS: Readonly<Record<string, readonly Tag[]>> = {
  keyword: [tags.keyword],
  string: [tags.string, tags.special(tags.string)],
  literal: [tags.number, tags.bool, tags.null],
  function: [tags.function(tags.variableName), tags.function(tags.propertyName), tags.className, tags.typeName],
  comment: [tags.comment],
};
