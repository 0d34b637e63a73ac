import random
from pathlib import Path

import numpy as np
import pytest
from click.testing import CliRunner

from foreword.cli import main
from foreword_pack import cache
from foreword_pack.build import BuildOptions, build_pack
from foreword_pack.build.folds import FoldCounts
from foreword_pack.reader import Pack
from foreword_pack.tokens import fold, tokenize
from foreword_pack.vocabulary import RESERVED, Vocabulary


@pytest.fixture(autouse=True)
def own_folders(tmp_path, monkeypatch):
    """Each test works in an empty folder, with an empty cache and scratch folder beside it."""
    for name in ("work", "scratch"):
        (tmp_path / name).mkdir()
    monkeypatch.chdir(tmp_path / "work")
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / "scratch"))
    monkeypatch.setattr(cache, "cache_folder", lambda: tmp_path / "cache")


@pytest.fixture
def pack_of():
    def build(*documents, **options):
        build_pack(documents, Path("test.sqlite.zst"), BuildOptions(**options))
        return Pack.open(Path("test.sqlite.zst"))

    return build


@pytest.fixture(scope="session")
def counts_of():
    def count(text, order):
        vocabulary = Vocabulary.of({*map(fold, tokenize(text)), *RESERVED})
        return FoldCounts([[text]], vocabulary, order).without()

    return count


@pytest.fixture(scope="session")
def after():
    """A model's or a pack's probabilities after some tokens, by word."""

    def distribution(model, context):
        words, ids = model.vocabulary.words, model.vocabulary.ids(context.split()).tolist()
        if isinstance(model, Pack):
            return dict(zip(words, model.distribution(model.rows(ids)).tolist(), strict=True))
        ngrams = np.array([[*ids, word] for word in range(len(words))], np.int32)
        return dict(zip(words, model.probabilities(ngrams).tolist(), strict=True))

    return distribution


@pytest.fixture(scope="session")
def babble():
    """Seeded sentences over a few words, some common and some rare."""

    def text(seed, sentences=200, words=30):
        chance = random.Random(seed)
        names = [first + vowel + last for last in "nmlt" for vowel in "aeiou" for first in "bdfgkpr"][:words]
        weights = [1 / rank for rank in range(1, words + 1)]
        return "\n".join(
            " ".join(chance.choices(names, weights, k=chance.randint(1, 8))) + "." for _ in range(sentences)
        )

    return text


@pytest.fixture
def run():
    """Runs `foreword pack ...` and gives what it printed. It must succeed unless told to fail."""

    def invoke(line, *arguments, fails=False, stdin=None):
        result = CliRunner().invoke(main, ["pack", *line.split(), *arguments], stdin, catch_exceptions=False)
        assert (result.exit_code != 0) == fails, result.output
        return result.output

    return invoke
