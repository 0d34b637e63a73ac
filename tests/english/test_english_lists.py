"""The default rules, which are English."""

import pytest

from foreword_pack.rules import DEFAULT_RULES

PROFANITY, SPELLINGS = DEFAULT_RULES.profanity, dict(DEFAULT_RULES.spellings)


def test_profanity_is_listed_with_its_inflections_and_compounds():
    assert {"shit", "shitty", "bullshitting", "fucked", "motherfuckers", "assholes", "faggots"} <= PROFANITY


def test_innocent_words_are_not_profanity():
    innocent = (
        "class assess scunthorpe cocktail cockpit dickens gay sex kill screw shiitake niggle snigger hell"
    )
    assert PROFANITY.isdisjoint(innocent.split())


def test_no_title_ends_a_sentence():
    assert "dr" in DEFAULT_RULES.titles <= DEFAULT_RULES.abbreviations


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
