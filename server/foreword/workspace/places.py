"""The paths that the settings name. A relative one starts from the first workspace folder."""

import os
from collections.abc import Sequence
from pathlib import Path

from foreword.workspace.settings import ENGLISH, Settings
from foreword_pack.format import ENGLISH_PACK


def pack_paths(settings: Settings, workspace: Sequence[Path]) -> list[Path]:
    paths = (ENGLISH_PACK if name == ENGLISH else _resolve(name, workspace) for name in settings.packs)
    return list(dict.fromkeys(paths))


def notes_folders(settings: Settings, workspace: Sequence[Path]) -> list[Path]:
    return [_resolve(name, workspace) for name in settings.notes]


def _resolve(name: str, workspace: Sequence[Path]) -> Path:
    expanded = os.path.expanduser(name)  # noqa: PTH111 - Path's own raises for an unknown user
    return Path(os.path.realpath(Path(*workspace[:1], expanded)))
