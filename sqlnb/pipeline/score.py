"""The fast twin of the reference join, for the models that have no dense weights."""

from sqlnb.sqlgen.renderer import Each, Renderer
from sqlnb.sqlgen.syntax import Sql

# The nodes in a block. A wider one has fewer rows to join, and more zeros to add up.
BLOCK_SIZE = 16


def values() -> dict[str, object]:
    """What repeats an expression for `this.lane`, each of the columns of a block."""
    lanes = [{"offset": offset, "lane": Sql(f"l{offset}")} for offset in range(BLOCK_SIZE)]
    return {
        "block_size": BLOCK_SIZE,
        "each_lane": Each(lanes),
        "each_lane_column": Each(lanes, alias="lane"),
    }


def model_odds(renderer: Renderer, **inputs: Sql) -> Sql:
    twin = "engine/blocks/model_odds"
    return renderer.query(twin if renderer.has(twin) else "score/model_odds", **inputs)
