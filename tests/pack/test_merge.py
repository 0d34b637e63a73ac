import json
from pathlib import Path

from pytest import approx

from foreword_pack.build.merge import fit_weights, merge
from foreword_pack.build.smoothing import Katz, KneserNey
from foreword_pack.reader import Pack
from foreword_pack.tokens import tokenize

TEA, BEANS = "We like green tea. ", "We grow green beans. "


def test_a_listed_ngram_gets_the_weighted_mean(counts_of, after):
    tea, beans = KneserNey().estimate(counts_of(TEA, 3)), Katz().estimate(counts_of(BEANS, 2))
    merged = merge([tea, beans], [3, 1])
    assert after(merged, "green")["beans"] == approx(0.25 * after(beans, "green")["beans"])
    assert after(merged, "green tea")["."] == approx(after(tea, "green tea")["."])  # only one knows "tea"


def test_every_context_of_a_merged_model_sums_to_one(counts_of, after, babble):
    models = [KneserNey().estimate(counts_of(babble(order, words=10 * order), order)) for order in (1, 2, 4)]
    merged, tokens = merge(models, [1, 2, 3]), tokenize(babble(5, sentences=10))
    for start in range(len(tokens)):
        assert sum(after(merged, " ".join(tokens[start : start + 3])).values()) == approx(1)


def test_fitted_weights_follow_the_held_out_text(counts_of):
    models = [KneserNey().estimate(counts_of(text * 50, 3)) for text in (TEA, BEANS)]
    assert fit_weights(models, [TEA * 30 + BEANS * 10]) == approx([0.75, 0.25], abs=0.02)


def test_merged_packs_keep_their_case_and_credits(run):
    Path("tea.txt").write_text("We like tea from Assam.")
    Path("beans.txt").write_text(BEANS)
    run("build tea.txt -o tea --min-count 1 --language en --licence MIT")
    run("build beans.txt -o beans --min-count 1 --licence CC0")
    assert "Weights: " in run("merge tea beans -o both --held-out tea.txt")
    assert {"Assam", "beans"} <= set(Pack.open(Path("both")).forms)
    info = json.loads(run("info both --json"))
    assert (info["language"], info["licences"]) == ("en", ["MIT", "CC0"])


def test_what_cannot_be_merged_is_refused(run):
    run("build - -o scores --smoothing stupid-backoff", stdin=TEA * 2)
    assert "no probabilities" in run("merge scores scores -o both", fails=True)
    assert "one number for each" in run("merge scores scores -o both --weights 1", fails=True)
    assert "Cannot read the pack absent" in run("merge absent -o both", fails=True)
