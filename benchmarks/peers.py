"""Onboard's predictor, timed in this process. It comes with Debian's `onboard` and `onboard-data`."""

import os
import sys
from functools import partial
from pathlib import Path

from benchmarks.measure import Times, milliseconds


def onboard_times(text: str) -> Times | None:
    """None unless the packages are installed, or unpacked in the folder that ONBOARD_ROOT names."""
    root = Path(os.environ.get("ONBOARD_ROOT", "/"))
    model_file = root / "usr/share/onboard/models/en_US.lm"
    if not model_file.exists():
        return None
    sys.path.append(str(root / "usr/lib/python3/dist-packages/Onboard"))
    import pypredict

    english, learned = pypredict.DynamicModel(), pypredict.CachedDynamicModel()
    english.load(str(model_file))
    both = pypredict.overlay([english, learned])

    def predict(typed: int) -> None:
        context, _ = pypredict.tokenize_context(text[max(0, typed - 200) : typed])
        both.predict(context, 8, options=pypredict.LanguageModel.CASE_INSENSITIVE)

    return Times.of(milliseconds(partial(predict, typed)) for typed in range(1, len(text) + 1))
