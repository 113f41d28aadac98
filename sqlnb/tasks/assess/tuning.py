"""Picks the best of a grid of options, then trains and calibrates a model with them."""

from collections.abc import Mapping, Sequence
from contextlib import nullcontext, suppress
from dataclasses import dataclass
from dataclasses import replace as with_fields
from importlib.util import find_spec
from itertools import product
from operator import attrgetter
from typing import Any

from rich.console import Console
from rich.progress import Progress, SpinnerColumn, TimeElapsedColumn

from sqlnb.data.sources import Source
from sqlnb.engines import catalog
from sqlnb.engines.staging import staged_transaction
from sqlnb.engines.traits import Feature
from sqlnb.errors import OptionError, SourceError, arg, listing, log
from sqlnb.spec import checks
from sqlnb.spec.limits import MAX_SOLVED_CLASSES
from sqlnb.spec.options import Options
from sqlnb.spec.schema import Schema
from sqlnb.spec.settings import Baseline, Columns, Settings, trials_table
from sqlnb.spec.variants import TRAITS, VARIANTS
from sqlnb.sqlgen.syntax import Sql
from sqlnb.tasks.assess.search import Match, Search, Trial
from sqlnb.tasks.train import labels, training

METRICS = ("accuracy", "macro_f1", "micro_f1")
# The grid of Naive Bayes. A tie goes to the earlier value.
_TERMS: tuple[dict[str, Any], ...] = (
    {},
    {"ngrams": (1, 2)},
    {"ngrams": (1, 2), "tokenizer": "symbols", "markers": True},
    {"ngrams": (1, 2), "char_ngrams": (3, 5)},
)
_WEIGHTINGS = ("count", "binary")
_ALPHAS = (1.0, 0.3, 0.1, 0.03, 0.01, 3.0)
# What nbsvm tries with several labels per text, where people often leave out a label that applies.
_COSTS = (1.0, 0.3, 0.1)
# Bernoulli is left out: it never clearly beats multinomial with binary weighting.
_VARIANTS = ("multinomial", "complement", "nbsvm")

# Every candidate scores a few documents in the heat, and the best ones score many in the final.
_HEAT_CELLS, _FINAL_CELLS, _FINALISTS = 3_000_000, 40_000_000, 3
# Fewer documents cannot show that nbsvm is better.
_FEWEST_TO_SOLVE = 50


def tune(
    source: Source,
    schema: Schema,
    columns: Columns,
    pinned: Mapping[str, Any],
    *,
    metric: str | None,
    replace: bool,
) -> None:
    if metric is not None:
        checks.choice("metric", metric, METRICS)
    database, options = source.database, _candidates(pinned)
    if columns.multi_label:
        options = _for_multi_label(options, pinned)
    training.check_request(database, columns, options[0])
    first = Settings(options=options[0], columns=columns, source=source.description)
    with staged_transaction(database) as staging, _progress() as bar:
        catalog.claim(database, schema, replace=replace)
        if first.options.traits.is_solved:
            classes = training.classes_to_solve(source, first)
        else:
            classes = labels.count_classes(source, first)
        if classes > MAX_SOLVED_CLASSES or Feature.SOLVING not in database.traits.features:
            options = [one for one in options if not one.traits.is_solved]
        bar.add_task("Reading", total=None)
        search = Search(staging, source, schema, first, metric)
        alphas = [first.options.alpha] if "alpha" in pinned else _ALPHAS
        trials, match = _Contest(search, bar, alphas).run(options, classes)
        best = trials[0].options

        def conclude(model: Schema) -> tuple[dict[str, Sql], Baseline | None]:
            scores = match.scores if match and best.traits.is_solved else None
            rows = (_row(rank, trial) for rank, trial in enumerate(trials, 1))
            calibration, baseline = search.calibration(model, best, _FINAL_CELLS, scores)
            return {"calibration": calibration.to_query(), "trials": trials_table(rows)}, baseline

        _show(bar, f"Training {best.variant} on all rows")
        training.train(source, schema, columns, best, replace=replace, conclude=conclude)
    _note_choice(best, match, search.metric, has_ids=bool(columns.id))


@dataclass(frozen=True)
class _Contest:
    search: Search
    bar: Progress
    alphas: Sequence[float]

    def run(self, options: Sequence[Options], classes: int) -> tuple[list[Trial], Match | None]:
        """All the trials, the chosen one first. The best Naive Bayes stays unless nbsvm beats it."""
        simple = [one for one in options if not one.traits.is_solved]
        solved = [one for one in options if one.traits.is_solved]
        if simple and self.search.documents < _FEWEST_TO_SOLVE:
            solved = []
        if solved:
            # Character n-grams are slow, and where they help Naive Bayes, nbsvm does better still.
            simple = [one for one in simple if one.char_ngrams == simple[0].char_ngrams]
        trials, match = self._round(simple, _HEAT_CELLS), None
        if solved:
            _show(self.bar, "Trying nbsvm")
            sides = [*solved, *(trial.options for trial in trials[:1])]
            # nbsvm drops the terms of one document only, which can leave it none.
            with suppress(SourceError) if simple else nullcontext():
                match = self.search.match(sides, classes)
            if match and (not simple or match.lead > match.noise):
                return match.trials + trials[1:], match
        if self.search.documents > trials[0].documents:
            tried = [with_fields(trial.options, alpha=simple[0].alpha) for trial in trials]
            finalists = sorted(sorted(simple, key=tried.index)[:_FINALISTS], key=simple.index)
            final = self._round(finalists, _FINAL_CELLS)
            retried = [trial.options for trial in final]
            trials = final + [trial for trial in trials if trial.options not in retried]
        return [trials[0], *(match.trials[:-1] if match else []), *trials[1:]], match

    def _round(self, options: Sequence[Options], cells: int) -> list[Trial]:
        trials: list[Trial] = []
        _show(self.bar, "Trying Naive Bayes")
        for done, found in enumerate(self.search.round(options, self.alphas, cells), 1):
            _show(self.bar, f"Trying Naive Bayes: {done} of {len(options)}")
            trials += found
        return sorted(trials, key=attrgetter(self.search.metric), reverse=True)


def _candidates(pinned: Mapping[str, Any]) -> list[Options]:
    """The options to try, alpha aside: the grid's that go with the pinned ones, then nbsvm's own."""
    given = pinned.get("variant", _VARIANTS)
    names = given.split(",") if isinstance(given, str) else given
    if not (isinstance(names, list | tuple) and names):
        raise OptionError(f"{arg('variant')} takes one or more of {listing(VARIANTS)}.")
    variants = [checks.choice("variant", name, VARIANTS) for name in names]
    solved = [name for name in variants if TRAITS[name].is_solved]
    grid = [
        {**terms, "weighting": weighting, **pinned, "variant": variant}
        for terms, weighting, variant in product(_TERMS, _WEIGHTINGS, variants)
        # Bernoulli is the same model under either weighting.
        if variant not in solved and (weighting == "binary" or not TRAITS[variant].is_binary)
    ]
    found, errors = [], []
    for named in [*grid, *({**pinned, "variant": variant} for variant in solved)]:
        try:
            if (options := Options.named(named)) not in found:
                found.append(options)
        except OptionError as error:
            errors.append(error)
    if not found:
        raise errors[0]
    return found


def _for_multi_label(options: list[Options], pinned: Mapping[str, Any]) -> list[Options]:
    """If none of them will do, they stay, to be refused by name."""
    return [
        with_fields(one, cost=cost)
        for one in options
        if one.traits.can_multi_label
        for cost in (_COSTS if one.traits.is_solved and "cost" not in pinned else [one.cost])
    ] or options


def _row(rank: int, trial: Trial) -> dict[str, object]:
    cost = trial.options.cost if trial.options.traits.is_solved else None
    return {"rank": rank, **vars(trial.options), **vars(trial), "cost": cost}


def _note_choice(best: Options, match: Match | None, metric: str, *, has_ids: bool) -> None:
    chose = f"Chose {arg('variant', best.variant)}"
    if not match or match.trials[-1].options.traits.is_solved:
        log.info(f"{chose}.")
        return
    solved, simple = (
        f"{getattr(trial, metric):.1%}" for trial in (match.trials[0], match.trials[-1])
    )
    figures = f"On held-out rows, {metric} is {solved} for nbsvm and {simple} for Naive Bayes"
    if not best.traits.is_solved:
        log.info(f"{chose}, since nbsvm is not clearly better. {figures}.")
        return
    updates = "solves anew for each update" if has_ids else f"cannot be updated without {arg('id')}"
    log.warning(
        f"{chose}. {figures}. It {updates}, and cannot be reweighed. To keep Naive Bayes, "
        f"pass {arg('variant', 'multinomial,complement')}."
    )


def _progress() -> Progress:
    console = Console(stderr=True)
    is_watched = console.is_terminal or (console.is_jupyter and bool(find_spec("ipywidgets")))
    shown = SpinnerColumn(), TimeElapsedColumn(), "{task.description}"
    return Progress(
        *shown, console=console, transient=True, redirect_stdout=False, disable=not is_watched
    )


def _show(bar: Progress, step: str) -> None:
    bar.update(bar.task_ids[0], description=step)
