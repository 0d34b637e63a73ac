"""What release 0.1.0 wrote from `released/text.txt` opens whole."""

from pathlib import Path

import pytest

from foreword_pack.reader import Pack
from foreword_pack.rules import DEFAULT_RULES

RELEASED = Path(__file__).parent / "released"
PACK, COUNTS, EXPORT = (RELEASED / f"0.1.0.{kind}" for kind in ("sqlite.zst", "counts", "arpa"))


@pytest.fixture
def exported(run):
    def export(pack):
        run("export --keep-case -o arpa", str(pack))
        return Path("arpa").read_text()

    return export


def test_a_released_pack_keeps_every_probability(exported):
    assert exported(PACK) == EXPORT.read_text()


def test_a_released_pack_keeps_its_metadata_and_gets_the_default_rules():
    with Pack.open(PACK) as pack:
        assert (pack.info.language, pack.info.licences, pack.rules) == ("en", ["MIT"], DEFAULT_RULES)


def test_released_counts_give_the_pack_that_they_gave(run, exported):
    run("build -o again --min-count 1 --order 3 --from-counts", str(COUNTS))
    assert exported("again") == EXPORT.read_text()
