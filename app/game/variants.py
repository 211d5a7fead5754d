"""What sets Spoons, Pig and Tongue apart in the rules. Their looks are the page's business."""

from typing import Literal, NamedTuple

VariantName = Literal["spoons", "pig", "tongue"]


class Variant(NamedTuple):
    # Only someone whose hands are free after signalling can go on passing cards.
    leaves_hands_free: bool


VARIANTS: dict[VariantName, Variant] = {
    "spoons": Variant(leaves_hands_free=True),
    "pig": Variant(leaves_hands_free=False),
    "tongue": Variant(leaves_hands_free=True),
}
