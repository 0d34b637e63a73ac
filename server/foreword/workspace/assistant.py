"""The engine, joined to the writer's settings, documents, folders and word lists. It knows no protocol."""

import os
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from foreword.engine.engine import Engine
from foreword.engine.offers import Offers
from foreword.engine.packs import DamagedPack
from foreword.engine.suggestions import Suggestion
from foreword.engine.vocabulary import WordRules
from foreword.text.cursor import Cursor
from foreword.text.document import Document
from foreword.workspace import resources
from foreword.workspace.folders import Folders, Progress
from foreword.workspace.open_documents import OpenDocuments
from foreword.workspace.places import notes_folders, pack_paths
from foreword.workspace.settings import ENGLISH, LOOK_COSTS, Settings
from foreword.workspace.word_lists import WordLists
from foreword.workspace.worker import Worker
from foreword_pack.errors import UserError
from foreword_pack.reader import ENGLISH_PACK, Pack

if TYPE_CHECKING:
    from foreword.neural.scorer import ModelScorer

MENU_SIZE = 8
_LOADING = "Loading the language model"
Answer = TypeVar("Answer")


class Item(NamedTuple):
    text: str  # in place of the prefix
    probability: float
    context: str  # the words before the cursor that it has been seen to follow

    @property
    def detail(self) -> str:
        share = f"{self.probability:.0%}" if self.probability >= 0.005 else "<1%"
        return f"{share} after “{self.context}”" if self.context else share


class Assistant:
    def __init__(
        self,
        settings: Settings,
        workspace: Sequence[Path],
        worker: Worker,
        complain: Callable[[str], None],
        progress: Progress = lambda *_: None,
        patience_s: float | None = None,
        lists: WordLists | None = None,
    ) -> None:
        """`patience_s` is how long one question may wait for the language model."""
        self._patience_s = patience_s
        self._scorer: ModelScorer | None = None
        self._model: str | None = None
        self._worker, self._complain, self._progress = worker, complain, progress
        self._lists = lists or WordLists()
        self._open: dict[Document, Path | None] = {}
        self._pack_paths: list[Path] | None = None
        self.packs: list[Pack] = []
        self.configure(settings, workspace)

    def configure(self, settings: Settings, workspace: Sequence[Path]) -> None:
        self._settings = settings
        notes = notes_folders(settings, workspace)
        for folder in notes:
            if not os.path.isdir(folder):  # noqa: PTH112 - never raises
                self._complain(f"The notes folder {folder} does not exist. Correct the setting `notes`.")
        self._roots = list(dict.fromkeys([*workspace, *notes]))
        if (paths := pack_paths(settings, workspace)) != self._pack_paths:
            self._pack_paths = paths
            self._start_engine(paths)
        self._apply_settings()

    def open(self, document: Document, path: Path | None = None) -> None:
        self._open[document] = path
        self._documents.add(document, path)
        if path:
            self._folders.opened(path)

    def close(self, document: Document) -> None:
        self._documents.remove(document)
        if path := self._open.pop(document):
            self._folders.closed(path)

    def files_changed(self, paths: Iterable[Path]) -> None:
        self._folders.changed(paths)

    def menu(self, cursor: Cursor, size: int = MENU_SIZE, *, asked: bool = True) -> list[Item]:
        if not asked and cursor.in_columns:
            return []

        def items(offers: Offers) -> list[Item]:
            menu = offers.menu(cursor.prefix, size) if asked else offers.calm_menu(cursor.prefix, self._look)
            contexts = offers.matched_contexts(menu)
            return [
                Item(item.text, item.probability, context)
                for item, context in zip(menu, contexts, strict=True)
            ]

        return self._ask(cursor, items)

    def ghost(self, cursor: Cursor, selected: str | None = None) -> Suggestion | None:
        if cursor.in_columns:
            return None
        return self._ask(cursor, lambda offers: offers.ghost(cursor.prefix, self._look, selected))

    def is_foreign(self, cursor: Cursor) -> bool:
        return self._ask(cursor, lambda offers: offers.is_foreign)

    def in_use(self) -> list[str]:
        """What suggestions are drawn from, in a few lines for the writer."""
        packs = (ENGLISH if pack.path == ENGLISH_PACK else pack.path.name for pack in self.packs)
        lines = [
            f"Packs: {', '.join(packs) or 'none'}",
            f"Words learned: {self._folders.shelf.words:,} from files, besides the open documents",
            f"Language model: {f'{self._model} ({self._scorer.state})' if self._scorer else 'off'}",
        ]
        if left_out := self._folders.left_out:
            lines.append(
                f"Left out, in whole or in part: {left_out:,} {'file' if left_out == 1 else 'files'}. "
                f"The setting `memory` allows {self._settings.memory:,} words."
            )
        return lines

    def stop(self) -> None:
        self._worker.cancel_all()
        self._use_model(None)
        while self.packs:
            self.packs.pop().close()

    def _ask(self, cursor: Cursor, question: Callable[[Offers], Answer]) -> Answer:
        if self._rules_stamp != self._stamp():
            self.engine.set_rules(self._rules())
        self._documents.focus(cursor)
        self._folders.poll()
        if self._scorer:
            self._scorer.allow(self._patience_s)
        try:
            return question(self.engine.offers(cursor))
        except DamagedPack as error:
            self._complain(str(error))
            self._start_engine([pack.path for pack in self.packs if pack is not error.pack])
            self._apply_settings()
            return self._ask(cursor, question)

    def _start_engine(self, paths: list[Path]) -> None:
        self.stop()
        for path in paths:
            try:
                self.packs.append(Pack.open(path))
            except UserError as error:
                self._complain(str(error))
        self.engine = Engine(self.packs, self._rules(), resources.load_rankers())
        self._documents = OpenDocuments(self.engine.memory, self._worker)
        self._folders = Folders(self.engine.memory, self._worker, self._progress)
        for document, document_path in self._open.items():
            self.open(document, document_path)

    def _apply_settings(self) -> None:
        self._look = LOOK_COSTS[self._settings.eagerness]
        self._folders.watch(self._roots, self._settings.memory)
        if (model := self._settings.model if self._settings.neural else None) != self._model:
            self._use_model(model)
        self.engine.scorer = self._scorer

    def _use_model(self, model: str | None) -> None:
        if self._scorer:
            self._scorer.link.close()
        self._model, self._scorer = model, None
        if model is not None:
            from foreword.neural.scorer import ModelScorer

            self._scorer = ModelScorer(model, self.engine.vocabulary, self._complain)
            self._worker.submit("model", partial(self._await_model, self._scorer))

    def _await_model(self, scorer: "ModelScorer") -> None:
        self._progress(_LOADING, 0)
        scorer.link.wait_until_ready()
        self._progress(_LOADING, None)

    def _stamp(self) -> object:
        return self._lists.stamp(), self._settings.profanity

    def _rules(self) -> WordRules:
        self._rules_stamp = self._stamp()
        try:
            added, blocked = self._lists.words("added"), self._lists.words("blocked")
        except UserError as error:
            self._complain(str(error))
            added = blocked = []
        return resources.word_rules(added, blocked, profanity=self._settings.profanity)
