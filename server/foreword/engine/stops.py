"""A full stop may end a sentence or an abbreviation. Where that is in doubt, both readings are kept."""

from typing import NamedTuple

from foreword.engine.dictionary import Dictionary
from foreword.memory.stream import CAPITAL, FORCED, LOWER, NO_CASE, PARAGRAPH, Stream
from foreword_pack.tokens import BOUNDARY, NUMBER, is_number

# The chance that the sentence goes on: after a listed abbreviation, and after a word that could be one.
_AFTER_A_LISTED_WORD, _AFTER_A_SHORT_WORD = 0.9, 0.1
_LONGEST_ABBREVIATION, _RARE = 6, 3e-5
_LOOK_BACK = 30  # tokens


class StopReading(NamedTuple):
    chance: float
    recent: Stream  # the tokens before the cursor, as this reading has them


def readings_of(recent: Stream, dictionary: Dictionary) -> list[StopReading]:
    """The likelier one comes first."""
    lexicon = dictionary.lexicon
    ids, cases = (column.tolist() for column in recent.last(_LOOK_BACK))
    tokens = [BOUNDARY, *(lexicon.words[token] for token in ids[-4:])]
    if not (ends := _tokens_after_the_word(tokens)) and not _is_initials(tokens[-1]):
        return [StopReading(1, recent)]
    if cases[-1] == PARAGRAPH or len(ids) <= ends or cases[-1 - ends] >= NO_CASE:
        return [StopReading(1, recent)]

    word, case, before = tokens[-1 - ends], cases[-1 - ends], tokens[-2 - ends]
    follows_a_number = before == NUMBER or is_number(before)
    without_stop = recent.first(len(recent.ids) - ends)
    ended = Stream.join([without_stop, *(Stream.of(lexicon.intern(t), NO_CASE) for t in (".", BOUNDARY))])
    if word in dictionary.rules.titles:
        uses_capitals = any(LOWER < other < NO_CASE for other in cases)
        if case % FORCED == CAPITAL or not (uses_capitals or follows_a_number):  # "Ms.", and not "20 ms."
            return [StopReading(1, recent)]
    elif tokens[-1] != BOUNDARY:
        return [StopReading(_AFTER_A_LISTED_WORD, recent), StopReading(1 - _AFTER_A_LISTED_WORD, ended)]
    elif len(word) > _LONGEST_ABBREVIATION or not (
        follows_a_number or case == CAPITAL or lexicon.frequency(word) < _RARE
    ):
        return [StopReading(1, recent)]
    # The packs know nothing of what follows such a word's stop, but may of what follows the word.
    return [StopReading(1 - _AFTER_A_SHORT_WORD, ended), StopReading(_AFTER_A_SHORT_WORD, without_stop)]


def _tokens_after_the_word(tokens: list[str]) -> int:
    return 2 if tokens[-2:] == [".", BOUNDARY] else int(tokens[-1] == ".")


def _is_initials(token: str) -> bool:
    return len(token) > 1 and token.endswith(".")
