"""The commands that print SQL and run none of it."""

from typing import Annotated, Any

import typer

import sqlnb
from sqlnb.cli import flags
from sqlnb.cli.flags import DEFAULT_DB, DEFAULT_NAME, flag
from sqlnb.cli.lazy import engines, running, scripts

Source = Annotated[str, typer.Argument(help="A table, a SELECT query, or for DuckDB a clean file.")]
Dialect = Annotated[str | None, flag("duckdb, postgres or spark. By default, that of --db.")]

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
    replace: flags.Retrain = False,
    id: flags.TrainId = None,
    weight: flags.Weight = None,
    *,
    options: dict[str, Any],
) -> None:
    """Print a script that builds a whole model.

    \b
    Example:
      sqlnb sql train tickets --text body --label team --name router > train.sql
    """
    with running.reporting():
        script = scripts.training(
            source,
            text=text,
            label=label,
            dialect=dialect or engines.engine_at(db),
            name=name,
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
    min_probability: flags.MinProbability = None,
    otherwise: flags.Otherwise = None,
    top_k: flags.TopK = None,
) -> None:
    """Print one SELECT that adds a prediction to each row. Without --text, it looks in --db.

    \b
    Example:
      sqlnb sql predict inbox --text body --name router --min-probability 0.8 > routed.sql
    """
    if not text:
        with running.opened(db, "read") as con:
            text = list(sqlnb.load(con, name).settings.columns.text)
    with running.reporting():
        query = scripts.prediction(
            source,
            text=text,
            dialect=dialect or engines.engine_at(db),
            name=name,
            min_probability=flags.thresholds(min_probability),
            otherwise=otherwise,
            top_k=top_k,
        )
    typer.echo(query)
