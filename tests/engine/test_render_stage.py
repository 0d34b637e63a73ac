"""The order of a menu's rows, and what they say."""

from foreword.engine.phrases import Suggestion
from foreword.engine.render import Item, by_worth, distinct, led_by_no_neighbour, with_listed, with_mended

THEY, THEORY, THAW = (
    Suggestion("they", 0.6, (1,)),
    Suggestion("theory", 0.1, (2,)),
    Suggestion("thaw", 0.01, (3,)),
)


def test_a_word_that_adds_one_letter_must_be_far_likelier_to_lead():
    assert by_worth([THEY, THEORY], "the") == [THEORY, THEY]
    assert by_worth([THEY, THEORY], "t") == [THEY, THEORY]


def test_exact_words_share_what_mended_ones_leave():
    mended = Suggestion("three", 0.75, (4,))
    assert with_mended([THEY], [mended]) == [THEY._replace(probability=0.15), mended]


def test_a_neighbour_of_the_cursor_gives_up_the_lead_and_never_stands_alone():
    assert led_by_no_neighbour([THEY, THEORY, THAW], {1}) == [THEORY, THEY, THAW]
    assert led_by_no_neighbour([THEY], {1}) == []


def test_only_the_likeliest_listed_phrase_is_moved_up():
    rows = [THEY, THEORY, THAW]
    one, other = Suggestion("thanks again", 0.002, (9,)), Suggestion("thanks a lot", 0.001, (9,))
    assert with_listed(rows, [other, one]) == [THEY, THEORY, one, THAW, other]


def test_a_text_stands_once_in_its_first_place():
    assert distinct([THEY, THAW, THEY._replace(probability=0.1)]) == [THEY, THAW]


def test_an_item_tells_the_context_that_it_has_followed(bench):
    pipeline, prefix = bench.at("One grey cat ‸")
    contexts = {item.text: item.context for item in pipeline.menu(prefix, 24)}
    assert (contexts["sat"], contexts["ran"], contexts["the"]) == ("grey cat", "cat", "")


def test_its_detail_gives_its_probability():
    assert Item("sat", 0.42, "grey cat").detail == "42% after “grey cat”"
    assert Item("sat", 0.001, "").detail == "<1%"
