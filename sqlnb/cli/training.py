"""The commands that make, change, list and remove models."""

from contextlib import nullcontext
from pathlib import Path
from typing import Annotated, Any

from duckdb import DuckDBPyConnection

import sqlnb
from sqlnb.cli import flags
from sqlnb.cli.flags import DEFAULT_DB, DEFAULT_NAME, flag
from sqlnb.cli.printing import print_json, print_table
from sqlnb.cli.running import note, opened, progress
from sqlnb.display.figures import records

Choice = str | None
Sizes = tuple[int, int] | None


@flags.reads_files
def train(
    source: flags.Source,
    text: Annotated[list[str], flag("The column of text. Repeat for several.", metavar="COLUMN")],
    label: Annotated[
        list[str],
        flag("The column of labels. Repeat for a hierarchy, from the top down.", metavar="COLUMN"),
    ],
    db: flags.Db = DEFAULT_DB,
    name: flags.Name = DEFAULT_NAME,
    replace: Annotated[bool, flag("Retrain a model that exists.", "--replace")] = False,
    tune: Annotated[bool, flag("Search for the options that are not given.", "--tune")] = False,
    metric: Annotated[
        Choice, flag("What --tune maximizes: accuracy (default) or macro_f1.")
    ] = None,
    id: Annotated[
        str | None, flag("A column of ids, to correct or forget rows later.", metavar="COLUMN")
    ] = None,
    weight: Annotated[str | None, flag("A column of row weights.", metavar="COLUMN")] = None,
    variant: Annotated[Choice, flag("multinomial (default), complement or bernoulli.")] = None,
    alpha: flags.Alpha = None,
    prior: flags.Prior = None,
    norm: Annotated[bool, flag("Normalize the weights of complement.", "--norm")] = False,
    tokenizer: Annotated[Choice, flag("words (default), sklearn or whitespace.")] = None,
    pattern: Annotated[str | None, flag("What a token is, in RE2 syntax.", metavar="REGEX")] = None,
    unknown: Annotated[Choice, flag("ignore (default) or smooth unknown terms.")] = None,
    ngrams: Annotated[Sizes, flag("The sizes of word n-grams (1 1).", metavar="MIN MAX")] = None,
    char_ngrams: Annotated[Sizes, flag("Add character n-grams.", metavar="MIN MAX")] = None,
    stop_words: Annotated[
        str | None, flag("english, or words with commas between.", metavar="WORDS")
    ] = None,
    stem: Annotated[Choice, flag("porter, to stem English words.")] = None,
    min_df: Annotated[
        str | None,
        flag("Drop terms in fewer documents (2) or a smaller share (0.01).", metavar="N"),
    ] = None,
    max_df: Annotated[
        str | None, flag("Drop terms in more documents (900) or a larger share (0.5).", metavar="N")
    ] = None,
    max_terms: Annotated[int | None, flag("Keep only the commonest terms.", metavar="N")] = None,
    weighting: Annotated[Choice, flag("count (default), binary or tfidf.")] = None,
    sublinear_tf: Annotated[bool, flag("Use 1 + ln(count) in TF-IDF.", "--sublinear-tf")] = False,
    json: flags.Json = False,
    memory_limit: flags.MemoryLimit = None,
) -> None:
    """Train a model and store it in a DuckDB file.

    \b
    Examples:
      sqlnb train tickets.csv --text body --label team
      sqlnb train tickets.csv --text body --label team --tune --replace
      sqlnb train 'mail/*.parquet' --text subject --text body --label folder --ngrams 1 2
      sqlnb train "SELECT * FROM tickets WHERE closed" --db support.duckdb --text body --label team
    """
    with opened(db, "create", memory_limit) as con:
        options: dict[str, Any] = {
            "metric": metric,
            "variant": variant,
            "alpha": alpha,
            "prior": flags.prior(prior),
            "norm": norm,
            "tokenizer": tokenizer,
            "pattern": pattern,
            "unknown": unknown,
            "ngrams": ngrams,
            "char_ngrams": char_ngrams,
            "stop_words": flags.stop_words(stop_words),
            "stem": stem,
            "min_df": flags.frequency("--min-df", min_df),
            "max_df": flags.frequency("--max-df", max_df),
            "max_terms": max_terms,
            "weighting": weighting,
            "sublinear_tf": sublinear_tf,
        }
        if metric and not tune:
            raise sqlnb.OptionError("--metric needs --tune.")
        # Tuning shows its own progress.
        with nullcontext() if tune else progress(con, "Training"):
            model = (sqlnb.tune if tune else sqlnb.fit)(
                con,
                source,
                text=text,
                label=label,
                name=name,
                id=id,
                weight=weight,
                replace=replace,
                **{option: value for option, value in options.items() if value is not None},
            )
        if tune and not json:
            print_table(records(model.trials.limit(5)))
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
    with opened(db, "write", memory_limit) as con:
        with progress(con, "Updating"):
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
    """Take documents out of a model that was trained with --id.

    \b
    Examples:
      sqlnb forget erased.csv
      sqlnb forget "SELECT 17 AS id"
    """
    with opened(db, "write") as con:
        with progress(con, "Forgetting"):
            model = sqlnb.load(con, name).forget(source, id=id)
        _report(con, model, "Updated", db, json=json)


def reweigh(
    db: flags.Db = DEFAULT_DB,
    name: flags.Name = DEFAULT_NAME,
    alpha: flags.Alpha = None,
    prior: flags.Prior = None,
    json: flags.Json = False,
) -> None:
    """Change a model's alpha or prior without reading its text again.

    \b
    Example:
      sqlnb reweigh --alpha 0.1 --prior uniform
    """
    with opened(db, "write") as con:
        model = sqlnb.load(con, name).reweigh(alpha=alpha, prior=flags.prior(prior))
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
    """Fit a model's probabilities to labelled rows: its training rows, or unseen ones.

    \b
    Example:
      sqlnb calibrate tickets.csv
    """
    with opened(db, "write") as con:
        with progress(con, "Calibrating"):
            model = sqlnb.load(con, name).calibrate(source, text=text, label=label)
        _report(con, model, "Calibrated", db, json=json)


def copy(
    to: Annotated[Path, flag("The DuckDB file to copy to.", metavar="FILE")],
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
    is_same = to.resolve() == db.resolve()
    with opened(db, "write" if is_same else "read") as con, opened(to, "create") as target:
        model = sqlnb.load(con, name).copy_to(target, new_name, replace=replace)
        _report(target, model, "Stored", to, json=json)


def models(db: flags.Db = DEFAULT_DB, json: flags.Json = False) -> None:
    """List the models in a database.

    \b
    Example:
      sqlnb models --db support.duckdb
    """
    with opened(db, "read") as con:
        rows = records(sqlnb.models(con))
    if json:
        print_json(rows)
    elif rows:
        print_table(rows)
    else:
        note(f'There is no model in "{db}".')


def drop(db: flags.Db = DEFAULT_DB, name: flags.Name = DEFAULT_NAME) -> None:
    """Remove a model from a database.

    \b
    Example:
      sqlnb drop --name router
    """
    with opened(db, "write") as con:
        sqlnb.load(con, name).drop()
    note(f'Dropped model "{name}" from "{db}".')


def _report(
    con: DuckDBPyConnection, model: sqlnb.Model, verb: str, db: Path, *, json: bool
) -> None:
    (summary,) = (row for row in records(sqlnb.models(con)) if row["name"] == model.name)
    if json:
        print_json(summary | {"skipped": model.settings.skipped})
    else:
        sizes = "{documents:,} documents, {classes:,} classes, {terms:,} terms".format(**summary)
        note(f'{verb} model "{model.name}" in "{db}": {sizes}.')
