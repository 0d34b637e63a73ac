"""Takes the README's picture in the real VS Code: python -m tests.editors.screenshot FILE"""

import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from .vscode import VSCode, launch_browser

LETTER = """\
# The lighthouse

Thank you very much for the drawings of the lantern room. The lantern room
needs new glass before the winter storms, and the gallery needs paint.

We will order new glass before the winter storms if the council agrees.
"""
TYPED = "\nI hope that we can fit the new glass b"
PLAIN_WINDOW = {
    "breadcrumbs.enabled": False,
    "editor.cursorBlinking": "solid",
    "editor.fontSize": 16,
    "editor.minimap.enabled": False,
    "editor.occurrencesHighlight": "off",
    "window.commandCenter": False,
    "workbench.activityBar.location": "hidden",
}


def take(picture: str) -> None:
    with (
        TemporaryDirectory() as folder,
        sync_playwright() as playwright,
        closing(VSCode(Path(folder) / "home", settings=PLAIN_WINDOW)) as vscode,
    ):
        vscode.start(launch_browser(playwright), scale=2)
        vscode.page.set_viewport_size({"width": 1060, "height": 500})
        vscode.run("Toggle Primary Side Bar Visibility")
        vscode.open("letter.md", LETTER)
        vscode.type_until(TYPED, lambda: vscode.ghost() and vscode.menu())
        vscode.page.screenshot(path=picture)


if __name__ == "__main__":
    take(sys.argv[1])
