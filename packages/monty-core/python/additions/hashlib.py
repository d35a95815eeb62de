"""The digest of a file."""

import hashlib
from typing import Any

__all__ = ["file_digest"]


def file_digest(fileobj: Any, digest: Any, /) -> Any:
    result = hashlib.new(digest) if isinstance(digest, str) else digest()
    result.update(fileobj.read())
    return result
