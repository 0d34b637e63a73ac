import numpy as np
import pytest

from foreword.workspace.resources import RANKER_FILES
from recipes.ranker.samples import probe


@pytest.mark.parametrize("file", RANKER_FILES, ids=lambda file: file.name)
def test_no_feature_has_changed_since_the_fit(file, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    fitted_on = np.load(str(file))["probe"]
    assert probe() == pytest.approx(fitted_on, abs=0.01), "Refit: python -m recipes.ranker WORK/heldout"
