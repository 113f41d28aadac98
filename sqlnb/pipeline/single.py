"""Training and scoring as single statements on a model's one table: the files of sql/library/."""

from collections.abc import Callable, Iterable, Mapping

from sqlnb.pipeline.late import VARIANTS, scorer, step, trainer
from sqlnb.spec import table, variants
from sqlnb.spec.options import Options
from sqlnb.spec.settings import Columns
from sqlnb.sqlgen import statements, syntax
from sqlnb.sqlgen.renderer import Definition, Each, Late, Renderer
from sqlnb.sqlgen.syntax import Sql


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


def stop_word_rows(words: Sql) -> Sql:
    return statements.select(syntax.aliased({"term": syntax.call("unnest", words)}))


def chained(steps: Iterable[Definition], result: Sql) -> Sql:
    """One statement, with a CTE per step."""
    ctes = (
        f"{f'/*{comment} */' if comment else ''}{step(name)} "
        f"AS {'NOT ' * (kind == 'VIEW')}MATERIALIZED {query}"
        for kind, name, query, comment in steps
    )
    return Sql(f"(WITH {', '.join(ctes)} SELECT * FROM {result})")


def _scoring(engine: str, model: Sql, file: str, **inputs: object) -> Sql:
    renderer = scorer(engine)
    return chained(renderer.definitions("library/read", rows=model), renderer.query(file, **inputs))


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
