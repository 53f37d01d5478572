"""Records each line that runs, by the protocol in Protocol.java."""

from __future__ import annotations

import collections
import enum
import itertools
import sys
import types
from typing import Any, Callable, Iterable

from rook_loader import place, site_names

MAX_LENGTH = 120
MAX_DEPTH = 3
MAX_VARIABLES = 24

# What a name may stand for that is no data.
CODE = (type, types.FunctionType, types.BuiltinFunctionType, types.MethodType,
        types.ModuleType)
SCALARS: list[Any] = [bool, int, float, complex, str, bytes, range, type(None)]
BRACKETS: dict[Any, str] = {list: "[]", tuple: "()", set: "{}",
                            frozenset: "{}", collections.deque: "[]"}


def of_class(kind: type, name: str) -> Any:
    """One of a class's built-in attributes, whatever its metaclass says."""
    return vars(type)[name].__get__(kind)


def attributes(value: Any) -> dict[str, Any]:
    """Those in an object's own dictionary, with no property run."""
    for base in of_class(type(value), "__mro__"):
        slot = of_class(base, "__dict__").get("__dict__")
        if isinstance(slot, types.GetSetDescriptorType):
            return dict(slot.__get__(value))
    return {}


def joined(parts: Iterable[str], brackets: str) -> str:
    text = ""
    for part in parts:
        text += ", " + part if text else part
        if len(text) > MAX_LENGTH:
            break
    return brackets[:-1] + text + brackets[-1]


def show(value: Any, depth: int = 0) -> str:
    """As repr would, but through built-in types' own methods alone."""
    kind = type(value)
    if issubclass(kind, enum.Enum):
        name = attributes(value).get("_name_")
        return f"{of_class(kind, '__name__')}.{name}"
    if issubclass(kind, int) and int.bit_length(value) > 4 * MAX_LENGTH:
        return "a huge number"
    for base in SCALARS:
        if issubclass(kind, base):
            return str(base.__repr__(value))
    if depth == MAX_DEPTH:
        return "..."
    if issubclass(kind, dict):
        return joined((f"{show(key, depth + 1)}: {show(item, depth + 1)}"
                       for key, item in dict.items(value)), "{}")
    for base, brackets in BRACKETS.items():
        if issubclass(kind, base):
            text = joined((show(item, depth + 1)
                           for item in base.__iter__(value)), brackets)
            if base is tuple and tuple.__len__(value) == 1:
                return text[:-1] + ",)"
            return "set()" if text == "{}" else text
    fields = (f"{name}={show(item, depth + 1)}"
              for name, item in attributes(value).items())
    return joined(fields, of_class(kind, "__name__") + "()")


def variables(frame: Any) -> dict[str, Any]:
    """Its own, the fields of self, and the user's globals that it names."""
    found = {name: value for name, value in frame.f_locals.items()
             if name.isidentifier()}
    for name, value in attributes(found.pop("self", None)).items():
        found["self." + name] = value
    for name in frame.f_code.co_names:
        value = frame.f_globals.get(name, CODE)
        if value is not CODE and value is not site_names().get(name, CODE):
            found.setdefault(name, value)
    return {name: value for name, value in found.items()
            if not issubclass(type(value), CODE)}


class Stepper:
    def __init__(self, board: Any, skipped: str,
                 write: Callable[[str], None]) -> None:
        """The board is the argument whose reads are traced, or None."""
        self.board = board
        self.write = write
        if board is not None:
            board.recorder.only_counts = True
        counts = [int(count) for count in skipped.split(",")]
        self.skipped = list(map(range, counts[::2], counts[1::2]))
        self.depth = 0
        self.last_event = ""

    def around(self, solve: Callable[..., Any]) -> Callable[..., Any]:
        def stepped(*arguments: Any) -> Any:
            sys.settrace(self.trace)
            try:
                return solve(*arguments)
            finally:
                sys.settrace(None)
        return stepped

    def trace(self, frame: Any, event: str, argument: Any) -> Any:
        if not place(frame, 0):
            return None
        self.depth += {"call": 1, "return": -1}.get(event, 0)
        reads = 0 if self.board is None else self.board.recorder.reads
        if event == "line" and not any(reads in each for each in self.skipped):
            # Lambdas and comprehensions have names such as <genexpr>.
            name = frame.f_code.co_name
            kind = "call" if self.last_event == "call" else "step"
            self.write(
                f"@{place(frame, frame.f_lineno)} {kind} {self.depth} {reads} "
                + (name if name.isidentifier() else "") + self.values(frame))
        self.last_event = event
        return self.trace

    def values(self, frame: Any) -> str:
        line = ""
        for name, value in itertools.islice(variables(frame).items(),
                                            MAX_VARIABLES):
            is_board = value is self.board and value is not None
            text = "the board" if is_board else show(value)
            if len(text) > MAX_LENGTH:
                text = text[:MAX_LENGTH - 3] + "..."
            line += f"\t{name}\t{text}"
        return line
