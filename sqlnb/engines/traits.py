"""The engines, and what each can do. This is known with no connection and no driver."""

from dataclasses import dataclass
from enum import Enum

from sqlnb.errors import OptionError, listing, quoted
from sqlnb.spec.schema import SCALAR_MACROS


class Feature(Enum):
    """What not every engine can do, by the words that a message has for it."""

    HIERARCHIES = "A hierarchy of labels"
    HIERARCHY_TABLES = "Exporting or restoring a hierarchy"
    MULTI_LABEL = "Training or evaluating with several labels per text"
    OWN_COUNTS = "A model of your own counts"
    PREDICT_COUNTS = "predict_counts"
    SOLVING = "Training or cross-validating the variant nbsvm"
    REPORTS = "A report or a learning curve"
    SUSPECT_LABELS = "suspect_labels"
    LIBRARY = "The library of macros"
    STANDALONE_TOP_K = "A list of the top labels in standalone SQL"


@dataclass(frozen=True, kw_only=True)
class Traits:
    """The defaults are those of a plain SQL server."""

    # Of its package here, its folder in sql/engines, its extra and its dialect in sqlglot.
    name: str
    title: str
    # Classes in its package, as "module:Class". They are imported when a call needs them.
    adapter: str
    store: str
    # Its connection's class, or a base of it, as "top-level package.Class".
    connection_type: str
    url_schemes: tuple[str, ...] = ()
    features: frozenset[Feature] = frozenset()

    has_transactions: bool = True
    # Whether a model stores macros that take a table. If not, a call writes out their queries.
    has_table_macros: bool = False
    # The functions that a model has there instead.
    functions: tuple[str, ...] = ()
    # Whether it compares and unites values of different types, such as 7 and 'other'.
    mixes_types: bool = False
    # Whether it runs in this process, and so reads files and data frames where they are.
    is_local: bool = False
    # The top-level package of the data frames that only this engine can read.
    frame_library: str | None = None

    # Whether one connection has several databases, so that "a.b" can name a schema or a table.
    attaches_databases: bool = False
    # Whether it puts a name with no quotes in lower case.
    folds_names: bool = True
    # Whether a schema's name may hold only ASCII letters, digits and _.
    needs_plain_names: bool = False
    # Whether an administrator may have to make a model's schema, so that an empty one is free.
    takes_empty_schemas: bool = True

    def require(self, feature: Feature) -> None:
        if feature not in self.features:
            able = " and ".join(other.title for other in _DECLARED if feature in other.features)
            raise OptionError(f"{feature.value} works only in {able}, not in {self.title}.")


_DECLARED = (
    Traits(
        name="duckdb",
        title="DuckDB",
        adapter="adapter:DuckDB",
        store="store:DuckDBStore",
        connection_type="_duckdb.DuckDBPyConnection",
        features=frozenset(Feature),
        has_table_macros=True,
        mixes_types=True,
        is_local=True,
        attaches_databases=True,
        folds_names=False,
        takes_empty_schemas=False,
    ),
    Traits(
        name="postgres",
        title="PostgreSQL",
        adapter="adapter:Postgres",
        store="store:PostgresStore",
        connection_type="psycopg.Connection",
        url_schemes=("postgresql", "postgres"),
        functions=(*SCALAR_MACROS, "scores", "prediction"),
    ),
    Traits(
        name="spark",
        title="Spark",
        adapter="adapter:Spark",
        store="store:SparkStore",
        connection_type="pyspark.SparkSession",
        url_schemes=("sc",),
        features=frozenset({Feature.HIERARCHIES}),
        functions=(*SCALAR_MACROS, "scores", "decision", "label_of"),
        has_transactions=False,
        frame_library="pyspark",
        needs_plain_names=True,
    ),
)
ENGINES = {traits.name: traits for traits in _DECLARED}


def traits_of(dialect: str) -> Traits:
    if dialect not in ENGINES:
        raise OptionError(f"dialect must be one of {listing(ENGINES)}, not {quoted(dialect)}.")
    return ENGINES[dialect]
