"""`open` with any encoding and with mode `x`."""

from _text.files import open_file

__all__ = ["open_"]

open_ = open_file
