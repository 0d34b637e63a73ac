"""Types documents through the engine, and keeps each set of candidates with the word that came."""

import random
import sys
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice
from typing import NamedTuple

from foreword.engine.candidates import Candidates, find_candidates
from foreword.engine.engine import Engine
from foreword.engine.predictor import Path, Predictor
from foreword.engine.situation import Situation
from foreword.neural.scorer import ModelScorer
from foreword.text.cursor import Cursor, cursor_at
from foreword.text.document import Document
from foreword.text.positions import Position
from foreword.text.prose import extract
from foreword.text.syntax import Syntax
from foreword.workspace import resources
from foreword_pack.reader import Pack
from foreword_pack.tokens import WORD, fold

_MOST_WORDS_OF_A_DOCUMENT = 2000
_SHARE_WITH_TEXT_BELOW = 0.15
# Most keys are saved at a word's first letters.
_SHARE_OF_PREFIXES = (1.0, 0.8, 0.5, 0.3)
_SHARE_OF_LONGER_PREFIXES = 0.15
_SHARE_OF_PHRASE_STEPS = 0.4


class Sample(NamedTuple):
    candidates: Candidates
    answer: int  # its index; the last one means none of them


def type_workspace(
    pack: Pack,
    texts: Sequence[str],
    words: int,
    chance: random.Random,
    *,
    with_notes: bool,
    model: str | None,
) -> Iterator[Sample]:
    """Samples from about so many words of some documents. The others are the writer's notes, if wanted."""
    engine = Engine([pack], resources.word_rules())
    if model:
        engine.scorer = scorer = ModelScorer(model, engine.vocabulary, partial(print, file=sys.stderr))
    order = chance.sample(range(len(texts)), len(texts))
    for index in order if with_notes else ():
        engine.memory.learn(index, extract(texts[index], Syntax.PLAIN))
    for index in order:
        engine.memory.forget(index)
        below = chance.random() < _SHARE_WITH_TEXT_BELOW
        for cursor, word, rest in islice(_places(texts[index], below), min(words, _MOST_WORDS_OF_A_DOCUMENT)):
            words -= 1
            yield from _type_word(engine.predictor(cursor), word, rest, chance)
        if with_notes:
            engine.memory.learn(index, extract(texts[index], Syntax.PLAIN))
    if model:
        scorer.link.close()


def _places(text: str, with_text_below: bool) -> Iterator[tuple[Cursor, str, str]]:
    """The cursor before each word, the word, and what follows it."""
    lines = text.split("\n")
    document = Document(text if with_text_below else "\n" * len(lines), Syntax.PLAIN)
    for row, line in enumerate(lines):

        def retype(typed: str, row: int = row) -> Position:
            document.replace(Position(row, 0), Position(row, len(document.line(row))), typed)
            return Position(row, len(typed))

        for word in WORD.finditer(line):
            if cursor := cursor_at(document, retype(line[: word.start()])):
                yield cursor, word[0], line[word.end() :]
        retype(line)


def _type_word(predictor: Predictor, word: str, rest: str, chance: random.Random) -> Iterator[Sample]:
    situation, outlook = predictor.situation, predictor.outlook()
    for typed in range(len(word) + 1):
        share = _SHARE_OF_PREFIXES[typed] if typed < len(_SHARE_OF_PREFIXES) else _SHARE_OF_LONGER_PREFIXES
        if chance.random() < share and not word[:typed].isdigit():
            yield _sample(situation, find_candidates(outlook, word[:typed]), word)
    word_id = situation.lexicon.ids.get(fold(word))
    if word_id is not None and chance.random() < _SHARE_OF_PHRASE_STEPS:
        following = WORD.match(rest, 1) if rest.startswith(" ") else None
        candidates = find_candidates(predictor.outlook(Path((word_id,), f"{word} ")), "", spaced=False)
        yield _sample(situation, candidates, following[0] if following else "")


def _sample(situation: Situation, candidates: Candidates, word: str) -> Sample:
    offered = [situation.lexicon.words[word_id] for word_id in candidates.ids.tolist()]
    # The first part of "well-known" or "Alice's" is of use too.
    useful = (fold(word), fold(word).partition("-")[0], fold(word).removesuffix("'s"))
    return Sample(candidates, next((offered.index(w) for w in useful if w in offered), len(offered) - 1))
