"""Hands each term's contribution back to the parts of the user's own text that it came from."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import groupby, pairwise
from typing import Any, NamedTuple

import duckdb

from sqlnb.engines.duckdb.adapter import DuckDB
from sqlnb.pipeline import tokenize
from sqlnb.spec.options import Options
from sqlnb.sqlgen.renderer import Renderer
from sqlnb.sqlgen.syntax import Sql


class Span(NamedTuple):
    """A piece of a text, and its share of the contributions of the terms that it is part of."""

    text: str
    pull: float


@dataclass(frozen=True)
class _Place:
    """Where a token stands in the text. A pair of characters starts once for each of them."""

    starts: tuple[int, ...]
    end: int


def shade(text: str, options: Options, shares: Mapping[str, float]) -> list[Span]:
    """Spans that join up to the text. `shares` has the pull of one occurrence of each term."""
    found = _tokenize(text, options)
    places = _locate(text, found, options)
    pulls: defaultdict[int, float] = defaultdict(float)
    for term, tokens in _occurrences(found, options):
        share = shares.get(term, 0) / len(tokens)
        for token in tokens:
            for start in places[token].starts:
                pulls[start] += share / len(places[token].starts)
    edges = sorted({0, len(text)}.union(*((*place.starts, place.end) for place in places)))
    return [Span(text[start:end], pulls[start]) for start, end in pairwise(edges)]


def _tokenize(text: str, options: Options) -> dict[str, Any]:
    """A tokenizer needs only its options, so it runs here, whichever engine holds the model."""
    renderer = Renderer(vars(options) | tokenize.values(options))
    words = renderer.given(char_ngrams=None)
    query = renderer.query(
        "tokenize/spans",
        text=Sql("$1"),
        word_terms=words.function("tokenize/terms_of"),
        words=words.given(word_runs=None, stem=None).function("tokenize/terms_of"),
        characters=renderer.given(only_characters=True).function("tokenize/terms_of"),
    )
    with duckdb.connect(config={"threads": 1}) as connection:
        return DuckDB(connection).row(query, [text])


def _occurrences(found: dict[str, Any], options: Options) -> Iterator[tuple[str, list[int]]]:
    """Each occurrence of a term, with the numbers of its tokens."""
    kept = [token for token, is_kept in enumerate(found["are_kept"]) if is_kept]
    # tokenize/ngrams.sql lists them by size, and then from left to right.
    windows = (
        kept[max(first, 0) : first + size]
        for size in range(options.ngrams[0], options.ngrams[1] + 1)
        for marker in [int(options.markers and size > 1 and bool(kept))]
        for first in range(-marker, len(kept) - size + 1 + marker)
    )
    yield from zip(found["word_terms"], windows, strict=True)
    for token, terms in enumerate(found["character_terms"]):
        yield from ((term, [token]) for term in terms)


def _locate(text: str, found: dict[str, Any], options: Options) -> list[_Place]:
    finder, tokens = _Finder(text), found["tokens"]
    if options.pattern:
        # Only a pattern can pass over something that is spelled like its next token.
        pieces = zip(tokens, found["gaps"], strict=False)
        return [finder.find(token, after=gap) for token, gap in pieces]
    # Under "words", only a script without spaces gives tokens of one character. The pairs of a run
    # come right after its characters.
    characters = {token for token in tokens if len(token) == 1 and options.tokenizer == "words"}
    places: list[_Place] = []
    for are_pairs, group in groupby(tokens, lambda token: token[1:] in characters):
        if are_pairs:
            run = places[-len(list(group)) - 1 :]
            places += [
                _Place(left.starts + right.starts, right.end) for left, right in pairwise(run)
            ]
        else:
            places += map(finder.find, group)
    return places


class _Finder:
    """Finds tokens from left to right, in a text that differs from them in case and composition."""

    def __init__(self, text: str) -> None:
        self._spell = cache(_bare)
        letters = list(map(self._spell, text))
        self._bare = "".join(letters)
        self._origins = [at for at, bare in enumerate(letters) for _ in bare] + [len(text)]
        self._cursor = 0

    def find(self, token: str, after: str = "") -> _Place:
        bare = self._spell(token)
        start = self._bare.find(bare, self._cursor + len(self._spell(after)))
        if start < 0:
            # DuckDB may know the lower case of a letter that is newer than this Python.
            start = self._cursor
        self._cursor = min(start + len(bare), len(self._bare))
        if not bare:
            # A token that is only a mark goes with the letter that bears it.
            start = max(start - 1, 0)
        return _Place((self._origins[start],), self._origins[self._cursor])


def _bare(text: str) -> str:
    """A spelling without case, and without the marks that composing may join or reorder."""
    parts = unicodedata.normalize("NFD", text)
    return "".join(part for part in parts if not unicodedata.combining(part)).casefold()
