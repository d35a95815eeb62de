import type { Preamble } from '@monty-sdk/core/internal';
import { MAX_OUTPUT_BYTES } from './output-log.ts';
import { MAX_TABLE_ROWS } from './tables.ts';

/**
 * The host function behind `display`: `(value, total_rows=None)`. It tells whether the value had a form of its own, and
 * with `None` it counts one output that was too large to send. Stored sessions call it, so this is fixed.
 */
export const SHOW = '__monty_show';

/** The name of the function that the preamble binds to `display`, by which it can be told from a script's own. */
export const DISPLAY_FUNCTION = '__monty_display';

/** The host gets only copies, so whatever needs an object's own methods is done here. */
const SOURCE = `
from pathlib import Path

def cell(value: object) -> object:
    plain = (bool, int, float, str, bytes, list, tuple, dict)
    return value if value is None or isinstance(value, plain) else str(value)

def picture(value: object) -> object:
    if hasattr(value, '__name__'):  # A class has these methods only for its instances.
        return None
    for method in ('_repr_png_', '_repr_jpeg_', '_repr_svg_'):
        data = getattr(value, method)() if hasattr(value, method) else None
        if isinstance(data, tuple):
            data = data[0]
        if isinstance(data, str):
            return data.encode() if method == '_repr_svg_' else {'type': 'image', 'data': data}
        if data is not None:
            return data
    return None

def send(value: object) -> bool:
    return show(None if isinstance(value, (str, bytes)) and len(value) > ${MAX_OUTPUT_BYTES} else value)

def show_own_form(value: object) -> bool:
    if isinstance(value, (str, bytes)):
        return send(value)
    if hasattr(type(value), '_repr_rows_'):  # The CPython engine gives this to DataFrames.
        return show(*value._repr_rows_())
    image = picture(value)
    if image is not None:
        return send(image)
    if isinstance(value, (list, tuple)) and value and all([isinstance(item, bytes) for item in value]):
        return all([send(item) for item in value])
    if isinstance(value, (list, tuple)) and all([isinstance(row, dict) for row in value]):
        rows = [{key: cell(item) for key, item in row.items()} for row in value[:${MAX_TABLE_ROWS}]]
        return show(rows, len(value))
    if isinstance(value, dict):
        return 'type' in value and show(value)
    if type(value).__name__ in ('bytearray', 'memoryview'):
        return send(bytes.fromhex(value.hex()))
    return isinstance(value, Path) and show(value.absolute())

def ${DISPLAY_FUNCTION}(*values: object, **keywords: object) -> None:
    if keywords:
        raise TypeError('display() takes no keyword arguments')
    for value in values:
        if not show_own_form(value):
            send(str(value))
`;

/** It has globals of its own, so that a script's variable called `list` or `str` cannot break it. */
export const DISPLAY_PREAMBLE: Preamble = {
  name: '<display>',
  isPerEngine: true,
  code: `if 'display' not in locals():
    __monty_display_scope = {'show': ${SHOW}}
    exec(${JSON.stringify(SOURCE)}, __monty_display_scope)
    display = __monty_display_scope['${DISPLAY_FUNCTION}']
`,
};
