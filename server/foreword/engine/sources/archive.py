import math
from typing import NamedTuple

from foreword.engine.context import Context
from foreword.engine.sources import OWN_UNIGRAMS, UNWRITTEN_TOKENS, Evidence
from foreword.memory.archive import Contents
from foreword.memory.lexicon import Floats


class ArchiveSource(NamedTuple):
    """The writer's files, their other open documents, and the far parts of this one."""

    archive: Contents
    share: float  # of the latest words that it explains

    def consult(self, context: Context, blend: Floats) -> Evidence:
        counts, size = self.archive.counts, self.archive.size
        if size:
            blend += counts * (OWN_UNIGRAMS * self.share / (size + UNWRITTEN_TOKENS))
        summary = {"archive_size": math.log1p(size), "archive_share": self.share}
        return Evidence(
            lambda ids: {"archive": counts.take(ids)}, summary, self.archive.matches(context.tokens)
        )
