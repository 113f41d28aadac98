"""Hands each term's contribution back to the parts of the user's own text that it came from."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import groupby, pairwise
from typing import Any, NamedTuple

import duckdb

from sqlnb.engines.duckdb.adapter import DuckDB
from sqlnb.pipeline import tokenize
from sqlnb.spec.options import Options
from sqlnb.sqlgen.renderer import Each, Renderer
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
    places = _locate(found, options)
    pulls: defaultdict[int, float] = defaultdict(float)
    for term, tokens in _occurrences(found, options):
        share = shares.get(term, 0) / len(tokens)
        for token in tokens:
            for start in places[token].starts:
                pulls[start] += share / len(places[token].starts)
    edges = sorted({0, len(text)}.union(*((*place.starts, place.end) for place in places)))
    return [Span(text[start:end], pulls[start]) for start, end in pairwise(edges)]


def by_word(text: str, options: Options, terms: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """The rows of an explanation, with each character n-gram in this text added to its word."""
    if not options.char_ngrams:
        return terms
    found = _tokenize(text, options)
    counts = Counter(word for words in found["words"] for word in words)
    rows = {word: {"term": word, "count": n, "contribution": 0.0} for word, n in counts.items()}
    rows |= {row["term"]: dict(row) for row in terms}
    for words, ngrams in zip(found["words"], found["character_terms"], strict=True):
        for row in filter(None, map(rows.get, ngrams)):
            # The last word of a text that is cut short can have n-grams that the whole has not.
            share = row["contribution"] / max(row["count"], 1)
            rows[words[0]]["contribution"] += share
            row["contribution"] -= share
            row["count"] -= 1
    kept = (row for row in rows.values() if row["contribution"])
    return sorted(kept, key=lambda row: -abs(row["contribution"]))


def _tokenize(text: str, options: Options) -> dict[str, Any]:
    """A tokenizer needs only its options, so it runs here, whichever engine holds the model."""
    renderer = Renderer(vars(options) | tokenize.values(options))
    words = renderer.given(char_ngrams=None)
    query = renderer.query(
        "tokenize/spans",
        text=Sql("$1"),
        unpaired=renderer.given(pair_size=Each([])).function("tokenize/tokens"),
        word_terms=words.function("tokenize/terms_of"),
        words=words.given(word_runs=None).function("tokenize/terms_of"),
        characters=renderer.given(only_characters=True).function("tokenize/terms_of"),
    )
    with duckdb.connect(config={"threads": 1}) as connection:
        return DuckDB(connection).row(query, [text])


def _occurrences(found: dict[str, Any], options: Options) -> Iterator[tuple[str, list[int]]]:
    """Each occurrence of a term, with the numbers of its tokens."""
    kept = [token for token, words in enumerate(found["words"]) if words]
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


def _locate(found: dict[str, Any], options: Options) -> list[_Place]:
    finder, tokens = _Finder(found["letters"]), found["tokens"]
    if options.pattern:
        # Only a pattern can pass over something that is spelled like its next token.
        pieces = zip(tokens, found["gaps"], strict=False)
        return [finder.find(token, after=gap) for token, gap in pieces]
    # The pairs of a run come right after its characters.
    unpaired = set(found["unpaired"])
    places: list[_Place] = []
    for are_pairs, group in groupby(tokens, lambda token: token not in unpaired):
        if are_pairs:
            run = places[-len(list(group)) - 1 :]
            places += [
                _Place(left.starts + right.starts, right.end) for left, right in pairwise(run)
            ]
        else:
            places += map(finder.find, group)
    return places


class _Finder:
    """Finds tokens from left to right, in letters that differ from them in case and composition."""

    def __init__(self, letters: list[str]) -> None:
        self._spell = cache(_bare)
        spellings = list(map(self._spell, letters))
        self._bare = "".join(spellings)
        self._origins = [at for at, bare in enumerate(spellings) for _ in bare] + [len(letters)]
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
