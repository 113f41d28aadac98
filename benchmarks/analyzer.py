"""sqlnb's terms for its rivals. It is a module so that scikit-learn's worker processes can import it."""

import re
from functools import cache
from itertools import pairwise

from sklearn.feature_extraction.text import TfidfVectorizer

SYMBOLS, WORDS = re.compile(r"\w+|[^\w\s]"), re.compile(r"\w\w+")


@cache
def characters(token: str, size: int) -> list[str]:
    """Cached, as sqlnb makes them once per distinct word too."""
    return ["C:" + f" {token} "[i : i + size] for i in range(max(len(token) + 3 - size, 1))]


def terms(text: str, *, pattern=SYMBOLS, pairs=True, sizes=(4,)) -> list[str]:
    """sqlnb's terms of an ASCII text. By default they are nbsvm's."""
    tokens = pattern.findall(text.lower())
    marked = ["START", *tokens, "END"] if tokens and pattern is SYMBOLS else tokens
    grams = [gram for size in sizes for token in tokens for gram in characters(token, size)]
    return [*tokens, *(map(" ".join, pairwise(marked)) if pairs else ()), *grams]


def svm_vectorizer() -> TfidfVectorizer:
    """nbsvm's terms, pruned and weighted as it does."""
    return TfidfVectorizer(analyzer=terms, sublinear_tf=True, min_df=2)
