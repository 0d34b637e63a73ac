import json
from math import log10
from pathlib import Path

import pytest
from pytest import approx

from foreword_pack.build.arpa import export_arpa, import_arpa
from foreword_pack.build.prune import prune_by_worth
from foreword_pack.build.smoothing import KneserNey
from foreword_pack.errors import UserError
from foreword_pack.reader import Pack


def arpa(*orders):
    """ARPA text from lines of (probability, n-gram) or (probability, n-gram, back-off weight)."""
    lines = ["\\data\\", *(f"ngram {order}={len(rows)}" for order, rows in enumerate(orders, 1))]
    for order, rows in enumerate(orders, 1):
        lines += ["", f"\\{order}-grams:"]
        lines += [
            "\t".join([str(log10(p)), ngram, *(str(log10(b)) for b in rest)]) for p, ngram, *rest in rows
        ]
    return "\n".join([*lines, "", "\\end\\", ""])


SMALL = arpa(
    [(1, "<s>", 0.5), (0.2, "</s>"), (0.4, "hot", 0.25), (0.3, "tea"), (0.1, "<unk>")],
    [(0.7, "<s> hot"), (0.825, "hot tea", 0.5)],
    [(0.525, "hot tea </s>")],
)


def test_an_import_keeps_the_numbers_and_backs_off_as_arpa_does(after):
    model = import_arpa([SMALL], "small")
    assert after(model, "<s>")["hot"] == approx(0.7)
    assert after(model, "<s>")["<s>"] == approx(0.5 * 0.2)
    assert after(model, "hot tea")["<s>"] == approx(0.525)
    assert after(model, "tea")["<s>"] == approx(0.2)  # a shorter n-gram that the file lacks
    assert after(model, "hot tea")["hot"] == approx(0.5 * 0.4)
    assert model.normalized


def test_an_import_folds_case_numbers_and_debris(after):
    words = [
        (0.3, "the", 0.5),
        (0.1, "The", 0.5),
        (0.2, "Thames"),
        (0.1, "1999"),
        (0.1, "7"),
        (0.2, "a\u00a0b"),
    ]
    model = import_arpa([arpa(words, [(0.6, "the Thames"), (0.2, "The Thames")])], "cased")
    assert model.vocabulary.forms == ["<num>", "<s>", "<unk>", "Thames", "the"]
    assert after(model, "") == approx({"<num>": 0.2, "<s>": 0, "<unk>": 0.2, "thames": 0.2, "the": 0.4})
    assert after(model, "the")["thames"] == approx(0.75 * 0.6 + 0.25 * 0.2 / 0.6)
    assert sum(after(model, "the").values()) == approx(1)


def test_a_model_in_capitals_teaches_no_case():
    assert "tea" in import_arpa([SMALL.replace("hot", "HOT").replace("tea", "TEA")], "loud").vocabulary.forms


def test_an_export_lists_every_context_even_of_a_pruned_model(counts_of, babble, after):
    model = prune_by_worth(KneserNey().estimate(counts_of(babble(1), 4)), 3e-4)
    text = "".join(export_arpa(model))
    ngrams = {line.split("\t")[1] for line in text.splitlines() if "\t" in line}
    assert all(ngram.rpartition(" ")[0] in ngrams for ngram in ngrams if " " in ngram)
    again = import_arpa([text], "export")
    for context in sorted(ngrams)[::10]:
        context = context.replace("</s>", "<s>")
        assert after(again, context) == approx(after(model, context), rel=1e-4)


@pytest.mark.parametrize("options", ["--order 1", "--order 5", "--smoothing stupid-backoff"])
def test_a_pack_survives_export_and_import(run, babble, options):
    Path("a.txt").write_text(babble(1) + " We saw “old Paris”, in 1999…")
    run(f"build a.txt -o built --min-count 1 {options}")
    run("export built -o model.arpa.gz --keep-case")
    run("import model.arpa.gz -o imported")
    assert run("export imported") == run("export built")
    assert "Paris" in Pack.open(Path("imported")).forms
    assert json.loads(run("info imported --json"))["normalized"] == ("stupid" not in options)


def test_an_import_is_pruned_to_a_budget(run, babble, counts_of):
    text = "".join(export_arpa(KneserNey().estimate(counts_of(babble(1, sentences=1000), 3))))
    run("import - -o p --max-size 3k", stdin=text)
    assert 2500 < Path("p").stat().st_size <= 3000


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("\\data\\", "hello", "no ARPA file"),
        ("\\end\\", "", "cut short"),
        ("ngram 2=2", "ngram 2=1", r"line 15: expected \\3-grams"),
        ("ngram 2=2", "ngram 2=3", "line 17: expected a logarithm and a 2-gram"),
        ("ngram 1=5", "ngram 1=99999999999", "words"),
        ("ngram 3=1", "ngram 3=1\nngram 4=0\nngram 5=0\nngram 6=0", "1 to 5 orders"),
        ("<s> hot", "<s> cold", "line 14: 'cold' is not among the 1-grams"),
        ("\ttea\n", "\thot\n", "'hot' is listed twice"),
        ("0.0\t<s>", "nan\t<s>", "out of range"),
        ("0.0\t<s>", "2.5\t<s>", "out of range"),
        ("0.0\t<s>", "0,0\t<s>", "not a number"),
    ],
)
def test_a_fault_is_reported_with_its_line(old, new, message):
    with pytest.raises(UserError, match=f"bad.arpa, .*{message}"):
        import_arpa([SMALL.replace(old, new)], "bad.arpa")
