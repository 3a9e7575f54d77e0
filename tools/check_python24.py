"""Fails on the syntax that Python 2.4 lacks and that vermin lets through. Usage: check_python24.py FILE..."""

import ast
import sys
from pathlib import Path


def later_syntax(node: ast.AST) -> str | None:
    match node:
        case ast.IfExp():
            return "a conditional expression"
        case ast.ExceptHandler(name=str()):
            return "except ... as"
        case ast.Try(handlers=[_, *_], finalbody=[_, *_]):
            return "except and finally in one try"
        case ast.Call(func=ast.Attribute(attr="startswith" | "endswith"), args=[ast.Tuple(), *_]):
            return "a tuple of prefixes"
        case ast.ClassDef(decorator_list=[_, *_]):
            return "a class decorator"
    return None


def main() -> None:
    nodes = [(name, node) for name in sys.argv[1:] for node in ast.walk(ast.parse(Path(name).read_text("ascii")))]
    faults = [f"{name}:{getattr(node, 'lineno', 0)}: {what}" for name, node in nodes if (what := later_syntax(node))]
    if faults or not nodes:
        sys.exit("\n".join(["Python 2.4 cannot run this:", *faults]))


if __name__ == "__main__":
    main()
