"""The kinds of model. Each is a row here and a file of that name in sql/weigh/."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True, kw_only=True)
class Traits:
    """What the rest of sqlnb must know about a variant. It has only the abilities that it names."""

    default_prior: str | None = "empirical"
    # What takes the place of an option's own default.
    defaults: Mapping[str, object] = field(default_factory=dict)
    # Its weights come from passes over the documents, and not from their totals alone.
    is_solved: bool = False
    # It sees only which terms occur, not how often.
    is_binary: bool = False
    # A term has a lift in every class, also in those that never saw it.
    shares_lifts: bool = False
    # It takes norm=True.
    can_norm: bool = False
    # It takes unknown="smooth".
    can_smooth: bool = False
    # It has a file in sql/assess/held_out/. Without one it is cross-validated in folds.
    can_leave_one_out: bool = False
    # That file is also right for documents with weights.
    can_leave_weighted_out: bool = False
    # It can set each of several labels against the rest.
    can_multi_label: bool = False
    # There a term's weights are a shared lift and those of the labels that it occurred with.
    rests_share_lifts: bool = False


TRAITS = {
    "multinomial": Traits(
        can_smooth=True,
        can_leave_one_out=True,
        can_leave_weighted_out=True,
        can_multi_label=True,
        rests_share_lifts=True,
    ),
    "complement": Traits(
        default_prior=None,
        shares_lifts=True,
        can_norm=True,
        can_leave_one_out=True,
        can_leave_weighted_out=True,
    ),
    "bernoulli": Traits(is_binary=True, can_leave_one_out=True, can_multi_label=True),
    "nbsvm": Traits(
        is_solved=True,
        can_multi_label=True,
        defaults={
            "alpha": 0.5,
            "tokenizer": "symbols",
            "ngrams": (1, 2),
            "markers": True,
            "char_ngrams": (4, 4),
            "min_df": 2,
            "weighting": "tfidf",
            "sublinear_tf": True,
        },
    ),
}
VARIANTS = tuple(TRAITS)
# The options whose default depends on the variant.
VARYING = {name for traits in TRAITS.values() for name in traits.defaults}


def having(trait: str) -> list[str]:
    return [name for name, traits in TRAITS.items() if getattr(traits, trait)]
