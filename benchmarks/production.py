"""The calls for production: whether thresholds keep their precision, what drift sees, and their times."""

import argparse
import logging
from functools import partial

import corpora
import duckdb
from measuring import print_header, print_row, print_setup, seconds

import sqlnb

COLUMNS = {"text": "text", "label": "label", "replace": True}
SAMPLE, FOREIGN = 500, 150
# Long texts would otherwise take most of the time, and the samples are drawn from so many rows.
MOST_LEARNED, POOL = 6000, 1500


def thresholds(con, names: list[str], precision: float, train) -> None:
    columns = [
        "corpus",
        "accuracy",
        "labels assigned",
        "coverage",
        "precision",
        "held-out precision",
    ]
    print_header(columns, f"Test splits, with thresholds for {precision:g} from the training rows:")
    for corpus in names:
        corpora.load(con, corpus)
        model = train(con, "train", **COLUMNS)
        chosen = model.choose_thresholds("train", precision=precision).df().dropna()
        kept = chosen.coverage * chosen.documents
        rows = model.predict("test", top_k=1).df()
        accepted = rows.dropna(subset="predicted_label")
        shares = [
            (rows.candidates.str[0].str["label"] == rows.label).mean(),
            len(accepted) / len(rows),
            (accepted.predicted_label == accepted.label).mean(),
            (chosen.precision * kept).sum() / kept.sum(),
        ]
        accuracy, *others = (f"{share:.1%}" for share in shares)
        print_row([corpus, accuracy, f"{len(chosen)} of {len(model.classes)}", *others])


def drift(con, names: list[str], samples: int, train) -> None:
    """Each training split gives a pool of rows that its model does not learn."""
    con.execute(
        "CREATE OR REPLACE TABLE shuffled (corpus TEXT, text TEXT, label TEXT, place BIGINT)"
    )
    for corpus in corpora.TEN:
        con.execute(
            f"""INSERT INTO shuffled
                SELECT ?, text, label, row_number() OVER (ORDER BY md5(id::TEXT)) AS place
                FROM read_parquet(?) WHERE split = 'train' QUALIFY place <= {POOL + MOST_LEARNED}""",
            [corpus, corpora.path(corpus)],
        )
    figures = ["false alarms", "detected", "hardest corpus"]
    print_header(
        [
            "corpus",
            *(f"{kind}: {name}" for kind in ("as trained", "calibrated") for name in figures),
        ],
        f"Samples of {SAMPLE} unseen rows: {samples} from the corpus alone, and {samples // 10} with "
        f"{FOREIGN} rows from each of the nine others:",
    )
    for corpus in names:
        draw(con, corpus, samples)
        learned = f"FROM shuffled WHERE corpus = '{corpus}' AND place > {POOL}"
        model = train(con, learned, **COLUMNS)
        print_row([corpus, *alarms(model, corpus), *alarms(model.calibrate(learned), corpus)])


def draw(con, corpus: str, samples: int) -> None:
    con.execute(
        f"""CREATE OR REPLACE TABLE samples AS
            WITH mixes AS (
              SELECT corpus AS other, range AS seed, if(corpus = $own, 0, {FOREIGN}) AS foreign_rows
              FROM (SELECT DISTINCT corpus FROM shuffled), range({samples})
              WHERE corpus = $own OR range < {samples // 10}
            ),
            drawn AS (
              SELECT other, seed, corpus, place FROM mixes JOIN shuffled ON corpus IN ($own, other)
              WHERE place <= {POOL}
              QUALIFY row_number() OVER (
                PARTITION BY other, seed, corpus ORDER BY md5(concat_ws(' ', other, seed, place))
              ) <= if(corpus = $own, {SAMPLE} - foreign_rows, foreign_rows)
            )
            SELECT other || ' ' || seed AS sample, text FROM drawn JOIN shuffled USING (corpus, place)""",
        {"own": corpus},
    )


def alarms(model, corpus: str) -> list[str]:
    found = model.drift("samples", by="sample").df()
    rates = found.drifted.groupby(found["sample"].str.split().str[0]).mean()
    mixed = rates.drop(corpus)
    hardest = f"{mixed.idxmin()} {mixed.min():.0%}" if mixed.min() < 1 else ""
    return [f"{rates[corpus]:.0%}", f"{mixed.mean():.0%}", hardest]


def speed(con, names: list[str], size: float) -> None:
    calls = ["stamp", "explain_table", "drift", "evaluate(by=)", "compare", "choose_thresholds"]
    print_header(
        ["corpus", "predict, s", *calls], f"{size:g} MB, and each call's time against predict:"
    )
    for corpus in names:
        corpora.load(con, corpus, size)
        model = sqlnb.fit(con, "train", **COLUMNS)
        rival = model.copy_to(con, "rival", replace=True).reweigh(alpha=0.3)
        into, by = {"into": "predictions", "replace": True}, "id % 30"
        predict = seconds(partial(model.predict, "test", **into), 2)
        jobs = [
            partial(model.predict, "test", stamp=True, **into),
            partial(model.explain_table, "test", **into),
            partial(model.drift, "test", by=by),
            partial(model.evaluate, "test", by=by),
            partial(sqlnb.compare, model, rival, "test"),
            partial(model.choose_thresholds, "train", precision=0.9),
        ]
        print_row([corpus, predict, *(f"{seconds(job) / predict:.1f}×" for job in jobs)])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=["thresholds", "drift", "speed"])
    parser.add_argument("corpora", nargs="*", help="by default the ten, or two of them for speed")
    parser.add_argument(
        "--tune", action="store_true", help="tune each model in place of a plain fit"
    )
    parser.add_argument("--precision", type=float, default=0.9)
    parser.add_argument("--samples", type=int, default=100, help="of drift with no foreign rows")
    parser.add_argument("--size", type=float, default=200, help="MB of text to time")
    parser.add_argument("--memory-limit", help="such as 1GB")
    given = parser.parse_args()
    train = sqlnb.tune if given.tune else sqlnb.fit
    logging.getLogger("sqlnb").setLevel(logging.ERROR)
    print_setup("duckdb")
    with duckdb.connect(
        config={"memory_limit": given.memory_limit} if given.memory_limit else {}
    ) as con:
        if given.part == "thresholds":
            thresholds(con, given.corpora or corpora.TEN, given.precision, train)
        elif given.part == "drift":
            drift(con, given.corpora or corpora.TEN, given.samples, train)
        else:
            speed(con, given.corpora or ["imdb", "ag_news_10k"], given.size)


if __name__ == "__main__":
    main()
