"""What the first stage tells the others."""

import pytest

from foreword.engine.context import extended


@pytest.fixture
def context(bench):
    return lambda text: bench.at(text)[0].context


def test_the_context_is_the_end_of_the_sentence(bench, context):
    assert bench.spell(context("It ran. The grey c‸").tokens) == ["<s>", "the", "grey"]
    assert bench.spell(context("The grey cat sat on the old mat and ‸").tokens) == [
        "sat",
        "on",
        "the",
        "old",
        "mat",
        "and",
    ]


def test_it_holds_words_that_teach_nothing(bench, context):
    assert bench.spell(context("- cat mat step car ‸").tokens)[-2:] == ["step", "car"]


def test_a_longer_context_leaves_the_first_as_it_was(bench, context):
    first = context("Ask ‸")
    longer = extended(
        first, [bench.dictionary.lexicon.ids[token] for token in ("dr", ".")], "Dr. ", bench.dictionary
    )
    assert (first.follows_title, longer.follows_title) == (False, True)
    assert bench.spell(first.tokens) == ["<s>", "ask"]


def test_it_knows_the_word_after_the_cursor(bench, context):
    assert bench.spell([context("The ‸ cat sat.").following]) == ["cat"]
    assert context("The ‸, then").following is None


def test_a_paragraph_of_unknown_words_is_foreign_and_the_next_one_starts_afresh(context):
    foreign = "Eilen satoi koko päivän, joten emme päässeet ulos "
    assert context(f"{foreign}‸").language.is_foreign
    assert not context(f"{foreign}\n\nWe all look forward to the ‸").language.is_foreign


@pytest.mark.parametrize(
    ("text", "habits"),
    [
        ("the cat ‸", set()),
        ("He said, “‸", {"opens_sentence", "curls_apostrophes"}),
        ("The cat sat. ‸", {"opens_sentence", "mends_first_letter"}),
        ("the cat sat. ‸", {"opens_sentence"}),
        ("THE GREY ‸", {"is_shouting"}),
    ],
)
def test_the_style_in_force(context, text, habits):
    assert {name for name, holds in context(text).style._asdict().items() if holds} == habits
