"""Where scripts also look for the decoder's error."""

from json import JSONDecodeError

__all__ = ["JSONDecodeError"]
