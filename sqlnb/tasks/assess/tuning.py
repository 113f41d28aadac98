"""Picks the best of a grid of options, then trains and calibrates a model with them."""

from collections.abc import Mapping, Sequence
from dataclasses import replace as with_fields
from importlib.util import find_spec
from itertools import product
from operator import attrgetter
from typing import Any

from rich.console import Console
from rich.progress import Progress

from sqlnb.data.sources import Source
from sqlnb.engines import catalog
from sqlnb.engines.staging import staged_transaction
from sqlnb.errors import OptionError, listing
from sqlnb.spec.options import Options
from sqlnb.spec.schema import Schema
from sqlnb.spec.settings import Columns, Settings, trials_table
from sqlnb.spec.variants import VARIANTS
from sqlnb.sqlgen.syntax import Sql
from sqlnb.tasks.assess.search import Search, Trial, widest_of
from sqlnb.tasks.train import training

METRICS = ("accuracy", "macro_f1")
# A tie goes to the earlier value.
GRID: dict[str, Sequence[Any]] = {
    "char_ngrams": (None, (3, 5)),
    "ngrams": ((1, 1), (1, 2)),
    "weighting": ("count", "binary"),
    "variant": VARIANTS[:3],
}
ALPHAS = (1.0, 0.3, 0.1, 0.03, 0.01, 3.0)

# Every candidate scores a few documents in the heat, and the best ones score many in the final.
_HEAT_CELLS, _FINAL_CELLS, _FINALISTS = 6_000_000, 80_000_000, 4


def tune(
    source: Source,
    schema: Schema,
    columns: Columns,
    pinned: Mapping[str, Any],
    *,
    metric: str,
    replace: bool,
) -> None:
    if metric not in METRICS:
        raise OptionError(f"metric must be one of {listing(METRICS)}, not {metric!r}.")
    database, options = source.database, candidates(pinned)
    training.check_request(database, columns, options[0])
    widest = Settings(options=widest_of(options), columns=columns, source=source.description)
    alphas = [options[0].alpha] if "alpha" in pinned else ALPHAS
    with staged_transaction(database) as staging, _progress() as bar:
        catalog.claim(database, schema, replace=replace)
        task = bar.add_task("Tuning", total=len(options) + _FINALISTS + 1)
        search = Search(staging, source, schema, widest, alphas)
        heat = search.round(options, _HEAT_CELLS, lambda: bar.advance(task))
        heat.sort(key=attrgetter(metric), reverse=True)
        finalists = _finalists(heat, options) if search.has_more_than(heat[0].documents) else []
        final = (
            search.round(finalists, _FINAL_CELLS, lambda: bar.advance(task)) if finalists else []
        )
        final.sort(key=attrgetter(metric), reverse=True)
        retried = [trial.options for trial in final]
        trials = final + [trial for trial in heat if trial.options not in retried]

        bar.update(task, description="Training the best", completed=len(options) + _FINALISTS)
        best = trials[0].options

        def conclude(model: Schema) -> dict[str, Sql]:
            return {
                "calibration": search.calibration(model, best, _FINAL_CELLS).to_query(),
                "trials": trials_table(
                    _row(rank, trial) for rank, trial in enumerate(trials, start=1)
                ),
            }

        training.train(source, schema, columns, best, replace=replace, conclude=conclude)


def candidates(pinned: Mapping[str, Any]) -> list[Options]:
    """The options to try, alpha aside: the grid's that go with the pinned ones."""
    grid = {name: values for name, values in GRID.items() if name not in pinned}
    found, errors = [], []
    for values in product(*grid.values()):
        try:
            options = Options.named(dict(zip(grid, values, strict=True)) | dict(pinned))
        except OptionError as error:
            errors.append(error)
            continue
        # Bernoulli is the same model under either weighting.
        if "weighting" in pinned or options.is_binary == (options.weighting == "binary"):
            found.append(options)
    if not found:
        raise errors[0]
    return found


def _finalists(ranked: Sequence[Trial], options: Sequence[Options]) -> list[Options]:
    """The candidates with the best trials, in their order in the grid."""
    tried = [with_fields(trial.options, alpha=options[0].alpha) for trial in ranked]
    return sorted(sorted(options, key=tried.index)[:_FINALISTS], key=options.index)


def _row(rank: int, trial: Trial) -> dict[str, object]:
    return {"rank": rank, **vars(trial.options), **vars(trial)}


def _progress() -> Progress:
    console = Console(stderr=True)
    is_watched = console.is_terminal or (console.is_jupyter and bool(find_spec("ipywidgets")))
    return Progress(console=console, transient=True, redirect_stdout=False, disable=not is_watched)
