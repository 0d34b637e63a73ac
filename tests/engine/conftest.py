"""The engine alone, on a tiny pack and with no ranker: no settings, files or threads."""

import pytest

from foreword.engine.engine import Engine
from foreword.text.cursor import cursor_at
from foreword.text.document import Document
from foreword.text.prose import extract
from foreword.text.syntax import Syntax
from foreword.workspace.resources import word_rules
from foreword_pack.build import build_pack
from foreword_pack.reader import Pack

CORPUS = """
The grey cat sat on the mat. The grey cat sat on the step. A black cat ran to the harbor.
We flew to New York in May. We flew to London. I wouldn't go to London by car, and I wouldn't walk.
We all look forward to it. They look forward to the summer. I look forward to the trip.
It is necessary to ask Dr. Lee. It is a well-known fact. The color of the car is a known fact.
"""


class Bench:
    """In every text, ‸ is the cursor."""

    def __init__(self, pack, notes=(), **rules):
        self.engine = Engine([pack], word_rules(pack.rules, **rules))
        self.dictionary = self.engine.dictionary
        for number, note in enumerate(notes):
            self.engine.memory.learn(number, extract(note, Syntax.MARKDOWN))

    def at(self, text):
        """The pipeline, and the prefix."""
        before, after = text.split("‸")
        cursor = cursor_at(Document(before + after, Syntax.MARKDOWN), Document(before, Syntax.MARKDOWN).end)
        return self.engine.at(cursor), cursor.prefix

    def suggest(self, text):
        pipeline, prefix = self.at(text)
        return [item.text for item in pipeline.menu(prefix, 8)]

    def spell(self, ids):
        return [self.dictionary.lexicon.words[word_id] for word_id in ids]


@pytest.fixture(scope="session")
def pack(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pack")
    build_pack([extract(CORPUS * 3, Syntax.PLAIN)], path := folder / "tiny.sqlite.zst")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(folder))
        opened = Pack.open(path)
    with opened:
        yield opened


@pytest.fixture
def new_bench(pack):
    return lambda **options: Bench(pack, **options)


@pytest.fixture
def bench(new_bench):
    return new_bench()


@pytest.fixture
def suggest(bench):
    return bench.suggest
