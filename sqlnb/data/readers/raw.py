"""The bytes of a file, and the text that they spell."""

import bz2
import gzip
import io
import logging
import lzma
import re
import sys
import weakref
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from tempfile import NamedTemporaryFile, TemporaryFile
from typing import IO, Any, TextIO

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

from sqlnb.data.files import File
from sqlnb.errors import SourceError, quoted

log = logging.getLogger("sqlnb")

_COMPRESSIONS: dict[str, tuple[bytes, Any]] = {
    "gzip": (b"\x1f\x8b", gzip.open),
    "zstd": (rb"\x28\xb5\x2f\xfd", zstd.open),
    "bzip2": (b"BZh[1-9]1AY&SY", bz2.open),
    "xz": (b"\xfd7zXZ", lzma.open),
    "none": (b"", open),
}
_BLOCK = 1 << 18
_WESTERN = ("cp1252", "iso8859-1", "iso8859-15")
# On a few words, chardet gives code pages up to this much confidence by chance.
_CHANCE = 0.08
# An accented letter or a curly quote in UTF-8. In Windows-1252 these bytes spell nothing.
_UTF8_ACCENT = re.compile(rb"\xc3[\x80-\xbf]|\xe2\x80[\x80-\xbf]")
_DESCRIPTORS = Path("/proc/self/fd")


class Scratch:
    """A temporary file that lasts as long as this object. On Linux it has no name, so that not
    even a killed process leaves it behind."""

    def __init__(self) -> None:
        is_nameless = _DESCRIPTORS.is_dir()
        self.file: IO[bytes] = TemporaryFile() if is_nameless else NamedTemporaryFile()  # noqa: SIM115
        self.path = str(_DESCRIPTORS / str(self.file.fileno()) if is_nameless else self.file.name)
        weakref.finalize(self, self.file.close)


@dataclass(frozen=True)
class Raw:
    """One file of a source. `path` is where its bytes are, and `name` is what the user calls it."""

    file: File
    name: str
    path: str

    def fault(self, problem: str) -> SourceError:
        return SourceError(f"Cannot read file {quoted(self.name)}: {problem}")

    def note(self, remark: str) -> None:
        log.warning(f"File {quoted(self.name)}: {remark}")

    @cached_property
    def compression(self) -> str:
        with self._explained(), Path(self.path).open("rb") as stream:
            start = stream.read(16)
        return next(name for name, (magic, _) in _COMPRESSIONS.items() if re.match(magic, start))

    @contextmanager
    def binary(self) -> Iterator[IO[bytes]]:
        _, decompressed = _COMPRESSIONS[self.compression]
        with self._explained(), decompressed(self.path, "rb") as stream:
            yield stream

    @contextmanager
    def text(self, newline: str = "") -> Iterator[TextIO]:
        encoding = "utf-8-sig" if self.encoding == "utf-8" else self.encoding
        with self.binary() as stream:
            yield io.TextIOWrapper(stream, encoding, newline=newline)

    @cached_property
    def encoding(self) -> str:
        """Unicode is certain. Code pages are not, so only Windows-1252 is read unasked."""
        if self.file.encoding:
            return self.file.encoding
        sample = self._telling_bytes()
        if b"\0" not in sample and _is_mostly_utf8(sample):
            return "utf-8"
        import chardet

        guesses = chardet.detect_all(sample, ignore_threshold=True, compat_names=False)
        confidence = {guess["encoding"] or "ascii": guess["confidence"] for guess in guesses}
        best = next(iter(confidence))
        if best.startswith(("utf", "ascii")):
            return best if best.startswith(("utf-16", "utf-32")) else "utf-8"
        if confidence[best] > max(_CHANCE, *(2 * confidence.get(name, 0) for name in _WESTERN)):
            raise self.fault(f'it is not Unicode. If it is {best}, pass encoding="{best}".')
        with self.binary() as stream:
            if any(map(_UTF8_ACCENT.search, iter(lambda: stream.read(_BLOCK), b""))):
                raise self.fault(
                    "it mixes UTF-8 with Windows-1252. Save it in one, or pass encoding=."
                )
        self.note("read as Windows-1252, since it is not Unicode. encoding= names another.")
        return "cp1252"

    @property
    def suits_duckdb(self) -> bool:
        return self.encoding == "utf-8" and self.compression in ("none", "gzip", "zstd")

    def _telling_bytes(self) -> bytes:
        """The first block that is not plain ASCII, or else the last."""
        block = b""
        with self.binary() as stream:
            while block.isascii() and (following := stream.read(_BLOCK)):
                block = following
            # The block must not end inside a character.
            return block + stream.readline(_BLOCK)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except UnicodeError as error:
            raise self.fault(
                f"it is not {self.encoding} throughout{_where(error)}. Pass encoding=, or save "
                "it as UTF-8."
            ) from error
        except (OSError, EOFError, zlib.error, lzma.LZMAError, zstd.ZstdError) as error:
            raise self.fault(f"{getattr(error, 'strerror', None) or error}.") from error


def _is_mostly_utf8(sample: bytes) -> bool:
    """Then a stray byte is an error. Read in a code page, all the other accents would be garbled."""
    whole = sample.decode(errors="ignore")
    beyond_ascii = len(whole) - len(whole.encode("ascii", errors="ignore"))
    return beyond_ascii >= len(sample) - len(whole.encode())


def _where(error: UnicodeError) -> str:
    if not isinstance(error, UnicodeDecodeError):
        return ""
    return f", as in {error.object[max(error.start - 20, 0) : error.end + 10]!r}"
