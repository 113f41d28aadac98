"""Writes and removes the objects of a model's schema. Callers hold a transaction."""

import logging
from collections.abc import Iterable, Mapping

from sqlnb import statements, syntax
from sqlnb.catalog import VACATED
from sqlnb.database import Database
from sqlnb.errors import OptionError, SourceError, listing, quoted
from sqlnb.limits import MAX_CLASSES
from sqlnb.plans import weighing
from sqlnb.plans.context import renderer_for
from sqlnb.plans.scoring import Size
from sqlnb.rendering import Renderer
from sqlnb.schema import KEPT_TABLES, SCALAR_MACROS, STORED_TABLES, TABLE_MACROS, Schema
from sqlnb.settings import Calibration, Settings
from sqlnb.syntax import Sql

log = logging.getLogger("sqlnb")


def check_counts(database: Database, schema: Schema, settings: Settings, counts: Sql) -> None:
    """Refuse counts that cannot make a model, while the old one is still whole."""
    renderer = renderer_for(schema, settings)
    query = renderer.query(
        "store/check_counts",
        counts=counts,
        **weighing.levels(settings),
        given_priors=lambda labels: weighing.given_priors(renderer, settings, labels),
        vocabulary=renderer.table_function(
            "weigh/vocabulary", "observed_terms", "observed_classes"
        ),
    )
    found, options = database.row(query), settings.options
    if not found["classes"]:
        raise SourceError("The model would have no documents. To remove a model, drop it.")
    if found["classes"] > MAX_CLASSES:
        raise SourceError(
            f"The model would have {found['classes']:,} classes, and the limit is {MAX_CLASSES:,}."
        )
    if not found["has_terms"]:
        raise SourceError(
            "No document has a term. Check text=, and any tokenizer=, pattern= or stop_words=."
        )
    if not found["has_vocabulary"]:
        raise SourceError(
            f"min_df={options.min_df} and max_df={options.max_df} leave no term. Loosen them."
        )
    if found["weightless"] is not None:
        raise SourceError(f"Every row labelled {quoted(found['weightless'])} has the weight 0.")
    if isinstance(options.prior, Mapping):
        _check_priors(options.prior.keys() - (found["priors_used"] or []), found["without_prior"])
    if found["classes"] == 1:
        log.warning("The model has only one class, so it predicts that for every text.")


def write(database: Database, schema: Schema, settings: Settings, changes: Iterable[Sql]) -> None:
    """Change the stored tables, then derive all the rest from them afresh."""
    row = statements.select(syntax.aliased(settings.to_row()))
    with database.indivisible():
        database.run([statements.create_schema(schema.sql), *weighing.demolish(schema), *changes])
        database.run([statements.create_table(schema.member("settings"), row, replace=True)])
        database.run([*weighing.arrange(schema, settings), *weighing.weigh(schema, settings)])
        size = database.row(Renderer().query("store/size", model=schema.member))
        database.run(weighing.equip(schema, settings, Size(**size)))


def set_calibration(schema: Schema, calibration: Calibration) -> Sql:
    return statements.create_table(
        schema.member("calibration"), calibration.to_query(), replace=True
    )


def drop_kept(schema: Schema, settings: Settings | None) -> list[Sql]:
    tables = KEPT_TABLES if settings and settings.columns.id else ()
    return [statements.drop("TABLE", schema.member(table)) for table in tables]


def remove(database: Database, schema: Schema, settings: Settings) -> None:
    """Drop a model, and its schema too unless the user has put something of their own there."""
    with database.indivisible():
        for macro in (*SCALAR_MACROS, VACATED):
            database.run([statements.drop("MACRO", schema.member(macro))])
        database.run(statements.drop("MACRO TABLE", schema.member(name)) for name in TABLE_MACROS)
        database.run([*weighing.demolish(schema), *drop_kept(schema, settings)])
        database.run(statements.drop("TABLE", schema.member(name)) for name in STORED_TABLES)
        if database.value(Renderer().query("catalog/is_empty", **vars(schema))):
            database.run([statements.drop("SCHEMA", schema.sql)])
        else:
            mark = statements.create_macro(schema.member(VACATED), [], Sql("true"), is_table=False)
            database.run([mark])
            log.warning(f'Schema "{schema.name}" stays, with the objects that sqlnb did not make.')


def _check_priors(strangers: Iterable[str], without_prior: list[str] | None) -> None:
    if strangers:
        raise OptionError(f"prior names {listing(sorted(strangers))}, which no document has.")
    if without_prior:
        raise OptionError(f"prior gives no probability for {listing(without_prior)}.")
