"""The declarations in NPP's headers, and what its naming convention tells of each function."""

import re
from dataclasses import dataclass
from math import prod
from pathlib import Path


@dataclass(frozen=True)
class Parameter:
    name: str
    type: str  # Without const, stars or brackets.
    const: bool  # Of the innermost elements.
    stars: int
    dimensions: tuple[int, ...]

    @property
    def is_pointer(self) -> bool:
        return self.stars > 0 or bool(self.dimensions)

    @property
    def entries(self) -> int:
        return prod(self.dimensions)


@dataclass(frozen=True)
class Pixels:
    """One side of a flavor: "AC4" has four channels, of which the alpha is left alone."""

    channels: int = 1
    planar: bool = False
    alpha: bool = False


@dataclass(frozen=True)
class Function:
    """nppiNorm_L1_8u_C3CMR_Ctx has the prefix "nppi", family "Norm_L1" and flavor "8u_C3CMR"."""

    name: str
    parameters: tuple[Parameter, ...]  # Without the context.
    prefix: str
    family: str
    flavor: str
    source: Pixels
    destination: Pixels
    in_place: bool
    chosen_channel: bool
    masked: bool


PARAMETER = re.compile(r"(?P<type>.*?)(?P<name>\w+)\s*(?P<dimensions>(\[\d+\])*)", re.DOTALL)
NAME = re.compile(r"(npp[is])(.+?)(?:_(\d+[usf].*|C1R))?_Ctx")
# The "601" of a colour standard is no type.
STANDARD = re.compile(r"_(601|709CSC|709HDTV)_")
LAYOUT = re.compile(
    r"(?:^|_)(?P<early>I?)(?P<source>A?[CP]\d)(?:A0)?(?P<destination>A?[CP]\d)?"
    r"(?P<chosen>C?)(?P<late>I?)(?P<masked>M?)R"
)


def parse_parameter(text: str) -> Parameter:
    match = PARAMETER.fullmatch(text.strip())
    if match is None:
        raise ValueError(f"cannot read the parameter {text!r}")
    spelled = match["type"]
    return Parameter(
        name=match["name"],
        type=" ".join(re.sub(r"\bconst\b|\*", " ", spelled).split()),
        const="const" in spelled.partition("*")[0].split(),
        stars=spelled.count("*"),
        dimensions=tuple(int(n) for n in re.findall(r"\d+", match["dimensions"])),
    )


def parse_pixels(text: str) -> Pixels:
    channels = int(text[-1])
    alpha = text.startswith("A")
    # "AC1" is one channel and its alpha.
    return Pixels(2 if alpha and channels == 1 else channels, "P" in text, alpha)


def parse_function(name: str, parameters: tuple[Parameter, ...]) -> Function:
    match = NAME.fullmatch(STANDARD.sub("_", name))
    if match is None:
        raise ValueError(f"cannot read the name {name}")
    prefix, family, flavor = match[1], match[2], match[3] or ""
    layout = LAYOUT.search(flavor)
    if layout is None:
        in_place = re.search(r"_I(Sfs)?$", flavor) is not None
        return Function(
            name, parameters, prefix, family, flavor, Pixels(), Pixels(), in_place, False, False
        )
    return Function(
        name,
        parameters,
        prefix,
        family,
        flavor,
        source=parse_pixels(layout["source"]),
        destination=parse_pixels(layout["destination"] or layout["source"]),
        in_place=bool(layout["early"] or layout["late"]),
        chosen_channel=bool(layout["chosen"]),
        masked=bool(layout["masked"]),
    )


@dataclass
class Library:
    """The functions of one or more versions of NPP."""

    functions: dict[str, Function]  # Those that Batch::call takes.
    size_queries: set[str]


def read_headers(folders: list[Path]) -> Library:
    library = Library({}, set())
    for header in (h for folder in folders for h in sorted(folder.glob("npp[is]_*.h"))):
        text = re.sub(r"/\*.*?\*/|//[^\n]*", "", header.read_text("latin-1"), flags=re.DOTALL)
        for name, listed in re.findall(r"NppStatus\s+(npp[is]\w+)\s*\(([^;]*?)\)\s*;", text):
            if re.search(r"Buffer\w*Size", name):
                library.size_queries.add(name)
            elif name.endswith("_Ctx"):
                parameters = tuple(parse_parameter(p) for p in listed.split(",")[:-1])
                function = parse_function(name, parameters)
                if library.functions.setdefault(name, function) != function:
                    raise ValueError(f"{name} is declared differently in {header}")
    return library
