"""The two lists that ship beside the pack."""

import pytest

from foreword_pack.reader import ENGLISH_PACK
from foreword_pack.tokens import fold

PROFANITY = set((ENGLISH_PACK.parent / "profanity.txt").read_text(encoding="utf-8").splitlines())
SPELLINGS = dict(
    line.split("\t")
    for line in (ENGLISH_PACK.parent / "spellings.tsv").read_text(encoding="utf-8").splitlines()
)


def test_profanity_is_listed_with_its_inflections_and_compounds():
    assert {"shit", "shitty", "bullshitting", "fucked", "motherfuckers", "assholes", "faggots"} <= PROFANITY


def test_innocent_words_are_not_profanity():
    innocent = (
        "class assess scunthorpe cocktail cockpit dickens gay sex kill screw shiitake niggle snigger hell"
    )
    assert PROFANITY.isdisjoint(innocent.split())


def test_profanity_is_folded():
    assert all(word == fold(word) for word in PROFANITY)


@pytest.mark.parametrize(
    "pair",
    ["colors colours", "organizing organising", "centered centred", "traveled travelled", "defense defence"],
)
def test_spellings_are_paired(pair):
    us, uk = pair.split()
    assert SPELLINGS[us] == uk


@pytest.mark.parametrize(
    "word", ["check", "program", "tire", "meter", "license", "prized", "analyses", "dialogue", "cancellation"]
)
def test_a_word_that_is_right_in_both_countries_has_no_pair(word):
    assert word not in SPELLINGS
    assert word not in SPELLINGS.values()
