"""Recognising an event that Discord delivers twice."""

from collections import OrderedDict


class Recent:
    """The last `size` ids seen."""

    def __init__(self, size: int = 20_000) -> None:
        self._ids: OrderedDict[int, None] = OrderedDict()
        self._size = size

    def __contains__(self, event_id: int) -> bool:
        return event_id in self._ids

    def add(self, event_id: int) -> None:
        self._ids[event_id] = None
        if len(self._ids) > self._size:
            self._ids.popitem(last=False)
