"""The page of `foreword corpus`."""

from foreword.evaluation.census import Census, OrderCensus
from foreword.evaluation.report.page import Page, Part, Table, number, percent
from foreword.evaluation.report.plots import Bars, Lines

_PLOTTED_WORDS = 20


def census_page(census: Census) -> Page:
    sizes = {
        "Files": census.files,
        "Lines of prose": census.lines,
        "Sentences": census.sentences,
        "Words": census.words,
        "Vocabulary": census.vocabulary,
        **{f"Words that cover {share}%": words for share, words in census.words_to_cover.items()},
    }
    parts: list[Part] = [
        Table("Size", ["", "Count"], [[label, number(size)] for label, size in sizes.items()]),
        _orders(census),
        *_plots(census),
        *(_commonest(order) for order in census.orders if order.commonest),
    ]
    return Page("Corpus", f"{census.words:,} words, {census.vocabulary:,} of them different.", parts)


def _orders(census: Census) -> Table:
    rows = [
        [
            _name(order),
            *map(number, (order.total, order.distinct, order.singletons)),
            percent(order.singleton_share),
        ]
        for order in census.orders
    ]
    note = "Runs of words with no punctuation between them. A singleton occurs once."
    return Table("N-grams", ["", "All", "Different", "Singletons", "Their share"], rows, note)


def _plots(census: Census) -> tuple[Lines, Lines, Bars]:
    ranks = [rank.rank for rank in census.ranks]
    coverages, counts = [100 * rank.coverage for rank in census.ranks], [rank.count for rank in census.ranks]
    words = dict(list(census.orders[0].commonest.items())[:_PLOTTED_WORDS])
    return (
        Lines("Coverage", "The commonest words", "Text covered, %", ranks, {"": coverages}, log_x=True),
        Lines("Frequencies", "A word's rank", "Its uses", ranks, {"": counts}, log_x=True, log_y=True),
        Bars("The commonest words", "Uses", list(words), {"": list(words.values())}),
    )


def _commonest(order: OrderCensus) -> Table:
    rows = [[ngram, number(uses), f"{uses / order.total:.2%}"] for ngram, uses in order.commonest.items()]
    return Table(f"The commonest {_name(order)}", ["", "Uses", "Share"], rows)


def _name(order: OrderCensus) -> str:
    return f"{order.order}-grams"
