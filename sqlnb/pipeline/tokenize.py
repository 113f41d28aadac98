"""From a text to its list of terms."""

import unicodedata
from dataclasses import dataclass
from functools import partial

from sqlnb.resources import ENGLISH_STOP_WORDS
from sqlnb.spec.options import Options
from sqlnb.sqlgen import syntax
from sqlnb.sqlgen.renderer import Each, Renderer
from sqlnb.sqlgen.syntax import Sql

# RE2's \w and \s know only ASCII. These match what Python's \w\w+ and str.split() do.
_PATTERNS = {"sklearn": r"[\pL\pN_]{2,}", "whitespace": r"[^\t-\r\x1c-\x1f\x85\pZ]+"}


@dataclass(frozen=True)
class Tokenizer:
    """The plain tokenizer, which defines what the terms of a text are."""

    renderer: Renderer
    options: Options

    def terms(self, text: Sql) -> Sql:
        return self.terms_of(self.tokens(text))

    def tokens(self, text: Sql) -> Sql:
        if pattern := self.options.pattern or _PATTERNS.get(self.options.tokenizer):
            lowered = self.renderer.function("tokenize/lower", "text")
            return self.renderer.expression(
                "tokenize/matches", text=text, pattern=pattern, lowered=lowered
            )
        with_pairs = partial(self._ngrams, sizes=(1, 2), glue="")
        return self.renderer.expression("tokenize/words", text=text, with_pairs=with_pairs)

    def terms_of(self, tokens: Sql, *, has_words: bool = True) -> Sql:
        return self.renderer.expression(
            "tokenize/terms",
            tokens=tokens,
            without_stop_words=self._without_stop_words,
            porter=self.stem,
            has_words=has_words,
            has_ngrams=self.options.ngrams != (1, 1),
            ngrams_of=partial(self._ngrams, sizes=self.options.ngrams, glue=" "),
            char_ngrams_of=self._char_ngrams,
        )

    def stem(self, word: Sql) -> Sql:
        return self.renderer.expression("tokenize/porter", word=word, swap_suffix=self._swap_suffix)

    def characters_of(self, tokens: Sql) -> Sql:
        """Only the character n-grams among `terms_of`."""
        return self.terms_of(tokens, has_words=False)

    @property
    def _splits(self) -> bool:
        return self.options.pattern is None and self.options.tokenizer != "whitespace"

    def _swap_suffix(self, word: Sql, condition: Sql, *literals: Sql) -> Sql:
        swaps = " ".join(literal.strip("'") for literal in literals)
        suffixes = "|".join(swap.partition("=")[0] for swap in swaps.split())
        return self.renderer.expression(
            "tokenize/swap_suffix",
            word=word,
            condition=condition,
            suffixes=f"(?:{suffixes})$",
            swaps=f" {swaps} ",
        )

    def _without_stop_words(self, tokens: Sql) -> Sql:
        given = self.options.stop_words or ()
        words = ENGLISH_STOP_WORDS.read_text("utf-8").split() if given == "english" else given
        listed = syntax.series(map(self._folded, words))
        return self.renderer.expression(
            "tokenize/without_stop_words", tokens=tokens, stop_words_listed=listed
        )

    def _ngrams(self, items: Sql, *, sizes: tuple[int, int], glue: str) -> Sql:
        scopes = [
            {
                "size": size,
                "is_single": size == 1,
                "each_offset": Each([{"offset": offset} for offset in range(size)]),
            }
            for size in range(sizes[0], sizes[1] + 1)
        ]
        return self.renderer.expression(
            "tokenize/ngrams", items=items, glue=glue, each_size=Each(scopes)
        )

    def _char_ngrams(self, token: Sql) -> Sql:
        sizes = self.options.char_ngrams
        assert sizes
        return self.renderer.expression(
            "tokenize/char_ngrams",
            token=token,
            shortest=sizes[0],
            ngrams_of=partial(self._ngrams, sizes=sizes, glue=""),
        )

    def _folded(self, word: str) -> str:
        """A stop word, spelled as its token would be."""
        if self.options.pattern or self.options.tokenizer != "words":
            return word.lower()
        return unicodedata.normalize("NFC", word).replace("İ", "i").lower().replace("ς", "σ")


class FastTokenizer(Tokenizer):
    """The same terms, by DuckDB's quickest route."""

    def tokens(self, text: Sql) -> Sql:
        if not self._splits:
            return super().tokens(text)
        return self.renderer.expression("fast/tokens", pieces=self._pieces(text))

    def terms_and_leftovers(self, text: Sql) -> Sql:
        """The terms, perhaps among strings that a vocabulary learned from text cannot hold."""
        options = self.options
        terms_are_tokens = options.ngrams == (1, 1) and not (options.stem or options.char_ngrams)
        return self._pieces(text) if self._splits and terms_are_tokens else self.terms(text)

    def _pieces(self, text: Sql) -> Sql:
        needs_care = self.renderer.function("fast/needs_care", "text")
        return self.renderer.expression(
            "fast/pieces", text=text, tokens=super().tokens, needs_care=needs_care
        )


class StemFinder(FastTokenizer):
    """The same terms, for the rows of duckdb/with_stems.sql."""

    def stem(self, word: Sql) -> Sql:
        return self.renderer.expression("engines/duckdb/hash_get", table=Sql("stems"), key=word)


class AsciiTokenizer(Tokenizer):
    """The same terms, for a text that is known to be ASCII."""

    def tokens(self, text: Sql) -> Sql:
        if not self._splits:
            return super().tokens(text)
        return self.renderer.expression("engines/duckdb/ascii_tokens", text=text)
