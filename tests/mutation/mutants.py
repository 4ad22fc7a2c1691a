"""Small wrong changes to a module's functions, of the kind that a slip in a rule would be.

mutmut passes over decorated functions, which every procedure is, and neither it nor cosmic-ray
swaps `min` for `max` or drops a statement. Wording is left alone: no string is changed.
"""

import ast
import copy
import gc
from dataclasses import dataclass
from pathlib import Path
from types import CodeType, FunctionType

COMPARISONS = {
    ast.Lt: [ast.LtE, ast.Gt],
    ast.LtE: [ast.Lt, ast.GtE],
    ast.Gt: [ast.GtE, ast.Lt],
    ast.GtE: [ast.Gt, ast.LtE],
    ast.Eq: [ast.NotEq],
    ast.NotEq: [ast.Eq],
    ast.Is: [ast.IsNot],
    ast.IsNot: [ast.Is],
    ast.In: [ast.NotIn],
    ast.NotIn: [ast.In],
}
OPERATORS = {
    ast.Add: ast.Sub,
    ast.Sub: ast.Add,
    ast.Mult: ast.FloorDiv,
    ast.Div: ast.Mult,
    ast.FloorDiv: ast.Mult,
    ast.Mod: ast.FloorDiv,
    ast.BitOr: ast.BitAnd,
    ast.BitAnd: ast.BitOr,
    ast.And: ast.Or,
    ast.Or: ast.And,
}
OPPOSITES = {"min": "max", "max": "min", "any": "all", "all": "any", "ceil": "int", "round": "int"}


@dataclass(frozen=True)
class Mutant:
    path: Path
    function: ast.FunctionDef
    statement: ast.stmt
    old: ast.AST
    new: ast.AST

    @property
    def lines(self):
        """A test that runs none of these cannot catch it."""
        last = self.old.body[0].lineno - 1 if isinstance(self.old, ast.If) else self.old.end_lineno
        return range(self.statement.lineno, last + 1)

    def __str__(self):
        old, new = (ast.unparse(node).partition("\n")[0] for node in (self.old, self.new))
        place = f"{self.path.parent.name}/{self.path.name}:{self.old.lineno}:{self.old.col_offset}"
        return f"{place} {self.function.name}: {old}  =>  {new}"

    def apply(self):
        """Changes the loaded function in this process, for good. The file is not touched."""
        # deepcopy takes what its memo already holds for an object as that object's copy.
        mutated = copy.deepcopy(self.function, {id(self.old): self.new})
        module = ast.fix_missing_locations(ast.Module([mutated], []))
        codes = {_key(code): code for code in _codes(compile(module, self.path, "exec"))}
        for each in gc.get_objects():
            if type(each) is FunctionType and each.__code__.co_filename == str(self.path):
                each.__code__ = codes.get(_key(each.__code__), each.__code__)


def _key(code):
    return code.co_name, code.co_firstlineno, code.co_freevars


def _codes(code):
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield inner
            yield from _codes(inner)


def mutants_of(path):
    tree = ast.parse(path.read_text("utf-8"))
    methods = [each for cls in tree.body if isinstance(cls, ast.ClassDef) for each in cls.body]
    return [
        Mutant(path, function, statement, old, new)
        for function in [*tree.body, *methods]
        if isinstance(function, ast.FunctionDef)
        for top in function.body
        for statement, old in _walk(top, top)
        for new in _changes(old)
    ]


def _walk(node, statement):
    """Each node that runs, with the statement that it is part of."""
    statement = node if isinstance(node, ast.stmt) else statement
    yield statement, node
    annotations = (getattr(node, "annotation", None), getattr(node, "returns", None))
    for child in ast.iter_child_nodes(node):
        if child not in annotations:
            yield from _walk(child, statement)


def _changes(node):
    def changed(**fields):
        return type(node)(**vars(node) | fields)

    match node:
        case ast.Compare(ops=[op]):
            yield from (changed(ops=[other()]) for other in COMPARISONS[type(op)])
        case ast.BoolOp(op=op, values=values):
            yield changed(op=OPERATORS[type(op)]())
            for dropped in values:
                rest = [each for each in values if each is not dropped]
                yield changed(values=rest) if len(rest) > 1 else rest[0]
        case ast.BinOp(op=op) | ast.AugAssign(op=op) if type(op) in OPERATORS:
            yield changed(op=OPERATORS[type(op)]())
        case ast.UnaryOp(op=ast.Not() | ast.USub(), operand=operand):
            yield operand
        case ast.Constant(value=bool(value)):
            yield changed(value=not value)
        case ast.Constant(value=int(value)):
            yield changed(value=value + 1)
        case ast.Call(func=ast.Name(id=name)) if name in OPPOSITES:
            yield changed(func=ast.Name(OPPOSITES[name], ast.Load()))
        case ast.If():
            yield from (changed(test=ast.Constant(value)) for value in (True, False))
        case ast.IfExp(body=body, orelse=orelse):
            yield from (body, orelse)
    if _only_has_effects(node):
        yield ast.Pass()


def _only_has_effects(node):
    """Dropping anything else would leave a name unset, which any test notices."""
    if isinstance(node, ast.Assign):
        stored = (each for target in node.targets for each in ast.walk(target))
        return not any(isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store) for n in stored)
    if isinstance(node, ast.Expr):
        return isinstance(node.value, ast.Call)
    return isinstance(node, ast.AugAssign | ast.Delete)
