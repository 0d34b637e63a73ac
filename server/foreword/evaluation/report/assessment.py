"""The page of `foreword eval`."""

from collections.abc import Sequence

from rich.filesize import decimal

from foreword.evaluation.assessment import LONGEST_LIST, Assessment
from foreword.evaluation.report.page import Page, Part, Table, percent, score_figures, side_by_side
from foreword.evaluation.report.plots import Bars, Lines

_TABULATED_LISTS = (1, 2, 3, 5, 10, 20, LONGEST_LIST)


def assessment_page(packs: Sequence[Assessment]) -> Page:
    predictions = side_by_side(
        "The next word, from the pack alone",
        {pack.pack: score_figures(pack.scores) for pack in packs},
        "In brackets: 95% intervals. An unknown word is a miss, and is left out of the perplexity.",
    )
    sizes = side_by_side("Size", {pack.pack: _size(pack) for pack in packs})
    parts: list[Part] = [predictions, *_typing(packs), sizes, *_list_lengths(packs), *_orders(packs)]
    return Page("Evaluation", f"Tested on {packs[0].scores.words:,} words.", parts)


def _size(pack: Assessment) -> dict[str, str]:
    return {
        "Smoothing": pack.smoothing,
        "File": decimal(pack.bytes),
        "Vocabulary": f"{pack.ngrams[0]:,}",
        "N-grams": f"{sum(pack.ngrams):,}",
    }


def _typing(packs: Sequence[Assessment]) -> list[Table]:
    columns = {
        pack.pack: {
            "Keys in the sample": f"{typing.keys:,}",
            "Keys saved": percent(typing.keys_saved),
            "Ghost text, net": percent(typing.ghost_net),
            "Ghost text, wrong in 100 words": f"{typing.ghost_wrong:.1f}",
            "A key, median": f"{typing.key_ms_median:.2f} ms",
            "A key, 99th percentile": f"{typing.key_ms_p99:.2f} ms",
        }
        for pack in packs
        if (typing := pack.typing)
    }
    note = (
        "An ideal typist with a menu of five, whose nth item costs n keys. People save fewer. "
        "Net: the keys that ghost text alone saves, less one for each look."
    )
    return [side_by_side("Typing, with the whole engine", columns, note)] if columns else []


def _list_lengths(packs: Sequence[Assessment]) -> tuple[Lines, Table]:
    curves = {pack.pack: pack.accuracy_by_list_length for pack in packs}
    plot = Lines(
        "Accuracy against list length",
        "Words in the list",
        "Lists that hold the next word, %",
        range(1, LONGEST_LIST + 1),
        {name: [100 * share for share in curve] for name, curve in curves.items()},
    )
    rows = [[name, *(percent(curve[n - 1]) for n in _TABULATED_LISTS)] for name, curve in curves.items()]
    return plot, Table("Accuracy at some list lengths", ["", *map(str, _TABULATED_LISTS)], rows)


def _orders(packs: Sequence[Assessment]) -> tuple[Bars, Table]:
    highest = max(len(pack.orders) for pack in packs)
    plot = Bars(
        "Orders used",
        "Words for which it was the highest order to know the context, %",
        [f"{order}-gram" for order in range(1, highest + 1)],
        {
            pack.pack: [100 * use.answered for use in pack.orders] + [0] * (highest - len(pack.orders))
            for pack in packs
        },
    )
    rows = [
        [pack.pack, str(use.order), *map(percent, (use.answered, use.top_1, use.held_word))]
        for pack in packs
        for use in pack.orders
    ]
    note = (
        "The highest order that knew the context answered. The last column is the highest that had the word."
    )
    return plot, Table(
        "Which order answered", ["", "Order", "Answered", "Its top-1", "Held the word"], rows, note
    )
