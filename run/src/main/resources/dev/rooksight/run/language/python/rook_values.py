"""Reads arguments and writes answers, by the protocol in Protocol.java."""
from __future__ import annotations

import collections.abc
import itertools
import json
import operator
import re
from typing import Any, Callable

END_OF_ROW = "\x1e"
# An answer may be an iterator that never ends.
MAX_ITEMS = 200_000
SINGLE: dict[str, Callable[[str], Any]] = {
    "i": int, "d": float, "b": "true".__eq__, "c": str, "s": str}
NO_ARRAYS = (str, bytes, collections.abc.Mapping, collections.abc.Set)


class OtherType(Exception):
    """An answer is not of the result's type."""


def reader(kind: str) -> Callable[[str], Any]:
    """Makes an argument of that type, such as i2, of its text."""
    element, dimensions = kind[0], int(kind[1])
    if dimensions == 0:
        return SINGLE[element]
    if kind == "c1":
        return list
    if kind == "c2":
        return lambda text: [[*row] for row in text.split(END_OF_ROW)[:-1]]
    end = END_OF_ROW if dimensions == 2 or element == "s" else ","
    item = reader(f"{element}{dimensions - 1}")
    return lambda text: list(map(item, text.split(end)[:-1]))


def plain(value: Any, element: str, dimensions: int) -> Any:
    """In built-in types. A tuple or an iterator, such as zip's, is a list."""
    if dimensions > 0:
        if isinstance(value, NO_ARRAYS) or not hasattr(value, "__iter__"):
            raise OtherType()
        items = list(itertools.islice(value, MAX_ITEMS))
        if dimensions == 1 and element == "i" and {*map(type, items)} == {int}:
            return items
        return [plain(item, element, dimensions - 1) for item in items]
    if type(value).__module__ == "numpy" and not getattr(value, "ndim", 1):
        value = value.item()
    if isinstance(value, bool):
        if element == "b":
            return value
    elif element in "id" and hasattr(value, "__index__"):
        return operator.index(value)
    elif isinstance(value, {"d": float, "c": str, "s": str}.get(element, ())):
        return value
    raise OtherType()


def spell(answer: Any, kind: str) -> str:
    """The protocol's line for an answer."""
    try:
        value = plain(answer, kind[0], int(kind[1]))
        return json.dumps(value, separators=(",", ":"))
    except OtherType:
        # An address would differ from run to run.
        return "?" + re.sub(" at 0x[0-9a-fA-F]+", "", repr(answer))[:4000]
