/** The builtins that no host function can be named after. A release must not add to these. */
export const BUILTIN_NAMES: ReadonlySet<string> = new Set(
  `abs all any bin bool bytes chr complex dict divmod enumerate eval exec filter float format frozenset getattr hasattr
  hash hex id int isinstance iter len list locals map max min next object oct open ord pow print property range repr reversed round
  set setattr slice sorted str sum tuple type zip
  aiter anext ascii bytearray callable classmethod delattr dir exit issubclass quit staticmethod vars`.split(/\s+/),
);

/**
 * Builtins that were added later. A host function of the same name hides one, so that existing programs keep working.
 */
export const HIDEABLE_BUILTINS: readonly string[] = ['compile', 'globals', 'memoryview', 'super'];
