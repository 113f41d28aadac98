"""Training and scoring as single statements on a model's one table: the files of sql/library/.

The options of scoring come from that table, and those of training may come from a macro's
arguments. Neither is known here, so each is a `Late` value, whose CASE stays in the statement.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import fields

from sqlnb.errors import OptionError, arg, listing
from sqlnb.pipeline import renderer_for, tokenize
from sqlnb.spec import limits, table, variants
from sqlnb.spec.options import Options
from sqlnb.spec.schema import Schema
from sqlnb.spec.settings import FORMAT_VERSION, Calibration, Columns, Settings
from sqlnb.sqlgen import statements, syntax
from sqlnb.sqlgen.dialects import dialect
from sqlnb.sqlgen.renderer import Definition, Each, Late, Renderer
from sqlnb.sqlgen.syntax import Sql

TRAINING_OPTIONS = ("variant", "alpha", "tokenizer", "ngrams", "stop_words", "weighting")
VARIANTS = variants.having("can_leave_one_out")
TOKENIZERS = (
    next(f for f in fields(Options) if f.name == "tokenizer").metadata["metavar"].split("|")
)
# What an engine may refuse to score, and the condition under which a model has it.
EXTRAS = {
    "pattern": "pattern IS NOT NULL",
    "stem": "stem IS NOT NULL",
    "char_ngrams": "min_char_ngrams IS NOT NULL",
}
_WORDS = ("variant", "tokenizer", "pattern", "stem", "weighting", "unknown")
_NUMBERS = {
    **dict.fromkeys(["format_version", "markers", "sublinear_tf", "multi_label", "threshold"], 0),
    "tokenizer_version": 1,
    **{
        name: int(before) for name, before in vars(Calibration()).items() if name != "is_calibrated"
    },
}


def train(
    engine: str,
    source: Sql,
    text: Sql,
    label: Sql,
    columns: Columns,
    options: Options | Mapping[str, Sql],
    *,
    calibrate: bool | Late = True,
) -> Sql:
    """The table of a new model. `columns` are the names that it remembers.

    Options that are not known yet are SQL values, which nothing here checks: variant, alpha,
    tokenizer, weighting, min_ngrams, max_ngrams, and stop_list, a list of tokens or NULL.
    """
    arguments = statements.select(syntax.aliased({"text": text, "label": label}), source)
    return training(*trainer(engine, columns, options), arguments, calibrate)


def predict(
    engine: str,
    model: Sql,
    source: Sql,
    text: Sql,
    min_probability: object = None,
    otherwise: object = None,
) -> Sql:
    """The rows of a source, with predictions."""
    threshold = syntax.cast(min_probability, "DOUBLE")
    inputs = {"source": source, "text": text, "min_probability": threshold, "otherwise": otherwise}
    return _scoring(engine, model, "library/predict", **inputs)


def evaluate(engine: str, model: Sql, source: Sql, text: Sql, label: Sql) -> Sql:
    arguments = statements.select(syntax.aliased({"text": text, "label": label}), source)
    return _scoring(engine, model, "library/evaluate", arguments=arguments)


def check(engine: str, model: Sql) -> Sql:
    """One row that says whether the probes of an exported model get their scores."""
    renderer = scorer(engine)
    settings, *others = renderer.definitions("library/read", rows=model)
    # With the settings computed once, Spark 4 fails to plan this statement.
    steps = [settings._replace(kind="VIEW"), *others]
    return chained(steps, renderer.query("library/check", rows=model))


def training(
    renderer: Renderer,
    settings: Mapping[str, object],
    stop_words: Sql,
    arguments: Sql,
    calibrate: bool | Late,
) -> Sql:
    """`train` for what `trainer` gives, and rows of a text and a label."""
    renderer = renderer.given(counted_terms=renderer.function("library/counted_terms"))
    # A variant's file asks for the counts by this name. Without a hierarchy they need no routes.
    renderer = renderer.using({"weigh/node_terms": lambda _: step("counts")})
    steps = renderer.definitions("library/count", arguments=arguments)
    weights = _by_variant(renderer, _weights)
    steps.append(Definition("VIEW", "weights", weights, " The weights of the chosen variant."))
    calibration: Sql = statements.table_of({"name": "VARCHAR", "value": "DOUBLE"}, [])
    if calibrate:
        steps += renderer.definitions("library/held_out")
        scores = _by_variant(renderer, _held_out_scores)
        steps.append(Definition("VIEW", "scores", scores, " The log scores of the sample."))
        calibration = renderer.query("library/calibrate", scores=step("scores"))
        if isinstance(calibrate, Late):
            calibration = statements.where(calibration, calibrate)
        steps.append(Definition("VIEW", "calibration", calibration, " What fits those best."))
    rows = renderer.query(
        "library/train",
        settings=table.setting_rows(settings),
        stop_words=stop_word_rows(stop_words),
        weights=step("weights"),
        calibration=step("calibration") if calibrate else calibration,
    )
    return chained(steps, rows)


def scorer(engine: str) -> Renderer:
    """Renders files in which the columns of library/read.sql's settings are the options."""
    renderer, refused = _renderer(engine, Options()), dialect(engine).refuses
    extras = {
        "pattern": Late("pattern", EXTRAS["pattern"]),
        "stem": Late("stem", EXTRAS["stem"]),
        "char_ngrams": Late(f"({EXTRAS['char_ngrams']})"),
    }
    return with_late_terms(renderer, Sql).given(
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
        and Each([{"name": f" {name}", "is_set": Sql(EXTRAS[name])} for name in refused]),
    )


def with_late_terms(renderer: Renderer, value: Callable[[str], Sql]) -> Renderer:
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


def stop_list(options: Options) -> Sql:
    return syntax.cast(Sql(f"[{tokenize.values(options)['stop_list']}]"), "VARCHAR[]")


def stop_word_rows(words: Sql) -> Sql:
    return statements.select(syntax.aliased({"term": syntax.call("unnest", words)}))


def step(name: str) -> Sql:
    """The name of one step of a statement, which a user's table is unlikely to have."""
    return Sql(f"_nb_{name}")


def chained(steps: Iterable[Definition], result: Sql) -> Sql:
    """One statement, with a CTE per step."""
    ctes = (
        f"{f'/*{comment} */' if comment else ''}{step(name)} "
        f"AS {'NOT ' * (kind == 'VIEW')}MATERIALIZED {query}"
        for kind, name, query, comment in steps
    )
    return Sql(f"(WITH {', '.join(ctes)} SELECT * FROM {result})")


def _renderer(engine: str, options: Options) -> Renderer:
    settings = Settings(options=options, columns=Columns(label=("",), text=("",)), source="")
    renderer = renderer_for(Schema("", "", engine), settings).given(
        model=step,
        model_in_view=step,
        format_version=FORMAT_VERSION,
        max_classes=limits.MAX_CLASSES,
        added_by_predict=syntax.series(settings.columns.added_by_predict),
        added_by_explain=syntax.series(settings.columns.added_by_explain),
    )
    return renderer.using(
        dict.fromkeys(["count/occurrences", "count/doc_terms", "count/term_counts"])
    )


def _scoring(engine: str, model: Sql, file: str, **inputs: object) -> Sql:
    renderer = scorer(engine)
    return chained(renderer.definitions("library/read", rows=model), renderer.query(file, **inputs))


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
    renderer = with_late_terms(renderer, options.__getitem__).given(
        **_late_values(options.__getitem__),
        variant=Late(options["variant"]),
        alpha=alpha,
        has_prior=Late(f"({options['variant']} IN ({with_prior}))"),
    )
    return renderer, settings, options["stop_list"]


def _check_is_trainable(options: Options) -> None:
    if options.variant not in VARIANTS:
        raise OptionError(
            f"One statement cannot train {arg('variant', options.variant)}. Use export."
        )
    plain = Options(**{name: getattr(options, name) for name in TRAINING_OPTIONS})
    if others := [name for name, value in vars(options).items() if value != getattr(plain, name)]:
        raise OptionError(f"One statement cannot train with {listing(others)}. Use export.")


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


def _by_variant(renderer: Renderer, query: Callable[[Renderer, str], Sql]) -> Sql:
    """The rows of the chosen variant. A planner drops the branches whose condition is false."""
    chosen = renderer.options["variant"]
    if not isinstance(chosen, Late):
        return query(renderer, chosen)
    return statements.union_all(
        statements.where(
            query(renderer.given(has_prior=variants.TRAITS[name].default_prior), name),
            Sql(f"{chosen} = {syntax.value(name)}"),
        )
        for name in VARIANTS
    )


def _weights(renderer: Renderer, variant: str) -> Sql:
    tables = [found for found in renderer.definitions(f"weigh/{variant}") if found.kind == "TABLE"]
    return chained(
        tables, renderer.query("library/weights", **{t.name: step(t.name) for t in tables})
    )


def _held_out_scores(renderer: Renderer, variant: str) -> Sql:
    alpha = renderer.options["alpha"]
    return renderer.given(each_alpha=Each([{"alpha": alpha}])).query(
        f"assess/held_out/{variant}",
        alphas=statements.select(syntax.aliased({"position": 1, "alpha": alpha})),
        **{name: step(name) for name in ("remaining", "cells", "held")},
    )
