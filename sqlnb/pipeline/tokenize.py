"""The values that the files of sql/tokenize/ need."""

from functools import cache

import duckdb

from sqlnb.resources import ENGLISH_STOP_WORDS
from sqlnb.spec.options import Options
from sqlnb.sqlgen import syntax
from sqlnb.sqlgen.renderer import Each, Renderer
from sqlnb.sqlgen.syntax import Sql

# RE2's \w and \s know only ASCII. These match what Python's \w\w+ and str.split() do.
_PATTERNS = {"sklearn": r"[\pL\pN_]{2,}", "whitespace": r"[^\t-\r\x1c-\x1f\x85\pZ]+"}


def values(options: Options, *, has_own_terms: bool = False) -> dict[str, object]:
    splits = options.pattern is None and options.tokenizer != "whitespace"
    are_costly = bool(options.stem or options.char_ngrams)
    are_tokens = options.ngrams == (1, 1) and not are_costly
    characters = options.char_ngrams or (1, 1)
    return {
        "token_pattern": options.pattern or _PATTERNS.get(options.tokenizer),
        **_rules(options),
        "stop_list": syntax.series(_stop_words(options)),
        "pair_size": _runs(2, 2),
        "has_single_words": options.ngrams[0] == 1,
        "word_runs": _runs(*options.ngrams),
        "fewest_characters": characters[0],
        "has_single_characters": characters[0] == 1,
        "character_runs": _runs(*characters),
        "only_characters": False,
        "is_ascii": False,
        # Whether tokenize/fast/pieces.sql applies.
        "splits": splits,
        # Its leftovers would count as unknown terms, and a user's own terms may be anything.
        "looks_up_pieces": (
            splits and are_tokens and options.unknown == "ignore" and not has_own_terms
        ),
        "terms_are_costly": are_costly,
    }


def _runs(shortest: int, longest: int) -> Each | None:
    """The sizes above 1, each with the offsets of all its items but the last, and but the first."""

    def offsets(*bounds: int) -> Each:
        return Each([{"offset": offset} for offset in range(*bounds)])

    scopes = [
        {"size": size, "each_earlier": offsets(size - 1), "each_later": offsets(1, size)}
        for size in range(max(shortest, 2), longest + 1)
    ]
    return Each(scopes) if scopes else None


def _stop_words(options: Options) -> list[str]:
    """Each is spelled as its token would be."""
    given = options.stop_words or ()
    if given == "english":
        return ENGLISH_STOP_WORDS.read_text("utf-8").split()
    if not given or options.pattern or options.tokenizer in _PATTERNS:
        return [word.lower() for word in given]
    return _folded(tuple(given), **_rules(options))


@cache
def _folded(words: tuple[str, ...], **rules: bool) -> list[str]:
    folded = Renderer(rules).expression("tokenize/fold", text=Sql("word"))
    with duckdb.connect(config={"threads": 1}) as connection:
        rows = connection.execute(f"SELECT {folded} FROM unnest($1) AS words(word)", [words])
        return [word for (word,) in rows.fetchall()]


def _rules(options: Options) -> dict[str, bool]:
    return {"symbols": options.tokenizer == "symbols", "version_2": options.tokenizer_version == 2}
