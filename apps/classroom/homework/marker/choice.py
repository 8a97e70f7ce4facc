"""Which functions of a file are searches, and which of them is to be marked."""
from __future__ import annotations

import ast

from . import naming
from .naming import bare, says
from .source import Function, Source, nodes_in, parameters_of


def has_bounds(parameters: list[str]) -> bool:
    return {"alpha", "beta"} <= set(naming.roles_of(parameters).values())


def should_prune(function: Function) -> bool:
    """By its name, its parameters, or those of a function inside it."""
    signatures = nodes_in([function.syntax], ast.arguments)
    return says(function.name, naming.PRUNING) or any(has_bounds(parameters_of(item)) for item in signatures)


def leads_to_pruning(function: Function, source: Source) -> bool:
    return any(map(should_prune, source.family_of(function)))


def is_stub(function: Function) -> bool:
    """As in a template: it never looks at its tree."""
    return bool(function.tree_parameter) and function.tree_parameter not in function.words


def negates_a_call(functions: list[Function]) -> bool:
    names = {function.name for function in functions}
    operations = nodes_in([function.syntax for function in functions], ast.UnaryOp)
    calls = nodes_in([operation for operation in operations if isinstance(operation.op, ast.USub)], ast.Call)
    return any(ast.unparse(call.func).rpartition(".")[2] in names for call in calls)


def alternates(function: Function, source: Source) -> bool:
    """It is recursive, and takes both highest and lowest values: a search, whatever its name."""
    cycle = [other for other in source.called_by(function) if function in source.called_by(other)]
    words = {word for other in cycle for word in other.words}
    comparisons = nodes_in([other.syntax for other in cycle], ast.Compare)
    operators = {type(operator) for comparison in comparisons for operator in comparison.ops}
    return {"max", "min"} <= words or {ast.Gt, ast.Lt} <= operators or negates_a_call(cycle)


def searches(source: Source, wants_move: bool = False) -> list[Function]:
    """The most advanced first, and of one exercise's functions the one to start from."""
    def level(function: Function) -> int:
        name = function.name
        reaches_search = any(alternates(other, source) for other in source.family_of(function))
        is_for_move = says(name, naming.MOVE) and (reaches_search or says(name, r"best|meilleur"))
        levels = [
            wants_move and is_for_move and not should_prune(function),
            says(name, naming.PRUNING) and (reaches_search or says(name, "beta") or has_bounds(function.parameters)),
            says(name, naming.MINIMAX),
            is_for_move,
            alternates(function, source),
        ]
        return levels.index(True) if any(levels) and not says(name, naming.NO_SEARCH) else -1

    found = [function for function in source.functions if level(function) >= 0]
    called = {word for function in found for word in function.words - {function.name}}

    def rank(function: Function) -> tuple[int, bool, bool, bool, bool, int]:
        name = function.name
        is_classic = bare(name) in ("alphabeta", "minimax", "negamax")
        is_for_min = says(name, naming.FOR_MIN) and not says(name, naming.MINIMAX)
        return level(function), not should_prune(function), not is_classic, name in called, is_for_min, len(name)

    return sorted(found, key=rank)


def named(source: Source, wanted: str) -> list[Function]:
    """Those that may be the one asked for."""
    namesakes = [other for other in source.functions if bare(wanted) in (bare(other.name), bare(str(other)))]
    namesakes.sort(key=lambda function: function.name != wanted)
    if bare(wanted) == "alphabeta":
        namesakes += filter(should_prune, searches(source))
    return namesakes


def with_fallbacks(function: Function, source: Source) -> list[Function]:
    """It, and the searches that it calls, for when it only prints or cannot be called itself."""
    family = source.family_of(function)
    callees = [other for other in searches(source) if other in family[1:] and alternates(other, source)]
    return [function] + [other for other in callees if not says(other.name, naming.FOR_MIN) or
                         says(other.name, naming.MINIMAX)]
