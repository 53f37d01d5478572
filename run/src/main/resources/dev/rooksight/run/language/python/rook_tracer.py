"""A board that records reads and writes, as Protocol.java says."""

from __future__ import annotations

import operator
import sys
from typing import Any, Callable, Iterator, List

from rook_loader import user_place
from rook_stepper import show


class Recorder:
    def __init__(self, write: Callable[[str], None], squares: int) -> None:
        self.write = write
        self.max_lines = 1001 + 2 * min(4096, squares)
        self.lines = 0
        self.reads = 0
        self.only_counts = False

    def __deepcopy__(self, memo: Any) -> Recorder:
        return self

    def stop(self) -> None:
        """Once cells or rows have moved, indexes no longer name squares."""
        self.lines = 2 * self.max_lines
        self.write("@unseen")

    def read(self, indexes: str, off_board: bool = False) -> None:
        if self.lines < self.max_lines * (2 if off_board else 1):
            self.reads += " " in indexes
            self.record(indexes, not self.only_counts)

    def set(self, row: int, column: int, value: object) -> None:
        if self.lines < self.max_lines:
            self.record(f"write {row} {column} {show(value)[:40]}", True)

    def record(self, access: str, is_written: bool) -> None:
        self.lines += 1
        if is_written:
            self.write(f"@{user_place(sys._getframe()) or 0} {access}")
        if self.lines == self.max_lines:
            self.write("@unseen")


class Row(List[str]):
    """Python reaches a list's subclass through these methods, in C too."""

    recorder: Recorder
    number: int
    # The index that fetched it last, which may be negative.
    given: int

    def bulk(self, columns: range) -> None:
        for column in columns:
            self.recorder.read(f"{self.number} {column} bulk")

    def __getitem__(self, key: Any) -> Any:
        if isinstance(key, slice):
            self.bulk(range(*key.indices(len(self))))
        elif hasattr(key, "__index__"):
            self.recorder.read(f"{self.given} {operator.index(key)}",
                               not -len(self) <= key < len(self))
        self.given = self.number
        return super().__getitem__(key)

    def __setitem__(self, key: Any, value: Any) -> None:
        super().__setitem__(key, value)
        if isinstance(key, slice):
            self.recorder.stop()
        else:
            self.recorder.set(self.number, range(len(self))[key], value)

    def each(self, columns: range) -> Iterator[str]:
        for column in columns:
            self.bulk(range(column, column + 1))
            yield super().__getitem__(column)

    def __iter__(self) -> Iterator[str]:
        return self.each(range(len(self)))

    def __reversed__(self) -> Iterator[str]:
        return self.each(range(len(self))[::-1])

    def __contains__(self, cell: object) -> bool:
        return any(each == cell for each in self)

    def __radd__(self, other: Any) -> Any:
        return other + list(self)

    def index(self, cell: str, *bounds: Any) -> int:
        for column in range(len(self))[slice(*(*bounds, None, None)[:2])]:
            self.bulk(range(column, column + 1))
            if super().__getitem__(column) == cell:
                break
        return super().index(cell, *bounds)


class Board(List[Any]):
    recorder: Recorder
    # How many empty rows have stood in for missing ones; None if none may.
    stand_ins: int | None

    def __getitem__(self, key: Any) -> Any:
        if hasattr(key, "__index__") and not -len(self) <= key < len(self):
            if self.stand_ins is None:
                self.recorder.read(str(operator.index(key)), True)
            elif self.stand_ins == 0:
                self.stand_ins = 1
                return new_row([], operator.index(key), self.recorder)
        row = super().__getitem__(key)
        if isinstance(row, Row) and key in (row.number,
                                            row.number - len(self)):
            row.given = operator.index(key)
        return row


def wrap(owner: type, names: str, before: Callable[[Any], object]) -> None:
    def wrapped(name: str) -> Any:
        def method(items: Any, *values: Any, **options: Any) -> Any:
            before(items)
            return getattr(list, name)(items, *values, **options)
        return method

    for name in names.split():
        setattr(owner, name, wrapped(name))


MOVES = "reverse sort insert pop remove __delitem__"
wrap(Row, "count copy __add__ __mul__ __rmul__ __repr__ __eq__ __ne__ __lt__ "
     "__le__ __gt__ __ge__", lambda row: row.bulk(range(len(row))))
wrap(Row, MOVES, lambda row: row.recorder.stop())
wrap(Board, MOVES + " __setitem__", lambda board: board.recorder.stop())


def new_row(cells: list[str], number: int, recorder: Recorder) -> Row:
    row = Row(cells)
    row.recorder, row.number, row.given = recorder, number, number
    return row


def traced(rows: list[list[str]], past_edge: bool,
           write: Callable[[str], None]) -> Board:
    recorder = Recorder(write, len(rows) * len(rows[0]))
    board = Board(new_row(cells, number, recorder)
                  for number, cells in enumerate(rows))
    board.recorder, board.stand_ins = recorder, 0 if past_edge else None
    return board
