"""Checks of arguments. Each takes a name and a value, and returns the value in its usual form."""

import math
from collections.abc import Collection, Mapping
from numbers import Integral, Real

from sqlnb.errors import OptionError, listing
from sqlnb.spec.limits import MAX_NGRAM

# Past these, alpha times a count or a vocabulary size can leave the range of a DOUBLE.
MIN_ALPHA, MAX_ALPHA = 1e-100, 1e100


def choice(name: str, value: object, choices: Collection[str]) -> str:
    if not isinstance(value, str) or value not in choices:
        raise OptionError(f"{name} must be one of {listing(choices)}, not {value!r}.")
    return value


def switch(name: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise OptionError(f"{name} must be True or False, not {value!r}.")
    return value


def whole_number(name: str, value: object, least: int = 1, most: int = 2**31 - 1) -> int:
    if not isinstance(value, Integral) or not least <= _number(value):
        raise OptionError(f"{name} must be a whole number from {least} up, not {value!r}.")
    if int(value) > most:
        raise OptionError(f"{name} can be {most:,} at most, not {value!r}.")
    return int(value)


def tokenizer_version(name: str, value: object) -> int:
    if _number(value) not in (1, 2):
        raise OptionError(f"{name} must be 1 or 2, not {value!r}.")
    return whole_number(name, value)


def probability(name: str, value: object) -> float:
    if not 0 <= (number := _number(value)) <= 1:
        raise OptionError(f"{name} must be a number from 0 to 1, not {value!r}.")
    return number


def between(name: str, value: object, low: float, high: float) -> float:
    if not low < (number := _number(value)) < high:
        raise OptionError(f"{name} must be a number above {low} and below {high}, not {value!r}.")
    return number


def alpha(name: str, value: object) -> float:
    if not MIN_ALPHA <= (number := _number(value)) <= MAX_ALPHA:
        raise OptionError(
            f"{name} must be a number above 0 (from {MIN_ALPHA} to {MAX_ALPHA}), not {value!r}."
        )
    return number


def cost(name: str, value: object) -> float:
    if not 0.001 <= (number := _number(value)) <= 1000:
        raise OptionError(f"{name} must be a number from 0.001 to 1000, not {value!r}.")
    return number


def prior(name: str, value: object) -> str | dict[str, float]:
    if not isinstance(value, Mapping):
        return choice(name, value, ("empirical", "uniform"))
    priors = {str(label): probability(f'The prior of "{label}"', p) for label, p in value.items()}
    if zeros := [label for label, share in priors.items() if share == 0]:
        raise OptionError(f"The prior of {listing(zeros)} is 0. Leave those rows out instead.")
    if not math.isclose(total := sum(priors.values()), 1):
        raise OptionError(f"The probabilities in {name} must add up to 1, not {total:.10g}.")
    return priors


def pattern(name: str, value: object) -> str:
    if not isinstance(value, str) or not value:
        raise OptionError(f"{name} must be a regular expression in a string, not {value!r}.")
    return value


def sizes(name: str, value: object) -> tuple[int, int]:
    match value:
        case [Integral() as low, Integral() as high] if 1 <= int(low) <= int(high) <= MAX_NGRAM:
            return int(low), int(high)
    raise OptionError(
        f"{name} must be (shortest, longest) with sizes from 1 to {MAX_NGRAM}, not {value!r}."
    )


def stop_words(name: str, value: object) -> str | tuple[str, ...] | None:
    if isinstance(value, str) and value == "english":
        return value
    is_list = isinstance(value, Collection) and not isinstance(value, str)
    words = list(value) if isinstance(value, Collection) else []
    if not is_list or not all(isinstance(word, str) for word in words):
        raise OptionError(f'{name} must be "english" or a list of words, not {value!r}.')
    return tuple(sorted(set(words))) or None


def frequency(name: str, value: object) -> float:
    """As in scikit-learn, an int is a number of documents and a float is a share of them."""
    if isinstance(value, Integral) and _number(value) >= 0:
        return int(value)
    if not 0 <= (share := _number(value)) <= 1:
        raise OptionError(
            f"{name} must be a number of documents (an int) or a share of them "
            f"(a float from 0 to 1), not {value!r}."
        )
    return share


def _number(value: object) -> float:
    """A number as a float. Anything else is NaN, which fails every comparison."""
    if isinstance(value, bool) or not isinstance(value, Real):
        return math.nan
    try:
        return float(value)
    except OverflowError:
        return math.nan
