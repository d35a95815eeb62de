"""CPython keeps these under another name."""

from _collections_abc import *  # noqa: F403
from _collections_abc import __all__ as __all__
