"""Candidates, their named features, and their order."""

import io

import numpy as np
import pytest

from foreword.engine.candidates import MOST_CANDIDATES, Candidates, Query
from foreword.engine.features import SHARED_FEATURES, WORD_FEATURES, Features
from foreword.engine.rank import rank
from foreword.engine.ranker import Ranker
from foreword.workspace import resources
from foreword_pack.errors import UserError


def described(bench, text):
    pipeline, prefix = bench.at(text)
    candidates, (of_words, shared) = pipeline.guesser.features(Query(pipeline.context, prefix))
    rows = (dict(zip(WORD_FEATURES, row, strict=True)) for row in of_words.tolist())
    by_word = dict(zip(bench.spell(candidates.ids), rows, strict=True))
    return by_word, dict(zip(SHARED_FEATURES, shared.tolist(), strict=True))


def test_the_candidates_are_the_best_that_fit_and_one_entry_for_the_rest(bench):
    assert set(described(bench, "The ca‸")[0]) == {"car", "cat", "<gap>"}
    assert len(described(bench, "And ‸")[0]) <= MOST_CANDIDATES + 1


def test_each_feature_holds_what_its_name_says(new_bench):
    bench = new_bench(notes=["We saw the carillon there."])
    words, shared = described(bench, "I like the car. I like the car‸")
    car, carillon = words["car"], words["carillon"]
    assert (car["length"], car["is_known"], car["is_typed_whole"]) == (3, 1, 1)
    assert (carillon["length"], carillon["is_known"], carillon["is_typed_whole"]) == (8, 0, 0)
    assert car["share_of_document_after_3"] > carillon["share_of_document_after_3"] == 0
    assert carillon["share_of_archive_after_1"] > car["share_of_archive_after_1"] == 0
    assert (shared["letters_typed"], shared["typed_small"], shared["starts_sentence"]) == (3, 1, 0)


def test_a_ranker_corrects_the_blend():
    shares = np.array([0.5, 0.25, 0.25], np.float32)
    candidates = Candidates(np.array([7, 8, 0]), shares, np.zeros(3, np.float32), 1.0, 0.0)
    features = Features(np.stack([np.log(shares), [0, 1, 0]], axis=1), np.zeros(1))
    one = np.ones((1, 1))
    likes_the_second = Ranker(np.array([[0.0], [1.0]]), one, np.zeros(1), one, np.zeros(1), np.log([5]))
    assert [guess[:2] for guess in rank(candidates, features, None).best(2)] == [
        (pytest.approx(0.5), 7),
        (pytest.approx(0.25), 8),
    ]
    ranking = rank(candidates, features, likes_the_second)
    assert (ranking.best(1)[0][:2], ranking.rest) == ((pytest.approx(0.625), 8), pytest.approx(0.125))


@pytest.mark.parametrize("kind", resources.FEATURE_NAMES)
def test_a_ranker_that_was_fitted_on_other_features_is_refused(kind):
    stored = dict(np.load(str(resources.RANKER_FILES[0])))
    np.savez(file := io.BytesIO(), **stored | {kind: stored[kind][::-1]})
    with pytest.raises(UserError, match="Refit"):
        resources.decode_ranker(file.getvalue())
