"""Phrases, slips and languages."""

import pytest

from foreword.text.syntax import Syntax

NOTES = " ".join(
    f"{start} the mean time between failures{end}"
    for start, end in [("We track", "."), ("Raise", " first."), ("Plot", " by month."), ("Is", " rising?")]
)
GERMAN = (
    "Wir sind heute mit dem Fahrrad in die Stadt gefahren. Ich habe keine Zeit. Das Wetter ist schön. " * 3
)


def test_ghost_text_runs_on_while_it_stays_likely(english):
    assert english.ghost(f"{NOTES} Please report the mean ti‸") == "time between failures"


def test_the_menu_holds_the_phrase_and_its_first_word(english):
    assert {"time between failures", "time"} <= set(english.menu(f"{NOTES} Please report the mean ti‸")[:3])


def test_a_finished_word_is_offered_with_the_next(english):
    assert english.menu("We all look forward‸")[0].startswith("forward to")


def test_no_item_stands_twice(english):
    for text in ("The ‸", "A well-k‸", "In the‸", "US‸"):
        assert len(menu := english.menu(text)) == len(set(menu))


@pytest.mark.parametrize("typed", ["necce", "nesess", "necs", "ncees", "mecess"])
def test_one_slip_is_forgiven(english, typed):
    assert "necessary" in english.words(f"It will not be {typed}‸")[:5]


def test_a_typo_made_once_does_not_hide_the_word_that_was_meant(english):
    assert "received" in english.words("I recieved it. They recie‸")


@pytest.mark.parametrize(
    ("typed", "word"),
    [("adn", "and"), ("wsa", "was"), ("dissapoi", "disappointed"), ("embarasin", "embarrassing")],
)
def test_so_is_one_in_a_short_word_and_two_in_a_long_one(english, typed, word):
    assert word in english.words(f"It all seemed so {typed}‸")[:3]


@pytest.mark.parametrize("typed", ["teachers'", "‘good’", "'quite'", "floor3", "half-", "thing_"])
def test_no_item_drops_a_mark_or_a_digit_that_was_typed(english, typed):
    assert all(typed.lstrip("‘'") in item for item in english.menu(f"It was the {typed}‸"))


def test_a_slip_stands_below_a_good_exact_match(english):
    assert english.words("Mr Thierault came. We met Mr Thier‸")[0] == "Thierault"


def test_own_words_complete_in_an_unknown_language(english):
    assert english.words(f"{GERMAN} Mein Fahr‸")[0] == "Fahrrad"
    assert english.words("Η θάλασσα είναι ήρεμη. Βλέπω τη θάλ‸")[0] == "θάλασσα"


def test_the_paragraphs_language_picks_the_pack(new_writer, pack_of):
    writer = new_writer(packs=("en", pack_of(GERMAN)))
    english = "We spent the whole of the afternoon in the garden, and then we went for a walk."
    assert writer.words(f"{english}\n\nIch habe keine ‸")[0] == "Zeit"
    assert writer.words(f"{GERMAN}\n\nThank you very ‸")[0] == "much"


def test_a_small_pack_of_ones_own_works(new_writer, pack_of):
    writer = new_writer(
        packs=(pack_of("The quick brown fox jumps. The quick brown dog sleeps. A quick nap."),)
    )
    assert writer.words("The quick ‸", Syntax.PLAIN)[0] == "brown"
