"""Runs a Python solution by the protocol in Protocol.java."""

from __future__ import annotations

import builtins

import os

import signal
import sys
from typing import Any, Callable

from rook_loader import Loader, Unrunnable, user_place
from rook_values import reader, spell


class Hang(BaseException):
    """Raised inside a solution that has had its time."""


class Watchdog:
    """Ends a call that lasts too long, where the system has timers."""

    def __init__(self, timeout: float) -> None:
        self.tick = max(0.001, min(0.05, timeout / 4))
        self.timeout = timeout
        self.waited = 0.0
        # Kept here, since a bare `except` in the solution swallows Hang.
        self.stuck_at = ""
        if hasattr(signal, "setitimer"):
            signal.signal(signal.SIGALRM, self.look)
            signal.setitimer(signal.ITIMER_REAL, self.tick, self.tick)

    def look(self, number: int, frame: Any) -> None:
        self.waited += self.tick
        if self.waited > self.timeout and user_place(frame):
            self.stuck_at = self.stuck_at or user_place(frame)
            raise Hang()


def depth(arguments: list[Any]) -> int:
    """How deep a right solution may recurse, by the input's sizes."""
    size = 0
    for each in arguments:
        if isinstance(each, int):
            size += abs(each)
        elif isinstance(each, (list, str)) and each:
            size += len(each) + len(each[0] if type(each[0]) is list else "")
    return 1000 + min(60_000, (2 * size) ** 2)


def main(text: str, file: str, method: str, requests: str, answers: str,
         mode: str, millis: str, skipped: str = "") -> None:
    eager = mode != "bulk"
    tracing = mode.startswith("trace")
    if tracing or skipped or not eager:
        builtins.print = lambda *values, **options: None
    out = open(answers, "w", encoding="utf-8", errors="replace")

    def write(line: str) -> None:
        sys.stdout.flush()
        is_answer = line.startswith(("[", '"'))
        out.write((line if is_answer else line[:4000]).replace("\n", " "))
        out.write("\n")
        out.flush()

    loader = Loader(file, method, write)
    try:
        solve: Callable[..., Any] = loader.load(text)
        write("ready")
        watchdog = Watchdog(int(millis) / 1000)
        lines = open(requests, encoding="ascii")
        result, *kinds = next(lines).split()
        readers = [reader(kind) for kind in kinds]
        # The rook's check has hundreds of thousands of grids, and few sizes.
        is_grid, length = kinds == ["c2"], 0
        for count, line in enumerate(lines):
            version, _, given = line[:-1].partition("\t")
            arguments = [readers[0](given)] if is_grid else [
                read(each) for read, each in zip(readers, given.split("\t"))]
            if tracing:
                from rook_tracer import traced
                arguments = [
                    traced(arguments[0], mode.endswith("edge"), write)]
            if skipped:
                from rook_stepper import Stepper
                grid = arguments[0] if tracing else None
                solve = Stepper(grid, skipped, write).around(solve)
            if len(line) != length or not is_grid:
                length = len(line)
                sys.setrecursionlimit(depth(arguments))
            watchdog.waited, watchdog.stuck_at = 0, ""
            try:
                answer = (solve(int(version), *arguments) if version
                          else solve(*arguments))
                reply = (f"{answer}" if type(answer) is int
                         else spell(answer, result))
            except BaseException as error:
                reply = "-" if version else "!" + loader.explain(error)
            if watchdog.stuck_at:
                write(f"~{watchdog.stuck_at}")
            elif eager or count % 512 == 0 or not reply.isdigit():
                write(reply)
            else:
                out.write(reply + "\n")
    except Unrunnable as reason:
        write(str(reason))
    out.flush()


main(*sys.argv[1:])
# A thread that the solution left running must not keep the process alive.
os._exit(0)
