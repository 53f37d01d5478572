"""Runs a Python solution by the protocol in Protocol.java."""

from __future__ import annotations

import builtins
import operator
import os
import re
import signal
import sys
from typing import Any, Callable

from rook_loader import Loader, Unrunnable, user_place

END_OF_ROW = "\x1e"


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


def spell(answer: Any) -> str:
    if isinstance(answer, bool) or not hasattr(answer, "__index__"):
        # An address would differ from run to run.
        return "?" + re.sub(" at 0x[0-9a-fA-F]+", "", repr(answer))
    return str(operator.index(answer))


def main(text: str, file: str, method: str, requests: str, answers: str,
         mode: str, millis: str, skipped: str = "") -> None:
    eager = mode != "bulk"
    tracing = mode.startswith("trace")
    if tracing or not eager:
        builtins.print = lambda *values, **options: None
    out = open(answers, "w", encoding="utf-8", errors="replace")

    def write(line: str) -> None:
        sys.stdout.flush()
        out.write(line[:4000].replace("\n", " ") + "\n")
        out.flush()

    loader = Loader(file, method, write)
    try:
        solve: Callable[..., Any] = loader.load(text)
        write("ready")
        watchdog = Watchdog(int(millis) / 1000)
        length = 0
        for count, line in enumerate(open(requests, encoding="ascii")):
            version, _, rows = line.partition("\t")
            grid = [[*row] for row in rows[:-2].split(END_OF_ROW)]
            if tracing:
                from rook_tracer import traced
                grid = traced(grid, mode.endswith("edge"), write)
            if skipped:
                from rook_stepper import Stepper
                solve = Stepper(grid, skipped).around(solve)
            if len(line) != length:
                # A right solution may recurse along a row and a column.
                length = len(line)
                sys.setrecursionlimit(1000 + 4 * (len(grid) + len(grid[0])))
            watchdog.waited, watchdog.stuck_at = 0, ""
            try:
                answer = solve(grid, int(version)) if version else solve(grid)
                reply = f"{answer}" if type(answer) is int else spell(answer)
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
