"""The fast twins of sql/score/ that only some engines have."""

from sqlnb.pipeline import count
from sqlnb.sqlgen.renderer import Each, Renderer
from sqlnb.sqlgen.syntax import Sql

# The nodes in a block. A wider one has fewer rows to join, and more zeros to add up.
BLOCK_SIZE = 16
# Up to about so many terms, searching a text for its repeats is quicker than grouping them.
SEARCHED_TERMS = 500
# DuckDB copies the lists in which tokens are looked up for each 2,048 rows, so they cannot hold all.
MOST_TOKENS = 150_000


def values() -> dict[str, object]:
    """What repeats an expression for `this.lane`, each of the columns of a block."""
    lanes = [{"offset": offset, "lane": Sql(f"l{offset}")} for offset in range(BLOCK_SIZE)]
    return {
        "block_size": BLOCK_SIZE,
        "each_lane": Each(lanes),
        "each_lane_column": Each(lanes, alias="lane"),
    }


def text_sums(renderer: Renderer, documents: Sql) -> Sql:
    option, twin = renderer.options, "engine/sums_by_token"
    if option["smooth"] or not (count.goes_by_token(renderer) and renderer.has(twin)):
        return renderer.query("score/fast/text_sums", documents=documents)
    fewest, most = option["char_ngrams"] or (1, 1)
    longest = SEARCHED_TERMS // (most - fewest + 1) if option["tfidf"] or option["binary"] else None
    limits = {"longest": longest, "most_tokens": MOST_TOKENS}
    return renderer.query(twin, documents=documents, **limits, **count.token_inputs(renderer))


def model_odds(renderer: Renderer, **inputs: Sql) -> Sql:
    twin = "engine/blocks/model_odds"
    return renderer.query(twin if renderer.has(twin) else "score/model_odds", **inputs)
