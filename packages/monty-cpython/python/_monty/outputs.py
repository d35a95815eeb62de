"""Shows figures, tables and images. They get the methods that the runtime's `display` looks for."""

import io
import sys
from datetime import date, time
from decimal import Decimal
from typing import Any

from . import calls

SHOW = "__monty_show"
"""The runtime's host function. It tells whether the value had a form of its own."""
MAX_TABLE_ROWS = 1000
MAX_OUTPUT_BYTES = 32 * 1024 * 1024
PLAIN_CELLS = (type(None), bool, int, float, str, bytes, list, tuple, dict, date, time, Decimal)


def show(value: object, *total_rows: int) -> bool:
    is_too_large = isinstance(value, (str, bytes)) and len(value) > MAX_OUTPUT_BYTES
    return bool(calls.call(SHOW, (None if is_too_large else value, *total_rows), {}, is_os=False))


def instance_of(value: object, module: str, *names: str) -> bool:
    """A value cannot be of a class whose module has never been imported."""
    return module in sys.modules and isinstance(value, tuple(getattr(sys.modules[module], name) for name in names))


def png_of(figure: Any) -> bytes:
    buffer = io.BytesIO()
    figure.savefig(buffer, format="png", bbox_inches="tight")
    # Or the end of the run would show it again.
    if pyplot := sys.modules.get("matplotlib.pyplot"):
        pyplot.close(figure)
    return buffer.getvalue()


def cell(value: Any) -> object:
    plain = value.item() if instance_of(value, "numpy", "number", "bool") else value
    return plain if isinstance(plain, PLAIN_CELLS) else str(plain)


def rows_of(data: Any) -> tuple[list[dict[str, object]], int]:
    frame = data.to_frame() if data.ndim == 1 else data
    head = frame.head(MAX_TABLE_ROWS)
    # Row numbers say nothing, but labels are part of the data.
    if any(head.index.names) or head.index.dtype.kind not in "iu":
        head = head.reset_index(allow_duplicates=True)
    columns: list[str] = []
    for label in head.columns:
        name = " ".join(map(str, label)).strip() if isinstance(label, tuple) else str(label)
        while name in columns:
            name += " "
        columns.append(name)
    rows = head.astype(object).where(head.notna(), None).to_numpy().tolist()
    return [dict(zip(columns, map(cell, row), strict=True)) for row in rows], len(frame)


def show_library_object(value: Any) -> None:
    if instance_of(value, "matplotlib.figure", "Figure") or instance_of(value, "PIL.Image", "Image"):
        show(value._repr_png_())
    elif instance_of(value, "pandas", "DataFrame", "Series"):
        show(*rows_of(value))


def show_figures(*_: object, **__: object) -> None:
    pyplot = sys.modules.get("matplotlib.pyplot")
    if pyplot and pyplot.get_fignums():
        for figure in [pyplot.figure(number) for number in pyplot.get_fignums()]:
            if figure.axes and calls.has_function(SHOW):
                show_library_object(figure)
        pyplot.close("all")


def show_self(self: object, *_: object, **__: object) -> None:
    if calls.has_function(SHOW):
        show_library_object(self)


def adopt_libraries() -> None:
    """Whichever backend a script picks, `show` shows."""
    if pyplot := sys.modules.get("matplotlib.pyplot"):
        vars(pyplot)["show"] = show_figures
    if figures := sys.modules.get("matplotlib.figure"):
        figures.Figure.show, figures.Figure._repr_png_ = show_self, png_of
    if pandas := sys.modules.get("pandas"):
        pandas.DataFrame._repr_rows_ = pandas.Series._repr_rows_ = rows_of
    if image := sys.modules.get("PIL.Image"):
        image.Image.show = show_self


def show_last(value: object) -> None:
    """As in a notebook, a run ends by showing its value and the figures that are still open."""
    if type(value).__module__ != "builtins":
        show_self(value)
    show_figures()
