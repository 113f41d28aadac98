"""The options of a model, checked once, when they are made.

An option is one field. Its flag, its column in a model's settings and its parameter in
`TextClassifier` all follow from that field.
"""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field, fields
from functools import partial
from typing import Any, Self

from sqlnb.errors import OptionError, arg, suggestion
from sqlnb.spec import checks, parsing, variants


def _option(
    default: object,
    check: Callable[[str, object], object],
    help: str,
    *,
    metavar: str | None = None,
    parse: Callable[[str, Any], object] | None = None,
    sql_type: str = "VARCHAR",
    is_mixed: bool = False,
    **more: object,
) -> Any:
    """A field of Options.

    `parse` makes its value from what was typed after its flag, if its type alone does not say how.
    One that `is_mixed` takes values of several types, and is stored as a word or else as JSON.
    `before` is its value in the models that are older than it, if that is not its default.
    """
    flag = {"help": help, "metavar": metavar, "parse": parse}
    column = {"sql_type": sql_type, "is_mixed": is_mixed}
    return field(default=default, metadata={"check": check, **flag, **column, **more})


def _one_of(*choices: str, help: str) -> Any:
    """A field that takes one of some words, the first by default."""
    check = partial(checks.choice, choices=choices)
    about = f"{help} ({choices[0]})."
    return _option(choices[0], check, about, metavar="|".join(choices), choices=choices)


def _variant_that(trait: str) -> str:
    return " or ".join(arg("variant", name) for name in variants.having(trait))


@dataclass(frozen=True, kw_only=True)
class Options:
    """How a model turns text into terms and counts into weights. See docs/options.md."""

    variant: str = _one_of(*variants.VARIANTS, help="The kind of model")
    alpha: float = _option(
        1.0,
        checks.alpha,
        "What smoothing adds to every count (1).",
        metavar="NUMBER",
        sql_type="DOUBLE",
    )
    prior: str | Mapping[Any, float] | None = _option(
        None,
        checks.prior,
        "empirical (default), uniform, or LABEL=PROBABILITY once per label.",
        metavar="PRIOR",
        parse=parsing.prior,
        is_mixed=True,
    )
    norm: bool = _option(
        False, checks.switch, "Normalize the weights of complement.", sql_type="BOOLEAN"
    )
    cost: float = _option(
        1.0,
        checks.cost,
        "How closely nbsvm fits its rows; lower it for noisy labels (1).",
        metavar="NUMBER",
        sql_type="DOUBLE",
    )
    tokenizer: str = _one_of("words", "symbols", "sklearn", "whitespace", help="How text is split")
    tokenizer_version: int = _option(
        2,
        checks.tokenizer_version,
        "1 splits and folds text as format 1 models do (2).",
        metavar="1|2",
        sql_type="INTEGER",
        before=1,
    )
    pattern: str | None = _option(
        None, checks.pattern, "What a token is, in RE2 syntax.", metavar="REGEX"
    )
    unknown: str = _one_of("ignore", "smooth", help="What to do with unknown terms")
    ngrams: tuple[int, int] = _option(
        (1, 1),
        checks.sizes,
        "The sizes of word n-grams (1 1).",
        metavar="MIN MAX",
        sql_type="INTEGER[]",
    )
    markers: bool = _option(
        False, checks.switch, "Let word n-grams see a text's START and END.", sql_type="BOOLEAN"
    )
    char_ngrams: tuple[int, int] | None = _option(
        None,
        checks.sizes,
        "Add character n-grams, or none (0 0).",
        metavar="MIN MAX",
        parse=parsing.sizes,
        sql_type="INTEGER[]",
    )
    stop_words: str | Collection[str] | None = _option(
        None,
        checks.stop_words,
        "english, or words with commas between.",
        metavar="WORDS",
        parse=parsing.stop_words,
        is_mixed=True,
    )
    stem: str | None = _option(
        None, partial(checks.choice, choices=["porter"]), "Stem English words.", metavar="porter"
    )
    min_df: float = _option(
        1,
        checks.frequency,
        "Drop terms in fewer documents, such as 2, or a smaller share, such as 0.01.",
        metavar="N",
        parse=parsing.frequency,
        is_mixed=True,
    )
    max_df: float = _option(
        1.0,
        checks.frequency,
        "Drop terms in more documents, such as 900, or a larger share, such as 0.5.",
        metavar="N",
        parse=parsing.frequency,
        is_mixed=True,
    )
    max_terms: int | None = _option(
        None, checks.whole_number, "Keep only the commonest terms.", metavar="N", sql_type="INTEGER"
    )
    weighting: str = _one_of("count", "binary", "tfidf", help="What a term is worth in a document")
    sublinear_tf: bool = _option(
        False, checks.switch, "Use 1 + ln(count) in TF-IDF.", sql_type="BOOLEAN"
    )

    @classmethod
    def named(cls, options: Mapping[str, Any]) -> Self:
        """Options from keyword arguments, and the variant's defaults for the others."""
        names = [option.name for option in fields(cls)]
        for name in options.keys() - names:
            raise OptionError(f'There is no option "{name}".{suggestion(name, names)}')
        variant = checks.choice("variant", options.get("variant", cls.variant), variants.VARIANTS)
        defaults = dict(variants.TRAITS[variant].defaults)
        # A default gives way to an option that it cannot go with.
        if options.get("pattern") is not None or options.get("tokenizer_version") == 1:
            defaults.pop("tokenizer", None)
        if options.get("weighting", "tfidf") != "tfidf":
            defaults.pop("sublinear_tf", None)
        return cls(**{**defaults, **options})

    @classmethod
    def choices(cls, name: str) -> tuple[str, ...]:
        """The words that an option takes."""
        return tuple(cls.__dataclass_fields__[name].metadata["choices"])

    def __post_init__(self) -> None:
        for option in fields(self):
            value = getattr(self, option.name)
            if value is not None or option.default is not None:
                object.__setattr__(self, option.name, option.metadata["check"](option.name, value))
        if self.prior is None:
            object.__setattr__(self, "prior", self.traits.default_prior)
        self._check_combinations()

    def _check_combinations(self) -> None:
        smooth, traits = self.unknown == "smooth", self.traits
        tfidf, smoothing = arg("weighting", "tfidf"), arg("unknown", "smooth")
        clashes = {
            f"{arg('norm', True)} needs {_variant_that('can_norm')}.": self.norm
            and not traits.can_norm,
            f"{arg('cost')} needs {_variant_that('is_solved')}.": self.cost != 1
            and not traits.is_solved,
            f"{arg('sublinear_tf', True)} needs {tfidf}.": self.sublinear_tf and not self.is_tfidf,
            f"{smoothing} needs {_variant_that('can_smooth')}.": smooth and not traits.can_smooth,
            f"{smoothing} cannot go with {tfidf}: an unknown term has no IDF.": (
                smooth and self.is_tfidf
            ),
            f"{arg('variant', self.variant)} sees only which terms occur, so {tfidf} cannot apply.": (
                traits.is_binary and self.is_tfidf
            ),
            f"{arg('pattern')} takes the place of {arg('tokenizer')}. Pass one of them.": (
                self.pattern is not None and self.tokenizer != "words"
            ),
            f"{arg('tokenizer', 'symbols')} is newer than {arg('tokenizer_version', 1)}.": (
                self.tokenizer == "symbols" and self.tokenizer_version == 1
            ),
        }
        for message, is_clash in clashes.items():
            if is_clash:
                raise OptionError(message)

    @property
    def traits(self) -> variants.Traits:
        return variants.TRAITS[self.variant]

    @property
    def is_tfidf(self) -> bool:
        return self.weighting == "tfidf"

    @property
    def is_binary(self) -> bool:
        """Whether a term is worth the same however often a document repeats it."""
        return self.weighting == "binary" or self.traits.is_binary

    @property
    def prunes_by_documents(self) -> bool:
        keeps_rare = self.min_df == 0 or (self.min_df == 1 and isinstance(self.min_df, int))
        keeps_common = self.max_df == 1 and isinstance(self.max_df, float)
        return not (keeps_rare and keeps_common)

    @property
    def prunes(self) -> bool:
        return self.prunes_by_documents or self.max_terms is not None
