from itertools import chain

import numpy as np
import pytest

from foreword.evaluation.answers import answer
from foreword.evaluation.folds import hold_out
from foreword.evaluation.grid import PARAMETERS, Grid
from foreword.evaluation.questions import HeldOut
from foreword.evaluation.scores import Scores
from foreword.evaluation.split import deal
from foreword_pack.build import BuildOptions, build_model
from foreword_pack.build.corpus import Corpus
from foreword_pack.build.folds import FoldCounts
from foreword_pack.build.smoothing import Interpolated, Katz, Laplace, StupidBackoff
from foreword_pack.build.words import WordLimits, choose_vocabulary

QUICK = "--folds 3 --predictions 40"


@pytest.fixture(autouse=True)
def texts(folder, stories):
    folder("texts", stories(8))


@pytest.mark.parametrize("method", [Katz((0.5, 1.5)), StupidBackoff(), Interpolated((0.9, 0.5)), Laplace()])
def test_a_fold_scores_as_a_model_built_from_the_others_does(stories, method):
    folds = [stories(2, seed) for seed in range(3)]
    vocabulary = choose_vocabulary(Corpus(chain(*folds)), WordLimits())
    fold = hold_out(FoldCounts(folds, vocabulary, 3), 0, 1000, np.random.default_rng(0))
    quick = Scores.of(answer(method.estimate(fold.counts), fold.questions), normalized=True)

    model = build_model(Corpus(chain(*folds[1:])), BuildOptions(order=3, smoothing=method))
    plain = Scores.of(answer(model, HeldOut(folds[0]).questions(model.vocabulary, 3)), normalized=True)
    assert quick.unknown_rate == plain.unknown_rate > 0
    assert quick.top[3].share == pytest.approx(plain.top[3].share)
    # The fold's own words stay in the vocabulary, whose size is part of some formulas.
    assert quick.perplexity == pytest.approx(plain.perplexity, rel=0.02)


def test_files_stay_whole():
    files = [[f"Start {name}", f"End {name}"] for name in "abcdef"]
    parts, unit = deal(files, 3, seed=0)
    assert unit == "file"
    assert sorted(part[start : start + 2] for part in parts for start in (0, 2)) == files


def test_a_single_text_is_split_between_paragraphs(run, stories):
    found = run(f"tune - {QUICK} --try 0.5 --json", stdin="\n\n".join(stories(8)))
    assert found["split_by"] == "block"
    assert found["training_words"] + found["test"]["words"] == 8 * 62


def test_the_default_grid_is_katzs_two_discounts():
    discounts = [tenths / 10 for tenths in range(1, 30, 2)]
    assert Grid.parse("katz", 3).axes == {"bigram discount": discounts, "trigram discount": discounts}


def test_the_best_setting_comes_first_and_each_had_the_same_predictions(run):
    found = run(f"tune texts {QUICK} --try 0.001,0.7 --json")
    assert [trial["point"] for trial in found["trials"]] == [[0.7], [0.001]]
    assert {trial["scores"]["words"] for trial in found["trials"]} == {3 * 40}


def test_the_final_test_is_of_the_pack_that_the_printed_options_build(run, folder, stories):
    folder("untouched", stories(2, seed=1))
    found = run(f"tune texts {QUICK} --try 0.2,0.5 --try 1.5 --test untouched --json")
    run(f"pack build texts -o tuned --min-count 1 {found['build_options']}")
    [built] = run("eval untouched --pack tuned --typed-words 0 --json")
    assert found["test"]["perplexity"] == pytest.approx(built["scores"]["perplexity"], rel=0.01)


def test_a_discount_larger_than_a_count_is_reported(run):
    assert "zero or negative" in run(f"tune texts {QUICK} --try 0.5,2.9")
    assert "zero or negative" not in run(f"tune texts {QUICK} --try 0.5,0.9")


@pytest.mark.parametrize("smoothing", PARAMETERS)
def test_every_method_has_a_default_grid(run, smoothing):
    assert f"--smoothing {smoothing} --" in run(f"tune texts {QUICK} --order 2 --smoothing {smoothing}")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("texts --try 1:2", "neither a list"),
        ("texts --try 1:2:0", "neither a list"),
        ("texts --try 2:1:1", "neither a list"),
        ("texts --try nan", "must lie above 0"),
        ("texts --smoothing interpolated --try 1", "below 1"),
        ("texts --try 1 --try 1 --try 1", "Too many --try"),
        ("texts --try 1:1e9:1", "longer steps"),
        ("texts --try 1:200:1 --try 1:200:1", "longer steps"),
        ("texts --smoothing stupid-backoff --by perplexity", "not probabilities"),
        ("texts --test texts/0.txt", "untouched"),
        ("-", "too short"),
    ],
)
def test_bad_input_is_named(run, options, message):
    assert message in run(f"tune {options}", stdin="One paragraph.", fails=True)
