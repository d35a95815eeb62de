"""What a t-string gives."""

from core.templates import Interpolation, Template, convert

__all__ = ["Interpolation", "Template", "convert"]
