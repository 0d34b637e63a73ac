from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest
from pytest import approx

from foreword_pack.build import BuildOptions, build_model
from foreword_pack.build.corpus import Corpus
from foreword_pack.build.load import load_pack
from foreword_pack.build.smoothing import METHODS
from foreword_pack.build.write import write_pack
from foreword_pack.pages import BACKOFFS, PROBABILITIES
from foreword_pack.reader import Pack
from foreword_pack.tokens import tokenize


@pytest.mark.parametrize("method", METHODS)
def test_a_pack_of_many_shards_and_pages_answers_as_its_model(method, babble, after, monkeypatch):
    monkeypatch.setattr("foreword_pack.build.grouping._TOKENS_A_SHARD", 300)
    monkeypatch.setattr("foreword_pack.build.paginate._ENTRIES_A_PAGE", 20)
    options = BuildOptions(smoothing=METHODS[method](), min_ngram_counts=(1, 1, 2))
    model = build_model(Corpus([babble(1, sentences=400, words=60)]), options).in_memory()
    write_pack(model, Path("p"), options)
    pack, (loaded, _) = Pack.open(Path("p")), load_pack(Path("p"))
    tokens = tokenize(babble(2, sentences=6, words=60))
    for start in range(len(tokens)):
        context = " ".join(tokens[start : start + 3])
        assert after(pack, context) == approx(after(model, context), rel=0.15, abs=1e-7)
        assert after(pack, context) == approx(after(loaded, context), rel=1e-5)


@pytest.mark.parametrize("order", [1, 2, 4])
def test_read_backwards_a_pack_gives_the_same_probabilities(order, babble, monkeypatch):
    monkeypatch.setattr("foreword_pack.build.paginate._ENTRIES_A_PAGE", 20)
    monkeypatch.setattr("foreword_pack.backward._PAGES_AT_A_TIME", 3)
    options = BuildOptions(order=order)
    write_pack(build_model(Corpus([babble(1, sentences=200, words=30)]), options), Path("p"), options)
    pack = Pack.open(Path("p"))
    every = range(len(pack.words))
    for word, between in zip(every, reversed(every), strict=True):
        after_one, after_two = (
            [pack.distribution(pack.rows([first, *more]))[word] for first in every]
            for more in ([], [between])
        )
        assert pack.after_each(word) == approx(after_one, rel=1e-5)
        assert pack.after_each(word, between) == approx(after_two, rel=1e-5)
        assert [pack.probability([first, between], word) for first in every] == approx(after_two, rel=1e-5)


def test_there_is_a_row_for_each_length_of_context_that_was_seen(pack_of):
    pack = pack_of("We like green tea. They like green beans.", order=4)
    one, two, three = pack.rows(pack.vocabulary.ids(["<s>", "tea", "like", "green"]).tolist())
    assert [pack.words[word] for word in one.ids] == ["beans", "tea"]
    assert two is not None
    assert three is None
    assert pack.rows([]) == []


def test_ids_that_the_pack_lacks_have_no_rows(pack_of):
    pack = pack_of("We like green tea.")
    assert pack.rows([-1]) == pack.rows([len(pack.words)]) == [None]


def test_a_pack_may_be_used_on_another_thread(pack_of):
    pack = pack_of("We like green tea.")
    with ThreadPoolExecutor() as pool:
        assert pool.submit(pack.rows, [pack.vocabulary.id("green")]).result() != [None]


@pytest.mark.parametrize(
    ("scale", "least", "most", "error"), [(PROBABILITIES, 1e-7, 1, 0.055), (BACKOFFS, 0.01, 100, 0.05)]
)
def test_one_byte_keeps_a_value_to_a_few_percent(scale, least, most, error):
    values = np.geomspace(least, most, 5000)
    assert abs(scale.values[scale.codes(values)] / values - 1).max() < error
