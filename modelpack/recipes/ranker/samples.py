"""Types documents through the engine, and keeps each set of candidates with the word that came."""

import random
import sys
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice
from typing import NamedTuple

import numpy as np
import regex

from foreword.engine.candidates import Query
from foreword.engine.context import extended
from foreword.engine.dictionary import Dictionary
from foreword.engine.engine import Engine
from foreword.engine.features import SHARED_FEATURES, WORD_FEATURES, Features
from foreword.engine.pipeline import Pipeline
from foreword.memory.lexicon import Floats
from foreword.neural.scorer import ModelScorer
from foreword.text.cursor import Cursor, cursor_at
from foreword.text.document import Document
from foreword.text.positions import Position
from foreword.text.prose import extract
from foreword.text.syntax import Syntax
from foreword.workspace import resources
from foreword_pack.reader import ENGLISH_PACK, Pack
from foreword_pack.tokens import WORD, fold

_MOST_WORDS_OF_A_DOCUMENT = 2000
# A document is written from its start, or revised: each line is then retyped whole, or gap by gap.
_SHARE_WITH_TEXT_BELOW, _SHARE_OF_LINES_WITH_GAPS = 0.4, 0.8
_GAP_LENGTHS = range(1, 13)  # in words; most are short
_WORD_OR_TERM = regex.compile(rf"{WORD.pattern}(?:[._]{WORD.pattern})*")
# Most keys are saved at a word's first letters.
_SHARE_OF_PREFIXES = (1.0, 0.8, 0.5, 0.3)
_SHARE_OF_LONGER_PREFIXES = 0.15
_SHARE_OF_PHRASE_STEPS = 0.4
_PROBE_TEXTS = (
    "Dr. Quillamund left the grey harbour. She left the NHS a well-worn map.\n\nThe Grey Harbour Map",
    "We asked Quillamund: “Where is the harbour?” She left.",
)


class Sample(NamedTuple):
    features: Features
    answer: int  # the index of a candidate; the last one means none of them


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
    engine = Engine([pack], resources.word_rules(pack.rules))
    if model:
        engine.scorer = scorer = ModelScorer(model, engine.dictionary, partial(print, file=sys.stderr))
    order = chance.sample(range(len(texts)), len(texts))
    for index in order if with_notes else ():
        engine.memory.learn(index, extract(texts[index], Syntax.PLAIN))
    for index in order:
        engine.memory.forget(index)
        below = chance.random() < _SHARE_WITH_TEXT_BELOW
        places = _places(texts[index], below, chance)
        for cursor, word, rest in islice(places, min(words, _MOST_WORDS_OF_A_DOCUMENT)):
            words -= 1
            yield from _type_word(engine.at(cursor), engine.dictionary, word, rest, chance)
        if with_notes:
            engine.memory.learn(index, extract(texts[index], Syntax.PLAIN))
    if model:
        scorer.link.close()


def probe() -> Floats:
    """Features from a fixed text. A ranker's file keeps them, so that a test notices when they change."""
    with Pack.open(ENGLISH_PACK) as pack:
        samples = type_workspace(pack, _PROBE_TEXTS, 100, random.Random(0), with_notes=True, model=None)
        rows = np.array(
            [np.concatenate([of_words[answer], shared]) for (of_words, shared), answer in samples]
        )
    # A share depends on which of two tied words made the cut, and that can differ between machines.
    return rows[:, [not name.startswith("share_of") for name in (*WORD_FEATURES, *SHARED_FEATURES)]]


def _places(text: str, with_text_below: bool, chance: random.Random) -> Iterator[tuple[Cursor, str, str]]:
    """The cursor before each word, the word, and what is yet to be typed after it."""
    lines = text.split("\n")
    document = Document(text if with_text_below else "\n" * len(lines), Syntax.PLAIN)
    for row, line in enumerate(lines):

        def retype(typed: str, kept: str = "", row: int = row) -> Position:
            document.replace(Position(row, 0), Position(row, len(document.line(row))), typed + kept)
            return Position(row, len(typed))

        words, gap_end = list(_WORD_OR_TERM.finditer(line)), 0
        is_revised = with_text_below and chance.random() < _SHARE_OF_LINES_WITH_GAPS
        for index, word in enumerate(words):
            if is_revised and word.start() >= gap_end:
                (length,) = chance.choices(_GAP_LENGTHS, [length**-2 for length in _GAP_LENGTHS])
                gap_end = words[index : index + length][-1].end()
            end = gap_end or len(line)
            if cursor := cursor_at(document, retype(line[: word.start()], line[end:])):
                yield cursor, word[0], line[word.end() : end]
        retype(line)


def _type_word(
    pipeline: Pipeline, dictionary: Dictionary, word: str, rest: str, chance: random.Random
) -> Iterator[Sample]:
    for typed in range(len(word) + 1):
        share = _SHARE_OF_PREFIXES[typed] if typed < len(_SHARE_OF_PREFIXES) else _SHARE_OF_LONGER_PREFIXES
        if chance.random() < share and not word[:typed].isdigit():
            yield _sample(pipeline, dictionary, Query(pipeline.context, word[:typed]), word)
    word_id = dictionary.lexicon.ids.get(fold(word))
    if word_id is not None and chance.random() < _SHARE_OF_PHRASE_STEPS:
        following = _WORD_OR_TERM.match(rest, 1) if rest.startswith(" ") else None
        query = Query(extended(pipeline.context, [word_id], f"{word} ", dictionary), "", is_spaced=False)
        yield _sample(pipeline, dictionary, query, following[0] if following else "")


def _sample(pipeline: Pipeline, dictionary: Dictionary, query: Query, word: str) -> Sample:
    candidates, features = pipeline.guesser.features(query)
    offered = [dictionary.lexicon.words[word_id] for word_id in candidates.ids.tolist()]
    # The first part of "well-known" or "Alice's" is of use too.
    useful = (fold(word), fold(word).partition("-")[0], fold(word).removesuffix("'s"))
    return Sample(features, next((offered.index(w) for w in useful if w in offered), len(offered) - 1))
