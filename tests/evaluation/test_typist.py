from foreword.evaluation.typist import fewest_keys, follow_ghosts, openings
from foreword_pack.tokens import BREAK


def keys(text, menus):
    return fewest_keys(text, [menus.get(place, []) for place in range(len(text))])


def test_without_offers_every_key_is_typed():
    assert keys("good morning", {}) == 12


def test_the_nth_item_costs_n_keys():
    assert keys("good morning", {5: ["night", "luck", "morning"]}) == 5 + 3


def test_a_letter_more_is_typed_when_that_is_cheaper():
    assert keys("good morning", {5: ["a", "b", "c", "morning"], 6: ["orning"]}) == 5 + 1 + 1


def test_a_phrase_is_taken_whole():
    assert keys("thank you very much", {6: ["you", "you very much"]}) == 6 + 2


def test_part_of_a_word_or_the_wrong_case_is_of_no_use():
    assert keys("good morning", {5: ["morn", "Morning"]}) == 12


def ghost_tally(text, ghosts):
    return follow_ghosts(text, [ghosts.get(place, "") for place in range(len(text))])


def test_ghost_text_that_is_right_costs_a_look_and_one_key():
    assert ghost_tally("good morning", {6: "orning", 7: "rning"}) == (6 + 1, 1, 0)


def test_wrong_ghost_text_costs_one_look_while_it_is_typed_through():
    assert ghost_tally("good morning", {5: "mortar", 6: "ortar", 7: "rtar", 8: "sel"}) == (12, 2, 2)


def test_the_sample_has_as_many_words_as_asked_for():
    texts = list(openings(["word " * 800] * 5, 1200, seed=0))
    assert [len(text.split()) for text in texts] == [500, 500, 200]


def test_prose_is_typed_as_paragraphs():
    assert list(openings([f"{BREAK} One\ntwo. {BREAK} {BREAK} Three", BREAK], 9, seed=0)) == [
        "One two.\n\nThree"
    ]


def test_an_accented_letter_is_one_key_however_it_was_saved():
    assert list(openings(["cafe\u0301"], 9, seed=0)) == ["caf\u00e9"]
