"""Typing into text that is already there."""

import pytest


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("She bought ‸ umbrella.", "an"),
        ("She bought ‸\numbrella.", "an"),
        ("It was written ‸ a friend of mine.", "by"),
        ("They live in the ‸ States.", "United"),
        ("We had a h‸ time finding it.", "hard"),
    ],
)
def test_the_first_word_leads_into_what_follows(english, text, word):
    assert english.words(text)[0] == word


def test_the_writers_own_text_tells_what_leads_there(english):
    text = "We oiled the brass quadrant. They sold a brass quadrant. Then she found her b‸ quadrant."
    assert english.words(text)[0] == "brass"


@pytest.mark.parametrize("text", ["As soon ‸ as we can.", "As soon a‸ as we can.", "As soon ‸\nas we can."])
def test_the_word_that_follows_never_leads(english, text):
    assert english.words(text)[0] != "as"
    assert english.ghost(text) is None


def test_a_phrase_stops_where_it_meets_what_follows(english):
    text = "We like the mean time between failures. " * 4 + "Plot the mean ti‸ failures."
    assert english.menu(text)[0] == "time between"


@pytest.mark.parametrize("rest", ["\n\numbrella", "\n- umbrella", ")"])
def test_another_block_or_a_closing_bracket_says_nothing_of_the_word(english, rest):
    assert english.words(f"She bought ‸{rest}")[0] != "an"


@pytest.mark.parametrize("text", ["It is nece‸Then go.", "It is nece‸to go.", "The nece‸changes came."])
def test_a_word_typed_in_front_of_another_completes(english, text):
    assert english.words(text)[0] == "necessary"


def test_before_its_first_letter_it_does_so_only_on_request(english):
    assert english.words("She bought ‸umbrella.")[0] == "an"
    assert english.ghost("On the other ‸we know.") is None


@pytest.mark.parametrize(
    "word",
    [
        "nece‸ssary",
        "any‸thing",
        "th‸e",
        "Git‸Hub",
        "impor‸ant",
        "well-‸known",
        "wouldn‸'t",
        "H‸264",
        "Vu‸.js",
        "ma‸_size",
        "well‸-known",
        "unforge‸able",
    ],
)
def test_the_middle_of_a_word_is_silent(english, word):
    assert english.menu(f"It is {word} here.") == []


def test_no_number_leads_before_a_number(english):
    assert english.words("I run Debian 12 at home. We put Debian 12 on it. We use Debian ‸ 12.")[0] != "12"
