"""Loads a Python solution as the puzzle's site would, without its tests."""

from __future__ import annotations

import __future__

import ast
import builtins
import functools
import importlib
import os
import re
import sys
import textwrap
import types
import warnings
from collections import Counter
from typing import Any, Callable, Iterator, NamedTuple

NAME = "solution.py"

# What the site has in scope: each module, and its names. Later names win.
MODULES = ("array string re datetime collections heapq bisect copy math "
           "random statistics itertools functools operator io sys json "
           "typing").split()
SORTED = ("SortedList", "SortedDict", "SortedSet", "sortedcontainers")

PYTHON_2_SYNTAX = re.compile(
    r"^\s*(print|exec)\s+[^\s(=]|:\s*print\s+[^\s(=]|except\s[\w.]+\s*,"
    r"|raise\s\w+\s*,|<>|`\w|\b\d+L\b|lambda\s*\(")
PYTHON_2_FAILURE = re.compile(
    r"""['"](zip|map|filter|range|dict_keys|dict_values)['"]|not float"""
    r"|'(has_key|iter(items|keys|values)|raw_input|unicode|long|maxint)'")
WRONG_ARGUMENTS = re.compile(r"TypeError: \S*?([\w<>]+)\(\) (takes|missing)")


class Unrunnable(Exception):
    """The solution cannot be checked. The text is the protocol's line."""


@functools.lru_cache(maxsize=None)
def user_files() -> dict[str, str]:
    """From the path of each of the user's files to the protocol's name."""
    listed = os.path.join(os.path.dirname(__file__), "helpers.txt")
    with open(listed, encoding="utf-8") as file:
        pairs = [line[:-1].split("\t", 1) for line in file]
    return {NAME: "", **{os.path.normpath(path): f"<{name}>"
                         for name, path in pairs}}


def place(frame: Any, line: int | None) -> str:
    """A line as the protocol has it; empty if the file is not the user's."""
    name = user_files().get(os.path.normpath(frame.f_code.co_filename))
    return "" if name is None else (
        f"{line or frame.f_code.co_firstlineno}{name}")


def user_place(frame: Any) -> str:
    """The innermost of the user's own lines; empty if there is none."""
    while frame and not place(frame, frame.f_lineno):
        frame = frame.f_back
    return place(frame, frame.f_lineno) if frame else ""


class Failure(NamedTuple):
    """An error, and the user's line at it; "0" if there is none."""

    place: str
    words: str


def describe(error: BaseException) -> Failure:
    entries = []
    entry = error.__traceback__
    while entry:
        entries.append(entry)
        entry = entry.tb_next
    places = [place(each.tb_frame, each.tb_lineno) for each in entries[::-1]]
    own = [each for each in places if each] or ["0"]
    # A stack may run out anywhere. The call that fills it is to blame.
    is_overflow = isinstance(error, RecursionError)
    blamed = Counter(own).most_common(1)[0][0] if is_overflow else own[0]
    detail = "exit() was called" if isinstance(error, SystemExit) else error
    return Failure(blamed, f"{type(error).__name__}: {detail}".rstrip(": "))


@functools.lru_cache(maxsize=None)
def site_names() -> dict[str, Any]:
    names: dict[str, Any] = {"xrange": range}
    for name in MODULES:
        source = importlib.import_module(name)
        for member in getattr(source, "__all__", dir(source)):
            if not member.startswith("_") and not hasattr(builtins, member):
                names[member] = getattr(source, member)
    names.update({name: sys.modules[name] for name in MODULES})
    return names


def prelude(file: str) -> dict[str, Any]:
    module = sys.modules["solution"] = types.ModuleType("solution")
    vars(module).update(site_names(), __file__=file)
    return vars(module)


def code_lines(text: str) -> list[str]:
    return [line for line in text.split("\n") if line.strip()]


def without_strays(cell: str) -> str:
    """Blanks what cannot stand at the top of a file, such as await."""
    lines = cell.split("\n")
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        for statement in ast.parse(cell).body:
            try:
                compile(ast.Module([statement], []), NAME, "exec")
            except SyntaxError:
                if isinstance(statement, (ast.FunctionDef, ast.ClassDef)):
                    raise
                span = slice(statement.lineno - 1, statement.end_lineno)
                lines[span] = [""] * len(lines[span])
    return "\n".join(lines)


def classes(scope: Any) -> Iterator[type]:
    for value in list(scope.values()):
        if isinstance(value, type) and value.__module__ == "solution":
            yield value
            yield from classes({
                name: inner for name, inner in vars(value).items()
                if getattr(inner, "__qualname__", "").startswith(
                    value.__qualname__ + ".")})


class Loader:
    def __init__(self, file: str, method: str,
                 write: Callable[[str], None]) -> None:
        self.method = method
        self.write = write
        self.scope = prelude(file)
        self.failures: list[Failure] = []
        # Whether the file that was loaded could have been run whole.
        self.is_plain = False
        # From a name that an import would have bound to its absent package.
        self.absent: dict[str, str] = {}
        folder = os.path.dirname(file)
        sys.path.append(folder)
        packages: list[str] = []
        while os.path.isfile(os.path.join(folder, "__init__.py")):
            folder, package = os.path.split(folder)
            packages.insert(0, package)
        sys.path.append(folder)
        self.scope["__package__"] = ".".join(packages)

    def is_method(self, name: str) -> bool:
        """In camel, snake or Pascal case."""
        return (name.replace("_", "").lower()
                == self.method.replace("_", "").lower())

    def load(self, path: str) -> Callable[..., Any]:
        """Runs each top-level statement apart: a failed test is no matter."""
        with open(path, encoding="utf-8") as file:
            written = file.read()
        text = textwrap.dedent(written)
        parsed = self.without_broken_cells(text)
        indent = len(code_lines(written + "\n.")[0]) - len(
            code_lines(text + "\n.")[0])
        tree = self.parse(parsed, indent)
        uses_sorted = any(name in text for name in SORTED)
        if uses_sorted:
            self.run(ast.parse("from sortedcontainers import "
                               + ", ".join(SORTED[:3])).body[0])
            self.failures.clear()
        wanted = [each for each in tree.body if not self.is_test(each)]
        for statement in wanted:
            self.run(statement)
        self.is_plain = (code_lines(parsed) == code_lines(written)
                         and wanted == tree.body
                         and not self.failures and not uses_sorted)
        solve, function = self.find()
        count = sum(
            isinstance(node, ast.FunctionDef) and self.is_method(node.name)
            for node in ast.walk(tree))
        if hasattr(function, "__code__") and count > 1:
            owner = function.__qualname__.rpartition(".")[0]
            self.write(
                f"chose {count} {function.__code__.co_firstlineno} {owner}")
        return solve

    def load_plain(self, path: str) -> Callable[..., Any]:
        """Several times as fast, for a file that needs none of that care."""
        with open(path, encoding="utf-8") as file:
            exec(compile(file.read(), NAME, "exec",
                         __future__.annotations.compiler_flag), self.scope)
        return self.find()[0]

    def without_broken_cells(self, text: str) -> str:
        """In a notebook, only the last cell with the method has to compile."""
        cells = re.split(r"(?m)^(?=# Notebook cell \d+$)", text)
        solving = [index for index, cell in enumerate(cells) if any(
            map(self.is_method, re.findall(r"def\s+(\w+)", cell)))]
        for index, cell in enumerate(cells if len(cells) > 1 else []):
            try:
                cells[index] = without_strays(cell)
            except SyntaxError:
                if index not in solving[-1:]:
                    cells[index] = "\n" * cell.count("\n")
        return "".join(cells)

    def parse(self, text: str, indent: int) -> ast.Module:
        """The indent is how much was taken off the start of each line."""
        try:
            with warnings.catch_warnings(record=True) as caught:
                warnings.simplefilter("always", SyntaxWarning)
                compile(text, NAME, "exec", dont_inherit=True)
        except (SyntaxError, ValueError) as error:
            line = getattr(error, "lineno", None) or 1
            old = PYTHON_2_SYNTAX.search("".join(
                text.split("\n")[line - 1:line]))
            offset = getattr(error, "offset", None) or 0
            column = offset + indent if offset > 0 else 0
            self.write(f"error {line}:{column} {type(error).__name__}: "
                       f"{getattr(error, 'msg', error)}")
            raise Unrunnable("failed PYTHON_2" if old else "failed")
        for warning in caught:
            self.write(f"warning {warning.lineno} {warning.message}")
        warnings.simplefilter("ignore")
        return ast.parse(text)

    def is_test(self, statement: ast.stmt) -> bool:
        """Whether top-level code calls the solution or reads input."""
        if isinstance(statement, (ast.FunctionDef, ast.ClassDef)):
            return False
        called = [getattr(node.func, "attr", getattr(node.func, "id", ""))
                  for node in ast.walk(statement)
                  if isinstance(node, ast.Call)]
        return any(name == "input" or self.is_method(name) for name in called)

    def run(self, statement: ast.stmt) -> None:
        try:
            exec(compile(ast.Module([statement], []), NAME, "exec",
                         __future__.annotations.compiler_flag), self.scope)
        except BaseException as error:
            self.failures.append(describe(error))
            if isinstance(error, ModuleNotFoundError):
                for alias in getattr(statement, "names", []):
                    bound = alias.asname or alias.name.split(".")[0]
                    self.absent[bound] = str(error.name)
                    if isinstance(statement, ast.ImportFrom):
                        # The site's name of that spelling is not meant.
                        self.scope.pop(bound, None)

    def find(self) -> tuple[Callable[..., Any], Any]:
        """The exact name comes first, and then a class named Solution."""
        # The site's own mean or gcd is no solution.
        scope = {name: value for name, value in self.scope.items()
                 if site_names().get(name) is not value}
        found = [(name, owner) for owner in [*classes(scope), None]
                 for name in (dir(owner) if owner else scope)
                 if self.is_method(name) and callable(
                     getattr(owner, name) if owner else scope[name])]
        if not found:
            raise Unrunnable("missing {} {}".format(*self.failures[0])
                             if self.failures else "missing")
        name, owner = min(found, key=lambda each: (
            each[0] != self.method,
            getattr(each[1], "__name__", "") != "Solution"))
        if owner:
            make: Any = owner
            return (lambda *given: getattr(make(), name)(*given),
                    getattr(owner, name))
        function = scope[name]
        if getattr(getattr(function, "__code__", None),
                   "co_varnames", ())[:1] == ("self",):
            return (lambda *given: function(types.SimpleNamespace(), *given),
                    function)
        return function, function

    def explain(self, error: BaseException) -> str:
        """A crash's line and words. An absent package is not its fault."""
        line, words = describe(error)
        call = WRONG_ARGUMENTS.match(words)
        if line == "0" and call and call[1] != "__init__":
            raise Unrunnable("missing")
        name = re.search(r"name '(\w+)' is not defined", words)
        package = (error.name if isinstance(error, ModuleNotFoundError)
                   else name and self.absent.get(name[1]))
        if package:
            raise Unrunnable(f"#It needs the package {package}, which is not "
                             f"installed for {sys.executable}.")
        if PYTHON_2_FAILURE.search(words):
            words += " (that may work in Python 2; this is Python 3)"
        elif name and self.failures:
            first = self.failures[0]
            known = first.place.isdigit() and first.place != "0"
            where = f"line {first.place}: " if known else ""
            words += f" (after {where}{first.words})"
        return f"{line} {words}"
