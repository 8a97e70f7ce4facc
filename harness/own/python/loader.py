"""The Python side of running a user's file: its imports, its functions and its mistakes. script.c calls it."""
from __future__ import annotations

import builtins
import functools
import io
import itertools
import os
import sys
from collections.abc import Callable, Iterator
from types import CodeType, FrameType, ModuleType, TracebackType

TYPE_CHECKING = False  # importing typing would take longer than starting Python
if TYPE_CHECKING:
    from typing import Any
    Function = Callable[..., Any]

_LOADS = itertools.count()


class Mistake(Exception):
    """One that Python does not see. Its text names the place."""


def take_streams() -> None:
    """Standard output is for tables, and standard input for a person's moves."""
    sys.stdout = sys.stderr
    sys.stdin = io.StringIO()
    sys.setrecursionlimit(5000)


def seed(number: int) -> None:
    if "random" in sys.modules:
        sys.modules["random"].seed(number)


def insist(stop: type[BaseException] | None) -> None:
    """Raises it again in the handler that swallows it, as a bare `except` does. None ends that."""
    def raise_again(_frame: FrameType, event: str, _argument: object) -> Any:
        if stop and event == "line":
            raise stop
        return raise_again

    sys.settrace((lambda *_: None) if stop else None)
    frame = sys._getframe().f_back
    while stop and frame and "__plymeter_package__" in frame.f_globals:
        frame.f_trace = raise_again
        frame = frame.f_back


@functools.lru_cache(maxsize=None)
def _compiled(text: bytes, path: str) -> CodeType:
    code: CodeType = compile(text, path, "exec", dont_inherit=True)
    return code


def _imported(text: bytes, package: list[str]) -> Iterator[list[str]]:
    import ast
    for node in ast.walk(ast.parse(text)):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            start = package[:len(package) + 1 - node.level] if node.level else []
            start += node.module.split(".") if node.module else []
            yield from (start + [alias.name] for alias in node.names)


def imports(root: str, name: str, text: bytes) -> list[str]:
    """The files under `root` that one of them imports."""
    try:
        modules = list(_imported(text, name.split("/")[:-1])) if b"import" in text else []
    except (SyntaxError, ValueError):
        return []  # running it will say so
    paths = ["/".join(parts[:count]) + ending for parts in modules for count in range(1, len(parts) + 1)
             for ending in (".py", "/__init__.py")]
    return [path for path in paths if path != name and os.path.isfile(root + path)]


def _shown(value: object) -> str:
    text = repr(value)
    return text if len(text) <= 60 else text[:57] + "..."


class Script:
    """One run of a file. Its modules are its own, so that two players share no globals."""

    def __init__(self, root: str, files: list[tuple[str, bytes]]) -> None:
        self.root = root
        self.files = dict(files)
        self.main = files[0][0]
        self.package = f"_plymeter_script_{next(_LOADS)}"
        self.modules: dict[str, ModuleType] = {}
        self.builtins = {**vars(builtins), "__import__": self._import}

    def run(self) -> None:
        self.module = self._run("__script__", self.main)

    def close(self) -> None:
        for module in self.modules.values():
            del sys.modules[module.__name__]
        self.modules.clear()

    def _run(self, name: str, file: str | None) -> ModuleType:
        module = self.modules[name] = ModuleType(f"{self.package}.{name}")
        sys.modules[module.__name__] = module
        if file:
            vars(module).update(__file__=self.root + file, __builtins__=self.builtins,
                                __plymeter_package__=file.split("/")[:-1])
            exec(_compiled(self.files[file], self.root + file), vars(module))
        return module

    def _own(self, parts: list[str]) -> ModuleType | None:
        name, path = ".".join(parts), "/".join(parts)
        if name in self.modules:
            return self.modules[name]
        others = [file for file in self.files if file != self.main]
        file = next((file for file in (path + "/__init__.py", path + ".py") if file in others), None)
        if not file and not any(other.startswith(path + "/") for other in others):
            return None
        parent = self._own(parts[:-1]) if len(parts) > 1 else None
        module = self.modules.get(name) or self._run(name, file)
        if parent:
            setattr(parent, parts[-1], module)
        return module

    def _import(self, name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0) -> Any:
        package = globals["__plymeter_package__"] if level else []
        parts = package[:len(package) + 1 - level] + (name.split(".") if name else [])
        module = self._own(parts) if parts else None
        if not module:
            return builtins.__import__(name, None, None, fromlist, level)
        for member in fromlist or ():
            if not hasattr(module, member):
                self._own(parts + [member])
        return module if fromlist else self._own(parts[:1])

    def flag(self, name: str) -> bool:
        return getattr(self.module, name, False) is True

    def function(self, name: str, arguments: str, is_required: bool) -> Function | None:
        """`arguments` are those that it will be given, such as "state, move"."""
        function: Function | None = getattr(self.module, name, None)
        if not callable(function):
            if is_required:
                raise Mistake(f"{self.root}{self.main} defines no function {name}({arguments})")
            return None
        code = getattr(function, "__code__", None)
        if code and not hasattr(function, "__wrapped__") and not hasattr(function, "__self__"):
            count = len(arguments.split(", ")) if arguments else 0
            takes_any = code.co_flags & 4
            required = code.co_argcount - len(function.__defaults__ or ())
            if required > count or (code.co_argcount < count and not takes_any):
                raise Mistake(f"{self._place(function)}: it is called as {name}({arguments}), so it must take those, "
                              "and any other parameter needs a default")
        return function

    @staticmethod
    def _plain(function: Function) -> Any:
        while hasattr(function, "__wrapped__") or isinstance(function, functools.partial):
            function = function.func if isinstance(function, functools.partial) else function.__wrapped__
        return function

    def _defaults(self, function: Function, given: int) -> dict[str, Any]:
        plain = self._plain(function)
        code = getattr(plain, "__code__", None)
        if not code:
            return {}
        names = code.co_varnames[given:code.co_argcount]
        defaults = dict(reversed(list(zip(reversed(names), reversed(plain.__defaults__ or ())))))
        return {**defaults, **(plain.__kwdefaults__ or {})}

    def parameters(self, function: Function, given: int) -> list[tuple[str, bool, Any]]:
        """Those that can be set: each one's key, whether it is a switch, and its default."""
        defaults = self._defaults(function, given)
        if len({name.lower() for name in defaults}) < len(defaults):
            raise Mistake(f"{self._place(function)}: two parameters differ only in letter case, which options ignore")
        return [(name.lower(), isinstance(value, bool), value) for name, value in defaults.items()
                if isinstance(value, str) or (isinstance(value, (int, float)) and abs(value) <= 1e9)]

    def bind(self, function: Function, given: int, settings: dict[str, Any]) -> Function:
        chosen = {}
        for name, default in self._defaults(function, given).items():
            if name.lower() in settings:
                value = settings[name.lower()]
                chosen[name] = type(default)(value) if isinstance(default, (bool, float)) else value
        if not chosen:
            return function
        return functools.partial(function, **chosen)

    def _place(self, function: Function) -> str:
        code = getattr(self._plain(function), "__code__", None)
        return f"{code.co_filename}:{code.co_firstlineno}" if code else self.root + self.main

    def wrong_result(self, function: Function, result: object, wanted: str) -> str:
        name = getattr(self._plain(function), "__name__", "it")
        return f"{self._place(function)}: {name} returned {_shown(result)}, but must return {wanted}"

    def describe(self, error: BaseException, trace: TracebackType | None) -> str:
        """By the last line of the user's own that it passed through."""
        if isinstance(error, Mistake):
            return str(error)
        own = {self.root + name for name in self.files}
        if isinstance(error, SyntaxError) and error.filename in own:
            return f"{error.filename}:{error.lineno or 1}: {type(error).__name__}: {error.msg}"
        place, inside = self.root + self.main, ""
        while trace:
            code = trace.tb_frame.f_code
            if code.co_filename in own:
                place = f"{code.co_filename}:{trace.tb_lineno}"
                inside = "" if code.co_name.startswith("<") else f" (in {code.co_name})"
            trace = trace.tb_next
        return f"{place}: {type(error).__name__}{': ' if str(error) else ''}{error}{inside}"


def name_of(move: object) -> str:
    return "".join(str(move).split())


class MoveNumbers:
    """Numbers a game's moves by their names, as they turn up."""

    def __init__(self, script: Script, moves: Function, most: int, longest: int) -> None:
        self.place = script._place(moves)
        self.most, self.longest = most, longest
        self.numbers: dict[str, int] = {}
        self.names: list[str] = []

    def number(self, move: object) -> int:
        name = name_of(move)
        if name not in self.numbers:
            self._check(name)
            self.numbers[name] = len(self.names)
            self.names.append(name)
        return self.numbers[name]

    def _check(self, name: str) -> None:
        if "objectat0x" in name:
            raise Mistake(f"{self.place}: a move's name is str(move), so its class needs a __str__")
        if not 0 < len(name.encode()) <= self.longest or name[0] in "=@#%;" or name in ("start", "startpos", "moves"):
            raise Mistake(f"{self.place}: {_shown(name)} cannot name a move: a name has 1 to {self.longest} bytes, "
                          "starts with none of = @ # % ; and is neither start nor moves")
        if len(self.names) == self.most:
            raise Mistake(f"{self.place}: the game has more than {self.most} different moves")


@functools.lru_cache(maxsize=1000)
def _whole(weights: tuple[float, ...]) -> tuple[int, ...]:
    """In the same proportions: exactly, if they are plain fractions such as 1/6."""
    import math
    from fractions import Fraction
    most = 1 << 29
    total = math.fsum(weights)
    shares = [Fraction(weight / total).limit_denominator(10**7) for weight in weights]
    scale = math.lcm(*(share.denominator for share in shares)) if sum(shares) == 1 and all(shares) else most
    return tuple(max(1, round(weight / total * min(scale, most))) for weight in weights)


def weigh(moves: list[Any], chances: Any, most: int) -> tuple[list[Any], tuple[int, ...]] | None:
    """The rolls that can happen, and their weights. None unless `chances` has a weight for each move."""
    try:
        weights = [float(chances[move]) for move in moves] if isinstance(chances, dict) else list(map(float, chances))
    except (TypeError, ValueError, KeyError):
        return None
    rolls = [move for move, weight in zip(moves, weights) if weight]
    if len(weights) != len(moves) or not 0 < len(rolls) <= most or not all(0 <= weight < 1e300 for weight in weights):
        return None
    return rolls, _whole(tuple(weight for weight in weights if weight))


def board_text(rows: Any) -> str:
    lines = rows.splitlines() if isinstance(rows, str) else rows
    return "".join((row if isinstance(row, str) else "".join(map(str, row))) + "\n" for row in lines)


def parts_of(value: Any) -> tuple[bool, tuple[object, ...]]:
    """Whether their order counts, and what a key is made of, where that is not a plain tuple."""
    is_ordered, members = _members(value)
    return is_ordered, (type(value).__qualname__, *members)


def _members(value: Any) -> tuple[bool, tuple[object, ...]]:
    kind = type(value)
    if isinstance(value, (set, frozenset)):
        return False, tuple(value)
    if isinstance(value, dict):
        return False, tuple(value.items())
    if isinstance(value, (list, tuple, bytearray, range)) or kind.__name__ == "deque":
        return True, tuple(value)
    if hasattr(value, "_name_") or isinstance(value, (int, float, str, bytes, type)) or callable(value):
        return True, (repr(value).split(" at 0x")[0],)
    if hasattr(value, "tobytes"):
        return True, (value.tobytes(),)
    slots = [name for base in kind.__mro__ for name in getattr(base, "__slots__", ()) if not name.startswith("__")]
    members = (*getattr(value, "__dict__", {}).items(), *(getattr(value, name, None) for name in slots))
    return True, members or (repr(value).split(" at 0x")[0],)
