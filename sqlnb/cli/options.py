"""A flag for each option of a model."""

from collections.abc import Callable
from typing import Annotated, Any

from sqlnb.cli import flags
from sqlnb.cli.flags import flag

Choice = str | None
Sizes = tuple[int, int] | None

_FLAGS = {
    "variant": Annotated[Choice, flag("multinomial (default), complement or bernoulli.")],
    "alpha": flags.Alpha,
    "prior": flags.Prior,
    "norm": Annotated[bool | None, flag("Normalize the weights of complement.", "--norm")],
    "tokenizer": Annotated[Choice, flag("words (default), sklearn or whitespace.")],
    "pattern": Annotated[str | None, flag("What a token is, in RE2 syntax.", metavar="REGEX")],
    "unknown": Annotated[Choice, flag("ignore (default) or smooth unknown terms.")],
    "ngrams": Annotated[Sizes, flag("The sizes of word n-grams (1 1).", metavar="MIN MAX")],
    "char_ngrams": Annotated[Sizes, flag("Add character n-grams.", metavar="MIN MAX")],
    "stop_words": Annotated[
        str | None, flag("english, or words with commas between.", metavar="WORDS")
    ],
    "stem": Annotated[Choice, flag("porter, to stem English words.")],
    "min_df": Annotated[
        str | None,
        flag("Drop terms in fewer documents (2) or a smaller share (0.01).", metavar="N"),
    ],
    "max_df": Annotated[
        str | None, flag("Drop terms in more documents (900) or a larger share (0.5).", metavar="N")
    ],
    "max_terms": Annotated[int | None, flag("Keep only the commonest terms.", metavar="N")],
    "weighting": Annotated[Choice, flag("count (default), binary or tfidf.")],
    "sublinear_tf": Annotated[bool | None, flag("Use 1 + ln(count) in TF-IDF.", "--sublinear-tf")],
}


def takes_options(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command these flags. They reach it as keyword arguments, for `parsed`."""
    return flags.with_flags(command, _FLAGS)


def parsed(typed: dict[str, Any]) -> dict[str, Any]:
    """The options that were given, as Python takes them."""
    options = typed | {
        "prior": flags.prior(typed["prior"]),
        "stop_words": flags.stop_words(typed["stop_words"]),
        "min_df": flags.frequency("--min-df", typed["min_df"]),
        "max_df": flags.frequency("--max-df", typed["max_df"]),
    }
    return {name: value for name, value in options.items() if value is not None}
