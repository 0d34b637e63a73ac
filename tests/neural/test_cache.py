"""Whatever a model was asked before, it answers as a fresh one would."""

import numpy as np
import pytest

from foreword.neural.model import LanguageModel
from foreword.neural.network import Network

TEXT = np.random.default_rng(1).integers(1, 64, 3000).tolist()


@pytest.fixture
def model(checkpoint):
    return LanguageModel.load(str(checkpoint))


@pytest.fixture
def afresh(checkpoint):
    return lambda passage: pytest.approx(LanguageModel.load(str(checkpoint)).predict(passage), abs=0.005)


@pytest.fixture
def evaluated(model, monkeypatch):
    """The tokens of each pass."""
    passes, evaluate = [], Network.evaluate

    def recording(network, first_slot, tokens):
        passes.append(tokens)
        return evaluate(network, first_slot, tokens)

    monkeypatch.setattr(Network, "evaluate", recording)
    return passes


@pytest.mark.parametrize(
    "passage",
    [TEXT[:101], TEXT[:100], TEXT[:99], [*TEXT[:50], 7, *TEXT[50:100]], TEXT[500:520], []],
    ids=["typed on", "unchanged", "deleted", "inserted", "another text", "emptied"],
)
def test_an_edit_leaves_no_trace_of_the_old_passage(model, afresh, passage):
    model.predict(TEXT[:100])
    assert model.predict(passage) == afresh(passage)


def test_only_what_follows_an_edit_is_evaluated(model, evaluated):
    model.predict([1, 2, 3, 4, 5])
    model.predict([1, 2, 3, 9, 5])
    assert evaluated[-1] == [9, 5]


def test_a_long_read_can_be_given_up_for_another_passage(model, afresh):
    assert not model.catch_up(TEXT[:500])
    assert model.predict(TEXT[600:610]) == afresh(TEXT[600:610])


def test_a_window_that_slid_answers_like_one_read_in_place(model, checkpoint):
    for end in 700, 1024, 1025:
        after_sliding = model.predict(TEXT[:end])
    other, window = LanguageModel.load(str(checkpoint)), TEXT[1025 - 896 : 1025]
    other.predict(window[:700])
    assert after_sliding == pytest.approx(other.predict(window), abs=0.005)


def test_typing_on_reads_each_token_once_wherever_the_passage_is_cut(model, evaluated):
    model.predict(TEXT[:1200])
    evaluated.clear()
    for end in range(1210, 3001, 10):
        model.predict(TEXT[end - 1200 : end])
    assert [token for tokens in evaluated for token in tokens] == TEXT[1200:]


def test_rival_branches_are_judged_as_if_each_stood_alone(model, afresh):
    passage, branches, ending = TEXT[:40], [[3], [4, 5], [3, 6, 7]], [8, 9]
    chances = model.judge(passage, branches, ending)
    assert model.predict(passage) == afresh(passage)
    alone = [model.predict([*passage, *way])[8] * model.predict([*passage, *way, 8])[9] for way in branches]
    assert chances == pytest.approx(alone, rel=0.1)
