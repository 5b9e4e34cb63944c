"""The largest picture that is read."""

from bot.text import Refusal

MOST_BYTES = 25 * 2**20
MOST_PIXELS = 60_000_000


def check_size(size: int) -> None:
    """Refuse a file by its size in bytes, which is known before it is fetched."""
    if size > MOST_BYTES:
        raise Refusal(f"That file is over {MOST_BYTES // 2**20} MB. Send a smaller picture.")
