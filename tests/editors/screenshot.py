"""Films the README's picture in the real VS Code: python -m tests.editors.screenshot FILE"""

import sys
from contextlib import closing
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import sync_playwright

from .vscode import VSCode, launch_browser

NOTES = """\
The lantern room needs new glass before the winter storms.

Mrs Pellingham has sent the drawings of the lantern room.

We will order new glass before the winter storms if the council agrees.

I asked Mrs Pellingham whether the gallery needs paint.
"""
LETTER = "# The lighthouse\n\n"
TYPED = (
    "Mrs Pellingham says that the lantern room needs new glass before the winter storms.\n"
    "Let me know if you have any questions."
)
PLAIN_WINDOW = {
    "breadcrumbs.enabled": False,
    "editor.cursorBlinking": "solid",
    "editor.fontSize": 16,
    "editor.minimap.enabled": False,
    "editor.occurrencesHighlight": "off",
    "window.commandCenter": False,
    "workbench.activityBar.location": "hidden",
}
WINDOW = {"width": 960, "height": 270}
TAB_BAR_AND_TEXT = {"x": 0, "y": 35, "width": WINDOW["width"], "height": 150}
KEY_MS, LOOK_MS, END_MS = 90, 750, 2500

Frame = tuple[Image.Image, int]


def film(vscode: VSCode) -> list[Frame]:
    """Type a letter at a time, and press Tab whenever the grey text is right."""
    frames = []
    rest = TYPED
    while True:
        vscode.settle()
        ghost = vscode.ghost()
        is_right = bool(ghost) and rest.startswith(ghost)
        picture = Image.open(BytesIO(vscode.page.screenshot(clip=TAB_BAR_AND_TEXT))).convert("RGB")
        frames.append((picture, LOOK_MS if is_right else KEY_MS if rest else END_MS))
        if not rest:
            return frames
        if is_right:
            vscode.press("Tab")
        else:
            vscode.type(rest[0])
        rest = rest[len(ghost) if is_right else 1 :]


def save(frames: list[Frame], path: str) -> None:
    """With one palette for all frames, each is stored as its difference from the last."""
    palette = frames[-1][0].quantize(64)
    first, *others = (picture.quantize(palette=palette, dither=Image.Dither.NONE) for picture, _ in frames)
    first.save(path, save_all=True, append_images=others, duration=[ms for _, ms in frames], loop=0)


def main(path: str) -> None:
    with (
        TemporaryDirectory() as folder,
        sync_playwright() as playwright,
        closing(VSCode(Path(folder) / "home", settings=PLAIN_WINDOW)) as vscode,
    ):
        (vscode.workspace / "notes.md").write_text(NOTES)
        vscode.start(launch_browser(playwright), scale=2)
        vscode.run("Toggle Primary Side Bar Visibility")
        vscode.page.set_viewport_size(WINDOW)
        vscode.open("letter.md", LETTER)
        vscode.wait_until_suggesting()
        save(film(vscode), path)


if __name__ == "__main__":
    main(sys.argv[1])
