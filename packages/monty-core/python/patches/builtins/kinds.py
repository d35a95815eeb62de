"""The builtins that ask for a value's class."""

from runtime.base import class_of
from runtime.lineage import is_instance, is_subclass

__all__ = ["isinstance", "issubclass", "type"]

isinstance = is_instance
issubclass = is_subclass
type = class_of
