"""The steps from a program's sources to its bundles."""

import ast
from collections.abc import Collection, Mapping

from .groups import group_modules
from .lending import lend
from .names import names_known_outside, shorten_attributes
from .parcels import Parcel, sink
from .prune import drop_unused, fold_constants
from .symbols import Program, module_of
from .writer import Bundle, Writer


def shrink(
    sources: Mapping[str, str],
    tiers: list[list[str]],
    package: str,
    borrow: str,
    outward: Collection[str] = (),
    kept: Collection[str] = (),
    moved: Mapping[str, str] | None = None,
) -> list[Bundle]:
    """`tiers` list the modules that are imported by name, which keep their public names: first
    those that stay loaded, then those that stay loaded beside them, and so on. Every other bundle
    gets a number. The module `package` has the function that returns a bundle of either kind,
    and gives it to those with numbers; see LOADER. `borrow`, as `module:name`, loads one on loan.

    `outward` modules handle objects of others' making. Attributes in `kept` are not renamed.
    `moved` renames the modules that are imported but left out.
    """
    program = Program(sources, moved or {})
    trees = program.trees
    fronts = [[module + ":" for module in tier] for tier in tiers]
    public = [front for tier in fronts for front in tier]
    exported = _add_fronts(program, public)
    fold_constants(trees.values())
    known = names_known_outside(trees.values(), [trees[module] for module in outward])
    known |= {*kept, *exported, borrow}
    drop_unused(trees.values(), known)
    shorten_attributes(trees.values(), known)

    parcels = [_parcel(program, group) for group in group_modules(trees, fronts, module_of(borrow))]
    parcels += lend(parcels, program.keywords)
    sink(parcels)
    parcels = [parcel for parcel in parcels if parcel.statements or parcel.front]
    for number, parcel in enumerate(parcels):
        parcel.module = parcel.front[:-1] if parcel.front in public else number
    writer = Writer(parcels, package, borrow)
    return [writer.write(parcel) for parcel in parcels]


def _parcel(program: Program, group: list[str]) -> Parcel:
    last = group[-1]
    statements = [(program.paths[name], s) for name in group for s in program.trees[name].body]
    label = last.rstrip(":").partition(".")[2]
    return Parcel(label, last if last.endswith(":") else "", statements)


def _add_fronts(program: Program, public: list[str]) -> set[str]:
    """For each module that is used whole, add one called `module:` that holds its public names."""
    nodes = [node for tree in program.trees.values() for node in ast.walk(tree)]
    whole = [node.id for node in nodes if isinstance(node, ast.Name) and node.id.endswith(":")]
    exported: set[str] = set()
    for front in dict.fromkeys(public + whole):
        body: list[ast.stmt] = [
            ast.Assign([ast.Name(name, ast.Store())], ast.Name(symbol, ast.Load()), lineno=0)
            for name, symbol in program.exports[module_of(front)].items()
        ]
        program.trees[front] = ast.Module(body, [])
        program.paths[front] = program.paths[module_of(front)]
        exported |= program.exports[module_of(front)].keys()
    return exported
