"""A faceplate as SVG, with holes where the light comes through."""

from math import cos, sin, tau
from xml.etree.ElementTree import Element, SubElement, tostring

from .faceplate import Arc, Arrow, Faceplate

_INK = "#b9a77c"


def faceplate_svg(plate: Faceplate) -> str:
    half = plate.diameter / 2
    svg = Element("svg", xmlns="http://www.w3.org/2000/svg")
    svg.set("viewBox", f"{-half:g} {-half:g} {plate.diameter:g} {plate.diameter:g}")
    svg.set("width", f"{plate.diameter:g}mm")
    svg.set("height", f"{plate.diameter:g}mm")
    shade = SubElement(svg, "radialGradient", id="plate")
    SubElement(shade, "stop", {"offset": "0", "stop-color": "#1d2440"})
    SubElement(shade, "stop", {"offset": "1", "stop-color": "#10152a"})

    holes = [_window(plate, window) for window in plate.windows.values()]
    holes += [_circle(*_point(led.radius, led.angle), 0.28 * plate.pitch) for led in plate.sun]
    outline = _circle(0, 0, half) + "".join(holes)
    SubElement(svg, "path", {"d": outline, "fill": "url(#plate)", "fill-rule": "evenodd"})
    rims = _pen(svg, plate, 0.018, "#59628a")
    SubElement(rims, "path", d="".join(holes))
    SubElement(_pen(svg, plate, 0.025, _INK), "path", d=_sun(plate))
    arrows = _pen(svg, plate, 0.03, _INK)
    for arrow in plate.arrows:
        _draw_arrow(arrows, plate, arrow)
    _draw_labels(svg, plate)
    return tostring(svg, encoding="unicode")


def _pen(svg: Element, plate: Faceplate, width: float, colour: str) -> Element:
    style = {"fill": "none", "stroke": colour, "stroke-width": f"{width * plate.pitch:.3f}"}
    return SubElement(svg, "g", {**style, "stroke-linecap": "round", "stroke-linejoin": "round"})


def _point(radius: float, angle: float) -> tuple[float, float]:
    return radius * sin(angle * tau), -radius * cos(angle * tau)


def _at(radius: float, angle: float) -> str:
    return "{:.2f} {:.2f}".format(*_point(radius, angle))


def _circle(x: float, y: float, radius: float) -> str:
    arc = f"a{radius:.2f} {radius:.2f} 0 1 0"
    return f"M{x - radius:.2f} {y:.2f}{arc} {2 * radius:.2f} 0{arc} {-2 * radius:.2f} 0Z"


def _window(plate: Faceplate, window: Arc) -> str:
    """A curved slot with round ends."""
    cap = plate.window_height / 2
    inset = (cap + 0.07 * plate.pitch) / (tau * window.radius)
    reach = max(window.span / 2 - inset, 0)
    start, end = window.angle - reach, window.angle + reach
    outer, inner = window.radius + cap, window.radius - cap
    return (
        f"M{_at(outer, start)}A{outer:.2f} {outer:.2f} 0 0 1 {_at(outer, end)}"
        f"A{cap:.2f} {cap:.2f} 0 0 1 {_at(inner, end)}"
        f"A{inner:.2f} {inner:.2f} 0 0 0 {_at(inner, start)}"
        f"A{cap:.2f} {cap:.2f} 0 0 1 {_at(outer, start)}Z"
    )


def _draw_arrow(pen: Element, plate: Faceplate, arrow: Arrow) -> None:
    way = 1 if arrow.to_radius > arrow.from_radius else -1
    clear = way * (plate.window_height / 2 + 0.06 * plate.pitch)
    tail, tip = arrow.from_radius + clear, arrow.to_radius - clear
    barb = tip - way * 0.1 * plate.pitch
    flare = 0.085 * plate.pitch / (tau * barb)
    point = _at(tip, arrow.angle)
    head = f"M{_at(barb, arrow.angle - flare)}L{point}L{_at(barb, arrow.angle + flare)}"
    path = f"M{_at(tail, arrow.angle)}L{point}{head}"
    SubElement(pen, "path", {"d": path, "class": "arrow"})


def _sun(plate: Faceplate) -> str:
    """Rays inside the first orbital, round a printed disc if there are no LEDs there."""
    edge = min(window.radius for window in plate.windows.values()) - 0.42 * plate.pitch
    if plate.sun:
        core = max(led.radius for led in plate.sun) + 0.38 * plate.pitch
        return _circle(0, 0, min(core, edge))
    core = min(0.55 * edge, plate.pitch)
    rays = (
        f"M{_at(1.15 * core, ray / 24)}L{_at((1.4 if ray % 2 else 1.65) * core, ray / 24)}"
        for ray in range(24)
    )
    return _circle(0, 0, core) + _circle(0, 0, 0.12 * core) + "".join(rays)


def _draw_labels(svg: Element, plate: Faceplate) -> None:
    size = 0.22 * plate.pitch
    font = {"font-family": "DejaVu Sans, Verdana, sans-serif", "font-size": f"{size:.2f}"}
    # Pale with a dark edge, to read against an unlit window and a lit one of any colour.
    ink = {"fill": "#a4add0", "stroke": "#070913", "stroke-width": f"{0.2 * size:.2f}"}
    style = {"paint-order": "stroke", "stroke-linejoin": "round", "text-anchor": "middle"}
    labels = SubElement(svg, "g", {**font, **ink, **style})
    for name, window in plate.windows.items():
        upside_down = 0.25 < window.angle < 0.75
        turned = 360 * window.angle - (180 if upside_down else 0)
        y = (window.radius if upside_down else -window.radius) + 0.36 * size
        SubElement(labels, "text", y=f"{y:.2f}", transform=f"rotate({turned:.2f})").text = name
