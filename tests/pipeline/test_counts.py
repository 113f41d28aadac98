"""The quick routes to counts against the reference, on text with line breaks and several scripts."""

import oracle
import pytest
from test_fast_paths import renderers

from sqlnb.pipeline import count
from sqlnb.sqlgen.syntax import Sql

DOCUMENTS = Sql(
    """(SELECT id // 2 AS doc, team AS label, id / 7 AS weight,
          replace(body, ', ', chr(10)) || ' 東京 The\r\ncards 😍' AS text
        FROM train WHERE id < 60)"""
)


@pytest.mark.parametrize(
    "options",
    [
        {"tokenizer": "symbols", "ngrams": (1, 2), "markers": True, "char_ngrams": (4, 4)},
        {"ngrams": (2, 3), "char_ngrams": (1, 2)},
        {"ngrams": (1, 2), "char_ngrams": (3, 3), "stop_words": "english"},
        {"pattern": r"\w+ \w+|\w+", "ngrams": (1, 2), "char_ngrams": (3, 3)},
        {"stem": "porter"},
    ],
    ids=str,
)
def test_rows_of_one_document_are_counted_together(trained, options):
    plain, fast = renderers(**options)
    oracle.assert_same_rows(
        trained.sql(f"FROM {count.grouped_doc_terms(fast, DOCUMENTS)}"),
        trained.sql(f"FROM {plain.query('count/doc_terms', documents=DOCUMENTS)}"),
    )


@pytest.mark.parametrize("tokenizer", ["words", "whitespace"])
def test_counting_words_first_gives_the_plain_counts(trained, tokenizer):
    plain, fast = renderers(tokenizer=tokenizer)
    parts = plain.function("tokenize/terms")
    oracle.assert_same_rows(
        trained.sql(f"FROM {count.held_counts(fast, DOCUMENTS)}"),
        trained.sql(
            f"FROM {plain.query('count/fast/part_counts', documents=DOCUMENTS, parts=parts)}"
        ),
    )
