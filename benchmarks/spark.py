"""sqlnb beside MLlib on a standalone Spark master with two workers. See docs/benchmarks.md."""

import argparse
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import geometric_mean
from tempfile import TemporaryDirectory

import corpora
import duckdb
import pyspark
from measuring import print_header, print_row, print_setup, seconds
from pyspark.ml import Pipeline, PipelineModel
from pyspark.ml.classification import NaiveBayes
from pyspark.ml.feature import CountVectorizer, IndexToString, RegexTokenizer, StringIndexer
from pyspark.ml.functions import vector_to_array
from pyspark.sql.functions import array_max

import sqlnb

sys.path.append(str(Path(__file__).parents[1] / "tests" / "engines"))
import servers

COLUMNS = ["corpus", "fit: sqlnb", "MLlib", "predict: sqlnb", "MLlib", "same label"]
SECONDS_BEFORE_KILL = 0.5
SETTINGS = {"spark.executor.memory": "4g", "spark.driver.memory": "4g"}


@contextmanager
def cluster(folder: Path):
    """The URL of a master, the processes of its two workers of one core, and what starts another."""
    home, port = Path(pyspark.__file__).parent, servers.free_port()
    environment = os.environ | {"SPARK_HOME": str(home), "SPARK_LOCAL_IP": "127.0.0.1"}
    url = f"spark://127.0.0.1:{port}"

    def start(role: str, *arguments: object) -> subprocess.Popen:
        main = f"org.apache.spark.deploy.{role.lower()}.{role}"
        where = ["--host", "127.0.0.1", "--webui-port", 0]
        command = map(str, [home / "bin" / "spark-class", main, *where, *arguments])
        options = {"SPARK_MASTER_OPTS": "-Dspark.master.rest.enabled=false"}
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        process = subprocess.Popen(
            list(command), env=environment | options, process_group=0, **quiet
        )
        stack.callback(kill, process)
        return process

    def start_worker(name: str) -> subprocess.Popen:
        return start("Worker", "--cores", 1, "--memory", "5g", "--work-dir", folder / name, url)

    with ExitStack() as stack:
        start("Master", "--port", port)
        yield url, list(map(start_worker, "ab")), start_worker


def kill(process: subprocess.Popen) -> None:
    """End a process together with the executors that it started."""
    if process.poll() is None:
        os.killpg(process.pid, 9)
        process.wait()


class Sqlnb:
    def __init__(self, spark):
        self.spark = spark

    def fit(self) -> None:
        sqlnb.fit(self.spark, "train", text="text", label="label", replace=True)

    def predict(self) -> None:
        sqlnb.load(self.spark).predict("test", into="ours")

    def predictions(self) -> list:
        digest = "count(*), bit_xor(xxhash64(id, text, predicted_label, round(probability, 9)))"
        return self.spark.sql(f"SELECT {digest} FROM ours").collect()

    def counts(self) -> list:
        return sorted(self.spark.sql("SELECT term, label, count FROM model.term_counts").collect())


class MLlib:
    def __init__(self, spark, folder: Path):
        self.spark, self.path = spark, str(folder / "mllib")

    def fit(self) -> None:
        stages = [
            RegexTokenizer(
                inputCol="text", outputCol="tokens", pattern=r"[\p{L}\p{N}_]{2,}", gaps=False
            ),
            CountVectorizer(inputCol="tokens", outputCol="features", vocabSize=1 << 24),
            StringIndexer(inputCol="label", outputCol="class"),
            NaiveBayes(labelCol="class"),
        ]
        Pipeline(stages=stages).fit(self.spark.table("train")).write().overwrite().save(self.path)

    def predict(self) -> None:
        tokenizer, vectorizer, indexer, classifier = PipelineModel.load(self.path).stages
        namer = IndexToString(
            inputCol="prediction", outputCol="predicted_label", labels=indexer.labels
        )
        rows = self.spark.table("test")
        scored = PipelineModel([tokenizer, vectorizer, classifier, namer]).transform(rows)
        probability = array_max(vector_to_array("probability")).alias("probability")
        scored.select(*rows.columns, "predicted_label", probability).write.saveAsTable("theirs")


def load(spark, folder: Path, corpus: str, size: float) -> None:
    """Each side writes its predictions to a new table."""
    for table in ("ours", "theirs"):
        spark.sql(f"DROP TABLE IF EXISTS {table}")
    for split in corpora.SPLITS:
        file = folder / f"{corpus}-{size}-{split}.parquet"
        with duckdb.connect() as con:
            corpora.to_parquet(
                corpora.copies(con, corpus, split, size), file, rows_per_group=10_000
            )
        rows = spark.read.parquet(str(file)).repartition(4)
        rows.write.option("parquet.enable.dictionary", False).saveAsTable(split, mode="overwrite")


def measure(spark, folder: Path, corpus: str) -> list[float]:
    contenders = Sqlnb(spark), MLlib(spark, folder)
    times = [seconds(contender.fit) for contender in contenders]
    times += [seconds(contender.predict) for contender in contenders]
    same = "avg(int(ours.predicted_label = theirs.predicted_label))"
    ((agreement,),) = spark.sql(f"SELECT {same} FROM ours JOIN theirs USING (id)").collect()
    print_row([corpus, *times, f"{agreement:.2%}"])
    return times


def losing(spark, worker: subprocess.Popen, work) -> float:
    """Kill a worker in the first long stage of some work, which is the one that reads the documents."""
    tracker, before = spark.sparkContext.statusTracker(), set()
    with ThreadPoolExecutor(1) as pool:
        timing = pool.submit(seconds, work, collect=False)
        while not before & (stages := set(tracker.getActiveStageIds())):
            if wait([timing], SECONDS_BEFORE_KILL).done:
                sys.exit(f"After {timing.result():.1f} s no stage was long. Pass a larger --size.")
            before = stages
        kill(worker)
        return timing.result()


def lose_workers(spark, workers: list[subprocess.Popen], start_worker) -> None:
    ours = Sqlnb(spark)
    expected = ours.predictions(), ours.counts()
    spark.sql("DROP TABLE ours")
    predicting = losing(spark, workers[0], ours.predict)
    start_worker("c")
    fitting = losing(spark, workers[1], ours.fit)
    if (ours.predictions(), ours.counts()) != expected:
        sys.exit("Losing a worker changed the predictions or the counts.")
    print(
        f"\nWith a worker killed during each, predict took {predicting:.1f} s and fit "
        f"{fitting:.1f} s, and both gave the same results."
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", nargs="*", default=["imdb", "ag_news_10k"])
    parser.add_argument("--size", type=float, default=200, help="MB of text")
    arguments = parser.parse_args()
    print_setup("pyspark")
    with (
        TemporaryDirectory() as name,
        cluster(folder := Path(name)) as (master, *workers),
        servers.spark(master, **SETTINGS) as (spark, _),
    ):
        # Neither side should pay for starting executors and compiling Spark itself.
        load(spark, folder, "sms_spam", 5)
        for contender in (Sqlnb(spark), MLlib(spark, folder)):
            contender.fit()
            contender.predict()
        print_header(COLUMNS, f"{arguments.size:g} MB, seconds:")
        results = []
        for corpus in arguments.corpora:
            load(spark, folder, corpus, arguments.size)
            results.append(measure(spark, folder, corpus))
        fit, predict = (geometric_mean(row[i + 1] / row[i] for row in results) for i in (0, 2))
        print_row(
            ["time against sqlnb, geometric mean", "", f"{fit:.2f}×", "", f"{predict:.2f}×", ""]
        )
        lose_workers(spark, *workers)


if __name__ == "__main__":
    main()
