"""Dropping docstrings, annotations and TYPE_CHECKING blocks."""

import ast
import re

_FLAG = "TYPE_CHECKING"
_MARK = re.compile(r"\s*# On loan: (.+)")
_GROUP = "loan_group"
_CONVERSIONS = {-1: "", ord("r"): "!r", ord("s"): "!s"}


def stripped(source: str) -> ast.Module:
    tree, lines = ast.parse(source), ["", *source.split("\n")]
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef):
            first = min([node.lineno, *(part.lineno for part in node.decorator_list)])
            if mark := _MARK.fullmatch(lines[first - 1]):
                vars(node)[_GROUP] = mark[1]
    _Stripper().visit(tree)
    return ast.fix_missing_locations(tree)


def loan_group(function: ast.FunctionDef) -> str:
    """Empty unless the function is marked as on loan."""
    return str(getattr(function, _GROUP, ""))


def fill_empty_bodies(tree: ast.AST) -> None:
    for node in ast.walk(tree):
        if not isinstance(node, ast.Module) and getattr(node, "body", None) == []:
            node.body = [ast.Pass()]  # type: ignore[attr-defined]


def _is_flag(node: ast.AST) -> bool:
    return isinstance(node, ast.Name) and node.id == _FLAG


class _Stripper(ast.NodeTransformer):
    def visit_Expr(self, node: ast.Expr) -> ast.AST | None:
        return None if isinstance(node.value, ast.Constant) else self.generic_visit(node)

    def visit_If(self, node: ast.If) -> ast.AST | list[ast.stmt]:
        self.generic_visit(node)
        return node.orelse if _is_flag(node.test) else node

    def visit_Assign(self, node: ast.Assign) -> ast.AST | None:
        return None if _is_flag(node.targets[0]) else self.generic_visit(node)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST | None:
        if node.value is None:
            return None
        return self.generic_visit(ast.copy_location(ast.Assign([node.target], node.value), node))

    def visit_arg(self, node: ast.arg) -> ast.AST:
        node.annotation = None
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        return self.generic_visit(node)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        match node:
            case ast.Call(ast.Name("unhexlify"), [ast.Constant(str(digits))]):
                return ast.Constant(bytes.fromhex(digits))  # or the digits would stay too
        return self.generic_visit(node)

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.AST:
        """MicroPython's `format` makes a string of every field, which `%` does not."""
        fields = [part for part in node.values if isinstance(part, ast.FormattedValue)]
        if not any(field.format_spec or field.conversion != -1 for field in fields):
            text = "".join(
                str(part.value).replace("%", "%%") if isinstance(part, ast.Constant) else "%s"
                for part in node.values
            )
            shown = ast.Tuple([self.visit(field.value) for field in fields], ast.Load())
            return ast.BinOp(ast.Constant(text), ast.Mod(), shown)
        values: list[ast.expr] = []
        template = ast.Constant(self._template(node, values))
        return ast.Call(ast.Attribute(template, "format", ast.Load()), values, [])

    def _template(self, node: ast.JoinedStr, values: list[ast.expr]) -> str:
        text = ""
        for part in node.values:
            if isinstance(part, ast.FormattedValue):
                values.append(self.visit(part.value))
                spec = part.format_spec
                text += "{" + _CONVERSIONS[part.conversion]
                text += (
                    ":" + self._template(spec, values) if isinstance(spec, ast.JoinedStr) else ""
                )
                text += "}"
            elif isinstance(part, ast.Constant):
                text += str(part.value).replace("{", "{{").replace("}", "}}")
        return text
