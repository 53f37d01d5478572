"""Runs a Python solution by the protocol in Program.java."""

from __future__ import annotations

import __future__

import ast
import builtins
import importlib
import operator
import os
import sys
import traceback
import types
from typing import Any, Callable, Iterator

NAME = "solution.py"

# What the puzzle's site has in scope. Later names win.
MODULES = ("typing string re copy operator heapq bisect math random "
           "functools itertools collections").split()


class Unrunnable(Exception):
    """The solution cannot be called at all."""


def prelude() -> dict[str, Any]:
    module = sys.modules["solution"] = types.ModuleType("solution")
    scope = vars(module)
    for name in MODULES:
        source = importlib.import_module(name)
        for member in getattr(source, "__all__", dir(source)):
            if not member.startswith("_") and not hasattr(builtins, member):
                scope[member] = getattr(source, member)
    scope.update({name: sys.modules[name] for name in MODULES})
    scope.update(sys=sys, xrange=range, __file__=NAME)
    return scope


def describe(error: BaseException) -> str:
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__)
             if frame.f_code.co_filename == NAME]
    where = f"line {lines[-1]}: " if lines else ""
    detail = "exit() was called" if isinstance(error, SystemExit) else error
    return where + f"{type(error).__name__}: {detail}".rstrip(": ")


def is_test(statement: ast.stmt, method: str) -> bool:
    """Whether top-level code calls the solution or reads input."""
    if isinstance(statement, (ast.FunctionDef, ast.ClassDef)):
        return False
    for node in ast.walk(statement):
        if isinstance(node, ast.Call):
            called = getattr(node.func, "attr", getattr(node.func, "id", ""))
            if called in (method, "input"):
                return True
    return False


def load(path: str, method: str) -> tuple[dict[str, Any], list[str]]:
    """Runs each top-level statement apart: a failed test must not matter."""
    with open(path, encoding="utf-8") as file:
        text = file.read()
    try:
        compile(text, NAME, "exec")
    except (SyntaxError, ValueError) as error:
        raise Unrunnable(
            f"It does not compile.\tline {getattr(error, 'lineno', 1)}: "
            f"{type(error).__name__}: {getattr(error, 'msg', error)}")
    scope = prelude()
    failures = []
    for statement in ast.parse(text).body:
        if not is_test(statement, method):
            try:
                exec(compile(ast.Module([statement], []), NAME, "exec",
                             __future__.annotations.compiler_flag), scope)
            except BaseException as error:
                failures.append(describe(error))
    return scope, failures


def classes(scope: Any) -> Iterator[type]:
    for value in list(scope.values()):
        if isinstance(value, type) and value.__module__ == "solution":
            yield value
            yield from classes({
                name: inner for name, inner in vars(value).items()
                if getattr(inner, "__qualname__", "").startswith(
                    value.__qualname__ + ".")})


def find(scope: dict[str, Any], method: str,
         failures: list[str]) -> Callable[[Any], Any]:
    owners = [each for each in classes(scope) if hasattr(each, method)]
    owners.sort(key=lambda owner: owner.__name__ != "Solution")
    if owners:
        owner = owners[0]
        return lambda board: getattr(owner(), method)(board)
    function: Any = scope.get(method)
    if not callable(function):
        raise Unrunnable("\t".join([
            f"It has no method {method}. If yours has another name, "
            "give it with --method."] + failures[:1]))
    if getattr(getattr(function, "__code__", None),
               "co_varnames", ())[:1] == ("self",):
        return lambda board: function(types.SimpleNamespace(), board)
    return lambda board: function(board)


def spell(answer: Any) -> str:
    if isinstance(answer, bool) or not hasattr(answer, "__index__"):
        return "?" + repr(answer)
    return str(operator.index(answer))


def main(path: str, folder: str, method: str, boards: str, answers: str,
         mode: str) -> None:
    sys.path.append(folder)
    eager = mode == "eager"
    if not eager:
        builtins.print = lambda *values, **options: None
    with open(answers, "w", encoding="utf-8", errors="replace") as out:
        def write(line: str) -> None:
            sys.stdout.flush()
            out.write(line[:300].replace("\n", " ") + "\n")
            out.flush()

        try:
            scope, failures = load(path, method)
            solve = find(scope, method, failures)
        except Unrunnable as reason:
            write(f"#{reason}")
            return
        write("ready")
        with open(boards, encoding="ascii") as lines:
            for count, line in enumerate(lines):
                try:
                    answer = solve([[*row] for row in line[:-1].split("/")])
                    if type(answer) is int and not eager and count % 512:
                        out.write(f"{answer}\n")
                    else:
                        write(spell(answer))
                except BaseException as error:
                    earlier = failures and isinstance(error, NameError)
                    write("!" + describe(error)
                          + (f" (after {failures[0]})" if earlier else ""))


main(*sys.argv[1:])
# A thread that the solution left running must not keep the process alive.
os._exit(0)
