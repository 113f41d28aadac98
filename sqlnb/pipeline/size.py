"""How large a model is, which decides between the dense join and the reference."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import isqrt

from sqlnb.sqlgen.renderer import Each
from sqlnb.sqlgen.syntax import Sql

# Dense weights take a cell per term and node, and scoring with them one per document and node.
MAX_DENSE_NODES = 256
MAX_DENSE_CELLS = 32_000_000
# To classify single texts, Python holds dense weights up to this size. Larger ones get an index.
MAX_HELD_BYTES = 64_000_000
_BYTES_PER_TERM = 128
# An index on more would hold memory that DuckDB cannot spill.
MAX_INDEXED_TERMS = 1_000_000


@dataclass(frozen=True)
class Size:
    nodes: int
    classes: int
    terms: int

    @property
    def fits_dense(self) -> bool:
        return self.nodes <= MAX_DENSE_NODES and self.nodes * self.terms <= MAX_DENSE_CELLS

    @property
    def is_held(self) -> bool:
        return self.terms * (_BYTES_PER_TERM + 8 * self.nodes) <= MAX_HELD_BYTES

    @property
    def is_indexed(self) -> bool:
        return self.fits_dense and not self.is_held and self.terms <= MAX_INDEXED_TERMS

    @property
    def column_names(self) -> list[str]:
        return [f"column_{number}" for number in range(1, self.nodes + 1)]

    def values(self) -> dict[str, object]:
        """What repeats an expression for `this.column` of each node, or of each class."""
        if not self.fits_dense:
            return {"dense": False}
        nodes = [
            {"node": number, "class": number, "column": Sql(column), "column_name": column}
            for number, column in enumerate(self.column_names, start=1)
        ]
        classes = nodes[: self.classes]
        groups = _in_groups(classes)
        return {
            "dense": True,
            "nodes": self.nodes,
            "classes": self.classes,
            "each_node": Each(nodes),
            "each_node_column": Each(nodes, alias="column"),
            "each_class": Each(classes),
            "each_class_column": Each(classes, alias="column"),
            "each_class_added": Each(classes, separator=" + "),
            "each_group": Each(groups),
            "each_group_column": Each(groups, alias="group"),
        }


def _in_groups(classes: Sequence[Mapping[str, object]]) -> list[dict[str, object]]:
    """About as many groups as each has members, which makes the shortest search through both."""
    size = max(isqrt(len(classes)), 4)
    parts = [classes[start : start + size] for start in range(0, len(classes), size)]
    return [
        {
            "group": Sql(f"group_{number}"),
            "first": members[0]["class"],
            "last": members[-1]["class"],
            "each_member": Each(members),
        }
        for number, members in enumerate(parts, start=1)
    ]
