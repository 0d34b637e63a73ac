"""How the writer has used each word, near the cursor and elsewhere."""

import numpy as np

from foreword.engine.tally import Tally
from foreword.memory.archive import Contents
from foreword.memory.lexicon import Floats, Ids
from foreword.memory.memory import Passage
from foreword.memory.stream import CASES, OPENS_LINE


class Usage:
    def __init__(self, passage: Passage, archive: Contents, gap: int) -> None:
        self.passage, self.archive = passage, archive
        self.tally = Tally(passage.stream.ids, len(archive.counts))
        self.counts_by_row = self.tally.sum().astype(np.float32)
        self.counts_by_row[self.tally.row_of[gap]] = 0
        self._cases_by_row = self.tally.count_by(passage.stream.cases % OPENS_LINE, CASES)

    def nearby(self, ids: Ids | int) -> Floats:
        return self.counts_by_row.take(self.tally.row_of.take(ids))

    def anywhere(self, ids: Ids | int) -> Floats:
        counts: Floats = self.nearby(ids) + self.archive.counts.take(ids)
        return counts

    def cases(self, ids: Ids | int) -> Floats:
        """A count for each way of writing, in which a use far from the cursor counts half."""
        near = self._cases_by_row.take(self.tally.row_of.take(ids), axis=0)
        cases: Floats = near + self.archive.case_counts.take(ids, axis=0) * np.float32(0.5)
        return cases

    def mixed_form(self, word: str) -> str | None:
        """The writer's commonest way with a word such as "GitHub"."""
        forms = self.passage.mixed_forms(word)
        forms.update(self.archive.mixed_forms.get(word))
        return min(forms, key=lambda form: (-forms[form], form), default=None)
