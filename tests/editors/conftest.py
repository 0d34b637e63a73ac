from contextlib import ExitStack, closing
from itertools import count

import pytest
from playwright.sync_api import sync_playwright

from .neovim import Neovim
from .vscode import VSCode, launch_browser

_file_numbers = count()


def pytest_collection_modifyitems(items):
    """VS Code goes last: once Playwright has started, pynvim cannot run its own event loop."""
    items.sort(key=lambda item: "vscode" in item.nodeid)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright, closing(launch_browser(playwright)) as browser:
        yield browser


@pytest.fixture
def new_neovim(tmp_path):
    with ExitStack() as editors:
        yield lambda **options: editors.enter_context(closing(Neovim(tmp_path, **options)))


@pytest.fixture
def new_vscode(tmp_path):
    with ExitStack() as editors:
        yield lambda **options: editors.enter_context(closing(VSCode(tmp_path, **options)))


@pytest.fixture(scope="session")
def shared_vscode(browser, tmp_path_factory):
    """VS Code is slow to start, so the tests that need no special set-up take turns in one window."""
    with closing(VSCode(tmp_path_factory.mktemp("vscode"))) as editor:
        editor.start(browser)
        yield editor


@pytest.fixture
def vscode(shared_vscode):
    yield ready_to_write(shared_vscode)
    shared_vscode.reset()


@pytest.fixture(params=["nvim", "nvim-oldest"])
def neovim(request, new_neovim):
    return ready_to_write(new_neovim(build=request.param))


@pytest.fixture(params=["nvim", "nvim-oldest", "vscode"])
def editor(request, new_neovim):
    """Each editor with its default settings, in an empty Markdown file."""
    if request.param == "vscode":
        return request.getfixturevalue("vscode")
    return ready_to_write(new_neovim(build=request.param))


def ready_to_write(editor):
    editor.open(f"draft-{next(_file_numbers)}.md")
    editor.wait_until_suggesting()
    return editor
