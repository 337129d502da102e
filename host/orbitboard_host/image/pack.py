"""Many compiled modules in one file, since on flash each file takes a whole 4 KB block.

The pack opens with a table of offsets, by module number. At an offset come a count, the numbers
of the modules that must be loaded first, and the module itself.
"""

from collections.abc import Mapping, Sequence
from struct import pack

from .shrink import LOADER

# The loader, with the pack beside it as NAME.bin. It mounts itself as a folder, from which every
# module is imported under one name and then filed in `sys.modules` by its number. Importing them
# by names of their own would cost a search of all names at each use, and keep each name for good.
# It loads one module at a time, never one within another, which would soon fill a Pico's stack.
# MicroPython reads a module to its end and no further, so the open pack will do as its file.
READER = f"""
import array, binascii, json, vfs
from sys import modules
# Or each import of these would look through the flash first.
modules.update(array=array, binascii=binascii, json=json)
__path__ = "/" + __name__.rpartition(".")[2]
A, B, C = __file__[:-3] + "bin", __name__ + "._", [0, None]
class D:
    def mount(self, start, end):
        pass
    def stat(self, key):
        return (0x4000,) * 10 if key.endswith(".py") else (0x8000,) * 10
    def open(self, key, sep):
        modules[C[0]] = main = modules.pop(B)
        main.{LOADER} = {LOADER}
        return C.pop()
def {LOADER}(key):
    return modules.get(key) or E(key)
def E(key):
    if isinstance(key, str):
        return __import__(key, None, None, "*")
    items = [key]
    while items:
        with open(A, "rb") as self:
            self.seek(4 * items[-1])
            self.seek(int.from_bytes(self.read(4), "little"))
            for id in array.array("H", self.read(2 * self.read(1)[0])):
                if id not in modules:
                    items.append(id)
                    break
            else:
                id = items.pop()
                C[:] = [id, self]
                try:
                    __import__(B)
                except BaseException:
                    modules.pop(id, None)
                    raise
                del globals()["_"]
    return modules[key]
vfs.mount(D(), __path__)
"""


def packed(modules: Mapping[int, tuple[Sequence[int], bytes]]) -> bytes:
    """Each with the numbers of those that it needs."""
    offsets, body = [0] * (max(modules) + 1), b""
    for number, (needs, code) in modules.items():
        offsets[number] = 4 * len(offsets) + len(body)
        body += pack(f"<B{len(needs)}H", len(needs), *needs) + code
    return pack(f"<{len(offsets)}I", *offsets) + body
