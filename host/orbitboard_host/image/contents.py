"""What a board holds after an install, path by path."""

import json
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import cache

from orbitboard.table import library

from ..controller_files import ControllerData
from ..layout_files import LayoutData
from ..lessons import shipped_lessons
from ..scenario_files import shipped_scenarios
from . import firmware, pack
from .compiler import compiled, compiled_for_loan
from .drivers import driver_sources
from .kernels import kernel_files
from .shrink import Bundle
from .shrink.names import FREE_NAMES


def board_image(runtime: str, controller: ControllerData, layout: LayoutData) -> dict[str, bytes]:
    """Entry scripts at the top, code in `lib`, and the wiring and scenarios in `data`."""
    files = dict(_code(runtime))
    wiring = {"controller": controller, "layout": layout}
    files["data/board.json"] = json.dumps(wiring, separators=(",", ":")).encode()
    for name, scenario in shipped_scenarios().items():
        files["data/" + library.path(*name.split("/"))] = library.text(scenario)
    files |= {"data/" + path: text for path, text in shipped_lessons().items()}
    return files


@cache
def _code(runtime: str) -> dict[str, bytes]:
    files, drivers = firmware.entry_scripts(runtime), driver_sources(runtime)
    if runtime != firmware.MICROPYTHON:
        plain = drivers | firmware.sources(runtime)
        return files | {"lib/" + name: source.encode() for name, source in plain.items()}
    for name, source in drivers.items():
        files["lib/" + name.removesuffix(".py") + ".mpy"] = compiled(source, name)
    for module, source in firmware.kernels().items():
        files |= {"lib/" + name: data for name, data in kernel_files(module, source).items()}
    bundles, package, to_pack = firmware.bundles(), firmware.pack_package(), {}
    staying, common = _staying(bundles), _common_texts(bundles)

    def compile_bundle(bundle: Bundle, place: tuple[str, int]) -> bytes:
        name, above = place
        source = "\n" * above + bundle.source
        if bundle.module in staying:
            return compiled(source, name)
        return compiled_for_loan(source, name, common)

    with ThreadPoolExecutor() as pool:
        codes = pool.map(compile_bundle, bundles, firmware.traceback_places())
        for bundle, code in zip(bundles, codes, strict=True):
            if isinstance(bundle.module, int):
                to_pack[bundle.module] = bundle.needs, code
            else:
                files[_stem(bundle.module) + ".mpy"] = code
    files[_stem(package) + ".mpy"] = compiled(pack.READER, "pack")
    files[_stem(package) + ".bin"] = pack.packed(to_pack)
    return files


def _staying(bundles: list[Bundle]) -> list[str | int]:
    """Those that are imported by name, and all that they load at once."""
    needs = {bundle.module: bundle.needs for bundle in bundles}
    staying: list[str | int] = [module for module in needs if isinstance(module, str)]
    for module in staying:  # which grows
        staying += [other for other in needs[module] if other not in staying]
    return staying


def _common_texts(bundles: list[Bundle]) -> set[str]:
    """Those that several bundles hold cost least as one copy, kept for good."""
    holders = Counter(text for bundle in bundles for text in bundle.texts)
    return {*FREE_NAMES, *(text for text, count in holders.items() if count > 2)}


def _stem(module: str) -> str:
    return "lib/" + module.replace(".", "/")
