"""lean_pico with a clock that benchmarks/stopwatch.py moves by the instructions that it counts.

    micropython timed_pico.py REQUESTS ANSWERS SEATS

At each event it calls `putenv`, where the count is written; reports; takes the time and any
input in reply; and calls `unsetenv`, where the count starts again. Reporting allocates nothing.
"""

import builtins
import gc
import sys
from os import putenv, unsetenv
from struct import pack_into

import lean_pico
from lean_pico import I2C_BYTES, NOW, Part, state
from micropython import heap_lock, heap_unlock, mem_total

BEGIN, END, CLOCK, NAP, LEDS, PAGE, SEAT_PAGE, FLASH = range(8)

_SUPPLY_SENSE = 21

_open, _writeto, _readfrom_into = open, Part.writeto, Part.readfrom_into
_requests, _answers = _open(sys.argv[1], "wb", 0), _open(sys.argv[2], "rb", 0)
_request, _answer = bytearray(14), bytearray(5)
_readings, _calls = [0], [0]


def report(kind, data=b""):
    putenv("_", "")
    heap_lock()  # or the next call's frame would go on the heap
    exchange(kind, data)
    heap_unlock()
    unsetenv("_")


def exchange(kind, data):
    request, answer = _request, _answer
    heap = gc.mem_alloc() if kind <= END else 0
    total = mem_total() & 0x3FFFFFFF
    pack_into(
        "<BIIHHB", request, 0, kind, heap, total, state[I2C_BYTES], len(data), min(255, _calls[0])
    )
    _calls[0] = 0
    _requests.write(request)
    _requests.write(data)
    if not _answers.readinto(answer):
        heap_unlock()
        sys.exit()
    state[NOW], state[I2C_BYTES] = answer[0] | answer[1] << 8 | answer[2] << 16 | answer[3] << 24, 0
    if answer[4]:
        lean_pico.give(answer[4])


def clock():
    """Only readings after a frame's first decide how much work it does."""
    _readings[0] += 1
    if _readings[0] > 1:
        report(CLOCK)
    return state[NOW]


def writeto(bus, address, data):
    _calls[0] += 1
    count = _writeto(bus, address, data)
    if count > 128:
        report(SEAT_PAGE if bus.number else PAGE, data)
    return count


def readfrom_into(bus, address, into):
    _calls[0] += 1
    _readfrom_into(bus, address, into)


def poll_a_console(write, read):
    for _ in range(50):
        write(0x70, b"\1")
        read(0x20, _answer)
    _calls[0] = state[I2C_BYTES] = 0
    report(NAP)


def opened(name, mode="r"):
    if mode[0] != "r":
        report(FLASH)
    return _open(name, mode)


def timed(tick):
    def timed_tick(runner):
        report(BEGIN)
        _readings[0] = 0
        tick(runner)
        _readings[0] = -1000
        report(END)

    return timed_tick


Part.writeto, Part.write = writeto, lambda leds: report(LEDS, leds.buf)
Part.ticks_ms = property(lambda _: clock, lambda *_: None)
Part.value = lambda pin, level=None: int(pin.number != _SUPPLY_SENSE)  # on USB power
builtins.open = opened
report(NAP)  # twice, to learn what a report costs
report(NAP)
Part.seats, Part.readfrom_into = 1, readfrom_into
poll_a_console(Part(1).writeto, Part(1).readfrom_into)  # what 100 calls of these stand-ins cost
poll_a_console({}.get, {}.get)  # and of a built-in method
sys.path.append("lib")
for thing in __import__("orbitboard.app").app.__dict__.values():
    if hasattr(thing, "nudged"):
        thing.tick = timed(thing.tick)
lean_pico.boot(lambda: report(NAP), int(sys.argv[3]))
