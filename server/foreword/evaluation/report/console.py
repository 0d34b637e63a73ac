"""A page's tables, printed."""

import rich.table
from rich import box
from rich.console import Console

from foreword.evaluation.report.page import Page, Table


def print_page(page: Page) -> None:
    # File names and words are shown as they are, never read as rich's markup.
    console = Console(markup=False, emoji=False, highlight=False)
    if not console.is_terminal:
        console.width = 120
    console.print(page.summary, soft_wrap=True)
    for table in page.parts:
        if isinstance(table, Table):
            console.print(f"\n{table.title}", style="bold")
            console.print(_laid_out(table))
            if table.note:
                console.print(table.note, style="dim", soft_wrap=True)


def _laid_out(table: Table) -> rich.table.Table:
    laid_out = rich.table.Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for index, heading in enumerate(table.header):
        laid_out.add_column(heading, justify="right" if index else "left", overflow="fold")
    for row in table.rows:
        laid_out.add_row(*row)
    return laid_out
