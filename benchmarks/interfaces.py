"""Fitting and predicting through each of sqlnb's interfaces, over the tables `train` and `test`."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from corpora import SPLITS, to_parquet
from measuring import run_command

import sqlnb

Jobs = dict[str, Callable[[], object]]


class Interfaces:
    def __init__(self, con, folder: Path):
        self.con, self.folder = con, folder
        self.sources = {split: self._sources(split) for split in SPLITS}

    def fits(self, options: dict) -> Jobs:
        options = {"text": "text", "label": "label"} | options
        sources = self.sources["train"]
        jobs = {
            kind: partial(sqlnb.fit, self.con, source, replace=True, **options)
            for kind, source in sources.items()
        }
        return jobs | {"CLI": self._command("train", sources["Parquet"], *_flags(options))}

    def predictions(self, options: dict) -> Jobs:
        model, sources = sqlnb.load(self.con), self.sources["test"]
        label = self.con.sql("SELECT min(label) FROM model.classes").fetchall()[0][0]
        parents = ", parent_columns := [parent]" if "label" in options else ""
        macros = {
            "predict_table": "FROM model.predict_table('test', text)",
            "predict_stream": "FROM model.predict_stream('test', text)",
            "predict": "SELECT *, model.predict(text) FROM test",
            "probability": f"SELECT *, model.probability(text, '{label}') FROM test",
            "scores_table": "SELECT id, class_label, probability FROM model.scores_table('test', text)",
            "evaluate": f"FROM model.evaluate('test', text, label{parents})",
        }
        if not parents:
            sqlnb.install(self.con)
            model.export("exported", replace=True)
            macros["sqlnb_predict"] = "FROM sqlnb_predict('exported', 'test', text)"
        output = self.folder / "predictions.parquet"
        return {
            **{
                kind: partial(model.predict, source, into="predictions", replace=True)
                for kind, source in sources.items()
            },
            **{
                f"`{name}`": partial(
                    self.con.execute, f"CREATE OR REPLACE TABLE results AS {query}"
                )
                for name, query in macros.items()
            },
            "CLI": self._command("predict", sources["Parquet"], "--output", output),
        }

    def _sources(self, table: str) -> dict[str, object]:
        rows = self.con.table(table)
        parquet, csv = (str(self.folder / f"{table}.{kind}") for kind in ("parquet", "csv"))
        to_parquet(rows, Path(parquet))
        rows.to_csv(csv)
        return {"table": table, "Parquet": parquet, "CSV": csv, "pandas": rows.df()}

    def _command(self, *arguments: object) -> Callable[[], None]:
        return partial(run_command, *arguments, "--db", self.folder / "cli.duckdb", "--replace")


def _flags(options: dict) -> list[object]:
    """A list repeats its flag, and a tuple follows a single one."""
    flags = []
    for name, given in options.items():
        for value in given if isinstance(given, list) else [given]:
            flags += [
                f"--{name.replace('_', '-')}",
                *(value if isinstance(value, tuple) else [value]),
            ]
    return flags
