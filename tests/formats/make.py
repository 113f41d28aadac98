"""Stores models in the current format, with their answers: `python -m formats.make` in tests/.

Run it when a format is released. The fixtures of a released format must never be made again.
"""

import json
import lzma
from pathlib import Path
from tempfile import TemporaryDirectory

import pandas as pd
from engines import servers
from formats import recipes

import sqlnb
import sqlnb.scripts


def tables():
    tickets = pd.read_csv(sqlnb.SAMPLE_TICKETS)[["id", "department", "team", "body"]]
    departments = dict(zip(tickets["team"], tickets["department"], strict=True))

    def with_texts(rows, texts, first_id):
        more = [
            (i, departments[team], team, text) for i, (team, text) in enumerate(texts, first_id)
        ]
        return pd.concat([rows, pd.DataFrame(more, columns=rows.columns)])

    queries = [("app", text) for text in recipes.QUERIES]
    return {
        "stored_train": with_texts(
            tickets.query("id % 10 == 0"), [*recipes.TEXTS.items()] * 2, -99
        ),
        "stored_inbox": with_texts(tickets.query("id % 100 == 1"), queries, -9),
    }


def fill(con, engine, mark):
    for table, rows in tables().items():
        con.execute(f"CREATE TABLE {table} (id integer, department text, team text, body text)")
        con.cursor().executemany(
            f"INSERT INTO {table} VALUES ({', '.join([mark] * 4)})", rows.to_numpy().tolist()
        )
    for name in recipes.NAMES[engine]:
        arguments = {"text": "body", "label": "team", "name": name} | recipes.MODELS[name]
        (sqlnb.tune if name == "tuned" else sqlnb.fit)(con, "stored_train", **arguments)


def answers(con, name):
    model = sqlnb.load(con, name)
    return {
        "python": recipes.python_answers(model),
        "sql": recipes.sql_answers(lambda query: con.execute(query).fetchall(), name),
        "changed": recipes.python_answers(recipes.change(model)),
    }


def main():
    files = {}
    with TemporaryDirectory() as temporary:
        path = Path(temporary, "stored.duckdb")
        with sqlnb.connect(path) as con:
            fill(con, "duckdb", "?")
            folder = recipes.FIXTURES / str(
                con.sql("FROM plain.settings").df()["format_version"][0]
            )
        files["models.duckdb"] = path.read_bytes()
        with sqlnb.connect(path) as con:
            found = {"duckdb": {name: answers(con, name) for name in recipes.NAMES["duckdb"]}}
    with servers.postgres(fsync="off") as url, sqlnb.connect(url) as con:
        fill(con, "postgres", "%s")
        files["postgres.sql"] = servers.dump(url)
        found["postgres"] = {name: answers(con, name) for name in recipes.NAMES["postgres"]}
    files["answers.json"] = json.dumps(found).encode()
    files["spark.sql"] = sqlnb.scripts.training(
        "stored_train", text="body", label="team", name="stored", dialect="spark"
    ).encode()
    folder.mkdir()
    for name, content in files.items():
        (folder / f"{name}.xz").write_bytes(lzma.compress(content))


if __name__ == "__main__":
    main()
