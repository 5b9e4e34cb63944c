"""Whatever is typed, each reader gives a result or a refusal."""

import random

import pytest

from bot.text import Refusal
from tests.support.readers import PIECES, READERS


@pytest.mark.parametrize("name", READERS)
def test_any_text_is_read_or_refused_in_words(name):
    rng, causes = random.Random(0), set()
    for _ in range(400):
        try:
            READERS[name]("".join(rng.choices(PIECES, k=rng.randint(0, 10))))
        except Refusal as refusal:
            causes.add(str(refusal))
    assert all(0 < len(cause) < 900 for cause in causes)
