import logging
import traceback


def log_failure(what: str, error: BaseException) -> None:
    """Log where a fault arose, but not its message, which may quote the writer."""
    frames = "".join(traceback.format_tb(error.__traceback__))
    logging.getLogger("foreword").error("%s failed with %s at:\n%s", what, type(error).__name__, frames)
