"""The answer to each of a report's questions, by fixed rules from the findings."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from statistics import fmean
from typing import Literal

from sqlnb.display.figures import Cut
from sqlnb.display.wording import counted, percent, shortened
from sqlnb.tasks.assess.report.experiments import Rivals
from sqlnb.tasks.assess.report.findings import SURE, Findings, Promise

# Differences in accuracy that are worth acting on: by more data or options, and by another tool.
_WORTH_DOING, _WORTH_SWITCHING = 0.01, 0.02
# An interval this far to either side is too wide to conclude that there is no difference.
_TOO_NOISY = 0.03
# Rivals that learned from a smaller share of the model's rows say little about it.
_FAIR_SHARE = 1 / 3
# A threshold must keep this many rows, and this share of them, to be worth recommending.
_FEWEST_KEPT, _LEAST_COVERAGE = 20, 0.1
_MISCALIBRATED, _MANY_SUSPECTS, _MANY_WITHOUT_TERMS = 0.05, 0.01, 0.1
# Confusions are few from this accuracy, if the average class has this recall too.
_HIGH_ACCURACY, _HIGH_RECALL = 0.98, 0.95


@dataclass(frozen=True)
class Verdict:
    mood: Literal["good", "act", "bad", "unsure"]
    answer: str
    reasons: str = ""


def quality(found: Findings) -> Verdict:
    evaluation = found.evaluation
    accuracy, baseline = percent(evaluation.accuracy), percent(evaluation.baseline)
    answer = f"It gets {accuracy} right. Always guessing the commonest label gets {baseline}."
    recalls = _recalls(found)
    if not _beats_guessing(found):
        reasons = (
            f"On average it finds {percent(fmean(recalls))} of a class's rows, where any blind "
            f"guess finds at most {percent(1 / len(recalls))}."
        )
        return Verdict("bad", f"Not clearly more accurate than guessing. {answer}", reasons)
    saved = 1 - (1 - evaluation.accuracy) / (1 - evaluation.baseline)
    reasons = f"That avoids {percent(saved)} of the baseline's errors."
    if weak := sum(recall < 0.5 for recall in recalls):
        reasons += f" But it misses most of the rows in {weak:,} of the {len(recalls):,} classes."
    return Verdict("act" if weak or saved < 0.5 else "good", answer, reasons)


def confusion(found: Findings) -> Verdict:
    if not found.mistakes:
        return Verdict("good", "None: the model makes no mistake on these rows.")
    worst, errors = found.mistakes[0], sum(count for *_, count in found.figures.mistakes)
    answer = (
        f"Most often, {_quoted(worst['actual'])} is taken for {_quoted(worst['predicted'])}: "
        f"{worst['count']:,} of {counted(errors, 'error')}."
    )
    words = ", ".join(map(_quoted, worst["terms"][:3]))
    reasons = f"The words that mislead it most are {words}." if words else ""
    are_few = found.evaluation.accuracy >= _HIGH_ACCURACY and fmean(_recalls(found)) >= _HIGH_RECALL
    return Verdict("good" if are_few else "act", answer, reasons)


def recommended_cut(found: Findings) -> Cut | None:
    """The lowest threshold that halves the error rate, and leaves enough rows to show it."""
    everything, *cuts = found.figures.cuts()
    fewest = max(_FEWEST_KEPT, _LEAST_COVERAGE * everything.rows)
    halving = (
        cut
        for cut in cuts
        if cut.kept >= fewest and 2 * cut.wrong * everything.kept <= everything.wrong * cut.kept
    )
    return next(halving, None) if everything.wrong else None


def threshold(found: Findings) -> Verdict:
    evaluation, reasons = found.evaluation, ""
    if found.promise:
        return _promised(found.promise, evaluation.documents)
    if evaluation.accuracy == 1:
        return Verdict("good", "None: on these rows there is no error to hold back.")
    if evaluation.ece > max(_MISCALIBRATED, 1.5 * found.best_ece):
        reasons = (
            f"The probabilities are off by {_points(evaluation.ece)} on average. Calibrating on "
            f"these rows would make that {_points(found.best_ece)}; choose again after that."
        )
    if not (cut := recommended_cut(found)):
        answer = "No threshold tried halves the error rate and keeps enough rows to show it."
        if reasons:
            return Verdict("act", f"Calibrate first. {answer}", reasons)
        return Verdict("unsure", answer)
    answer = (
        f"min_probability={cut.threshold:g} keeps {percent(cut.coverage)} of the rows, "
        f"and {percent(cut.accuracy)} of those are right."
    )
    rule = "It is the lowest threshold that halves the error rate."
    interval = _interval(found.intervals[cut.threshold])
    return Verdict("act" if reasons else "good", answer, f"{interval} {rule} {reasons}")


def _promised(promise: Promise, documents: int) -> Verdict:
    wanted, total = promise.target.precision, promise.total
    if not total:
        answer = f"No label can be promised a precision of {wanted:g} from these rows."
        return Verdict("bad", answer, "They are too few, or too often wrong.")
    answer = (
        f"choose_thresholds(precision={wanted:g}) keeps {percent(total['kept'] / documents)} of "
        f"the rows, and {percent(total['precision'])} of those are right."
    )
    reasons = _interval(total)
    if unmet := sum(row["threshold"] is None for row in promise.labels):
        reasons += f" It never assigns {unmet:,} of the {len(promise.labels):,} labels."
    return Verdict("act" if unmet else "good", answer, reasons)


def _interval(share: Mapping[str, float]) -> str:
    return f"The 95% interval is {percent(share['low'])} to {percent(share['high'])}."


def labels(found: Findings) -> Verdict:
    sure = found.suspects[0]["sure_rows"] if found.suspects else 0
    reasons = (
        f"The same text has different labels in places: that alone costs any model "
        f"{counted(found.outvoted, 'row')}."
        if found.outvoted
        else ""
    )
    if found.mistakes and not _beats_guessing(found):
        return Verdict("unsure", "A model that is no better than guessing cannot tell.", reasons)
    if not sure:
        answer = f"None stands out: no other label gets a probability of {SURE} or more."
        return Verdict("good", answer, reasons)
    share = sure / found.evaluation.documents
    answer = (
        f"Check {counted(sure, 'row')} ({percent(share)}), where the model gives another label "
        f"a probability of {SURE} or more."
    )
    return Verdict("act" if share >= _MANY_SUSPECTS else "good", answer, reasons)


def more_data(found: Findings) -> Verdict:
    own, last = found.own, found.curve[-1]
    best = max(found.curve, key=lambda outcome: outcome.accuracy)
    if found.method == "new rows" and best.accuracy - own.accuracy > max(own.noise, _WORTH_DOING):
        return Verdict(
            "act",
            "Yes, these rows would: update the model with them.",
            f"A model of only {best.documents:,} of them gets {percent(best.accuracy)}, where "
            f"this one gets {percent(own.accuracy)}.",
        )
    # Two models of nearly one size say nothing about the slope.
    smaller = [outcome for outcome in found.curve if outcome.documents <= 0.7 * last.documents]
    if not smaller:
        return Verdict("unsure", "There are too few rows to tell.")
    before = smaller[-1]
    gain, doublings = last.accuracy - before.accuracy, math.log2(last.documents / before.documents)
    reasons = (
        f"From {before.documents:,} training rows to {last.documents:,}, accuracy goes from "
        f"{percent(before.accuracy)} to {percent(last.accuracy)}."
    )
    if gain > last.noise and gain / doublings >= _WORTH_DOING:
        # Across a wide gap, the curve may have flattened unseen.
        word = "Yes" if doublings < 1.5 else "Probably"
        answer = f"{word}: each doubling has lately gained {_points(gain / doublings)}."
        return Verdict("act", answer, f"{reasons} Expect less from the next one.")
    if last.noise > _TOO_NOISY or gain / doublings >= _WORTH_DOING:
        return Verdict("unsure", "There are too few rows to tell.", reasons)
    if not _beats_guessing(found):
        return Verdict("unsure", "It has yet to beat guessing, so there is no trend.", reasons)
    answer = f"Not much: each doubling has lately gained {_points(max(gain, 0) / doublings)}."
    return Verdict("good", answer, reasons)


def tool(found: Findings) -> Verdict:
    if found.without_terms >= _MANY_WITHOUT_TERMS * found.evaluation.documents:
        return Verdict(
            "bad",
            f"With these terms, yes: {counted(found.without_terms, 'row')} hold none that it knows.",
            "Try char_ngrams, less pruning or more data, or else a pretrained language model.",
        )
    if not found.rivals:
        return Verdict("unsure", "There are too few rows to tell.")
    return _standing(found, found.rivals)


def _standing(found: Findings, rivals: Rivals) -> Verdict:
    own, svm = rivals.own, rivals.svm
    best = max([own.accuracy, *rivals.alternatives.values()])
    lead, room = (svm or 0) - best, best - own.accuracy
    evaluation, advice = found.evaluation, "" if found.is_tuned else "Try sqlnb.tune first."
    if (
        max(best - own.noise, (svm or 0) - own.noise, evaluation.accuracy_low)
        <= evaluation.baseline
    ):
        return Verdict("bad", "Nothing that was tried is clearly more accurate than guessing.")
    if own.documents < _FAIR_SHARE * found.own.documents:
        return Verdict(
            "unsure",
            f"Unclear: its rivals learned from {counted(own.documents, 'row')}, and it did from "
            f"{found.own.documents:,}.",
            f"More rows can change which kind of model leads. {advice}".strip(),
        )
    if lead > max(own.noise, _WORTH_SWITCHING):
        answer = f"Perhaps: a linear SVM is {_points(lead)} ahead of the best Naive Bayes tried."
        gap = f"It is {_points(lead + room)} ahead of this model's options." if room else ""
        return Verdict("act", answer, f"{gap} {advice}".strip())
    if room > max(own.noise, _WORTH_DOING):
        answer = f"Its options are the first thing to change: others gain {_points(room)}."
        return Verdict("act", answer, "sqlnb.tune searches more of them.")
    if found.model.settings.options.traits.is_solved:
        return Verdict("good", "This model is a linear SVM, and Naive Bayes does not beat it.")
    if svm is None:
        return Verdict("unsure", "It beats guessing, but no other kind of model was tried.")
    if lead > _WORTH_SWITCHING:
        return Verdict("unsure", f"A linear SVM is {_points(lead)} ahead, which may be chance.")
    if own.noise > _TOO_NOISY:
        return Verdict("unsure", "There is no sign of it, but the rows are too few to be sure.")
    if lead <= 0:
        return Verdict("good", "No: a linear SVM does no better on the same rows.")
    return Verdict("good", f"No: a linear SVM is only {_points(lead)} ahead on the same rows.")


def _beats_guessing(found: Findings) -> bool:
    return found.evaluation.accuracy_low > found.evaluation.baseline


def _recalls(found: Findings) -> list[float]:
    """Where one class is nearly everything, accuracy hides what a model does for the others."""
    return [row["recall"] for row in found.figures.classes.values() if row["support"]]


def _points(difference: float) -> str:
    return f"{100 * difference:.1f} points"


def _quoted(text: str) -> str:
    return f"“{shortened(text, 48)}”"


# By the name of their section.
QUESTIONS = {
    "quality": ("How good is it, against the baseline?", quality),
    "confusion": ("Which classes get confused, and because of which words?", confusion),
    "threshold": ("Which threshold should I use?", threshold),
    "labels": ("Which labels look wrong?", labels),
    "more_data": ("Would more data help?", more_data),
    "tool": ("Is Naive Bayes the wrong tool here?", tool),
}
