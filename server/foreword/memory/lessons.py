"""What a text may teach. It has to earn that by reading as prose, which secrets and junk do not.

Prose has a glue word every few words. A recovery phrase has none, and neither has a list of codes.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from foreword.memory.kinds import (
    ACCENTED,
    CODE,
    GLUE,
    GROUP,
    KINDS,
    KNOWN,
    MARK,
    NAME,
    START,
    STOP,
    TITLED,
    UNKNOWN,
)

Kinds = NDArray[np.uint8]
Mask = NDArray[np.bool_]

# In words. A scrap is a heading or a full name.
_LONGEST_SCRAP, _SHORTEST_SENTENCE, _SHORTEST_WITHOUT_STOP = 3, 3, 7
_LEAST_GLUE_SHARE = 0.18
_FOREIGN_SHARE, _FOREIGN_SHARE_WITHOUT_STOP = 0.3, 0.5  # of unknown words among those in small letters


class _Run(NamedTuple):
    """So many words in a row within a sentence, of which only a few may be of another kind."""

    length: int
    exceptions: int = 0


# Runs without glue. A pile may be a term such as "deep neural network models", or a passphrase.
_PILE, _LONG_PILE = _Run(4), _Run(12, exceptions=2)
_UNRELATED, _LONG_UNRELATED = _Run(8), _Run(12, exceptions=1)
_GROUPS = _Run(4, exceptions=1)
_IS_PLAIN_WORD = np.isin(np.arange(KINDS), (KNOWN, UNKNOWN, GROUP, ACCENTED, TITLED))


class Lessons(NamedTuple):
    """For each token."""

    counts: Mask  # as a use of its word
    follows: Mask  # the token before it, in a way that is worth repeating
    is_tentative: Mask  # it follows only if the same pair is written elsewhere too


def lessons_of(kinds: Kinds, opens_line: Mask, *, is_near: bool) -> Lessons:
    """Text that `is_near` the cursor is in view anyway, so its scraps and piles teach too."""
    text = _Sentences(kinds, opens_line)
    is_titled = (kinds == TITLED) | (kinds == NAME)
    is_bare = (kinds != GLUE) & ~text.is_foreign
    # No pack names a foreign sentence's glue words, but its commas and capitals hold it together as well.
    is_bare_in_any_language = (kinds != GLUE) & ~is_titled
    is_bare_in_any_language[1:] &= kinds[:-1] != MARK
    is_bare_in_any_language |= is_bare
    in_groups = text.in_runs(kinds == GROUP, _GROUPS)
    is_unrelated_anywhere = in_groups | text.in_runs(is_bare_in_any_language, _LONG_UNRELATED)
    is_related = ~(is_unrelated_anywhere | text.in_runs(is_bare, _UNRELATED))
    counts = np.where(kinds == CODE, text.is_running & is_related, (kinds != GROUP) | ~in_groups)
    follows = (text.is_prose & is_related) | (kinds == START)
    if is_near:
        return Lessons(counts, follows | text.is_scrap, np.zeros(len(kinds), bool))

    is_name = text.is_scrap & is_titled
    follows[1:] |= is_name[1:] & is_name[:-1]
    # A signature or an address is no prose. It earns its place by being written again.
    in_block = text.is_set_in_lines & ~is_unrelated_anywhere & ~follows
    counts &= is_related | in_block | ~_IS_PLAIN_WORD[kinds]
    counts &= text.is_prose | ((kinds != KNOWN) & (kinds != UNKNOWN) & (kinds != GROUP))
    in_pile = text.in_runs(is_bare, _PILE) | text.in_runs(is_bare, _LONG_PILE)
    return Lessons(counts, follows | in_block, in_pile | in_block | text.is_barely_prose)


class _Sentences:
    """For each token, what kind of sentence it stands in."""

    def __init__(self, kinds: Kinds, opens_line: Mask) -> None:
        numbers = (kinds == START).cumsum()
        uses = np.bincount(numbers * KINDS + kinds, minlength=KINDS * (numbers[-1] + 1)).reshape(-1, KINDS).T
        words, titled, has_stop = uses[:MARK].sum(axis=0), uses[TITLED] + uses[NAME], uses[STOP] > 0
        foreign_share = np.where(has_stop, _FOREIGN_SHARE, _FOREIGN_SHARE_WITHOUT_STOP)
        is_foreign = uses[UNKNOWN] + uses[GROUP] + uses[ACCENTED] > foreign_share * (words - titled)
        holds_together = (uses[GLUE] >= _LEAST_GLUE_SHARE * words) | is_foreign
        is_sentence = (words >= _SHORTEST_SENTENCE) & (has_stop | holds_together)

        self.is_foreign: Mask = is_foreign[numbers]
        self.is_set_in_lines: Mask = (np.bincount(numbers, opens_line) > 0)[numbers]
        self.is_scrap: Mask = (words <= _LONGEST_SCRAP)[numbers]
        self.is_prose: Mask = (is_sentence | has_stop)[numbers]
        self.is_barely_prose: Mask = (~has_stop & np.where(is_foreign, titled == 0, uses[GLUE] == 1))[numbers]
        self.is_running: Mask = (is_sentence & (has_stop | (words >= _SHORTEST_WITHOUT_STOP)))[numbers]
        # Numbers and commas between words make no difference to a run.
        self._places = ((kinds < MARK) | (kinds == START)).nonzero()[0]
        self._ends_runs = kinds[self._places] == START

    def in_runs(self, belongs: Mask, run: _Run) -> Mask:
        covered = np.zeros(len(belongs), bool)
        if np.count_nonzero(belongs) >= run.length - run.exceptions:
            sums = np.where(self._ends_runs, -run.length, belongs[self._places]).cumsum()
            sums[run.length :] -= sums[: -run.length]
            for last in (sums >= run.length - run.exceptions).nonzero()[0].tolist():
                covered[self._places[max(0, last - run.length + 1)] : self._places[last] + 1] = True
        return covered
