/** What the interpreter or the compatibility layer has, so that the host is never asked for it. */
export const BUILTIN_NAMES: ReadonlySet<string> = new Set(
  `abs all any bin bool bytes chr complex dict divmod enumerate eval exec filter float format frozenset getattr hasattr
  hash hex id int isinstance iter len list locals map max min next object oct open ord pow print property range repr reversed round
  set setattr slice sorted str sum tuple type zip
  aiter anext ascii bytearray callable classmethod delattr dir exit issubclass quit staticmethod vars`.split(/\s+/),
);
