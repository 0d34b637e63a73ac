import math
from typing import NamedTuple

from foreword.engine.context import Context
from foreword.engine.sources import UNWRITTEN_TOKENS, Evidence
from foreword.memory.archive import Contents
from foreword.memory.lexicon import Floats


class ArchiveSource(NamedTuple):
    """The writer's files, their other open documents, and the far parts of this one."""

    archive: Contents
    weight: float

    def consult(self, context: Context, blend: Floats) -> Evidence:
        counts, size = self.archive.counts, self.archive.size
        if size:
            blend += counts * (self.weight / (size + UNWRITTEN_TOKENS))
        followers = self.archive.matches(context.tokens)
        return Evidence(
            lambda ids: {"archive": counts.take(ids)}, {"archive_size": math.log1p(size)}, followers
        )
