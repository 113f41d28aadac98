"""Starts a real PostgreSQL and a real Spark on 127.0.0.1, and stops them again."""

import os
import re
import shutil
import socket
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

PASSWORD = "hush9x7q"


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def postgres_programs():
    """The folder of initdb, which Debian keeps off the PATH."""
    on_path = shutil.which("initdb")
    found = (
        [Path(on_path).resolve()] if on_path else Path("/usr/lib/postgresql").glob("*/bin/initdb")
    )
    return max((program.parent for program in found), default=None)


@contextmanager
def postgres(**settings):
    """The URL of a new server. Its collation is English, as most are, and not code point order."""
    # PostgreSQL refuses to run as root.
    user = "nobody" if os.geteuid() == 0 else None
    with TemporaryDirectory() as folder:
        Path(folder, "password").write_text(PASSWORD)
        if user:
            shutil.chown(folder, user)

        def run(program, *arguments):
            command = [postgres_programs() / program, "--pgdata=data", *arguments]
            subprocess.run(command, cwd=folder, user=user, check=True, stdout=subprocess.DEVNULL)

        locale = ["--encoding=UTF8", "--locale=C", "--locale-provider=icu", "--icu-locale=en-US"]
        run("initdb", "--username=analyst", "--pwfile=password", "--auth=scram-sha-256", *locale)
        port = free_port()
        settings |= {
            "listen_addresses": "127.0.0.1",
            "port": port,
            "unix_socket_directories": folder,
        }
        options = " ".join(f"-c {name}={value}" for name, value in settings.items())
        run("pg_ctl", "--log=log", f"--options={options}", "--wait", "start")
        try:
            yield f"postgresql://analyst:{PASSWORD}@127.0.0.1:{port}/postgres"
        finally:
            run("pg_ctl", "--mode=immediate", "--wait", "stop")


def dump(url):
    """A database as SQL. Without psql's own commands, any client can run it."""
    command = [postgres_programs() / "pg_dump", "--no-owner", "--rows-per-insert=999", url]
    return re.sub(rb"(?m)^\\(un)?restrict .*", b"", subprocess.check_output(command))


@contextmanager
def spark(master="local[2]", java_options="", **settings):
    """A classic session, and the URL at which the same driver serves Spark Connect."""
    from pyspark.sql import SparkSession

    os.environ |= {"SPARK_LOCAL_IP": "127.0.0.1", "PYSPARK_PYTHON": sys.executable}
    with TemporaryDirectory() as folder:
        port = free_port()
        settings |= {
            "spark.driver.host": "127.0.0.1",
            "spark.ui.enabled": False,
            "spark.ui.showConsoleProgress": False,
            "spark.plugins": "org.apache.spark.sql.connect.SparkConnectPlugin",
            "spark.connect.grpc.binding.address": "127.0.0.1",
            "spark.connect.grpc.binding.port": port,
            "spark.sql.warehouse.dir": folder,
            "spark.hadoop.javax.jdo.option.ConnectionURL": "jdbc:derby:memory:hive;create=true",
            "spark.driver.extraJavaOptions": f"-Dderby.stream.error.file={folder}/derby.log {java_options}",
        }
        session = (
            SparkSession.builder.master(master)
            .config(map=settings)
            .enableHiveSupport()
            .getOrCreate()
        )
        session.sparkContext.setLogLevel("OFF")
        try:
            yield session, f"sc://127.0.0.1:{port}"
        finally:
            session.stop()
