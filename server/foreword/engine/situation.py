"""What the document says about the next word, whichever words come just before it."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from foreword.engine.tally import Tally
from foreword.engine.typos import Typos
from foreword.engine.vocabulary import FREQUENCY, IS_KNOWN, Vocabulary
from foreword.memory.archive import Archive
from foreword.memory.kinds import looks_like_a_code
from foreword.memory.lexicon import Floats, Ids
from foreword.memory.memory import Passage
from foreword.memory.stream import CAPITAL, CASES, FORCED, LOWER, MIXED, NO_CASE, PARAGRAPH, UPPER
from foreword_pack.tokens import fold

LONGEST_CONTEXT = 6
RECENCIES = (20, 150, 1000)  # in tokens: how far away a use of a word counts half

# What each way of writing a word adds to its uses with capitals, and to all its uses.
CASE_EVIDENCE = np.zeros((CASES, 2), np.float32)
CASE_EVIDENCE[LOWER] = 0, 1
CASE_EVIDENCE[[CAPITAL, UPPER, MIXED]] = 1, 1
CASE_EVIDENCE[[CAPITAL + FORCED, UPPER + FORCED]] = 0.02, 0.025

_SHORTEST_SECRET = 6  # "H264" needs only one sentence
_TYPED_ON_PURPOSE = 5  # letters
_TITLES = ("mr", "mrs", "ms", "dr", "prof")
_WEIGHT_OF_EARLIER_PARAGRAPHS = 2.0  # in words
_WEIGHT_OF_A_NAME = 0.2  # it says little about the language around it
_FREQUENCY_IN_AN_UNKNOWN_LANGUAGE = 3e-5


class Situation:
    def __init__(self, passage: Passage, archive: Archive, vocabulary: Vocabulary, typos: Typos) -> None:
        vocabulary.update()
        self.passage, self.archive, self.vocabulary = passage, archive, vocabulary
        self.lexicon, self.size = vocabulary.lexicon, len(vocabulary.lexicon)
        (ids, cases), cursor = passage.stream, passage.cursor
        self.context: list[int] = passage.recent.ids[-LONGEST_CONTEXT:].tolist()
        self.archive_counts = archive.counts()

        self.tally = tally = Tally(ids, self.size)
        self.case_counts = tally.count_by(cases, CASES)
        distances = np.abs(np.arange(-cursor, len(ids) - cursor, dtype=np.float64))
        self.uses = np.empty((tally.size, 2 + len(RECENCIES)), np.float32)  # count, recencies, last use
        self.uses[:, 0] = tally.sum()
        for column, half_life in enumerate(RECENCIES, 1):
            self.uses[:, column] = tally.sum(1 / (1 + np.square(distances / half_life)))
        self.uses[:, -1] = 0
        self.uses[tally.rows[:cursor], -1] = 1 / distances[:cursor]
        self.uses[tally.row_of[self.lexicon.gap]] = 0

        self.pack_weights, self.foreignness = self._weigh_languages(*passage.recent)
        self.source_weights = self._weigh_sources(passage.recent.ids[passage.recent.cases < NO_CASE])
        self.respellings = self._respellings()
        self._typos, self._verdicts = typos, dict[int, bool]()

    @property
    def is_foreign(self) -> bool:
        """Whether the paragraph is in a language that no pack knows."""
        return self.foreignness > 0.5

    def follows_title(self, context: Sequence[int]) -> bool:
        """Whether a name must come next, as after "Dr."."""
        words = self.lexicon.words
        return len(context) > 1 and words[context[-1]] == "." and words[context[-2]] in _TITLES

    def counts(self, ids: Ids) -> Floats:
        """How often the writer has used each word, here or elsewhere."""
        counts: Floats = self.uses[self.tally.row_of.take(ids), 0] + self.archive_counts.take(ids)
        return counts

    def id_of(self, word: str) -> int:
        """That of UNKNOWN also for a word that lingers in the lexicon from deleted text."""
        word_id = self.lexicon.ids.get(word, self.lexicon.unknown)
        is_there = self.vocabulary.traits.item(word_id, IS_KNOWN) or self._uses_of(word_id)
        return word_id if is_there else self.lexicon.unknown

    def mixed_form(self, word_id: int) -> str | None:
        """The writer's commonest way with a word such as "GitHub"."""
        word = self.lexicon.words[word_id]
        forms = self.passage.mixed_forms(word) + self.archive.mixed_forms(word)
        return min(forms, key=lambda form: (-forms[form], form), default=None)

    def withholds(self, word_id: int, prefix: str) -> bool:
        """Whether a word has yet to earn its place: it may be a typo or a secret, or could embarrass."""
        if self.vocabulary.is_delicate.item(word_id) and not self._uses_of(word_id):
            return not _is_all_but_typed(self.lexicon.words[word_id], prefix)
        if word_id not in self._verdicts:
            is_doubtful = self._uses_of(word_id) <= 1 and not self.vocabulary.traits.item(word_id, IS_KNOWN)
            row = self.tally.row_of.item(word_id)
            self._verdicts[word_id] = is_doubtful and (
                (not row and self._may_be_a_secret(word_id)) or self._resembles_common_word(word_id, row)
            )
        return self._verdicts[word_id]

    def _uses_of(self, word_id: int) -> float:
        return float(self.uses.item(self.tally.row_of.item(word_id), 0) + self.archive_counts.item(word_id))

    def _may_be_a_secret(self, word_id: int) -> bool:
        word = self.lexicon.words[word_id]
        return len(word) >= _SHORTEST_SECRET and looks_like_a_code(
            self.mixed_form(word_id) or word, self.lexicon
        )

    def _resembles_common_word(self, word_id: int, row: int) -> bool:
        word = self.lexicon.words[word_id]
        if not word.replace("'", "").isalpha():
            return False
        cases = (self.case_counts[row] + self.archive.case_counts()[word_id]).tolist()
        is_name = bool(cases[CAPITAL] or cases[UPPER] or cases[MIXED])
        of_known_word = not self.is_foreign and self._typos.of_known_word(word, is_name)
        return of_known_word or self._typos.of_own_word(word, is_name, self.counts)

    def _weigh_languages(self, ids: Ids, cases: NDArray[np.uint8]) -> tuple[Floats, float]:
        """Each pack's share of the paragraph's words, and the share of no pack."""
        starts = (cases == PARAGRAPH).nonzero()[0]
        is_word = cases < NO_CASE
        earlier = np.count_nonzero(is_word[: starts[-1]]) if len(starts) else 0
        ids, cases = ids[is_word], cases[is_word]
        is_name = (cases > LOWER) & (cases < FORCED)
        votes = np.where(is_name, np.float32(_WEIGHT_OF_A_NAME), np.float32(1))
        votes[:earlier] *= _WEIGHT_OF_EARLIER_PARAGRAPHS / max(earlier, _WEIGHT_OF_EARLIER_PARAGRAPHS)
        frequencies = self.vocabulary.packs.frequencies
        likelihoods = np.full((len(frequencies) + 1, len(ids)), _FREQUENCY_IN_AN_UNKNOWN_LANGUAGE, np.float32)
        likelihoods[:-1] = frequencies.take(ids, axis=1, mode="clip") * (ids < self.lexicon.known)
        prior = np.full(len(likelihoods), 0.05, np.float32)
        prior[0] = 1.4
        shares = _mixture(likelihoods, votes, prior)
        return self.vocabulary.packs.weights(shares[:-1]), shares.item(-1)

    def _weigh_sources(self, words: Ids) -> Floats:
        """How well the packs, the rest of this document and the archive each account for the latest words."""
        likelihoods = np.empty((3, len(words)), np.float32)
        likelihoods[0] = self.vocabulary.traits[words, FREQUENCY] + 1e-7
        other_uses = np.maximum(self.uses[self.tally.row_of.take(words), 0] - 1, 0)
        likelihoods[1] = other_uses / (len(self.tally.rows) + 50)
        likelihoods[2] = self.archive_counts.take(words) / (self.archive.size + 50)
        prior = np.array([6, 2, 3 if self.archive.size else 0], np.float32)
        return _mixture(likelihoods, np.ones(len(words), np.float32), prior)

    def _respellings(self) -> tuple[Ids, Ids] | None:
        """The words of the spelling that the writer does not use, and their twins in the other."""
        us, uk = self.vocabulary.spellings
        rows = self.tally.row_of.take(self.vocabulary.spellings)
        in_us, in_uk = self.uses[:, 0].take(rows).sum(axis=1)
        if in_us == in_uk:
            in_us, in_uk = self.archive_counts.take(self.vocabulary.spellings).sum(axis=1)
        if in_us == in_uk:
            return None
        wrong, right, wrong_rows = (us, uk, rows[0]) if in_uk > in_us else (uk, us, rows[1])
        unused = wrong_rows == 0  # Oxford spelling has "colour" beside "organize"
        return wrong[unused], right[unused]


def _is_all_but_typed(word: str, prefix: str) -> bool:
    return len(prefix) >= max(_TYPED_ON_PURPOSE, 0.8 * len(word)) and word.startswith(fold(prefix))


def _mixture(likelihoods: Floats, votes: Floats, prior: Floats) -> Floats:
    """The weights under which a mixture of the rows best explains the columns, by two rounds of EM."""
    weights = np.ones(len(likelihoods), np.float32)
    for _ in range(2):
        weights = weights * (likelihoods @ (votes / (weights @ likelihoods))) + prior
    shares: Floats = weights / weights.sum()
    return shares
