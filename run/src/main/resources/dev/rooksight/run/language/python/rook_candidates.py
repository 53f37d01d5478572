"""Calls one of many versions of a solution. See CandidateRunner.java."""
from __future__ import annotations

import builtins
import os
import sys
from typing import Any, Callable, Iterable, Iterator

from rook_loader import NAME, Loader

# A version that has hung this often is not run again.
MAX_HANGS = 3
# The steps are few, since most turns of a solution are those of ranges.
RANGE_ITEMS_A_STEP = 10


class TooManySteps(BaseException):
    """Raised inside a version whose loops have turned too often."""


class Versions:
    def __init__(self, root: str, method: str, max_steps: int) -> None:
        self.root = root
        self.method = method
        self.max_steps = max_steps
        self.steps_left = 0
        self.path = list(sys.path)
        self.modules = set(sys.modules)
        self.number = -1
        self.hangs = 0
        self.solve: Callable[..., Any] | None = None
        self.is_plain: bool | None = None
        vars(builtins).update(rook_step=self.step, rook_steps=self.steps,
                              rook_range=self.whole)

    def step(self) -> None:
        self.steps_left -= 1
        if self.steps_left < 0:
            raise TooManySteps()

    def steps(self, items: Iterable[Any]) -> Iterator[Any]:
        for item in items:
            self.step()
            yield item

    def whole(self, numbers: range) -> range:
        self.steps_left -= len(numbers) // RANGE_ITEMS_A_STEP
        if self.steps_left < 0:
            raise TooManySteps()
        return numbers

    def loader(self, number: int) -> tuple[Loader, str]:
        """Forgets the last version's helpers, and gives the next's file."""
        for name in set(sys.modules) - self.modules:
            if self.root in str(getattr(sys.modules[name], "__file__", "")):
                del sys.modules[name]
        sys.path[:] = self.path
        self.steps_left = self.max_steps
        file = os.path.join(self.root, str(number), "solution.txt")
        loader = Loader(file, self.method, lambda line: None)
        # The copies of its data are in the working folder.
        loader.scope["__file__"] = os.path.abspath(NAME)
        return loader, file

    def load(self, number: int) -> Callable[..., Any]:
        if self.is_plain is None:
            first, file = self.loader(0)
            first.load(file)
            self.is_plain = first.is_plain
        loader, file = self.loader(number)
        return loader.load_plain(file) if self.is_plain else loader.load(file)

    def call(self, number: int, *arguments: Any) -> Any:
        if number != self.number:
            self.number, self.hangs, self.solve = number, 0, None
            self.solve = self.load(number)
        if not self.solve or (number > 0 and self.hangs >= MAX_HANGS):
            raise LookupError("this version is left out")
        self.steps_left = self.max_steps
        try:
            return self.solve(*arguments)
        except (TooManySteps, RecursionError):
            self.hangs += 1
            raise


def dispatcher(file: str, method: str, max_steps: int) -> Callable[..., Any]:
    """The versions are in numbered folders beside the file."""
    versions = Versions(os.path.dirname(file), method, max_steps)
    return lambda number, *arguments: versions.call(number, *arguments)
