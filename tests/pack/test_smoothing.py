"""Each method against its formula, worked out by hand on this text:

<s> a b <s> a b <s> a c <s> b c <s>

Twelve tokens are predicted: a and b 3 times each, c twice and <s> 4 times. With <unk> and <num>, V is 6.
"""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

from foreword_pack.build.prune import prune_by_count, prune_by_worth
from foreword_pack.build.smoothing import Interpolated, Katz, KneserNey, Laplace, StupidBackoff
from foreword_pack.tokens import BREAK

TEXT = f" {BREAK} ".join(["a b", "a b", "a c", "b c"])


def test_kneser_ney(counts_of, after):
    model = KneserNey().estimate(counts_of(TEXT, 3))
    # Too few n-grams to estimate discounts from, so they are 0.5, 1 and 1.5.
    # Different words before a: 1, b: 2, c: 2, <s>: 2. That makes 7, and the discounts free 3.5.
    b = (2 - 1) / 7 + 3.5 / 7 / 6
    b_after_a = (1 - 0.5) / 2 + (0.5 + 0.5) / 2 * b
    assert after(model, "")["b"] == approx(b)
    assert after(model, "a")["b"] == approx(b_after_a)
    assert after(model, "<s> a")["b"] == approx((2 - 1) / 3 + (1 + 0.5) / 3 * b_after_a)
    assert after(model, "<s>")["b"] == approx((1 - 0.5) / 4 + (1.5 + 0.5) / 4 * b)  # nothing precedes <s>


def test_kneser_ney_estimates_its_discounts(counts_of, after, babble):
    words = babble(1, sentences=60, words=100).replace(".", "").split()
    seen = Counter([*words, "<s>"])
    n = Counter(seen.values())
    y = n[1] / (n[1] + 2 * n[2])
    discounts = {k: k - (k + 1) * y * n[k + 1] / n[k] for k in (1, 2, 3)}
    unigram = after(KneserNey().estimate(counts_of(" ".join(words), 1)), "")
    for word, count in seen.items():
        assert unigram[word] - unigram["<unk>"] == approx((count - discounts[min(count, 3)]) / seen.total())


def test_katz(counts_of, after):
    model = Katz(discounts=(0.5, 0.25)).estimate(counts_of(TEXT, 3))
    # The two unseen words share half a count, so b and c leave 7.5 of 12.5 to the others.
    a_after_a = (2 * 0.5 / 3) * 3 / 7.5
    assert after(model, "a")["b"] == approx((2 - 0.5) / 3)
    assert after(model, "a")["a"] == approx(a_after_a)
    assert after(model, "<s> a")["c"] == approx((1 - 0.25) / 3)
    assert after(model, "<s> a")["a"] == approx((2 * 0.25 / 3) * a_after_a / (2 * 0.5 / 3))


def test_katz_takes_what_its_discount_wipes_out_as_unseen(counts_of, after):
    counts, method = counts_of(TEXT, 2), Katz(discounts=(1.5,))
    assert method.wiped_out(counts) == 3
    assert after(method.estimate(counts), "a")["c"] == approx((1 - 0.5 / 3) * 2 / 9.5)


def test_stupid_backoff(counts_of, after):
    model = StupidBackoff(factor=0.4).estimate(counts_of(TEXT, 3))
    assert after(model, "<s> a")["b"] == approx(2 / 3)
    assert after(model, "a b")["c"] == approx(0.4 * 1 / 3)
    assert after(model, "a b")["a"] == approx(0.4 * 0.4 * 3 / 12.5)
    assert not model.normalized


def test_interpolated(counts_of, after):
    model = Interpolated(weights=(0.9, 0.6, 0.5)).estimate(counts_of(TEXT, 3))
    c = 0.9 * 2 / 12 + 0.1 / 6
    assert after(model, "a b")["c"] == approx(0.5 * 0 + 0.5 * (0.6 * 1 / 3 + 0.4 * c))
    assert after(model, "c a")["c"] == approx(0.6 * 1 / 3 + 0.4 * c)


def test_interpolated_trusts_long_contexts_as_far_as_the_held_out_text_bears_out(counts_of, babble):
    counts = counts_of(babble(1), 3)
    on_itself, on_new_text = (Interpolated(held_out=[babble(seed)]).fit(counts) for seed in (1, 2))
    assert on_itself[2] > 0.9
    assert on_new_text[2] < 0.2
    assert Interpolated().fit(counts)[1:] == approx(on_new_text[1:], abs=0.1)


def test_laplace(counts_of, after):
    model = Laplace(delta=1).estimate(counts_of(TEXT, 3))
    assert after(model, "")["c"] == approx((2 + 1) / (12 + 6))
    assert after(model, "a b")["<s>"] == approx((2 + 1) / (2 + 6))
    assert after(model, "c a")["b"] == approx((2 + 1) / (3 + 6))  # an unseen context
    assert sum(after(model, "a")[word] for word in ("a", "<s>", "<unk>", "<num>")) == approx(4 / (3 + 6))


tokens = st.sampled_from(["a", "b", "c", "d", "1", "x_y", BREAK])


@pytest.mark.parametrize(
    "method", [KneserNey(), Katz(), Katz((0.1, 2.9)), Interpolated(), Laplace(0.5)], ids=str
)
@settings(derandomize=True, deadline=None, max_examples=40)
@given(
    text=st.lists(tokens, max_size=80),
    order=st.integers(1, 5),
    min_counts=st.lists(st.integers(1, 3), min_size=1, max_size=4),
    threshold=st.sampled_from([-1, 0.001, 0.02]),
)
def test_every_context_sums_to_one_even_after_pruning(
    counts_of, after, method, text, order, min_counts, threshold
):
    counts = counts_of(" ".join(["a", *text]), order)
    whole = method.estimate(counts).in_memory()
    pruned = prune_by_worth(prune_by_count(whole, counts, min_counts), threshold).in_memory()
    words = ["<s>", "a", *({"1": "<num>", BREAK: "<s>"}.get(token, token) for token in text[:12])]
    for model in (whole, pruned):
        for end in range(len(words) + 1):
            probabilities = after(model, " ".join(words[:end][-4:])).values()
            assert sum(probabilities) == approx(1)
            assert min(probabilities) > 0
