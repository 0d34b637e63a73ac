import pytest
from pytest import approx

from foreword_pack.build.corpus import Corpus
from foreword_pack.build.words import WordLimits, choose_vocabulary
from foreword_pack.tokens import BREAK, is_word


def vocabulary_of(text, **limits):
    return choose_vocabulary(Corpus([text]), WordLimits(**limits))


@pytest.mark.parametrize(
    ("limits", "words"),
    [
        ({}, "four one three two"),
        ({"min_count": 3}, "four three"),
        ({"size": 1}, "four"),
        ({"coverage": 0.7}, "four three"),
        ({"coverage": 0.71}, "four three two"),
        ({"excluded": ["FOUR"], "size": 2}, "three two"),
        ({"fixed": ["One", "five"]}, "five one"),
    ],
)
def test_limits_on_the_vocabulary(limits, words):
    vocabulary = vocabulary_of("one, two two, three three three, four four four four.", **limits)
    assert list(filter(is_word, vocabulary.words)) == words.split()
    assert vocabulary.frequencies.sum() == approx(1)


@pytest.mark.parametrize(
    ("text", "form"),
    [
        ("We met Bob in New York.", "York"),
        ("The end. The end. We saw the end.", "the"),
        ("GitHub is down.", "GitHub"),
        ("I think so.", "I"),
        ("I’m here.", "I'm"),
        ("We use the API daily.", "API"),
        ("It is VERY BAD today. It is VERY BAD today. It is bad.", "bad"),
        (f"The Art of Baking {BREAK} More About Baking {BREAK} We like baking bread.", "baking"),
        ('She said, "Never again." He said: Never again. It never ends.', "never"),
        ("1) Mix them. 2) Mix again. Now mix.", "mix"),
        ("Wir sehen das Haus im Garten.", "Haus"),
    ],
)
def test_a_word_is_written_as_where_the_writer_had_the_choice(text, form):
    assert form in vocabulary_of(text).forms


def test_capital_shares_leave_out_the_starts_of_sentences():
    vocabulary = vocabulary_of("May we? We came in May, and may stay, and may not, or may.")
    assert vocabulary.capital_shares[vocabulary.id("may")] == 0.25


def test_a_pair_has_its_own_case(pack_of):
    pack = pack_of("We toured the United States today. " * 3 + "It has many states. " * 4)
    united, many, states = pack.vocabulary.ids(["united", "many", "states"]).tolist()
    assert pack.form_after(united, states) == "States"
    assert pack.form_after(many, states) == "states"
