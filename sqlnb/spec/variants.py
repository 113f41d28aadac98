"""The variants of Naive Bayes. Each is a row here and a file of that name in sql/weigh/."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Traits:
    """What the rest of sqlnb must know about a variant. It has only the abilities that it names."""

    default_prior: str | None = "empirical"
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


TRAITS = {
    "multinomial": Traits(can_smooth=True, can_leave_one_out=True, can_leave_weighted_out=True),
    "complement": Traits(
        default_prior=None,
        shares_lifts=True,
        can_norm=True,
        can_leave_one_out=True,
        can_leave_weighted_out=True,
    ),
    "bernoulli": Traits(is_binary=True, can_leave_one_out=True),
}
VARIANTS = tuple(TRAITS)


def having(trait: str) -> list[str]:
    return [name for name, traits in TRAITS.items() if getattr(traits, trait)]
