"""Room codes: five letters that spell nothing."""

import re
import unicodedata
from random import Random

LENGTH = 5
# Without vowels or Y a code spells nothing, and in our typeface a Q passes for an O.
ALPHABET = "BCDFGHJKLMNPRSTVWXZ"
# This is what rude words in English and Spanish come to without their vowels.
_RUDE = re.compile(
    "F[CK][CK]|FK|FX|FVC|PHK|SHT|CNT|KNT|DCK|DK|CCK|CKS|PSS|PNS|TWT|TTS|WNK|BTCH|SLT|WHR|JZZ|SX"
    "|NGG|NGR|FGG|FGT|KK|NZ|HTLR|SS$|RTRD|RP[DST]|WTF|STF|GTF|MLF|BJ|XXX|PRN|CLT|SCK|DMN|CRP"
    "|PT[MS]|MRD|JDR|HDP|PNDJ|CBRN|CHNG|VRG|MRCN|PLL|CTM|ZRR"
)
_TYPED = re.compile(rf"[\W_]*((?:[A-Z][\s\-‐-―]*){{{LENGTH}}})(?![A-Z0-9])")


def draw(rng: Random) -> str:
    while True:
        code = "".join(rng.choices(ALPHABET, k=LENGTH))
        if not _RUDE.search(code):
            return code


def is_code(text: str) -> bool:
    return len(text) == LENGTH and text.isascii() and text.isalpha() and text.isupper()


def read(typed: str) -> str | None:
    """Finds the code in what someone typed, or in a link that a chat app has roughed up."""
    visible = "".join(c for c in typed[:200] if unicodedata.category(c) != "Cf")
    found = _TYPED.match(unicodedata.normalize("NFKC", visible).upper())
    return re.sub("[^A-Z]", "", found[1]) if found else None
