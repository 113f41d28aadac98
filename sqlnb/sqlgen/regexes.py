"""Rewrites RE2, the syntax of DuckDB's regular expressions, in another engine's flavour."""

import re
from functools import cache
from unicodedata import bidirectional

import duckdb

from sqlnb.errors import OptionError
from sqlnb.sqlgen import syntax
from sqlnb.sqlgen.dialects import Flavour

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
_SURROGATES = range(0xD800, 0xE000)

Run = tuple[str, str]


def translate(pattern: str, flavour: Flavour | None, *, keep_groups: bool = True) -> str:
    """With no flavour, the engine has RE2 too."""
    fixed = {}
    if flavour:
        _check(pattern, flavour)
        end = flavour.end_of_text
        fixed = {r"\b": f"(?:{_BOUNDARY})", r"\B": f"(?:{_INSIDE})", "$": end, r"\z": end}

    def rewrite(match: re.Match[str]) -> str:
        piece = match[0]
        if match["group"]:
            return "(" if keep_groups else "(?:"
        if flavour and _IS_CLASS.match(piece):
            return _class(piece, flavour)
        return fixed.get(piece, piece)

    return _PIECE.sub(rewrite, pattern)


def _check(pattern: str, flavour: Flavour) -> None:
    """Refuse what the engine would read without complaint, and match in another way."""
    pieces = [match[0] for match in _PIECE.finditer(pattern.removeprefix("(?i)"))]
    outline = "".join(
        "x" if _IS_CLASS.match(piece) or piece[0] == "\\" else piece for piece in pieces
    )
    faults = {
        "a flag other than (?i) at the start": re.search(r"\(\?[imsU-]", outline),
        r"\Q or \C": {r"\Q", r"\C"} & set(pieces),
        "a lazy quantifier": not flavour.has_lazy_quantifiers and re.search(r"[*+?}]\?", outline),
        r"[:name:] or a bracket beside \p": flavour.script_prefix is not None
        and any(re.search(r"\\[pP]", piece) and re.search(r".\[|&&", piece) for piece in pieces),
    }
    for fault in (fault for fault, is_found in faults.items() if is_found):
        raise OptionError(f"pattern has {fault}, which this engine does not match as DuckDB does.")


def replacement(text: str, flavour: Flavour | None) -> str:
    """What takes the place of a match, with its references to groups."""
    if not flavour:
        return text
    references = [flavour.whole_match, *map(flavour.group.format, range(1, 10))]
    return re.sub(r"\\(\d)", lambda match: references[int(match[1])], text)


@cache
def _class(piece: str, flavour: Flavour) -> str:
    """A class of characters as the ranges that DuckDB matches, whatever the engine's Unicode."""
    # Java tries ranges one by one, which takes too long for the hundreds in a Unicode property.
    if flavour.script_prefix is not None and re.search(r"\\[pP]", piece):
        # Within brackets, Trino reads \pL as two letters.
        piece = re.sub(r"(\\[pP])(\w)", r"\1{\2}", piece)
        return re.sub(r"(\\[pP])\{(\w{3,})\}", rf"\1{{{flavour.script_prefix}\2}}", piece)
    if piece in flavour.same_classes:
        return piece
    runs = _runs(f"{piece}+")
    if is_negated := bool(runs) and runs[-1][1] == _LAST_CHARACTER:
        runs = _gaps(runs)
    ranges = ("-".join(_literal(end, flavour) for end in dict.fromkeys(run)) for run in runs)
    return f"[{'^' * is_negated}{''.join(ranges)}]"


def _runs(pattern: str) -> list[Run]:
    """The first and last character of each run of code points that matches."""
    # To bind a parameter DuckDB would import pandas, and run[-1] would walk the whole run.
    query = f"""SELECT regexp_extract(run, '(?s)^.'), regexp_extract(run, '(?s).$')
        FROM (SELECT unnest(regexp_extract_all(alphabet, {syntax.value(pattern)})) AS run FROM every)"""
    with _with_alphabet().cursor() as cursor:
        return cursor.execute(query).fetchall()


def _gaps(runs: list[Run]) -> list[Run]:
    """The runs before and between these."""
    starts = [0, *(ord(last) + 1 for _, last in runs)]
    return [
        (
            chr(_SURROGATES.stop if start in _SURROGATES else start),
            chr(_SURROGATES.start - 1 if end in _SURROGATES else end),
        )
        for start, end in zip(starts, (ord(first) - 1 for first, _ in runs), strict=False)
        if start <= end
    ]


@cache
def _with_alphabet() -> duckdb.DuckDBPyConnection:
    """A database with every character in one text, in order."""
    connection = duckdb.connect(config={"threads": 1})
    return connection.execute(
        f"""CREATE TABLE every AS SELECT string_agg(chr(CAST(range AS INTEGER)), '') AS alphabet
            FROM range({ord(_LAST_CHARACTER) + 1})
            WHERE range NOT BETWEEN {_SURROGATES[0]} AND {_SURROGATES[-1]}"""
    )


def _literal(character: str, flavour: Flavour) -> str:
    code = ord(character)
    # A letter that is written from right to left would jumble a script on the screen.
    if character in "_ " or (character.isalnum() and bidirectional(character) in ("L", "EN")):
        return character
    return f"\\u{code:04X}" if code <= 0xFFFF else flavour.long_character.format(code)
