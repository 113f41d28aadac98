"""The commands that use a model."""

from contextlib import AbstractContextManager, nullcontext
from typing import Annotated, Any

import sqlnb
from sqlnb.cli import flags
from sqlnb.cli.flags import DEFAULT_DB, DEFAULT_NAME, flag
from sqlnb.cli.lazy import printing, running
from sqlnb.errors import quoted


@flags.reads_files
def predict(
    source: flags.Source,
    db: flags.Db = DEFAULT_DB,
    name: flags.Name = DEFAULT_NAME,
    text: flags.Text = None,
    into: flags.Into = None,
    output: flags.Output = None,
    replace: flags.Overwrite = False,
    raw: flags.Raw = False,
    append: Annotated[bool, flag("Add to that table.", "--append")] = False,
    id: Annotated[
        str | None, flag("With --append, add only the ids not there yet.", metavar="COLUMN")
    ] = None,
    min_probability: flags.MinProbability = None,
    otherwise: flags.Otherwise = None,
    top_k: flags.TopK = None,
    prefix: flags.Prefix = "",
    stamp: Annotated[bool, flag("Add model_version and predicted_at.", "--stamp")] = False,
    memory_limit: flags.MemoryLimit = None,
) -> None:
    """Classify every row of a source. The result goes to stdout as CSV, unless told otherwise.

    \b
    Examples:
      sqlnb predict inbox.csv > routed.csv
      sqlnb predict inbox.parquet --output routed.parquet --min-probability 0.8 --otherwise triage
      sqlnb predict inbox --db support.duckdb --into routed --append --id ticket_id
    """
    with running.opened(db, "read" if into is None else "write", memory_limit) as con:
        target = _target(con, into, output, replace=replace, raw=raw)
        model = sqlnb.load(con, name)
        with target as destination, running.progress(con, "Predicting"):
            model.predict(
                source,
                text=text,
                min_probability=flags.thresholds(min_probability),
                otherwise=otherwise,
                top_k=top_k,
                prefix=prefix,
                stamp=stamp,
                into=destination,
                replace=replace and output is None,
                append=append,
                id=id,
            )
        if (into is not None or output is not None) and not append:
            running.note(f'Wrote the predictions to "{into or output}".')


@flags.reads_files
def explain_table(
    source: flags.Source,
    db: flags.Db = DEFAULT_DB,
    name: flags.Name = DEFAULT_NAME,
    text: flags.Text = None,
    n: Annotated[int, flag("Give this many reasons for each row (5).", "--n", metavar="N")] = 5,
    into: flags.Into = None,
    output: flags.Output = None,
    replace: flags.Overwrite = False,
    raw: flags.Raw = False,
    min_probability: flags.MinProbability = None,
    otherwise: flags.Otherwise = None,
    prefix: flags.Prefix = "",
    json: flags.Json = False,
    memory_limit: flags.MemoryLimit = None,
) -> None:
    """Classify every row, with the terms that decided. It writes as predict does.

    \b
    Example:
      sqlnb explain-table inbox.csv --n 3 --output reasons.jsonl
    """
    with running.opened(db, "read" if into is None else "write", memory_limit) as con:
        target = _target(con, into, output, replace=replace, raw=raw, json=json)
        model = sqlnb.load(con, name)
        with target as destination, running.progress(con, "Explaining"):
            model.explain_table(
                source,
                text=text,
                n=n,
                min_probability=flags.thresholds(min_probability),
                otherwise=otherwise,
                prefix=prefix,
                into=destination,
                replace=replace and output is None,
            )
        if into is not None or output is not None:
            running.note(f'Wrote the reasons to "{into or output}".')


def _target(
    con: Any, into: str | None, output: str | None, *, replace: bool, raw: bool, json: bool = False
) -> AbstractContextManager[Any]:
    """It gives what a model takes as `into`: a table's name, or what writes a file or stdout."""
    if into is not None and output is not None:
        raise sqlnb.OptionError("Pass --into or --output, not both.")
    if output is not None:
        return printing.writing(con, running.local_path(output), replace=replace, raw=raw)
    return (
        printing.printing(con, ".json" if json else ".csv") if into is None else nullcontext(into)
    )


def classify(
    text: flags.Document,
    db: flags.Db = DEFAULT_DB,
    name: flags.Name = DEFAULT_NAME,
    json: flags.Json = False,
) -> None:
    """Show the likeliest labels of one text.

    \b
    Example:
      sqlnb classify "my card was charged twice"
    """
    with running.opened(db, "read") as con:
        model = sqlnb.load(con, name)
        prediction, multi_label = model.classify(text), model.settings.columns.multi_label
    if prediction.known_terms == 0:
        running.note("The model knows no term of this text, so it says nothing about the label.")
    elif prediction.label is None:
        running.note("The likeliest label does not pass its threshold, so the text gets none.")
    if json:
        printing.print_json(vars(prediction))
    else:
        printing.print_prediction(prediction, multi_label=multi_label)


def explain(
    text: flags.Document,
    db: flags.Db = DEFAULT_DB,
    name: flags.Name = DEFAULT_NAME,
    label: Annotated[
        str | None, flag("With several labels per text, the one to explain.", metavar="NAME")
    ] = None,
    json: flags.Json = False,
) -> None:
    """Show which terms of one text decided its label.

    \b
    Example:
      sqlnb explain "my card was charged twice"
    """
    with running.opened(db, "read") as con:
        explanation = sqlnb.load(con, name).explain(text, label=label)
    printing.print_display(explanation, json=json)


@flags.reads_files
def evaluate(
    source: flags.Source,
    db: flags.Db = DEFAULT_DB,
    name: flags.Name = DEFAULT_NAME,
    text: flags.Text = None,
    label: flags.Label = None,
    cross_validate: Annotated[
        bool, flag("SOURCE is the training rows: hold each out in turn.", "--cross-validate")
    ] = False,
    by: flags.By = None,
    json: flags.Json = False,
    memory_limit: flags.MemoryLimit = None,
) -> None:
    """Measure a model on labelled rows.

    \b
    Examples:
      sqlnb evaluate holdout.csv
      sqlnb evaluate tickets.csv --cross-validate
    """
    with running.opened(db, "read", memory_limit) as con:
        if cross_validate and by is not None:
            raise sqlnb.OptionError("Pass --by or --cross-validate, not both.")
        model = sqlnb.load(con, name)
        with running.progress(con, "Evaluating"):
            if cross_validate:
                evaluation = model.cross_validate(source, text=text, label=label)
            else:
                evaluation = model.evaluate(source, text=text, label=label, by=by)
        printing.print_display(evaluation, json=json)


@flags.reads_files
def report(
    source: flags.Source,
    db: flags.Db = DEFAULT_DB,
    name: flags.Name = DEFAULT_NAME,
    text: flags.Text = None,
    label: flags.Label = None,
    output: Annotated[
        str, flag("The file to write (report.html).", metavar="FILE")
    ] = "report.html",
    precision: Annotated[
        float | None, flag("Show the thresholds that would keep this.", metavar="NUMBER")
    ] = None,
    confidence: flags.Confidence = 0.9,
    replace: Annotated[
        bool, flag("Overwrite an HTML file that is no report.", "--replace")
    ] = False,
) -> None:
    """Write an HTML report on a model. Pass its training rows or new ones.

    \b
    Examples:
      sqlnb report tickets.csv
      sqlnb report holdout.csv --output router.html
    """
    with running.opened(db, "read") as con, running.progress(con, "Measuring"):
        sqlnb.load(con, name).report(
            source,
            output,
            text=text,
            label=label,
            precision=precision,
            confidence=confidence,
            replace=replace,
        )
    running.note(f"Wrote the report to {quoted(output)}.")


@flags.reads_files
def suspects(
    source: flags.Source,
    db: flags.Db = DEFAULT_DB,
    name: flags.Name = DEFAULT_NAME,
    text: flags.Text = None,
    label: flags.Label = None,
    limit: Annotated[int, flag("Show this many rows (20).", metavar="N")] = 20,
    json: flags.Json = False,
) -> None:
    """List the training rows whose labels look wrong.

    \b
    Example:
      sqlnb suspects tickets.csv --limit 50
    """
    with running.opened(db, "read") as con:
        with running.progress(con, "Cross-validating"):
            found = sqlnb.load(con, name).suspect_labels(source, text=text, label=label, n=limit)
        printing.print_rows(found, json=json)
