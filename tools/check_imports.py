"""Fails if two modules of a crate import each other, directly or in a longer circle.

Cargo refuses a circle of crates, and clippy a glob import. A folder counts as one module to those outside it. A folder's
own `mod.rs` may declare and re-export its children, and counts as one of them for the rest of its code.
"""

import graphlib
import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

Module = tuple[str, ...]

NOT_CODE = re.compile(r"""//[^\n]*|\(in [\w:]+\)|r(#+)".*?"\1|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])'""", re.DOTALL)
TESTS = re.compile(r"^#\[cfg\(test\)\]\nmod \w+ \{.*", re.DOTALL | re.MULTILINE)
USE = re.compile(r"(pub(?:\([^)]*\))? )?\buse ([^;]*);")
PATH = re.compile(r"(?<![\w:$])\w+(?:::\w+)+")


def leaves(tree: str) -> Iterator[tuple[Module, str]]:
    """Each path in a `use`, with the name that it binds."""
    stack: list[Module] = [()]
    for text, mark in re.findall(r"([^{},]*)([{},]|$)", tree):
        written, _, alias = text.strip().partition(" as ")
        path = stack[-1] + tuple(part for part in written.split("::") if part and part != "self")
        if mark == "{":
            stack.append(path)
        elif written:
            yield path, alias or path[-1]
        if mark == "}":
            stack.pop()


class Crate:
    def __init__(self, source: Path) -> None:
        self.code: dict[Module, str] = {}
        for file in sorted(source.rglob("*.rs")):
            parts = file.relative_to(source).with_suffix("").parts
            if parts != ("main",):
                module = parts[:-1] if parts[-1] in ("mod", "lib") else parts
                self.code[module] = NOT_CODE.sub(" ", TESTS.sub("", file.read_text(encoding="utf-8")))
        self.names = {
            module: {name: path for _, tree in USE.findall(code) for path, name in leaves(tree) if name != "*"}
            for module, code in self.code.items()
        }

    def resolve(self, module: Module, path: Module) -> Module | None:
        """The module that defines what a path names, through any re-exports. `None` is another crate."""
        for place, part in enumerate(path):
            if part == "crate":
                module = ()
            elif part == "super":
                module = module[:-1]
            elif (*module, part) in self.code:
                module = (*module, part)
            elif part in self.names[module] and self.names[module][part][0] != part:
                if self.names[module][part] == ("crate", *module, part):
                    return module
                return self.resolve(module, self.names[module][part] + path[place + 1 :])
            else:
                return module if place else None
        return module

    def imports(self, module: Module) -> Iterator[Module]:
        code = self.code[module]
        body = USE.sub("", code)
        words = set(re.findall(r"\w+", body))
        paths = [tuple(path.split("::")) for path in PATH.findall(body)]
        for public, tree in USE.findall(code):
            paths += [path for path, name in leaves(tree) if not public or name in words]
        return (found for path in paths if (found := self.resolve(module, path)) is not None)

    def circles(self) -> Iterator[str]:
        graphs: dict[Module, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
        for module in self.code:
            for other in self.imports(module):
                one, two = (*module, "mod.rs"), (*other, "mod.rs")
                if one != two:
                    shared = next(place for place, pair in enumerate(zip(one, two, strict=False)) if len(set(pair)) > 1)
                    graphs[one[:shared]][two[shared]].add(one[shared])
        for parent, graph in graphs.items():
            try:
                graphlib.TopologicalSorter(graph).prepare()
            except graphlib.CycleError as error:
                yield f"{'/'.join(('src', *parent))}: {' imports '.join(error.args[1])}"


def main() -> int:
    crates = Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).parent.parent / "crates"
    sources = sorted(crates.glob("*/src"))
    found = [f"{source.parent.name}/{circle}" for source in sources for circle in Crate(source).circles()]
    print("\n".join(found) or f"No module of {len(sources)} crates imports one that imports it.")
    return int(bool(found) or not sources)


if __name__ == "__main__":
    sys.exit(main())
