"""The commands that print SQL and run none of it."""

from typing import Annotated, Any

import typer

import sqlnb
from sqlnb.cli import flags
from sqlnb.cli.flags import DEFAULT_DB, DEFAULT_NAME, flag
from sqlnb.cli.lazy import engines, running, scripts
from sqlnb.resources import LIBRARY

Source = Annotated[str, typer.Argument(help="A table, a SELECT query, or for DuckDB a clean file.")]
Dialect = Annotated[
    str | None,
    flag("duckdb, postgres, spark, or with --table trino or bigquery. By default, that of --db."),
]
_TABLE = flag("The one table that is the model.", "--table", metavar="TABLE")

app = typer.Typer(no_args_is_help=True, rich_markup_mode=None)


@app.callback()
def sql() -> None:
    """Print SQL that trains or predicts with no Python.

    \b
    Example:
      sqlnb sql train tickets --text body --label team --dialect postgres
    """


@app.command()
@flags.takes_options()
def train(
    source: Source,
    text: flags.TrainText,
    label: flags.TrainLabel,
    dialect: Dialect = None,
    db: flags.Db = DEFAULT_DB,
    name: flags.Name = DEFAULT_NAME,
    table: Annotated[str | None, _TABLE] = None,
    calibrate: Annotated[bool, flag("With --table, fit the probabilities too.")] = True,
    replace: flags.Retrain = False,
    id: flags.TrainId = None,
    weight: flags.Weight = None,
    label_separator: Annotated[str | None, typer.Option(hidden=True)] = None,
    *,
    options: dict[str, Any],
) -> None:
    """Print a script that builds a whole model. With --table, it is one statement.

    \b
    Example:
      sqlnb sql train tickets --text body --label team --name router > train.sql
    """
    with running.reporting():
        if label_separator is not None:
            raise sqlnb.OptionError(
                "sqlnb sql train does not work with several labels per text. Use sqlnb train."
            )
        script = scripts.training(
            source,
            text=text,
            label=label,
            dialect=dialect or engines.engine_at(db),
            name=name,
            table=table,
            calibrate=calibrate,
            id=id,
            weight=weight,
            replace=replace,
            **options,
        )
    typer.echo(script)


@app.command()
def predict(
    source: Source,
    text: flags.Text = None,
    dialect: Dialect = None,
    db: flags.Db = DEFAULT_DB,
    name: flags.Name = DEFAULT_NAME,
    table: Annotated[str | None, _TABLE] = None,
    min_probability: flags.MinProbability = None,
    otherwise: flags.Otherwise = None,
    top_k: flags.TopK = None,
) -> None:
    """Print one SELECT that adds a prediction to each row. Without --text, it looks in --db.

    \b
    Example:
      sqlnb sql predict inbox --text body --name router --min-probability 0.8 > routed.sql
    """
    if table and not text:
        raise typer.BadParameter("--table needs --text.")
    if not text:
        with running.opened(db, "read") as con:
            text = list(sqlnb.load(con, name).settings.columns.text)
    with running.reporting():
        query = scripts.prediction(
            source,
            text=text,
            dialect=dialect or engines.engine_at(db),
            name=name,
            table=table,
            min_probability=flags.thresholds(min_probability),
            otherwise=otherwise,
            top_k=top_k,
        )
    typer.echo(query)


@app.command()
def evaluate(
    source: Source,
    text: flags.TrainText,
    label: Annotated[str, flag("The column of true labels.", metavar="COLUMN")],
    table: Annotated[str, _TABLE],
    dialect: Dialect = None,
    db: flags.Db = DEFAULT_DB,
) -> None:
    """Print one SELECT that measures a model's table on labelled rows.

    \b
    Example:
      sqlnb sql evaluate holdout --text body --label team --table router --dialect trino
    """
    with running.reporting():
        dialect = dialect or engines.engine_at(db)
        typer.echo(scripts.evaluation(source, text=text, label=label, table=table, dialect=dialect))


@app.command()
def check(
    table: Annotated[str, _TABLE], dialect: Dialect = None, db: flags.Db = DEFAULT_DB
) -> None:
    """Print one SELECT that checks an exported model. It scores the model's probe texts.

    \b
    Example:
      sqlnb sql check --table router --dialect bigquery
    """
    with running.reporting():
        typer.echo(scripts.check(table=table, dialect=dialect or engines.engine_at(db)))


@app.command()
def library(dialect: Annotated[str, flag("Only duckdb has macros.")] = "duckdb") -> None:
    """Print the DuckDB macros, such as sqlnb_train and sqlnb_predict.

    \b
    Example:
      sqlnb sql library > sqlnb.sql
    """
    with running.reporting():
        if dialect != "duckdb":
            raise sqlnb.OptionError(
                "The library is DuckDB's macros. For another dialect, sqlnb sql train --table and "
                "sqlnb sql predict --table print the same statements."
            )
    typer.echo(LIBRARY.read_text("utf-8"), nl=False)
