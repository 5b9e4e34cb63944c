"""Running the small networks whose weights are in the package."""

import ctypes
import platform
from functools import cache
from pathlib import Path

import cv2
import numpy as np

from bot.vision.arrays import Floats

WEIGHTS = Path(__file__).with_name("weights")


def run_network(name: str, batch: Floats) -> Floats:
    """A network's answers for a batch of inputs."""
    network = _network(name)
    network.setInput(batch)
    return np.array(network.forward())


def release_networks() -> None:
    """Free the networks, which keep the buffers of the largest picture that they have seen."""
    _network.cache_clear()
    if platform.libc_ver()[0] == "glibc":  # It holds on to freed memory until it is asked.
        ctypes.CDLL(None).malloc_trim(0)


@cache
def _network(name: str) -> cv2.dnn.Net:
    return cv2.dnn.readNetFromONNX(np.fromfile(WEIGHTS / f"{name}.onnx", np.uint8))
