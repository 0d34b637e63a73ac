"""What is worth a look."""

from foreword.engine.gate import ghost_among, rows_among
from foreword.engine.phrases import Suggestion


def offers(**probabilities):
    return [Suggestion(text, p, (number,)) for number, (text, p) in enumerate(probabilities.items())]


def test_two_letters_are_not_worth_a_look_however_sure():
    assert ghost_among(offers(much=1.0), "mu", finished=0, look=0.1) is None


def test_a_long_word_at_even_odds_is_and_a_short_one_is_not():
    assert ghost_among(offers(responsibility=0.49), "resp", finished=0, look=1).text == "responsibility"
    assert ghost_among(offers(respect=0.49), "resp", finished=0, look=1) is None


def test_a_finished_word_is_extended_only_if_the_longer_one_is_likelier():
    longer = offers(internationalization=0.45)
    assert ghost_among(longer, "intern", finished=0.5, look=1) is None
    assert ghost_among(longer, "intern", finished=0.4, look=1)


def test_a_phrase_goes_only_as_far_as_it_gains():
    word, phrase = Suggestion("questions", 0.95, (0,)), Suggestion("questions or", 0.56, (0, 1))
    assert ghost_among([word, phrase], "qu", finished=0, look=1) == word


def test_a_menu_opens_for_what_its_rows_save_together_and_has_three_at_most():
    many = offers(station=0.1, standard=0.1, statement=0.1, strategy=0.1)
    assert rows_among(many, "st", finished=0, look=1) == many[:3]
    assert rows_among(many[:1], "st", finished=0, look=1) == []


def test_a_row_adds_more_letters_than_it_takes_keys_to_reach():
    rows = rows_among(offers(station=0.5, star=0.2, stand=0.1), "st", finished=0, look=1)
    assert [row.text for row in rows] == ["station", "stand"]
