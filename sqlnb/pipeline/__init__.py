"""Tells the files of sql/ a model's options, and picks their fast twins. It needs no connection."""

from collections.abc import Mapping
from functools import cache

from sqlnb.pipeline import count, score, tokenize
from sqlnb.pipeline.size import Size
from sqlnb.resources import SQL_FOLDER
from sqlnb.spec import limits
from sqlnb.spec.options import Options
from sqlnb.spec.schema import Schema
from sqlnb.spec.settings import Columns, Settings
from sqlnb.sqlgen import statements, syntax
from sqlnb.sqlgen.renderer import Each, Renderer, Twin
from sqlnb.sqlgen.syntax import Sql

FAST_TWINS: dict[str, Twin] = {
    "tokenize/terms": "tokenize/fast/terms",
    "count/occurrences": count.occurrences,
    "count/doc_terms": count.doc_terms,
    "count/term_counts": count.term_counts,
    "score/fast/text_sums": score.text_sums,
    "score/model_odds": score.model_odds,
}


def renderer_for(schema: Schema, settings: Settings, size: Size | None = None) -> Renderer:
    """Without the model's size, the SQL is right for any model with the same options."""
    options, columns = settings.options, settings.columns
    values = {
        **vars(options),
        **vars(options.traits),
        **tokenize.values(options, has_own_terms=not columns.text),
        **_weighing(options),
        **_labels(columns),
        **(size.values() if size else {"dense": False}),
        **score.values(),
        # Only for a model at hand. It would make every script and statement longer to read.
        "has_emoji_way": bool(size) and options.tokenizer_version > 1,
        "model": schema.member,
        "model_in_view": schema.relative_member,
        "options_id": settings.options_id,
        "has_spread_power": settings.format_version > 1,
        "weighted": columns.weight is not None,
        "has_thresholds": settings.thresholds is not None,
        "thresholds": numbers_by_label(settings.thresholds),
        "usual_labels": numbers_by_label(settings.baseline and settings.baseline.guesses),
        "usual_accuracy": settings.baseline and settings.baseline.accuracy,
        "max_bytes": limits.MAX_DOCUMENT_BYTES,
        "too_long": limits.TOO_LONG,
        "max_reasons": limits.MAX_REASONS,
    }
    if not columns.multi_label:
        return Renderer(values, schema.engine, FAST_TWINS)
    values["shares_lifts"] = options.traits.rests_share_lifts
    return Renderer(values, schema.engine, FAST_TWINS | multi_label_twins())


@cache
def multi_label_twins() -> dict[str, Twin]:
    """Each file in a folder of sql/multi_label/ takes the place of the one at its path in sql/."""
    folder = SQL_FOLDER / "multi_label"
    files = (path.relative_to(folder).with_suffix("") for path in folder.glob("*/**/*.sql"))
    return {file.as_posix(): f"multi_label/{file.as_posix()}" for file in files}


def numbers_by_label(numbers: object) -> Sql:
    """The (key, value) rows that weigh/given.sql takes. There are none unless this is a mapping."""
    entries = numbers.items() if isinstance(numbers, Mapping) else ()
    rows = ({"key": str(key), "value": value} for key, value in entries)
    return statements.table_of({"key": "VARCHAR", "value": "DOUBLE"}, rows)


def _weighing(options: Options) -> dict[str, object]:
    return {
        "binary": options.is_binary,
        "binary_weighting": options.weighting == "binary",
        "tfidf": options.is_tfidf,
        "values_are_one": not options.is_tfidf,
        "smooth": options.unknown == "smooth",
        "has_prior": options.prior is not None,
        "prior_is_given": isinstance(options.prior, Mapping),
        "prior_is_empirical": options.prior == "empirical",
        "priors": numbers_by_label(options.prior),
        "prunes": options.prunes,
        "prunes_by_documents": options.prunes_by_documents,
        "min_df_is_share": isinstance(options.min_df, float),
        "max_df_is_share": isinstance(options.max_df, float),
    }


def _labels(columns: Columns) -> dict[str, object]:
    *upper, last = levels = columns.label
    predicted = [
        {"column": syntax.name(column), "level": level, "depth": levels.index(level) + 1}
        for column, level in columns.predicted_levels.items()
    ]
    return {
        "hierarchy": columns.is_hierarchy,
        "multi_label": columns.multi_label,
        "label_separator": columns.label_separator,
        "levels": len(levels),
        "level_names": levels,
        "last_level": last,
        "each_upper_level": Each([{"level": level} for level in upper]),
        "each_level_column": Each(predicted, alias="column"),
    }
