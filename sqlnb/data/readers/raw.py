"""The bytes of a file, and the text that they spell."""

import bz2
import gzip
import io
import lzma
import re
import sys
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import IO, Any, TextIO

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

from sqlnb.data.files import File
from sqlnb.errors import SourceError, arg, log, quoted

_COMPRESSIONS: dict[str, tuple[bytes, Any]] = {
    "gzip": (b"\x1f\x8b", gzip.open),
    "zstd": (rb"\x28\xb5\x2f\xfd", zstd.open),
    "bzip2": (b"BZh[1-9]1AY&SY", bz2.open),
    "xz": (b"\xfd7zXZ", lzma.open),
    "none": (b"", open),
}
# With no list, chardet picks rare code pages.
_UNICODE = ("ascii", "utf-8", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# Each with a prior. On a few words, such as "£5", chardet cannot tell the first two apart.
_CODE_PAGES = {"cp1252": 2, "cp1250": 1, "cp1251": 1, "cp932": 1, "gb18030": 1, "cp949": 1}


def folded(name: str) -> str:
    """A column's name without what people vary: case, and spaces or underscores."""
    return re.sub(r"[\s_\ufeff]+", "", name).casefold()


@dataclass(frozen=True)
class Raw:
    """One file of a source. `path` is where its bytes are, and `name` is what the user calls it."""

    file: File
    name: str
    path: str
    # The names of the columns that the call needs, which tell a header from a title.
    wanted: Sequence[str]

    def matches(self, cells: Iterable[str]) -> int:
        """How many of the wanted columns a row names. A number is likelier to be data."""
        return len(set(map(folded, cells)) & {folded(n) for n in self.wanted if not n.isdecimal()})

    def fault(self, problem: str) -> SourceError:
        return SourceError(f"Cannot read file {quoted(self.name)}: {problem}")

    def note(self, remark: str) -> None:
        log.warning(f"File {quoted(self.name)}: {remark}")

    @cached_property
    def compression(self) -> str:
        with Path(self.path).open("rb") as stream:
            start = stream.read(16)
        return next(name for name, (magic, _) in _COMPRESSIONS.items() if re.match(magic, start))

    @contextmanager
    def binary(self) -> Iterator[IO[bytes]]:
        try:
            with _COMPRESSIONS[self.compression][1](self.path, "rb") as stream:
                yield stream
        except UnicodeDecodeError as e:
            near = e.object[max(e.start - 20, 0) : e.end + 10]
            problem = f"it is not {self.encoding} throughout, as in {near!r}"
            raise self.fault(f"{problem}. Pass {arg('encoding')}, or save it as UTF-8.") from e
        except (OSError, EOFError, UnicodeError, zlib.error, lzma.LZMAError, zstd.ZstdError) as e:
            raise self.fault(f"{getattr(e, 'strerror', None) or e}.") from e

    @contextmanager
    def text(self, newline: str = "") -> Iterator[TextIO]:
        encoding = "utf-8-sig" if self.encoding == "utf-8" else self.encoding
        with self.binary() as stream:
            yield io.TextIOWrapper(stream, encoding, newline=newline)

    @cached_property
    def encoding(self) -> str:
        if self.file.encoding:
            return self.file.encoding
        import chardet

        with self.binary() as stream:
            blocks = iter(lambda: stream.read(1 << 13) + stream.readline(1 << 16), b"")
            sample = b"".join(islice((b for b in blocks if not b.isascii() or 0 in b), 16))
        # One stray byte rules UTF-8 out for chardet, and any code page would garble the rest.
        valid = sample.decode(errors="ignore")
        if 0 < len(sample) - len(valid.encode()) <= len(re.findall(r"[^\0-\x7f]", valid)):
            return "utf-8"
        guesses = chardet.detect_all(
            sample, True, include_encodings=[*_UNICODE, *_CODE_PAGES], compat_names=False
        )
        best = max(guesses, key=lambda g: g["confidence"] * _CODE_PAGES.get(g["encoding"] or "", 1))
        if (found := best["encoding"] or "ascii") in _CODE_PAGES:
            self.note(f"it is not Unicode. Read as {found}; {arg('encoding')} names another.")
        return found.replace("ascii", "utf-8")

    @property
    def suits_duckdb(self) -> bool:
        return self.encoding == "utf-8" and self.compression in ("none", "gzip", "zstd")
