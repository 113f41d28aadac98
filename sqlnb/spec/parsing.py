"""Values from the command line. Each function takes a flag and what was typed after it.

The flag can be repeated if `typed` is a list.
"""

from sqlnb.errors import OptionError, quoted


def prior(flag: str, typed: list[str]) -> str | dict[str, float]:
    return typed[0] if _is_single(typed) else _by_label(flag, typed)


def number_or_by_label(flag: str, typed: list[str]) -> float | dict[str, float]:
    return _number(flag, typed[0]) if _is_single(typed) else _by_label(flag, typed)


def frequency(flag: str, typed: str) -> float:
    """Digits alone are a number of documents, and any other number is a share of them."""
    return int(typed) if typed.isdecimal() else _number(flag, typed)


def sizes(_flag: str, typed: tuple[int, int]) -> tuple[int, int] | None:
    return None if typed == (0, 0) else typed


def stop_words(flag: str, typed: str) -> str | list[str]:
    return typed if typed == "english" else [word.strip() for word in typed.split(",")]


def separator(flag: str, typed: str) -> str:
    return {"tab": "\t", "\\t": "\t", "\\n": "\n", "none": ""}.get(typed, typed)


def _is_single(typed: list[str]) -> bool:
    return len(typed) == 1 and "=" not in typed[0]


def _by_label(flag: str, typed: list[str]) -> dict[str, float]:
    if bare := [value for value in typed if "=" not in value]:
        raise OptionError(f"When {flag} is repeated, each is LABEL=NUMBER, not {quoted(bare[0])}.")
    pairs = (value.rsplit("=", 1) for value in typed)
    return {label: _number(flag, number) for label, number in pairs}


def _number(flag: str, typed: str) -> float:
    try:
        return float(typed)
    except ValueError:
        raise OptionError(f"{flag} needs a number, not {quoted(typed)}.") from None
