"""Any text is either refused with a UserError, or imported as a model that makes a sound pack."""

import numpy as np

from foreword_pack.build.arpa import import_arpa
from foreword_pack.build.paginate import Paginator
from foreword_pack.errors import UserError
from foreword_pack.vocabulary import Vocabulary, decode_shares, encode_shares

_MODEL = rb"""\data\
ngram 1=6
ngram 2=3
ngram 3=2
\1-grams:
-99 <s> -0.3
-0.7 </s>
-0.5 a -0.2
-0.9 B -0.1
-0.9 c
-1 <unk>
\2-grams:
-0.2 <s> a -0.1
-0.3 a B -0.4
-0.4 B </s>
\3-grams:
-0.1 <s> a B
-0.2 a B c
\end\
"""
SEEDS = [_MODEL, _MODEL.replace(b" c", b" b")]


def check(data):
    try:
        model = import_arpa([data.decode(errors="replace")], "fuzzed")
    except UserError:
        return
    Vocabulary.decode({name: memoryview(column) for name, column in model.vocabulary.encode().items()})
    decode_shares(memoryview(encode_shares(model.unigram)), len(model.vocabulary))
    paginator = Paginator(model.order, len(model.vocabulary))
    for shard in model.shards:
        assert all(
            np.isfinite(layer.probabilities).all() and np.isfinite(layer.backoffs).all() for layer in shard
        )
        list(paginator.pages(shard))
