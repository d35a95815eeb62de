"""Deflate streams, and the zlib and gzip wrappings round them. The session compresses and decompresses."""

import binascii
from typing import Any

from _interpreter import service
from core.buffers import as_bytes

DEFLATED, MAX_WBITS, DEF_MEM_LEVEL, DEF_BUF_SIZE = 8, 15, 8, 16384
Z_NO_COMPRESSION, Z_BEST_SPEED, Z_BEST_COMPRESSION, Z_DEFAULT_COMPRESSION, Z_DEFAULT_STRATEGY = 0, 1, 9, -1, 0
Z_NO_FLUSH, Z_PARTIAL_FLUSH, Z_SYNC_FLUSH, Z_FULL_FLUSH, Z_FINISH = 0, 1, 2, 3, 4
_PIECE_BYTES = 1 << 20


class error(Exception):
    pass


def crc32(data: Any, value: int = 0, /) -> int:
    return binascii.crc32(as_bytes(data), value)


def adler32(data: Any, value: int = 1, /) -> Any:
    return service("adler32", as_bytes(data), value & 0xFFFFFFFF)


class _Wrapping:
    """The checksum that follows a stream. Its kind is "raw", "zlib", "gzip", or "either" until the header is read."""

    def __init__(self, wbits: int, zdict: Any) -> None:
        if not (-15 <= wbits <= -8 or (0 <= wbits < 48 and not 0 < wbits % 16 < 8)):
            raise ValueError("Invalid initialization option")
        if zdict:
            raise NotImplementedError("zlib has no preset dictionaries here; leave `zdict` out")
        self.kind = "raw" if wbits < 0 else ("zlib", "gzip", "either")[wbits // 16]
        self._adler, self._crc, self._size = 1, 0, 0

    def note(self, data: bytes) -> None:
        self._size += len(data)
        if self.kind == "zlib":
            self._adler = adler32(data, self._adler)
        elif self.kind == "gzip":
            self._crc = crc32(data, self._crc)

    def trailer(self) -> bytes:
        if self.kind == "gzip":
            return self._crc.to_bytes(4, "little") + (self._size & 0xFFFFFFFF).to_bytes(4, "little")
        return self._adler.to_bytes(4) if self.kind == "zlib" else b""


class compressobj:
    def __init__(
        self, level: int = -1, method: int = 8, wbits: int = 15, memLevel: int = 8, strategy: int = 0, zdict: Any = None
    ) -> None:
        if not -1 <= level <= 9:
            raise ValueError("Invalid initialization option")
        self._level = 6 if level < 0 else level
        self._wrapping = _Wrapping(wbits, zdict)
        self._held: list[bytes] = []
        self._held_size = 0
        self._is_finished = False
        headers = {
            "zlib": bytes([0x78, b"\x01\x01\x5e\x5e\x5e\x5e\x9c\xda\xda\xda"[self._level]]),
            "gzip": b"\x1f\x8b\x08\0\0\0\0\0" + bytes([{9: 2, 0: 4, 1: 4}.get(self._level, 0), 3]),
        }
        self._header = headers.get(self._wrapping.kind, b"")

    def compress(self, data: Any, /) -> bytes:
        if self._is_finished:
            raise error("Error -2 while compressing data: inconsistent stream state")
        self._held.append(as_bytes(data))
        self._held_size += len(self._held[-1])
        return self.flush(Z_SYNC_FLUSH) if self._held_size >= _PIECE_BYTES else b""

    def flush(self, mode: int = Z_FINISH, /) -> bytes:
        if mode == Z_NO_FLUSH or self._is_finished:
            return b""
        data, pieces = b"".join(self._held), [self._header]
        self._held, self._held_size, self._header, self._is_finished = [], 0, b"", mode == Z_FINISH
        self._wrapping.note(data)
        for at in range(0, len(data) or 1, _PIECE_BYTES):
            is_last = self._is_finished and at + _PIECE_BYTES >= len(data)
            pieces.append(service("deflate", data[at : at + _PIECE_BYTES], self._level, is_last))
        return b"".join(pieces) + (self._wrapping.trailer() if self._is_finished else b"")


def _broken(problem: str) -> error:
    return error(f"Error -3 while decompressing data: {problem}")


def _gzip_header_size(data: bytes) -> int:
    """More than there is, if the header is not whole yet."""
    flags, size = data[3] if len(data) > 3 else 0, 10
    if flags & 4:
        size += 2 + int.from_bytes(data[10:12], "little")
    for has_text in (flags & 8, flags & 16):
        if has_text:
            size = data.find(b"\0", size) + 1 or len(data) + 1
    return size + (flags & 2)


class decompressobj:
    eof = False
    unused_data = b""
    unconsumed_tail = b""

    def __init__(self, wbits: int = 15, zdict: Any = b"") -> None:
        self._wrapping = _Wrapping(wbits, zdict)
        self._stage = "body" if wbits < 0 else "header"
        # The start of a header or a trailer.
        self._held = b""
        self._state = self._window = b""

    def _read_header(self, data: bytes) -> bytes:
        wrapping, is_gzip = self._wrapping, data[:2] == b"\x1f\x8b"
        size = _gzip_header_size(data) if is_gzip else 2
        if len(data) < size:
            self._held = data
            return b""
        is_zlib = int.from_bytes(data[:2]) % 31 == 0 and data[0] & 15 == DEFLATED and not data[1] & 32
        found = "gzip" if is_gzip else "zlib" if is_zlib else ""
        if not found or wrapping.kind not in (found, "either"):
            raise _broken("incorrect header check")
        wrapping.kind, self._stage = found, "body"
        return data[size:]

    def _read_body(self, data: bytes, limit: int) -> tuple[bytes, bytes]:
        pieces, at = [], 0
        while limit and self._stage == "body":
            status, read, piece, self._state, self._window = service(
                "inflate", self._state, self._window, data[at : at + 4 * DEF_BUF_SIZE], limit
            )
            if status == "broken":
                raise _broken("invalid compressed data")
            self._wrapping.note(piece)
            pieces.append(piece)
            at, limit = at + read, limit - len(piece) * (limit > 0)
            if status == "done":
                self._stage = "trailer"
            elif status == "hungry" and at >= len(data):
                break
        return (b"".join(pieces), data[at:])

    def _read(self, data: Any, limit: int) -> bytes:
        """Gives at most `limit` bytes, or all for -1."""
        data, self._held = self._held + as_bytes(data), b""
        if self._stage == "header":
            data = self._read_header(data)
        output, data = self._read_body(data, limit)
        if self._stage == "trailer":
            expected = self._wrapping.trailer()
            if len(data) < len(expected):
                self._held, data = data, b""
            elif not data.startswith(expected):
                raise _broken("incorrect data check")
            else:
                self._stage, self.eof, data = "end", True, data[len(expected) :]
        self.unconsumed_tail = b"" if self.eof else data
        self.unused_data += data if self.eof else b""
        return output

    def decompress(self, data: Any, /, max_length: int = 0) -> bytes:
        if max_length < 0:
            raise ValueError("max_length must be non-negative")
        return self._read(data, max_length or -1)

    def flush(self, length: int = DEF_BUF_SIZE, /) -> bytes:
        return self._read(self.unconsumed_tail, -1)


class _ZlibDecompressor(decompressobj):
    needs_input = True

    def decompress(self, data: Any, /, max_length: int = -1) -> bytes:
        if self.eof:
            raise EOFError("End of stream already reached")
        output = self._read(self.unconsumed_tail + as_bytes(data), max(max_length, -1))
        self.needs_input = not self.eof and not self.unconsumed_tail and len(output) != max_length
        return output


def compress(data: Any, /, level: int = -1, wbits: int = MAX_WBITS) -> bytes:
    if not -1 <= level <= 9:
        raise error("Bad compression level")
    compressor = compressobj(level, DEFLATED, wbits)
    return compressor.compress(data) + compressor.flush()


def decompress(data: Any, /, wbits: int = MAX_WBITS, bufsize: int = DEF_BUF_SIZE) -> bytes:
    decompressor = decompressobj(wbits)
    output = decompressor.decompress(data)
    if not decompressor.eof:
        raise error("Error -5 while decompressing data: incomplete or truncated stream")
    return output
