"""The indexer's thread reads, and the loop's thread takes."""

import threading
from concurrent.futures import Future

import pytest

from foreword.workspace.indexer import Indexer
from foreword.workspace.loop import Loop


@pytest.fixture
def loop():
    return Loop()


def test_batches_are_read_elsewhere_and_taken_here_in_order(loop):
    here, taken = threading.current_thread(), []
    batches = ((number, threading.current_thread() is here) for number in range(3))
    Indexer(loop).start(
        "job", batches, lambda batch: taken.append((*batch, threading.current_thread() is here))
    )
    assert taken == []
    loop.settle()
    assert taken == [(number, False, True) for number in range(3)]


def test_a_job_that_is_replaced_hands_over_nothing_more(loop):
    indexer, taken = Indexer(loop), []
    indexer.start("job", iter("old"), taken.append, lambda: taken.append("?"))
    indexer.start("job", iter("new"), taken.append, lambda: taken.append("!"))
    loop.settle()
    assert ("".join(taken), indexer.is_busy) == ("new!", False)


def test_a_job_that_fails_still_ends_and_logs_no_text(loop, caplog):
    indexer, taken = Indexer(loop), []
    indexer.start("job", map(int, ["1", "Quillamund"]), taken.append, lambda: taken.append("end"))
    loop.settle()
    assert taken == [1, "end"]
    assert "ValueError" in caplog.text
    assert "Quillamund" not in caplog.text


def test_neither_a_loading_model_nor_a_silent_editor_holds_up_the_indexer(loop):
    loop.when_done(Future(), pytest.fail)
    finished = threading.Event()
    Indexer(loop).start("job", iter(range(3)), lambda _: None, finished.set)
    assert loop.wait_for(lambda: finished.wait(60))
