"""Writes nppbatch/_operations.py, with a typed function and a Batch method for each operation.

Their parameters are those that the library describes, and each summary is the comment of the C++
function. The build runs this with the extension on the path.

    generate.py INCLUDE_FOLDER OUTPUT
"""

import re
import sys
import textwrap
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

HEADERS = ["reductions.hpp", "elementwise.hpp", "images.hpp", "filters.hpp", "matching.hpp"]

PROLOGUE = '''\
"""The operations. python/generate.py wrote this file."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple, SupportsComplex, SupportsFloat, SupportsIndex
from typing import TypeAlias

from . import _core
from ._views import Array, View

Items: TypeAlias = Array | View | Sequence[Array | View]
Scalar: TypeAlias = complex | SupportsFloat | SupportsComplex
Size: TypeAlias = tuple[int, int]

_call = _core.call
_named: Any = tuple.__new__
'''

BATCH = '''\
class Batch(_core.Batch):
    """Records operations, to `run`, `submit` or `plan` them together.

    Each method takes what the function of its name takes, and returns the arrays that will hold
    the results. The batch keeps all its arrays alive, and gives the results of its jobs run one
    after another. Many threads may submit it while none changes it.
    """
'''

# The annotation and the description of each kind of parameter.
KINDS = {
    "input": ("Items", "An array, a view, or a list of them."),
    "operand": ("Items | Scalar", "An array, a view, a list of them, a number or `per_item`."),
    "update": ("Items", "An array, a view, or a list of them. It is changed, and returned."),
    "scalar": ("Scalar | Items", "A number, or an array with one for each item."),
    "real": ("float", ""),
    "integer": ("SupportsIndex", ""),
    "flag": ("bool", ""),
    "size": ("int | Size", "(height, width), or one side."),
    "window": ("int | Size | Items", "(height, width), one side, or a mask of bool or uint8."),
    "point": ("tuple[int, int] | None", "(row, column)."),
    "rect": ("tuple[int, int, int, int] | None", "(x, y, width, height)."),
    "channels": ("float | Sequence[float]", "A number, or one for each channel."),
    "matrix": ("Sequence[Sequence[float]] | Items", "One matrix, or an array with one an item."),
}
DEFAULTS = {"integer": "0", "flag": "False", "channels": "0"}
# What some parameters mean, whichever operation has them.
MEANINGS = {
    "ddof": "The sum of squares is divided by N - ddof.",
    "scale": "The result is multiplied by 2 ** -scale before it is stored.",
    "border": "What lies outside the image.",
    "fill": "The constant border, and bad items: a number, or one for each channel.",
    "antialias": "Widens a linear or cubic filter by as much as the image shrinks.",
    "letterbox": "Keeps the aspect ratio, in the middle of the fill.",
    "region": "The (x, y, width, height) of each item that is filtered.",
    "isolated": "Whether the border begins at the edge of a region, and not of its image.",
    "anchor": "The (row, column) of the window that lies on the pixel; by default its middle.",
}


@dataclass(frozen=True)
class Parameter:
    name: str
    annotation: str
    default: str | None
    description: str

    def __str__(self) -> str:
        return f"{self.name}: {self.annotation}" + (f" = {self.default}" if self.default else "")


SIZE = Parameter("size", "Size | None", "None", "The (height, width) of each new image.")
CHANNELS = Parameter("channels", "int | None", "None", "Of a new image: 1, 3 (the default) or 4.")
DTYPE = Parameter("dtype", "object", "None", "That of new results.")
STREAM = Parameter(
    "stream", "object", "None", "The CUDA stream; by default the arrays' current one."
)


@dataclass(frozen=True)
class Operation:
    position: int
    name: str
    described: list[tuple[str, str, bool, list[str], int]]
    results: list[str]
    in_catalogue: bool
    of_images: bool
    takes_dtype: bool

    def own_parameters(self) -> list[Parameter]:
        parameters: list[Parameter] = []
        for name, kind, optional, words, preset in self.described:
            if kind in ("output", "result"):
                continue
            if kind == "input" and self.described[1][1] == "operand":  # The two commute.
                kind = "operand"
            annotation, description = KINDS.get(kind) or (f"Literal{words}", "")
            if self.of_images and kind in ("operand", "scalar") and parameters:
                annotation += " | Sequence[float]"
                description += " Of images, also a list with a number for each channel."
            default = repr(words[preset]) if words else DEFAULTS.get(kind, "None")
            description = MEANINGS.get(name, description)
            parameters.append(
                Parameter(name, annotation, default if optional else None, description)
            )
        return parameters

    def shaping_parameters(self) -> list[Parameter]:
        """Those that tell the shape of a new image, where its inputs do not."""
        if self.in_catalogue or self.results != ["out"] or self.name == "remap":
            return []
        return [CHANNELS if self.name == "convert_color" else SIZE]

    def result_parameters(self) -> list[Parameter]:
        kinds = [kind for _, kind, *_ in self.described]
        if "update" in kinds:
            return []
        if "input" not in kinds and "operand" not in kinds:
            return [Parameter("out", "Items", None, "It is changed, and returned.")]
        annotation = "Items" if "output" in kinds else "Array"
        if len(self.results) > 1:
            annotation = f"tuple[{', '.join(['Array | None'] * len(self.results))}]"
        out = Parameter(
            "out", f"{annotation} | None", "None", "Where results go; by default new arrays."
        )
        return [out, DTYPE] if self.takes_dtype else [out]

    def result_class(self) -> str:
        return self.name.title().replace("_", "") + "Result"

    def result_definition(self) -> str:
        # A field may hide a method of tuple, as `index` does.
        ignore = "  # type: ignore[assignment, unused-ignore]"
        fields = "".join(
            f"    {name}: Any{ignore * hasattr(tuple, name)}\n" for name in self.results
        )
        return f"class {self.result_class()}(NamedTuple):\n{fields}"

    def definition(self, summary: str, in_batch: bool) -> str:
        own = self.own_parameters()
        every = own + self.shaping_parameters() + self.result_parameters()
        every += [] if in_batch else [STREAM]
        positional = [p for p in every if p.default is None or p is SIZE]
        by_keyword = [p for p in every if p not in positional]
        signature = [*["self"] * in_batch, *positional, *["*"] * bool(by_keyword), *by_keyword]

        several = len(self.results) > 1
        returned = self.result_class() if several else "Any"
        paragraphs = [textwrap.fill(summary, 88), "Args:"]
        for parameter in positional + by_keyword:
            if parameter.description:
                line = f"{parameter.name}: {parameter.description}"
                paragraphs[1] += "\n" + textwrap.fill(
                    line, 88, initial_indent=" " * 4, subsequent_indent=" " * 8
                )
        if several:
            paragraphs.append(f"Returns:\n    {', '.join(self.results)}")

        names = {parameter.name for parameter in every}
        passed = [
            "self" if in_batch else "None",
            str(self.position),
            f"({''.join(f'{parameter.name}, ' for parameter in own)})",
            *(n if n in names else "None" for n in ("out", "dtype", "size", "channels", "stream")),
        ]
        docstring = "\n\n".join(paragraphs)
        call = f"_call({', '.join(passed)})"
        call = f"results: {returned} = " + (f"_named({returned}, {call})" if several else call)
        body = f'r"""{docstring}\n"""\n{call}\nreturn results'
        lines = "".join(f"    {part},\n" for part in signature)
        return f"def {self.name}(\n{lines}) -> {returned}:\n{textwrap.indent(body, ' ' * 4)}\n"


def summaries_in(folder: Path) -> dict[str, str]:
    """The comment of the first overload of each function that returns a job."""
    declaration = (
        r"^((?:///.*\n)+)(?:template [^{(]*?>\n)?(?:NPPBATCH_INLINE |inline )?\w*Job (\w+)\("
    )
    summaries: dict[str, str] = {}
    for header in HEADERS:
        text = (folder / header).read_text("utf-8")
        for comment, name in re.findall(declaration, text, re.MULTILINE):
            summary = " ".join(comment.replace("///", "").split())
            summaries.setdefault(
                name, summary.replace("std::int64_t", "int64").replace("`int`", "`int32`")
            )
    return summaries


def main() -> None:
    include, output = map(Path, sys.argv[1:])
    summaries = summaries_in(include)
    operations = [Operation(i, *row) for i, row in enumerate(import_module("_core").describe())]
    functions = [one.definition(summaries[one.name], in_batch=False) for one in operations]
    methods = [one.definition(summaries[one.name], in_batch=True) for one in operations]
    classes = [one.result_definition() for one in operations if len(one.results) > 1]
    exported = f"__all__ = {['Batch', *(one.name for one in operations)]}\n"
    batch = "\n".join([BATCH, *(textwrap.indent(method, " " * 4) for method in methods)])
    output.write_text("\n\n".join([PROLOGUE, exported, *classes, *functions, batch]), "utf-8")


if __name__ == "__main__":
    main()
