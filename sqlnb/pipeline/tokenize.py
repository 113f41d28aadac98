"""The values that the files of sql/tokenize/ need."""

import unicodedata

from sqlnb.resources import ENGLISH_STOP_WORDS
from sqlnb.spec.options import Options
from sqlnb.sqlgen import syntax
from sqlnb.sqlgen.renderer import Each

# RE2's \w and \s know only ASCII. These match what Python's \w\w+ and str.split() do.
_PATTERNS = {"sklearn": r"[\pL\pN_]{2,}", "whitespace": r"[^\t-\r\x1c-\x1f\x85\pZ]+"}


def values(options: Options, *, has_own_terms: bool = False) -> dict[str, object]:
    splits = options.pattern is None and options.tokenizer in ("words", "sklearn")
    are_costly = bool(options.stem or options.char_ngrams)
    are_tokens = options.ngrams == (1, 1) and not are_costly
    characters = options.char_ngrams or (1, 1)
    return {
        "token_pattern": options.pattern or _PATTERNS.get(options.tokenizer),
        "symbols": options.tokenizer == "symbols",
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
    """The sizes above 1, each with the offsets of its later items."""
    scopes = [
        {"size": size, "each_later": Each([{"offset": offset} for offset in range(1, size)])}
        for size in range(max(shortest, 2), longest + 1)
    ]
    return Each(scopes) if scopes else None


def _stop_words(options: Options) -> list[str]:
    """Each is spelled as its token would be."""
    given = options.stop_words or ()
    words = ENGLISH_STOP_WORDS.read_text("utf-8").split() if given == "english" else given
    if options.pattern or options.tokenizer in _PATTERNS:
        return [word.lower() for word in words]
    composed = (unicodedata.normalize("NFC", word) for word in words)
    return [word.replace("İ", "i").lower().replace("ς", "σ") for word in composed]
