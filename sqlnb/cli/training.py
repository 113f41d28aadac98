"""The commands that make, change, list and remove models."""

from contextlib import nullcontext
from typing import Annotated, Any

import typer

import sqlnb
from sqlnb.cli import flags
from sqlnb.cli.flags import DEFAULT_DB, DEFAULT_NAME, flag
from sqlnb.cli.lazy import engines, figures, printing, running
from sqlnb.spec import parsing


@flags.reads_files
@flags.takes_options()
def train(
    source: flags.Source,
    text: flags.TrainText,
    label: flags.TrainLabel,
    db: flags.Db = DEFAULT_DB,
    name: flags.Name = DEFAULT_NAME,
    replace: flags.Retrain = False,
    tune: Annotated[bool, flag("Search for the options that are not given.", "--tune")] = False,
    metric: Annotated[
        str | None, flag("What --tune maximizes: accuracy, macro_f1 or micro_f1.")
    ] = None,
    id: flags.TrainId = None,
    weight: flags.Weight = None,
    label_separator: Annotated[
        str | None,
        flag("What separates several labels in a cell, such as , or \\n.", metavar="TEXT"),
    ] = None,
    json: flags.Json = False,
    memory_limit: flags.MemoryLimit = None,
    *,
    options: dict[str, Any],
) -> None:
    """Train a model and store it in a database.

    \b
    Examples:
      sqlnb train tickets.csv --text body --label team
      sqlnb train tickets.csv --text body --label team --tune --replace
      sqlnb train 'mail/*.parquet' --text subject --text body --label folder --ngrams 1 2
      sqlnb train "SELECT * FROM tickets WHERE closed" --db support.duckdb --text body --label team
    """
    with running.opened(db, "create", memory_limit) as con:
        if metric and not tune:
            raise sqlnb.OptionError("--metric needs --tune.")
        if label_separator:
            label_separator = parsing.separator("--label-separator", label_separator)
        # Tuning shows its own progress.
        with nullcontext() if tune else running.progress(con, "Training"):
            model = (sqlnb.tune if tune else sqlnb.fit)(
                con,
                source,
                text=text,
                label=label,
                name=name,
                id=id,
                weight=weight,
                label_separator=label_separator,
                replace=replace,
                **options | ({"metric": metric} if metric else {}),
            )
        if tune and not json:
            printing.print_table(figures.records(model.trials.limit(5)))
        _report(con, model, "Trained", db, json=json)


@flags.reads_files
def update(
    source: flags.Source,
    db: flags.Db = DEFAULT_DB,
    name: flags.Name = DEFAULT_NAME,
    text: flags.Text = None,
    label: flags.Label = None,
    json: flags.Json = False,
    memory_limit: flags.MemoryLimit = None,
) -> None:
    """Teach a model more rows. If it has ids, a row replaces the one with its id.

    \b
    Example:
      sqlnb update corrections.csv
    """
    with running.opened(db, "write", memory_limit) as con:
        with running.progress(con, "Updating"):
            model = sqlnb.load(con, name).update(source, text=text, label=label)
        _report(con, model, "Updated", db, json=json)


@flags.reads_files
def forget(
    source: flags.Source,
    db: flags.Db = DEFAULT_DB,
    name: flags.Name = DEFAULT_NAME,
    id: Annotated[
        str | None, flag("The column of ids, if it is not the model's.", metavar="COLUMN")
    ] = None,
    json: flags.Json = False,
) -> None:
    """Remove documents from a model trained with --id.

    \b
    Examples:
      sqlnb forget erased.csv
      sqlnb forget "SELECT 17 AS id"
    """
    with running.opened(db, "write") as con:
        with running.progress(con, "Forgetting"):
            model = sqlnb.load(con, name).forget(source, id=id)
        _report(con, model, "Updated", db, json=json)


@flags.takes_options("alpha", "prior")
def reweigh(
    db: flags.Db = DEFAULT_DB,
    name: flags.Name = DEFAULT_NAME,
    json: flags.Json = False,
    *,
    options: dict[str, Any],
) -> None:
    """Change a model's alpha or prior without retraining.

    \b
    Example:
      sqlnb reweigh --alpha 0.1 --prior uniform
    """
    with running.opened(db, "write") as con:
        model = sqlnb.load(con, name).reweigh(**options)
        _report(con, model, "Updated", db, json=json)


@flags.reads_files
def calibrate(
    source: flags.Source,
    db: flags.Db = DEFAULT_DB,
    name: flags.Name = DEFAULT_NAME,
    text: flags.Text = None,
    label: flags.Label = None,
    json: flags.Json = False,
) -> None:
    """Fit a model's probabilities to labelled rows. Pass its training rows or new ones.

    \b
    Example:
      sqlnb calibrate tickets.csv
    """
    with running.opened(db, "write") as con:
        with running.progress(con, "Calibrating"):
            model = sqlnb.load(con, name).calibrate(source, text=text, label=label)
        _report(con, model, "Calibrated", db, json=json)


def copy(
    to: Annotated[str, flag("The DuckDB file or the URL to copy to.", metavar="DATABASE")],
    db: flags.Db = DEFAULT_DB,
    name: flags.Name = DEFAULT_NAME,
    new_name: Annotated[str | None, flag("The name of the copy.", metavar="NAME")] = None,
    replace: Annotated[bool, flag("Overwrite a model of that name.", "--replace")] = False,
    json: flags.Json = False,
) -> None:
    """Copy a model to another database, or to another name.

    \b
    Example:
      sqlnb copy --to production.duckdb --new-name router
    """
    is_same = running.local_path(to).resolve() == running.local_path(db).resolve()
    with (
        running.opened(db, "write" if is_same else "read") as con,
        running.opened(to, "create") as target,
    ):
        model = sqlnb.load(con, name).copy_to(target, new_name, replace=replace)
        _report(target, model, "Stored", to, json=json)


def export(
    target: Annotated[str, typer.Argument(help="A new table, or a .parquet file.")],
    db: flags.Db = DEFAULT_DB,
    name: flags.Name = DEFAULT_NAME,
    replace: Annotated[bool, flag("Overwrite that table or file.", "--replace")] = False,
) -> None:
    """Write a model as one table or Parquet file.

    \b
    Example:
      sqlnb export router.parquet --name router
    """
    with running.opened(db, "read" if target.lower().endswith(".parquet") else "write") as con:
        sqlnb.load(con, name).export(target, replace=replace)
        running.note(f'Exported model "{name}" to {running.named(target)}.')


def restore(
    source: Annotated[str, typer.Argument(help="A model's table or .parquet file.")],
    db: flags.Db = DEFAULT_DB,
    name: flags.Name = DEFAULT_NAME,
    replace: Annotated[bool, flag("Overwrite a model of that name.", "--replace")] = False,
    json: flags.Json = False,
) -> None:
    """Store a model that was exported, or trained in SQL.

    \b
    Example:
      sqlnb restore router.parquet --name router --replace
    """
    with running.opened(db, "create") as con:
        _report(
            con, sqlnb.restore(con, source, name=name, replace=replace), "Stored", db, json=json
        )


def models(db: flags.Db = DEFAULT_DB, json: flags.Json = False) -> None:
    """List the models in a database.

    \b
    Example:
      sqlnb models --db support.duckdb
    """
    with running.opened(db, "read") as con:
        rows = figures.records(sqlnb.models(con))
    if json:
        printing.print_json(rows)
    elif rows:
        printing.print_table(rows)
    else:
        running.note(f"There is no model in {running.named(db)}.")


def drop(db: flags.Db = DEFAULT_DB, name: flags.Name = DEFAULT_NAME) -> None:
    """Remove a model from a database.

    \b
    Example:
      sqlnb drop --name router
    """
    with running.opened(db, "write") as con:
        sqlnb.load(con, name).drop()
    running.note(f'Dropped model "{name}" from {running.named(db)}.')


def _report(
    con: "engines.Connection", model: "sqlnb.Model", verb: str, db: str, *, json: bool
) -> None:
    (summary,) = (row for row in figures.records(sqlnb.models(con)) if row["name"] == model.name)
    if json:
        printing.print_json(summary | {"skipped": model.settings.skipped})
    else:
        sizes = "{documents:,} documents, {classes:,} classes, {terms:,} terms".format(**summary)
        running.note(f'{verb} model "{model.name}" in {running.named(db)}: {sizes}.')
