import numpy as np
import pytest

from foreword.evaluation.answers import answer
from foreword.evaluation.questions import HeldOut
from foreword.evaluation.scores import Accuracy, Scores
from foreword_pack.build import BuildOptions, build_model
from foreword_pack.build.corpus import Corpus
from foreword_pack.build.smoothing import METHODS, Katz, Laplace


def ask(training, test, **options):
    model = build_model(Corpus(training), BuildOptions(**options)).in_memory()
    questions = HeldOut(test).questions(model.vocabulary, model.order)
    return model, questions, answer(model, questions)


@pytest.mark.parametrize("min_count", [1, 2])
@pytest.mark.parametrize("method", [*(method() for method in METHODS.values()), Katz((2.5, 1.1))], ids=repr)
def test_ranks_are_those_of_the_whole_distribution(stories, method, min_count):
    options = {"order": 3, "smoothing": method, "min_ngram_counts": (min_count,)}
    model, questions, answers = ask(stories(8), stories(1, seed=1), **options)
    for line in np.flatnonzero(questions.is_word & questions.is_known):
        every_word = np.tile(questions.ngrams[line], (len(model.vocabulary), 1))
        every_word[:, -1] = range(len(model.vocabulary))
        distribution = model.probabilities(every_word).astype(np.float32)
        own, offered = distribution[questions.ngrams[line, -1]], distribution[questions.offerable]
        assert (answers.ahead[line], answers.tied[line]) == (sum(offered > own), sum(offered == own))


def test_punctuation_takes_no_place_in_a_list():
    *_, answers = ask(["Wait, wait, wait, wait here."], ["Wait here"], order=2, smoothing=Laplace())
    assert answers.hits(1).tolist() == [1, 1]


def test_words_that_tie_share_the_hit():
    *_, answers = ask(["Go left. Go right."], ["Go left."], order=2)
    assert answers.hits(1).tolist() == [1, 0.5]
    assert answers.hits(2).tolist() == [1, 1]


def test_an_unknown_word_is_a_miss_in_any_list():
    *_, answers = ask(["Go left."], ["Go home."])
    assert answers.hits(50).tolist() == [1, 0]


def test_perplexity_is_over_the_known_tokens():
    # With add-one, each of the 4 tokens seen has 2/10: <unk> and <num> make the vocabulary 6.
    *_, answers = ask(["Go left."], ["Go home. Go left."], order=1, smoothing=Laplace(1))
    scores = Scores.of(answers, normalized=True)
    assert scores.perplexity == pytest.approx(5)
    assert scores.cross_entropy == pytest.approx(np.log2(5))
    assert scores.unknown_rate == 1 / 4


@pytest.mark.parametrize(("hits", "low", "high"), [(0, 0, 0.0370), (50, 0.4038, 0.5962), (100, 0.9630, 1)])
def test_intervals_are_wilsons(hits, low, high):
    accuracy = Accuracy.of(np.arange(100) < hits)
    assert (accuracy.low, accuracy.high) == pytest.approx((low, high), abs=1e-4)
