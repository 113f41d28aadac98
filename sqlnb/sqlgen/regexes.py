"""Rewrites RE2, the syntax of DuckDB's regular expressions, for PostgreSQL and for Java."""

import re
from functools import cache
from unicodedata import bidirectional

import duckdb

from sqlnb.errors import OptionError

_ESCAPE = r"\\[pPx]\{[^}]*\}|\\x..|\\[pP].|\\."
_PIECE = re.compile(
    rf"\[\^?\]?(?:\[:\^?\w+:\]|{_ESCAPE}|[^\]])*\]|{_ESCAPE}|(?P<group>\((?:\?P?<\w+>|(?!\?)))|.",
    re.DOTALL,
)
_IS_CLASS = re.compile(r"\[|\\[pPxdDsSwW]|\.")
_WORD = "[0-9A-Za-z_]"
_BOUNDARY = f"(?<={_WORD})(?!{_WORD})|(?<!{_WORD})(?={_WORD})"
_INSIDE = f"(?<={_WORD})(?={_WORD})|(?<!{_WORD})(?!{_WORD})"
_LAST_CHARACTER = "\U0010ffff"


def translate(pattern: str, dialect: str, *, keep_groups: bool = True) -> str:
    _check(pattern, dialect)
    end = r"\z" if dialect == "spark" else "$"
    fixed = {r"\b": f"(?:{_BOUNDARY})", r"\B": f"(?:{_INSIDE})", "$": end, r"\z": end}

    def rewrite(match: re.Match[str]) -> str:
        piece = match[0]
        if match["group"]:
            return "(" if keep_groups else "(?:"
        return _class(piece, dialect) if _IS_CLASS.match(piece) else fixed.get(piece, piece)

    return _PIECE.sub(rewrite, pattern)


def _check(pattern: str, dialect: str) -> None:
    """Refuse what the engine would read without complaint, and match in another way."""
    pieces = [match[0] for match in _PIECE.finditer(pattern.removeprefix("(?i)"))]
    outline = "".join(
        "x" if _IS_CLASS.match(piece) or piece[0] == "\\" else piece for piece in pieces
    )
    faults = {
        "a flag other than (?i) at the start": re.search(r"\(\?[imsU-]", outline),
        r"\Q or \C": {r"\Q", r"\C"} & set(pieces),
        "a lazy quantifier": dialect == "postgres" and re.search(r"[*+?}]\?", outline),
        r"[:name:] or a bracket beside \p": dialect == "spark"
        and any(re.search(r"\\[pP]", piece) and re.search(r".\[|&&", piece) for piece in pieces),
    }
    for fault in (fault for fault, is_found in faults.items() if is_found):
        raise OptionError(f"pattern has {fault}, which this engine does not match as DuckDB does.")


def replacement(text: str, dialect: str) -> str:
    """What takes the place of a match, with its references to groups."""
    return re.sub(r"\\(\d)", r"$\1", text) if dialect == "spark" else text.replace(r"\0", r"\&")


@cache
def _class(piece: str, dialect: str) -> str:
    """A class of characters as the ranges that DuckDB matches, whatever the engine's Unicode."""
    # Java tries ranges one by one, which takes too long for the hundreds in a Unicode property.
    if dialect == "spark" and re.search(r"\\[pP]", piece):
        return re.sub(r"(\\[pP])\{(\w{3,})\}", r"\1{Is\2}", piece)
    if dialect == "spark" and piece in (r"\w", r"\d"):
        return piece
    runs = _runs(f"{piece}+")
    if is_negated := bool(runs) and runs[-1][1] == _LAST_CHARACTER:
        runs = _runs(f"{piece}+", between=True)
    ranges = ("-".join(_literal(end, dialect) for end in dict.fromkeys(run)) for run in runs)
    return f"[{'^' * is_negated}{''.join(ranges)}]"


def _runs(pattern: str, *, between: bool = False) -> list[tuple[str, str]]:
    """The first and last character of each run of code points that matches, or that does not."""
    find = "regexp_split_to_array" if between else "regexp_extract_all"
    query = f"SELECT run[1], run[-1] FROM unnest({find}($1, $2)) AS runs(run) WHERE run <> ''"
    with duckdb.connect() as connection:
        return connection.execute(query, [_alphabet(), pattern]).fetchall()


@cache
def _alphabet() -> str:
    return "".join(map(chr, [*range(0xD800), *range(0xE000, 0x110000)]))


def _literal(character: str, dialect: str) -> str:
    code = ord(character)
    # A letter that is written from right to left would jumble a script on the screen.
    if character in "_ " or (character.isalnum() and bidirectional(character) in ("L", "EN")):
        return character
    if code <= 0xFFFF:
        return f"\\u{code:04X}"
    return f"\\x{{{code:X}}}" if dialect == "spark" else f"\\U{code:08X}"
