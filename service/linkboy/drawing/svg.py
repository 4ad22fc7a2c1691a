"""Writes sheets as SVG, side by side.

It is styled by attributes alone, so that it looks the same in a page that forbids inline CSS.
"""

from cmath import phase
from math import degrees

from linkboy.drawing.geometry import centre
from linkboy.drawing.sheets import Mark, Place, Sheet
from linkboy.drawing.traps import TrapMark
from linkboy.drawing.ways import DrawnExit
from linkboy.game.specs.dungeon import DoorKind
from linkboy.game.state.dungeon import Shape
from linkboy.game.state.knowledge import SeenDoor

NIGHT, STONE, FAINT, WALL, INK = "#0f0d0b", "#2b251e", "#6b5e4c", "#a8957a", "#eadfcb"
FLAME, SECRET, DANGER, GOLD, WATER = "#ffb347", "#c3a6ff", "#ff8a75", "#f2d16b", "#4a86a8"

LETTERING = """font-family="Georgia, 'Liberation Serif', serif" font-size="4.8" """
PAVINGS = "".join(
    f'<pattern id="lb-{name}" width="10" height="10" patternUnits="userSpaceOnUse">'
    f'<path d="M0 0h10v10H0z" fill="{colour}" stroke="{WALL}" stroke-opacity=".22" '
    'stroke-width=".4"/></pattern>'
    for name, colour in {"floor": STONE, "lit": "#4d3a20", "unmapped": "#211c17"}.items()
)
GLOW = (
    f'<radialGradient id="lb-glow"><stop stop-color="{FLAME}" stop-opacity=".4"/>'
    f'<stop offset="1" stop-color="{FLAME}" stop-opacity="0"/></radialGradient>'
)
STAIRS = f'<path d="M-3 -3v6M-1 -2.4v4.8M1 -1.8v3.6M3 -1.2v2.4" stroke="{WALL}" stroke-width=".7"/>'
TRIANGLE = "M0 -2.2l2.4 4.2h-4.8z"
TRAPS: dict[TrapMark, str] = {
    "trap": f'd="{TRIANGLE}" fill="{DANGER}"',
    "sprung": f'd="{TRIANGLE}" fill="none" stroke="{DANGER}" stroke-width=".5"',
    "disarmed": f'd="{TRIANGLE}M-2.6 -1.4l5.2 4" fill="none" stroke="{WALL}" stroke-width=".5"',
}
MARKS: dict[Mark, str] = {
    "creatures": (
        f'<path d="M-2.4 .6a2.5 2.5 0 1 1 4.8 0l-1 .7v1.2h-2.8v-1.2z" fill="{DANGER}"/>'
        f'<path d="M-1 -.2h.01M1 -.2h.01" stroke="{NIGHT}" stroke-width="1.3" '
        'stroke-linecap="round"/>'
    ),
    **{mark: f"<path {look}/>" for mark, look in TRAPS.items()},
    "treasure": f'<path d="M0 -2.4l2.2 2.4-2.2 2.4-2.2-2.4z" fill="{GOLD}"/>',
}


def svg(sheets: list[Sheet]) -> str:
    drawn, left = [], 0.0
    for sheet in sheets:
        drawn.append(_sheet(sheet, left, titled=len(sheets) > 1))
        left += sheet.bounds.width
    width, height = left or 100, max((sheet.bounds.height for sheet in sheets), default=60)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width:.7g} {height:.7g}" '
        f'role="img" aria-label="Map" {LETTERING}text-anchor="middle">\n'
        f"<defs>{PAVINGS}{GLOW}</defs>\n"
        f'<rect width="{width:.7g}" height="{height:.7g}" fill="{NIGHT}"/>\n'
        f"{''.join(drawn)}</svg>"
    )


def _sheet(sheet: Sheet, left: float, *, titled: bool) -> str:
    bounds, ways = sheet.bounds, [_way(way) for way in sheet.ways]
    title = (
        f'<text x="{centre(bounds).real:.7g}" y="{bounds.y + 10:.7g}" font-size="7" fill="{WALL}">'
        f"Level {sheet.level}</text>"
    )
    return "\n".join(
        [
            f'<g transform="translate({left - bounds.x:.7g} {-bounds.y:.7g})">',
            title if titled else "",
            '<g fill="none" stroke-linejoin="round">',
            *[passage for passage, _ in ways],
            "</g>",
            *map(_floor, sheet.places),
            *[doorway for _, doorway in ways],
            '<g pointer-events="none">',
            *map(_contents, sheet.places),
            "</g></g>",
        ]
    )


def _point(point: complex) -> str:
    return f"{point.real:.7g} {point.imag:.7g}"


def _outline(shapes: list[Shape]) -> str:
    """One path for them all. Every part runs clockwise, so that overlaps stay filled."""
    path = ""
    for shape in shapes:
        x, y, width, height = shape.x, shape.y, f"{shape.width:.7g}", shape.height
        if shape.round:
            arc = f"a{shape.width / 2:.7g} {height / 2:.7g} 0 0 1"
            path += f"M{x:.7g} {y + height / 2:.7g}{arc} {width} 0{arc} -{width} 0z"
        else:
            path += f"M{x:.7g} {y:.7g}h{width}v{height:.7g}h-{width}z"
    return path


def _floor(place: Place) -> str:
    outline = _outline(place.floor.shapes)
    dashes = "" if place.seen else ' stroke-dasharray="3 3"'
    paving = "lit" if place.lit else "floor" if place.mapped else "unmapped"
    features = ""
    if place.water:
        features += f'<path d="{_outline(place.water)}" fill="{WATER}" opacity=".35"/>'
    for column in place.columns:
        features += f'<circle cx="{column.x:.7g}" cy="{column.y:.7g}" r="1.3" fill="{FAINT}"/>'
    return (
        f'<g data-area="{place.id}"><title>{place.name}</title>'
        f'<path class="wall" d="{outline}" fill="none" stroke="{WALL if place.mapped else FAINT}" '
        f'stroke-width="2" stroke-linejoin="round"{dashes}/>'
        f'<path d="{outline}" fill="url(#lb-{paving})"/>{features}</g>'
    )


def _way(way: DrawnExit) -> tuple[str, str]:
    """The passage, which goes under the floors, and the doorway, which goes over them."""
    two_sided = len(way.mouths) == 2
    start, end = way.mouths[0], way.mouths[1] if two_sided else way.at + way.heading * 2
    near, at, far, overlap = _point(start), _point(way.at), _point(end), way.heading * 3
    line = f"M{_point(start - overlap)} {near} {at} {far} {_point(end + overlap)}"
    width, turned = f"{way.width:.7g}", f"rotate({degrees(phase(way.heading)):.7g})"
    passage = (
        f'<path d="{line}" stroke="{FAINT}" stroke-width="{way.width + 2:.7g}"/>'
        f'<path d="{line}" stroke="{STONE}" stroke-width="{width}"/>'
    )

    slab = f'x="-1.3" y="{-way.width / 2:.7g}" width="2.6" height="{width}"'
    drawn = f'<g data-exit="{way.id}">'
    for mouth in (near, far) if two_sided else (near,):
        drawn += f'<rect transform="translate({mouth}) {turned}" {slab} fill="{STONE}"/>'
    drawn += (
        f'<g transform="translate({at}) {turned}"><circle r="5" fill-opacity="0"/>'
        f"{STAIRS if way.stairs else ''}{_door(way.door, way.width / 2, slab) if way.door else ''}"
        "</g>"
    )
    if way.door and way.door.secret:
        drawn += (
            f'<text transform="translate({at})" y="2.7" font-size="8" font-weight="bold" '
            f'fill="{SECRET}" stroke="{NIGHT}" stroke-width="1.4" paint-order="stroke">S</text>'
        )
    if way.trap:
        beside = _point(way.at + way.heading * 5)
        drawn += f'<path class="{way.trap}" transform="translate({beside})" {TRAPS[way.trap]}/>'
    return passage, f"{drawn}</g>"


def _door(door: SeenDoor, half: float, slab: str) -> str:
    colour = SECRET if door.secret else DANGER if door.locked or door.barred else INK
    drawn = ""
    if door.open:
        leaf = f"M0 {-half:.7g}l{half * 1.5:.7g} {half * 0.6:.7g}"
        drawn = f'<path d="{leaf}" stroke="{colour}" stroke-width="1.1"/>'
    elif door.kind is DoorKind.PORTCULLIS:
        bars = f"M0 {-half:.7g}V{half:.7g}"
        drawn = f'<path d="{bars}" stroke="{colour}" stroke-width="1.4" stroke-dasharray="1 1"/>'
    elif not door.secret:
        drawn = f'<rect {slab} fill="{colour}" stroke="{NIGHT}" stroke-width=".6"/>'
    if door.spiked:
        drawn += f'<path d="M-5 {half - 2.4:.7g}l4 1.2-4 1.2z" fill="{FLAME}"/>'
    return drawn


def _contents(place: Place) -> str:
    """Its light and its label, over a row of badges for who and what is there."""
    drawn = '<circle r="30" fill="url(#lb-glow)"/>' if place.lit else ""
    badges = _badges(place) if place.parties or place.marks else []
    half = len(place.label) * 2.6
    for number, line in enumerate(place.label, 1):
        y = number * 5.2 - half - (5.2 if badges else 1.2)
        drawn += f'<text y="{y:.7g}" fill="{INK}">{line}</text>'
    for number, (kind, badge) in enumerate(badges):
        x, y = (number - (len(badges) - 1) / 2) * 7.5, half + 0.5 if place.label else 0
        drawn += f'<g class="{kind}" transform="translate({x:.7g} {y:.7g})">{badge}</g>'
    return drawn and f'<g transform="translate({_point(place.floor.centre)})">{drawn}</g>'


def _badges(place: Place) -> list[tuple[str, str]]:
    disc = (
        f'<circle r="3.5" fill="{FLAME if place.lit else INK}" stroke="{NIGHT}" stroke-width=".7"/>'
        f'<text y="1.6" font-family="sans-serif" font-size="4.4" font-weight="bold" fill="{NIGHT}">'
    )
    return [
        ("party", f"<title>{', '.join(names)}</title>{disc}{len(names)}</text>")
        for names in place.parties
    ] + [(mark, MARKS[mark]) for mark in place.marks]
