"""What runs the SQL of the dialects that have no adapter: a Trino server, and for BigQuery
ZetaSQL, Google's reference engine. Each has the `sql`, `frame` and `load` of a harness.Engine."""

import re
import shutil
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest import mock

import duckdb
import pandas as pd
from servers import free_port

from sqlnb.sqlgen import statements
from sqlnb.sqlgen.translation import translate


@contextmanager
def trino_server():
    """The port of a new Trino on 127.0.0.1, installed as conda-forge's `trino-server`."""
    prefix = Path(shutil.which("trino-server")).parents[1]
    home, port = prefix / "opt/trino-server", free_port()
    with TemporaryDirectory() as folder:
        # Loading all the connectors would take minutes.
        shutil.copytree(home / "plugin/memory", f"{folder}/plugin/memory")
        Path(folder, "etc/catalog").mkdir(parents=True)
        Path(folder, "etc/catalog/memory.properties").write_text("connector.name=memory")
        settings = {
            "node.environment": "test",
            "node.bind-ip": "127.0.0.1",
            "node.internal-address": "127.0.0.1",
            "http-server.http.port": port,
            "discovery.uri": f"http://127.0.0.1:{port}",
        }
        Path(folder, "config").write_text("".join(f"{k}={v}\n" for k, v in settings.items()))
        # The quick compiler alone gets too little room for the code that Trino generates.
        quick = ["-XX:TieredStopAtLevel=1", "-XX:ReservedCodeCacheSize=512m"]
        java = [prefix / "bin/java", "-Xmx2g", *quick, "-Dconfig=config"]
        command = [*java, "-cp", f"{home}/lib/*", "io.trino.server.TrinoServer"]
        log = Path(folder, "log")
        with (
            log.open("w") as output,
            subprocess.Popen(command, cwd=folder, stdout=output, stderr=output) as server,
        ):
            try:
                while "SERVER STARTED" not in log.read_text():
                    assert server.poll() is None, log.read_text()
                    time.sleep(0.5)
                yield port
            finally:
                server.kill()


class Warehouse:
    def load(self, table, frame):
        rows = duckdb.from_df(frame)
        types = dict(zip(rows.columns, map(str, rows.types), strict=True))
        listed = statements.table_of(types, rows.to_arrow_table().to_pylist())
        self.sql(f"DROP TABLE IF EXISTS {table}")
        self.sql(translate(statements.create_table(table, listed), self.name))

    def sql(self, query):
        return list(self.frame(query).itertuples(index=False, name=None))


class Trino(Warehouse):
    name = "trino"

    def __init__(self, port):
        from trino.dbapi import connect

        self.con = connect("127.0.0.1", port, "analyst", catalog="memory", schema="default")

    def frame(self, query):
        cursor = self.con.cursor().execute(query)
        return pd.DataFrame(cursor.fetchall(), columns=[c.name for c in cursor.description or ()])


class ZetaSQL(Warehouse):
    """It only evaluates queries, so the tables are kept here."""

    name = "bigquery"
    # It has many more than BigQuery. These are the ones in use, and BigQuery documents each.
    FEATURES = """ANALYTIC_FUNCTIONS WITH_ON_SUBQUERY NULL_HANDLING_MODIFIER_IN_AGGREGATE
        NULLS_FIRST_LAST_IN_ORDER_BY TYPEOF_FUNCTION IS_DISTINCT ADDITIONAL_STRING_FUNCTIONS"""

    def __init__(self):
        import wasmtime
        from zetasql import core, types

        # Compiling its WebAssembly takes most of a minute.
        config = wasmtime.Config()
        config.cache, config.cranelift_opt_level = True, "none"
        with mock.patch("zetasql.core.wasm_client.Config", return_value=config):
            core.ZetaSqlLocalService.get_instance()
        self.language = types.LanguageOptions(
            product_mode=types.ProductMode.PRODUCT_EXTERNAL,
            enabled_language_features=[
                types.LanguageFeature[f"FEATURE_{name}"] for name in self.FEATURES.split()
            ],
        )
        self.tables = {}

    def frame(self, query):
        from zetasql import api, types

        if query.startswith("DROP TABLE"):
            return pd.DataFrame()
        head = re.match(r"CREATE (?:OR REPLACE )?TABLE `?(\w+)`? AS", query)
        functions = types.ZetaSQLBuiltinFunctionOptions(language_options=self.language)
        catalog = api.CatalogBuilder("tests").with_builtin_functions(functions)
        for table, _ in self.tables.values():
            catalog.add_table(table)
        with (
            api.PreparedQuery.builder()
            .set_sql(query[head.end() :] if head else query)
            .set_analyzer_options(types.AnalyzerOptions(language_options=self.language))
            .set_catalog(catalog.build())
            .set_table_content({name: content for name, (_, content) in self.tables.items()})
            .prepare()
        ) as prepared:
            content, columns = prepared.execute().content, prepared.columns
        if head:
            table = api.TableBuilder(head[1])
            for column in columns:
                table.add_column(column.name, column.type.type_kind)
            self.tables[head[1]] = (table.build(), content)
        rows = (
            [next((value for _, value in cell.ListFields()), None) for cell in row.cell]
            for row in content.to_proto().table_data.row
        )
        return pd.DataFrame(rows, columns=[column.name for column in columns])
