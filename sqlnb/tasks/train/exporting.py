"""Moves a model to and from one table, or one Parquet file with the same rows."""

import json
import os
import re
from dataclasses import replace as with_fields
from datetime import datetime
from itertools import cycle
from pathlib import Path
from typing import Any

from sqlnb.data import files, output
from sqlnb.data.sources import Source
from sqlnb.engines import catalog
from sqlnb.engines.database import Database
from sqlnb.engines.staging import staged_transaction
from sqlnb.engines.store import Change, version_of
from sqlnb.engines.traits import Feature
from sqlnb.errors import ExistsError, ModelError, OptionError, arg, listing, quoted
from sqlnb.pipeline import late, renderer_for, single, weigh
from sqlnb.spec import table
from sqlnb.spec.checks import switch
from sqlnb.spec.options import Options
from sqlnb.spec.schema import WEIGHT_TABLES, Schema
from sqlnb.spec.settings import FORMAT_VERSION, Columns, Settings, calibration_kind, trials_table
from sqlnb.sqlgen import statements, syntax
from sqlnb.sqlgen.syntax import Sql
from sqlnb.tasks.predict import targets
from sqlnb.tasks.train import storage, training

# Labels of any other type are text in the table, so that Parquet and every warehouse can hold them.
_PLAIN_TYPE = re.compile(
    r"BOOLEAN|U?(TINY|SMALL|BIG)?INT(EGER)?|FLOAT|DOUBLE|DECIMAL.*|VARCHAR|DATE"
)
# These belong to one stored model, and to the documents that only it keeps.
_UNEXPORTED = ("sqlnb_model_id", "sqlnb_options_id", "id_column")
# These have a row per class.
_IN_ROWS = ("thresholds", "labels", "slopes", "shifts")
_SCRIPTS = "İstanbul ΟΔΟΣ Größe Cafe\u0301 ПРИВЕТ مرحبا नमस्ते 한국어 東京都に行く สวัสดี 🙂"


def export(database: Database, schema: Schema, target: object, *, replace: bool) -> None:
    name = os.fspath(target) if isinstance(target, os.PathLike) else target
    is_file = isinstance(name, str) and name.lower().endswith(".parquet")
    parts = syntax.name_parts(target, database.engine) if isinstance(target, str) else None
    if not (is_file or (parts and not files.is_path(str(name)))):
        raise OptionError(f"Export to a table's name or to a .parquet file, not to {name!r}.")
    switch("replace", replace)
    with staged_transaction(database) as staging:
        if not (replace or is_file) and parts and database.find_table(parts):
            raise _in_the_way(f"Table {quoted(name)} exists.")
        rows = staging.table(_rows(database, schema))
        if is_file:
            _write_file(database, statements.select_all(rows), str(name), replace=replace)
        elif found := targets.open_target(database, str(name), None, replace=replace, append=False):
            source = Source(database, rows, "the model", database.column_types(rows))
            found.write(source, schema, lambda part: lambda: statements.select_all(part.sql))


def restore(source: Source, schema: Schema, *, replace: bool) -> None:
    with staged_transaction(database := source.database) as staging:
        old = catalog.claim(database, schema, replace=replace)
        rows = staging.table(_typed(source))
        found = _read_settings(source, rows)
        settings = Settings.from_row(found)
        training.check_request(database, settings.columns, settings.options)
        if settings.columns.is_hierarchy:
            database.traits.require(Feature.HIERARCHY_TABLES)
        label = Sql("label")
        if "label_type" in found and database.traits.is_local:
            # Parsed, because it comes from outside and goes into SQL.
            with database.errors():
                label = syntax.cast(label, str(database.connection.sqltype(found["label_type"])))
        classes = statements.select(
            syntax.aliased({"class": Sql("class"), "label": label}),
            _of_kind(rows, "class", "total"),
        )

        query = renderer_for(schema, settings).query
        if listed := database.rows(query("store/restored_thresholds", rows=rows, classes=classes)):
            thresholds = {row["key"]: row["value"] for row in listed if row["value"] <= 1}
            settings = with_fields(settings, thresholds=thresholds)
        is_unedited = found.get("checksum") == database.value(query("store/checksum", rows=rows))
        settings = settings.copied(settings.version if is_unedited else None)

        def restored(draft: Schema) -> dict[str, Sql]:
            renderer = renderer_for(draft, settings)
            definitions = renderer.definitions("store/restore", rows=rows, classes=classes)
            return {definition.name: definition.query for definition in definitions}

        counts = restored(schema)["counts"]
        storage.check_counts(database, schema, settings, counts)
        if settings.columns.multi_label:
            found |= database.row(query("multi_label/restored_curves", rows=rows, classes=classes))
        kind = calibration_kind(settings.columns)
        calibration = kind(**{name: found[name] for name in vars(kind()) if name in found})
        stored = weigh.count_tables(counts) | {
            "calibration": calibration.to_query(),
            "trials": trials_table(json.loads(found.get("trials", "[]"))),
        }
        change = Change(
            stored, lambda draft: {name: restored(draft)[name] for name in WEIGHT_TABLES}
        )
        storage.write(database, schema, settings, old, change)


def _rows(database: Database, schema: Schema) -> Sql:
    settings = catalog.read_settings(database, schema)
    if settings.columns.is_hierarchy:
        database.traits.require(Feature.HIERARCHY_TABLES)
    options, renderer = settings.options, renderer_for(schema, settings)
    label_type = database.column_types(schema.member("leaves"))["path"]
    is_plain = _PLAIN_TYPE.fullmatch(label_type) or settings.columns.multi_label
    whole = settings.to_row() | database.row(statements.select_all(schema.member("calibration")))
    trials = database.rows(statements.select_all(schema.member("trials")))
    stored = {
        **{name: cell for name, cell in whole.items() if name not in _UNEXPORTED + _IN_ROWS},
        "trained_at": str(settings.trained_at),
        "version": version_of(database, schema, settings),
        "trials": json.dumps(sorted(trials, key=lambda trial: trial["rank"])) if trials else None,
        "label_type": label_type if database.traits.is_local and not is_plain else None,
    }
    terms = [row["term"] for row in database.rows(renderer.query("store/probe_terms"))]
    return renderer.query(
        "store/export",
        settings=table.setting_rows(stored),
        stop_words=single.stop_word_rows(late.stop_list(options)),
        probes=statements.table_of({"doc": "VARCHAR", "text": "VARCHAR"}, _probes(terms)),
        label=Sql("path") if is_plain else syntax.cast(Sql("path"), "VARCHAR"),
        # Otherwise only a model with ids counts them, and an update of the restored one would not.
        keeps_documents=not settings.columns.id
        or (options.is_tfidf or options.is_binary or options.prunes_by_documents),
    )


def _probes(terms: list[str]) -> list[dict[str, str]]:
    """Texts that an engine scores differently if it splits, folds or counts otherwise."""
    texts = {
        "terms": " ".join([*terms, *terms[:5]]),
        "capitals": " ".join(terms).upper(),
        "punctuation": "".join(map("".join, zip(terms, cycle(",\n-/(\t!")))),
        "scripts": " ".join([_SCRIPTS, *terms[:9], _SCRIPTS.lower()]),
        "empty": "",
    }
    return [{"doc": name, "text": text} for name, text in texts.items()]


def _write_file(database: Database, rows: Sql, path: str, *, replace: bool) -> None:
    local, relation = database.localized(database.lazy(lambda: rows))
    if not files.is_url(path):
        output.write(local, relation, Path(path).expanduser(), replace=replace, raw=True)
    elif replace:
        output.copy(local, relation, path, files.WRITERS[".parquet"])
    else:
        raise _in_the_way("A file at a URL may exist already.")


def _in_the_way(problem: str) -> ExistsError:
    return ExistsError(f"{problem} Pass {arg('replace', True)} to overwrite it.")


def _typed(source: Source) -> Sql:
    if missing := [
        name for name in [*table.TYPES, "label"] if name not in map(str.lower, source.types)
    ]:
        raise _not_a_model(source, f"it has no column {listing(missing)}")
    columns = {name: syntax.name(source.column(name, name)) for name in [*table.TYPES, "label"]}
    columns |= {name: syntax.cast(columns[name], to) for name, to in table.TYPES.items()}
    columns["term"] = syntax.exact(columns["term"])
    if source.types[source.column("label", "label")] == "VARCHAR":
        columns["label"] = syntax.exact(columns["label"])
    return statements.select(syntax.aliased(columns), source.sql)


def _read_settings(source: Source, rows: Sql) -> dict[str, Any]:
    """A row for Settings.from_row, with the table's other settings beside it."""
    database = source.database
    listed = database.rows(_of_kind(rows, "setting"))
    formats = [row["value"] for row in listed if row["name"] == "format_version"]
    if len(formats) != 1:
        raise _not_a_model(source, f"it holds the settings of {len(formats)} models")
    if formats[0] > FORMAT_VERSION:
        raise ModelError(
            f"The model in {source.description} has format {formats[0]:.0f}, and this sqlnb reads "
            f"up to {FORMAT_VERSION}. Upgrade sqlnb."
        )
    if not database.row(database.renderer.query("library/extent", rows=rows))["has_all_rows"]:
        raise _not_a_model(source, "some of its rows are missing or repeated")
    new = Settings(options=Options(), columns=Columns(label=()), source=source.description)
    found = table.read_settings(listed, new.types | {"is_calibrated": "BOOLEAN"})
    if "trained_at" in found:
        found["trained_at"] = datetime.fromisoformat(found["trained_at"])
    if "stop_words" not in found and (words := database.rows(_of_kind(rows, "stop_word"))):
        found["stop_words"] = json.dumps(sorted(row["term"] for row in words))
    origin = {name: cell for name, cell in new.to_row().items() if name not in vars(new.options)}
    return origin | {"sqlnb_options_id": ""} | found


def _of_kind(rows: Sql, *kinds: str) -> Sql:
    return statements.where(rows, Sql(f"kind IN ({syntax.series(kinds)})"))


def _not_a_model(source: Source, reason: str) -> ModelError:
    return ModelError(
        f"There is no model in {source.description}: {reason}. Pass what export or sqlnb_train made."
    )
