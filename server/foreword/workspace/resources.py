"""The data files that come with Foreword."""

import io
from collections.abc import Sequence
from importlib.resources import files

import numpy as np

from foreword.engine.ranker import Ranker, Rankers
from foreword.engine.vocabulary import WordRules
from foreword_pack.tokens import fold

RANKER_FILES = [files("foreword") / "data" / f"ranker_{name}.npz" for name in Rankers._fields]
_WORD_DATA = files("foreword_pack") / "data"


def load_rankers() -> Rankers:
    return Rankers(*(Ranker(**np.load(io.BytesIO(file.read_bytes()))) for file in RANKER_FILES))


def word_rules(
    added: Sequence[str] = (), blocked: Sequence[str] = (), *, profanity: bool = False
) -> WordRules:
    """A word that the writer added is wanted even if it is rude, unless they blocked it too."""
    rude = set() if profanity else set(_lines("profanity.txt")) - set(map(fold, added))
    delicate = set() if profanity else set(_lines("delicate.txt"))
    spellings = [(us, uk) for us, uk in map(str.split, _lines("spellings.tsv"))]
    return WordRules(added, rude | set(map(fold, blocked)), delicate, spellings)


def _lines(name: str) -> list[str]:
    return (_WORD_DATA / name).read_text(encoding="utf-8").splitlines()
