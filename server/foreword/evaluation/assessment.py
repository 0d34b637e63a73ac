"""Everything that `foreword eval` finds out about one pack."""

from dataclasses import dataclass
from pathlib import Path

from foreword.evaluation.answers import answer, longest_matches
from foreword.evaluation.questions import HeldOut
from foreword.evaluation.scores import Scores
from foreword.evaluation.typist import Typing
from foreword_pack.build.arrays import Floats, Ints
from foreword_pack.build.load import load_pack

LONGEST_LIST = 50


@dataclass(frozen=True)
class OrderUse:
    order: int
    answered: float  # the share of words for which it was the highest order to know the context
    top_1: float | None  # among those
    held_word: float  # the share of words for which it was the highest order to hold the word as well


@dataclass(frozen=True)
class Assessment:
    pack: str
    smoothing: str
    bytes: int
    ngrams: list[int]  # of each order
    scores: Scores
    accuracy_by_list_length: list[float]  # from 1 up
    orders: list[OrderUse]
    typing: Typing | None = None  # takes the whole engine, and is measured apart


def assess(name: str, path: Path, text: HeldOut) -> Assessment:
    model, info = load_pack(path)
    questions = text.questions(model.vocabulary, model.order)
    answers = answer(model, questions)
    knowing, listing = longest_matches(model, questions.ngrams[questions.is_word])
    listing *= questions.is_known[questions.is_word]
    return Assessment(
        pack=name,
        smoothing=info.smoothing,
        bytes=path.stat().st_size,
        ngrams=info.ngrams,
        scores=Scores.of(answers, normalized=info.normalized),
        accuracy_by_list_length=[float(answers.hits(n).mean()) for n in range(1, LONGEST_LIST + 1)],
        orders=[_use(order, knowing, listing, answers.hits(1)) for order in range(1, model.order + 1)],
    )


def _use(order: int, knowing: Ints, listing: Ints, hits: Floats) -> OrderUse:
    answered = knowing == order
    top_1 = float(hits[answered].mean()) if answered.any() else None
    return OrderUse(order, float(answered.mean()), top_1, float((listing == order).mean()))
