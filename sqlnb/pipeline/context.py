"""The inputs that any file of sql/ may use: a model's options, as flags and values."""

from collections.abc import Mapping

from sqlnb.spec.options import Options
from sqlnb.spec.schema import Schema
from sqlnb.spec.settings import Settings
from sqlnb.sqlgen import statements, syntax
from sqlnb.sqlgen.renderer import Each, Renderer
from sqlnb.sqlgen.syntax import Sql


def renderer_for(schema: Schema, settings: Settings) -> Renderer:
    renderer = Renderer(_flags(settings.options), schema.engine).given(
        model=schema.member,
        model_in_view=schema.relative_member,
        levels=len(settings.columns.label),
        top_k=None,
        weighted=settings.columns.weight is not None,
        if_hierarchy=Each([{}] if settings.columns.is_hierarchy else []),
    )
    lowest_tie = renderer.function("score/lowest_tie", "best")
    converted = renderer.function("count/convert", "value", "like")
    build_side = renderer.table_function("engines/duckdb/build_side", "unpacked")
    # The other engines cannot cast to the type of a value, and their planners need no disguise.
    is_duckdb = schema.engine == syntax.DIALECT
    return renderer.given(
        build_side=build_side if is_duckdb else lambda rows: rows,
        converted=converted if is_duckdb else lambda value, _: value,
        names=renderer.function("count/names", "value", "label", converted=converted),
        packed=renderer.table_function("engines/duckdb/pack", "unpacked"),
        value=renderer.function("count/value", "count", "idf"),
        steps=renderer.table_function("weigh/steps", "classes", "levels"),
        is_blank=renderer.function("count/is_blank", "label"),
        lowest_tie=lowest_tie,
        gap=renderer.function("score/gap", "log_score", "best", lowest_tie=lowest_tie),
        share=renderer.function("score/share", "log_score", "best", "sharpness"),
        sharpness=renderer.function(
            "score/sharpness", "temperature", "length_power", "known_terms"
        ),
    )


def numbers_by_label(renderer: Renderer, numbers: object, labels: Sql) -> Sql:
    """weigh/given.sql, which is empty unless `numbers` is a mapping."""
    entries = numbers.items() if isinstance(numbers, Mapping) else ()
    rows = ({"key": str(key), "value": value} for key, value in entries)
    table = statements.table_of({"key": "VARCHAR", "value": "DOUBLE"}, rows)
    return renderer.query("weigh/given", numbers=table, labels=labels)


def _flags(options: Options) -> dict[str, object]:
    return vars(options) | {
        "binary": options.is_binary,
        "binary_weighting": options.weighting == "binary",
        "tfidf": options.is_tfidf,
        "smooth": options.unknown == "smooth",
        "complement": options.variant == "complement",
        "has_prior": options.prior is not None,
        "prior_is_given": isinstance(options.prior, Mapping),
        "prior_is_empirical": options.prior == "empirical",
        "prunes": options.prunes,
        "prunes_by_documents": options.prunes_by_documents,
        "min_df_is_share": isinstance(options.min_df, float),
        "max_df_is_share": isinstance(options.max_df, float),
    }
