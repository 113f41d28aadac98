"""Published figures that sqlnb should reproduce, and what a hierarchy does to accuracy."""

import corpora
import duckdb
from measuring import print_header, print_row

import sqlnb

FOUR_GROUPS = "('alt.atheism', 'talk.religion.misc', 'comp.graphics', 'sci.space')"


def evaluation(con, where: str = "true", **options) -> sqlnb.Evaluation:
    arguments = {"text": "text", "label": "label", "replace": True} | options
    model = sqlnb.fit(con, f"FROM train WHERE {where}", **arguments)
    return model.evaluate(f"FROM test WHERE {where}")


def published(con) -> None:
    print_header(["figure", "published", "sqlnb"])
    corpora.load(con, "20newsgroups")
    options = {"tokenizer": "sklearn", "weighting": "tfidf", "alpha": 0.01}
    macro_f1 = evaluation(con, f"label IN {FOUR_GROUPS}", **options).macro_f1
    print_row(["20 Newsgroups, four groups, macro F1", "0.88213", f"{macro_f1:.7f}"])
    corpora.load(con, "imdb")
    for title, figure, options in [
        ("IMDB, white-space unigrams", "83.55", {"tokenizer": "whitespace"}),
        ("IMDB, words and bigrams", "86.59", {"ngrams": (1, 2)}),
    ]:
        accuracy = evaluation(con, weighting="binary", **options).accuracy
        print_row([f"{title}, accuracy", figure, 100 * accuracy])


def hierarchies(con) -> None:
    print_header(["corpus", "alpha", "flat: parent", "label", "hierarchy: parent", "label"])
    for corpus in ("trec", "clinc150", "20newsgroups"):
        corpora.load(con, corpus)
        for alpha in (1.0, 0.1):
            flat = evaluation(con, alpha=alpha).accuracy
            ((flat_parent,),) = con.sql(
                """SELECT avg(CAST(guess.parent = predictions.parent AS INTEGER))
                   FROM model.predict_table('test', text) AS predictions
                   JOIN (SELECT DISTINCT label, parent FROM train) AS guess
                     ON guess.label = predicted_label"""
            ).fetchall()
            levels = evaluation(con, alpha=alpha, label=["parent", "label"]).levels.df().accuracy
            shares = (f"{100 * share:.1f}" for share in (flat_parent, flat, *levels))
            print_row([corpus, str(alpha), *shares])


if __name__ == "__main__":
    with duckdb.connect() as connection:
        published(connection)
        hierarchies(connection)
