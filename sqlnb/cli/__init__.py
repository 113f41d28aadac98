"""The `sqlnb` command. It parses arguments, calls the Python interface, and prints."""

import typer

from sqlnb.cli import demo, production, scoring, scripts, training

app = typer.Typer(
    help="Train Naive Bayes text classifiers inside a database, and classify tables with them.",
    epilog="Start with: sqlnb demo",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)

for command in (
    demo.demo,
    training.train,
    scoring.predict,
    scoring.classify,
    scoring.explain,
    scoring.explain_table,
    scoring.evaluate,
    production.compare,
    production.drift,
    scoring.report,
    scoring.suspects,
    training.calibrate,
    production.choose_thresholds,
    training.update,
    training.forget,
    training.reweigh,
    training.copy,
    training.export,
    training.restore,
    training.models,
    training.drop,
):
    app.command()(command)

app.add_typer(scripts.app, name="sql")
