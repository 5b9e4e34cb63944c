"""The kinds of array that the readers pass around."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]
Grey = NDArray[Any]
"""A picture with one number for each pixel."""
Coloured = NDArray[Any]
"""A picture with red, green and blue for each pixel, from 0 to 255."""


def softmax(scores: Floats) -> Floats:
    """The chances that the logs of some weights stand for, along the last axis."""
    weights = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return np.asarray(weights / weights.sum(axis=-1, keepdims=True))
