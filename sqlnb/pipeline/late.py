"""The renderers of single statements, for the files of sql/library/.

The options of scoring come from a model's table, and those of training may come from a macro's
arguments. Neither is known here, so each is a `Late` value, whose CASE stays in the statement.
"""

from collections.abc import Callable, Iterable, Mapping

from sqlnb.errors import OptionError, arg, listing
from sqlnb.pipeline import renderer_for, tokenize
from sqlnb.spec import limits, table, variants
from sqlnb.spec.options import Options
from sqlnb.spec.schema import Schema
from sqlnb.spec.settings import FORMAT_VERSION, Calibration, Columns, Settings
from sqlnb.sqlgen import syntax
from sqlnb.sqlgen.dialects import dialect
from sqlnb.sqlgen.renderer import Each, Late, Renderer
from sqlnb.sqlgen.syntax import Sql

TRAINING_OPTIONS = ("variant", "alpha", "tokenizer", "ngrams", "stop_words", "weighting")
VARIANTS = variants.having("can_leave_one_out")
TOKENIZERS = Options.choices("tokenizer")
# What an engine may refuse to score, and the condition under which a model has it.
_EXTRAS = {
    "pattern": "pattern IS NOT NULL",
    "stem": "stem IS NOT NULL",
    "char_ngrams": "min_char_ngrams IS NOT NULL",
}
_WORDS = ("variant", "tokenizer", "pattern", "stem", "weighting", "unknown")
_NUMBERS = {
    **dict.fromkeys(["format_version", "markers", "sublinear_tf"], 0),
    **dict.fromkeys(["multi_label", "threshold", "rarity_power"], 0),
    "tokenizer_version": 1,
    **{
        name: int(before) for name, before in vars(Calibration()).items() if name != "is_calibrated"
    },
}


def step(name: str) -> Sql:
    """The name of one step of a statement, which a user's table is unlikely to have."""
    return Sql(f"_nb_{name}")


def scorer(engine: str) -> Renderer:
    """Renders files in which the columns of library/read.sql's settings are the options."""
    renderer, refused = _renderer(engine, Options()), dialect(engine).refuses
    extras = {
        "pattern": Late("pattern", _EXTRAS["pattern"]),
        "stem": Late("stem", _EXTRAS["stem"]),
        "char_ngrams": Late(f"({_EXTRAS['char_ngrams']})"),
    }
    return _with_late_terms(renderer, Sql).given(
        **_late_values(Sql),
        **{name: None if name in refused else late for name, late in extras.items()},
        **_late_runs("characters", "character_runs", "min_char_ngrams", "max_char_ngrams"),
        token_pattern=Sql("pattern"),
        tokenizer=Sql(
            "CASE WHEN tokenizer = 'words' AND tokenizer_version = 1 THEN 'words_1' ELSE tokenizer END"
        ),
        each_tokenizer=_tokenizers(words_1=Options(tokenizer_version=1)),
        fewest_characters=Sql("min_char_ngrams"),
        markers=Late("(markers = 1)"),
        sublinear_tf=Late("(sublinear_tf = 1)"),
        smooth=Late("(\"unknown\" = 'smooth')"),
        # Right for every variant: a lift that is not there is 0, and a scale that is not needed is 1.
        shares_lifts=True,
        has_lists=False,
        norm=True,
        tokenizers=syntax.series(TOKENIZERS),
        each_setting=_columns(_WORDS),
        each_number=_columns(_NUMBERS, before=_NUMBERS),
        each_shortest=_columns(["ngrams", "char_ngrams"], "min_"),
        each_longest=_columns(["ngrams", "char_ngrams"], "max_"),
        each_refused=refused
        and Each([{"name": f" {name}", "is_set": Sql(_EXTRAS[name])} for name in refused]),
    )


def trainer(
    engine: str, columns: Columns, options: Options | Mapping[str, Sql]
) -> tuple[Renderer, dict[str, object], Sql]:
    """The renderer for training, the settings to store, and the list of stop words."""
    known = options if isinstance(options, Options) else Options()
    renderer = _renderer(engine, known)
    row = Settings(options=known, columns=columns, source="").to_row()
    settings = {name: row[name] for name in [*vars(known), "label_column", "text_column"]}
    # The table has the stop words themselves, and the prior follows from the variant.
    del settings["stop_words"], settings["prior"]
    if isinstance(options, Options):
        _check_is_trainable(options)
        return renderer, settings, stop_list(options)
    settings |= {name: options[name] for name in ("variant", "tokenizer", "weighting")}
    settings["alpha"] = alpha = table.Number(syntax.cast(options["alpha"], "DOUBLE"))
    settings["ngrams"] = [table.Number(options[end]) for end in ("min_ngrams", "max_ngrams")]
    with_prior = syntax.series(name for name in VARIANTS if variants.TRAITS[name].default_prior)
    renderer = _with_late_terms(renderer, options.__getitem__).given(
        **_late_values(options.__getitem__),
        variant=Late(options["variant"]),
        alpha=alpha,
        has_prior=Late(f"({options['variant']} IN ({with_prior}))"),
    )
    return renderer, settings, options["stop_list"]


def stop_list(options: Options) -> Sql:
    return syntax.cast(Sql(f"[{tokenize.values(options)['stop_list']}]"), "VARCHAR[]")


def _renderer(engine: str, options: Options) -> Renderer:
    settings = Settings(options=options, columns=Columns(label=("",), text=("",)), source="")
    renderer = renderer_for(Schema("", "", engine), settings).given(
        model=step,
        model_in_view=step,
        format_version=FORMAT_VERSION,
        max_classes=limits.MAX_CLASSES,
        fewest_ids=limits.FEWEST_IDS,
        share_of_ids=limits.SHARE_OF_IDS,
        added_by_predict=syntax.series(settings.columns.added_by_predict),
        added_by_explain=syntax.series(settings.columns.added_by_explain),
    )
    return renderer.using(
        dict.fromkeys(["count/occurrences", "count/doc_terms", "count/term_counts"])
    )


def _check_is_trainable(options: Options) -> None:
    if options.variant not in VARIANTS:
        raise OptionError(
            f"One statement cannot train {arg('variant', options.variant)}. Use export."
        )
    plain = Options(**{name: getattr(options, name) for name in TRAINING_OPTIONS})
    if others := [name for name, value in vars(options).items() if value != getattr(plain, name)]:
        raise OptionError(f"One statement cannot train with {listing(others)}. Use export.")


def _with_late_terms(renderer: Renderer, value: Callable[[str], Sql]) -> Renderer:
    """`value` gives the SQL for an option."""
    stop_list = value("stop_list")
    return renderer.given(
        tokenizer=value("tokenizer"),
        each_tokenizer=_tokenizers(),
        late_stop_list=Late(stop_list, f"{stop_list} IS NOT NULL"),
        **_late_runs("words", "word_runs", value("min_ngrams"), value("max_ngrams")),
    ).using({"tokenize/terms": "library/terms", "tokenize/ngrams": _ngrams})


def _tokenizers(**older: Options) -> Each:
    """Only the default has its quick way, because a statement compiles them all."""
    named = {name: Options(tokenizer=name) for name in TOKENIZERS} | older
    keys = ("token_pattern", "symbols", "version_2")
    return Each(
        [
            {key: tokenize.values(options)[key] for key in keys}
            | {"name": name, "splits": name == "words"}
            for name, options in named.items()
        ]
    )


def _late_values(value: Callable[[str], Sql]) -> dict[str, Late]:
    """What count/value.sql asks."""
    weighting, binary = value("weighting"), syntax.series(variants.having("is_binary"))
    return {
        "tfidf": Late(f"({weighting} = 'tfidf')"),
        "binary": Late(f"({weighting} = 'binary' OR {value('variant')} IN ({binary}))"),
    }


def _late_runs(items: str, runs: str, shortest: str, longest: str) -> dict[str, Late]:
    return {
        f"has_single_{items}": Late(f"({shortest} = 1)"),
        runs: Late(f"generate_series(greatest({shortest}, 2), {longest})", f"{longest} > 1"),
    }


def _ngrams(renderer: Renderer, **inputs: object) -> Sql:
    is_late = isinstance(inputs["each_size"], Late)
    return renderer.expression("library/ngrams" if is_late else "tokenize/ngrams", **inputs)


def _columns(names: Iterable[str], prefix: str = "", before: Mapping[str, int] = {}) -> Each:
    scopes = [
        {"name": n, "column": syntax.name(prefix + n), "before": before.get(n)} for n in names
    ]
    return Each(scopes, alias="column")
