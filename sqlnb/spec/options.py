"""The options of a model, checked once, when they are made."""

import math
from collections.abc import Collection, Mapping
from dataclasses import dataclass, fields
from numbers import Integral, Real
from typing import Any, Self

from sqlnb.errors import OptionError, listing, suggestion
from sqlnb.spec.limits import MAX_NGRAM

VARIANTS = ("multinomial", "complement", "bernoulli")
PRIORS = ("empirical", "uniform")
TOKENIZERS = ("words", "sklearn", "whitespace")
UNKNOWNS = ("ignore", "smooth")
WEIGHTINGS = ("count", "binary", "tfidf")
# Past these, alpha times a count or a vocabulary size can leave the range of a DOUBLE.
MIN_ALPHA, MAX_ALPHA = 1e-100, 1e100


@dataclass(frozen=True, kw_only=True)
class Options:
    """How a model turns text into terms and counts into weights. See docs/options.md."""

    variant: str = "multinomial"
    alpha: float = 1.0
    prior: str | Mapping[Any, float] | None = None
    norm: bool = False
    tokenizer: str = "words"
    pattern: str | None = None
    unknown: str = "ignore"
    ngrams: tuple[int, int] = (1, 1)
    char_ngrams: tuple[int, int] | None = None
    stop_words: str | Collection[str] | None = None
    stem: str | None = None
    min_df: float = 1
    max_df: float = 1.0
    max_terms: int | None = None
    weighting: str = "count"
    sublinear_tf: bool = False

    @classmethod
    def named(cls, options: Mapping[str, Any]) -> Self:
        """Options from keyword arguments, of which a misspelled one is the user's error."""
        names = [field.name for field in fields(cls)]
        for name in options.keys() - names:
            raise OptionError(f'There is no option "{name}".{suggestion(name, names)}')
        return cls(**options)

    def __post_init__(self) -> None:
        default_prior = None if self.variant == "complement" else "empirical"
        checked = {
            "variant": choice("variant", self.variant, VARIANTS),
            "alpha": _alpha(self.alpha),
            "prior": default_prior if self.prior is None else _prior(self.prior),
            "norm": switch("norm", self.norm),
            "tokenizer": choice("tokenizer", self.tokenizer, TOKENIZERS),
            "pattern": _unless_none(_pattern, "pattern", self.pattern),
            "unknown": choice("unknown", self.unknown, UNKNOWNS),
            "ngrams": _sizes("ngrams", self.ngrams),
            "char_ngrams": _unless_none(_sizes, "char_ngrams", self.char_ngrams),
            "stop_words": _unless_none(_stop_words, "stop_words", self.stop_words),
            "stem": _unless_none(choice, "stem", self.stem, ("porter",)),
            "min_df": _frequency("min_df", self.min_df),
            "max_df": _frequency("max_df", self.max_df),
            "max_terms": _unless_none(whole_number, "max_terms", self.max_terms),
            "weighting": choice("weighting", self.weighting, WEIGHTINGS),
            "sublinear_tf": switch("sublinear_tf", self.sublinear_tf),
        }
        for name, value in checked.items():
            object.__setattr__(self, name, value)
        self._check_combinations()

    def _check_combinations(self) -> None:
        smooth = self.unknown == "smooth"
        clashes = {
            'norm=True needs variant="complement".': self.norm and self.variant != "complement",
            'sublinear_tf=True needs weighting="tfidf".': self.sublinear_tf and not self.is_tfidf,
            'unknown="smooth" needs variant="multinomial".': (
                smooth and self.variant != "multinomial"
            ),
            'unknown="smooth" cannot go with weighting="tfidf": an unknown term has no IDF.': (
                smooth and self.is_tfidf
            ),
            'variant="bernoulli" sees only which terms occur, so weighting="tfidf" cannot apply.': (
                self.variant == "bernoulli" and self.is_tfidf
            ),
            "pattern= takes the place of tokenizer=. Pass one of them.": (
                self.pattern is not None and self.tokenizer != "words"
            ),
        }
        for message, is_clash in clashes.items():
            if is_clash:
                raise OptionError(message)

    @property
    def is_tfidf(self) -> bool:
        return self.weighting == "tfidf"

    @property
    def is_binary(self) -> bool:
        """Whether a term is worth the same however often a document repeats it."""
        return self.weighting == "binary" or self.variant == "bernoulli"

    @property
    def prunes_by_documents(self) -> bool:
        keeps_rare = self.min_df == 0 or (self.min_df == 1 and isinstance(self.min_df, int))
        keeps_common = self.max_df == 1 and isinstance(self.max_df, float)
        return not (keeps_rare and keeps_common)

    @property
    def prunes(self) -> bool:
        return self.prunes_by_documents or self.max_terms is not None


def whole_number(name: str, value: object, least: int = 1) -> int:
    if not isinstance(value, Integral) or not least <= _number(value) < 2**31:
        raise OptionError(f"{name} must be a whole number from {least} up, not {value!r}.")
    return int(value)


def probability(name: str, value: object) -> float:
    if not 0 <= (number := _number(value)) <= 1:
        raise OptionError(f"{name} must be a number from 0 to 1, not {value!r}.")
    return number


def _number(value: object) -> float:
    """A number as a float. Anything else is NaN, which fails every comparison."""
    if isinstance(value, bool) or not isinstance(value, Real):
        return math.nan
    try:
        return float(value)
    except OverflowError:
        return math.nan


def _unless_none(check: Any, name: str, value: object, *more: object) -> Any:
    return None if value is None else check(name, value, *more)


def choice(name: str, value: object, choices: tuple[str, ...]) -> str:
    if not isinstance(value, str) or value not in choices:
        raise OptionError(f"{name} must be one of {listing(choices)}, not {value!r}.")
    return value


def switch(name: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise OptionError(f"{name} must be True or False, not {value!r}.")
    return value


def _alpha(value: object) -> float:
    if not MIN_ALPHA <= (alpha := _number(value)) <= MAX_ALPHA:
        raise OptionError(
            f"alpha must be a number above 0 (from {MIN_ALPHA} to {MAX_ALPHA}), not {value!r}."
        )
    return alpha


def _prior(value: object) -> str | dict[str, float]:
    if not isinstance(value, Mapping):
        return choice("prior", value, PRIORS)
    priors = {str(label): probability(f'The prior of "{label}"', p) for label, p in value.items()}
    if zeros := [label for label, prior in priors.items() if prior == 0]:
        raise OptionError(f"The prior of {listing(zeros)} is 0. Leave those rows out instead.")
    if not math.isclose(total := sum(priors.values()), 1):
        raise OptionError(f"The probabilities in prior must add up to 1, not {total:.10g}.")
    return priors


def _pattern(name: str, value: object) -> str:
    if not isinstance(value, str) or not value:
        raise OptionError(f"{name} must be a regular expression in a string, not {value!r}.")
    return value


def _sizes(name: str, value: object) -> tuple[int, int]:
    match value:
        case [Integral() as low, Integral() as high] if 1 <= int(low) <= int(high) <= MAX_NGRAM:
            return int(low), int(high)
    raise OptionError(
        f"{name} must be (shortest, longest) with sizes from 1 to {MAX_NGRAM}, not {value!r}."
    )


def _stop_words(name: str, value: object) -> str | tuple[str, ...] | None:
    if isinstance(value, str) and value == "english":
        return value
    is_list = isinstance(value, Collection) and not isinstance(value, str)
    words = list(value) if isinstance(value, Collection) else []
    if not is_list or not all(isinstance(word, str) for word in words):
        raise OptionError(f'{name} must be "english" or a list of words, not {value!r}.')
    return tuple(sorted(set(words))) or None


def _frequency(name: str, value: object) -> float:
    """As in scikit-learn, an int is a number of documents and a float is a share of them."""
    if isinstance(value, Integral) and _number(value) >= 0:
        return int(value)
    if not 0 <= (share := _number(value)) <= 1:
        raise OptionError(
            f"{name} must be a number of documents (an int) or a share of them "
            f"(a float from 0 to 1), not {value!r}."
        )
    return share
