"""A method's arguments, read from the source of its input's model so that the two cannot differ."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import zip_longest


@dataclass(frozen=True)
class Argument:
    name: str
    type: str
    required: bool
    doc: str
    positional: bool = False


class Signatures:
    def __init__(self, models: str) -> None:
        body = ast.parse(models).body
        self._classes = {each.name: each for each in body if isinstance(each, ast.ClassDef)}
        aliases = (ast.unparse(each.targets[0]) for each in body if isinstance(each, ast.Assign))
        self._qualify = _Qualifier({*self._classes, *aliases})

    def of(self, model: str, file: Argument | None = None) -> list[Argument]:
        """A lone or lone required one may be given by position. Several have no natural order."""
        arguments = [*([file] if file else []), *self._fields(self._classes[model])]
        arguments.sort(key=lambda each: not each.required)
        if len(arguments) == 1 or sum(each.required for each in arguments) == 1:
            arguments[0] = replace(arguments[0], positional=True)
        return arguments

    def _fields(self, model: ast.ClassDef) -> Iterator[Argument]:
        for field, following in zip_longest(model.body, model.body[1:]):
            if isinstance(field, ast.AnnAssign):
                doc = ast.literal_eval(following.value) if isinstance(following, ast.Expr) else ""
                if isinstance(field.value, ast.Constant) and field.value.value:
                    doc += f" By default, {field.value.value!r}."
                type = ast.unparse(self._qualify.visit(field.annotation))
                name, required = ast.unparse(field.target), field.value is None
                yield Argument(name, type, required, " ".join(doc.split()))


class _Qualifier(ast.NodeTransformer):
    """Rewrites a type for use outside the models' module, without what only pydantic needs."""

    def __init__(self, names: set[str]) -> None:
        self._names = names

    def visit_Name(self, node: ast.Name) -> ast.AST:
        return ast.Attribute(ast.Name("models"), node.id) if node.id in self._names else node

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        if ast.unparse(node.value) == "Annotated" and isinstance(node.slice, ast.Tuple):
            bare: ast.AST = self.visit(node.slice.elts[0])
            return bare
        return self.generic_visit(node)
