"""From a declaration and its family's rules to the facts of runtime/npp/table/description.hpp."""

import re
from dataclasses import dataclass

from headers import Function, Parameter, Pixels
from rules import Families, Operation, last_match, matches

NONE = -1

# The pixels across and down that share a chroma sample, by the format's name.
SUBSAMPLING = {"420": (2, 2), "NV12": (2, 2), "NV21": (2, 2), "422": (2, 1), "411": (4, 1)}
# Type names for the elements of nested arrays, which the compiler's signature leaves out.
NESTED_TYPES = {"Npp32f": "f32", "Npp64f": "f64", "double": "f64"}
STRUCTS = ("NppiSize", "NppiRect", "NppiPoint", "Npp32f")
MODES = ("NppRoundMode", "NppCmpOp", "NppsZCType")
NAMED_PARTS = {
    "nScaleFactor": "scale",
    "nLevels": "level_count",
    "oTplRoiSize": "shape",
    "oKernelSize": "window",
    "oMaskSize": "window",
    "eInterpolation": "interpolation",
}


@dataclass(frozen=True)
class ParameterFacts:
    name: str
    part: str
    entries: int = 0
    type: str = "none"


@dataclass(frozen=True)
class OperandFacts:
    pointer: int
    entry: int
    step: int
    kind: str
    effect: str
    channels: int
    one_channel: bool
    optional: bool
    area: str  # A C++ expression of `values`.


@dataclass(frozen=True)
class Interface:
    parameters: tuple[ParameterFacts, ...]
    operands: tuple[OperandFacts, ...]  # Empty where the footprint is unknown.
    apart: str
    operation: Operation


class Unexplained(Exception):
    """A pointer whose memory no rule tells."""


def subsampling_of(format_name: str) -> tuple[int, int]:
    return next((s for key, s in SUBSAMPLING.items() if key in format_name), (1, 1))


class Describer:
    def __init__(self, function: Function, families: Families) -> None:
        self.function = function
        self.families = families
        self.rule = families.rule_for(function)
        self.positions = {p.name: i for i, p in enumerate(function.parameters)}
        for alias, names in families.aliases.items():
            sizes = [n for n in names if n in self.positions and self.at(n).type != "NppiRect"]
            if sizes:
                self.positions[alias] = self.positions[sizes[0]]
        source = function.source
        self.used_channels = 1 if function.chosen_channel else source.channels - source.alpha

    def at(self, name: str) -> Parameter:
        return self.function.parameters[self.positions[name]]

    def interface(self) -> Interface:
        parameters = tuple(self.parameter_facts(p) for p in self.function.parameters)
        try:
            operands = tuple(
                operand
                for parameter, facts in zip(self.function.parameters, parameters, strict=True)
                if self.rule.footprint and self.names_memory(parameter, facts)
                for operand in self.operands_of(parameter)
            )
        except Unexplained:
            operands = ()
        if not operands:
            return Interface(tuple(map(self.unplaced, parameters)), (), "no", Operation())
        return Interface(
            parameters, operands, self.rule.apart, self.families.operation_for(self.function)
        )

    @staticmethod
    def unplaced(facts: ParameterFacts) -> ParameterFacts:
        """Without a footprint, a pointer may be to either side's memory."""
        return ParameterFacts(facts.name, "other") if facts.part == "memory" else facts

    @staticmethod
    def names_memory(parameter: Parameter, facts: ParameterFacts) -> bool:
        return facts.part == "memory" or (
            facts.part == "host_array" and parameter.stars > 0 and bool(parameter.dimensions)
        )

    def parameter_facts(self, parameter: Parameter) -> ParameterFacts:
        name = parameter.name
        if entries := self.host_entries(parameter):
            nested = NESTED_TYPES[parameter.type] if len(parameter.dimensions) > 1 else "none"
            return ParameterFacts(name, "host_array", entries, nested)
        if parameter.is_pointer:
            part = "buffer" if matches(self.families.buffers, name) else "memory"
        elif self.positions[name] == self.positions.get("roi"):
            part = "size"
        elif name.endswith("Step"):
            part = "step"
        elif parameter.type in MODES:
            part = "mode"
        else:
            part = NAMED_PARTS.get(name, "other" if parameter.type.startswith("Nppi") else "value")
        return ParameterFacts(name, part)

    def host_entries(self, parameter: Parameter) -> int:
        """The entries that NPP reads of a host array; 0 for any other parameter."""
        if matches(self.rule.on_host, parameter.name):
            return self.used_channels
        if not parameter.dimensions:
            return 0
        listed = matches(self.families.host_arrays, parameter.name) and not (
            self.rule.results and parameter.name in ("aMin", "aMax")
        )
        if not (parameter.const or parameter.stars or listed or parameter.name.endswith("Step")):
            return 0
        # Some AC4 functions declare an entry for the alpha, which their callers may not have.
        pixels = self.function.destination
        if (
            parameter.dimensions == (4,)
            and pixels.alpha
            and not pixels.planar
            and not parameter.stars
        ):
            return 3
        return parameter.entries

    def step_of(self, parameter: Parameter) -> int:
        wanted = re.compile(f"[anr]?{parameter.name[1:]}Step", re.IGNORECASE)
        return next((i for name, i in self.positions.items() if wanted.fullmatch(name)), NONE)

    def operands_of(self, parameter: Parameter) -> list[OperandFacts]:
        if parameter.type == "void" or "roi" not in self.positions and not self.rule.areas:
            raise Unexplained
        planar = parameter.stars > 0 and bool(parameter.dimensions)
        return [
            self.operand(parameter, e) for e in (range(parameter.entries) if planar else [NONE])
        ]

    def operand(self, parameter: Parameter, entry: int) -> OperandFacts:
        function, rule, name = self.function, self.rule, parameter.name
        position, step = self.positions[name], self.step_of(parameter)
        area = last_match(rule.areas, name)
        # Some planar outputs are declared const.
        written = matches(".(Src)?Dst.*", name) or not (
            parameter.const or matches(rule.reads, name)
        )
        pixels = function.destination if written else function.source
        channels, one_channel = 1, False

        if step != NONE:
            kind = "mask" if name == "pMask" else "image"
            if kind == "image":
                channels, plane_area = self.plane_of(name, entry, pixels, written)
                area = area or plane_area
                one_channel = self.points_to_channel(pixels)
            area = area or "whole(roi)"
        elif area is not None:
            kind = "result" if written else "array"
        elif function.prefix == "npps" and position < self.positions["roi"]:
            kind, area = "signal", "whole(roi)"
        elif rule.results and written:
            kind, area = "result", f"whole({self.used_channels if rule.results == 'each' else 1})"
        else:
            raise Unexplained

        partly = kind != "result" and (
            function.in_place
            or function.masked
            or one_channel
            or (pixels.alpha and not pixels.planar)
            or matches(rule.updates, name)
        )
        return OperandFacts(
            pointer=position,
            entry=entry,
            step=step,
            kind=kind,
            effect="read" if not written else "update" if partly else "overwrite",
            channels=last_match(rule.channels, name) or channels,
            one_channel=one_channel,
            optional=matches(rule.optional, name),
            area=self.compile(area),
        )

    def points_to_channel(self, pixels: Pixels) -> bool:
        """Whether the pointer is to one channel of the first pixel, and the others are not used."""
        function = self.function
        if function.family not in ("Copy", "Set") or pixels.planar or pixels.channels == 1:
            return False
        others = (function.source, function.destination)
        return function.chosen_channel or any(p.channels == 1 for p in others)

    def plane_of(self, name: str, entry: int, pixels: Pixels, written: bool) -> tuple[int, str]:
        """The channels and the area of a packed image, or of one plane of a planar one."""
        formats = self.function.family.split("To")
        own = subsampling_of(formats[-1] if written else formats[0])
        across = max(subsampling_of(side)[0] for side in formats)
        chroma = pixels.planar and (entry > 0 or name.endswith("CbCr"))
        channels = (
            pixels.channels if not pixels.planar else 2 if chroma and pixels.channels == 2 else 1
        )
        if across == 1:
            return channels, "whole(roi)"
        shrink = own if chroma else (1, 1)
        # Even some functions of formats with no subsampling down work on two rows at once.
        return channels, f"subsampled(roi, {{{across}, 2}}, {{{shrink[0]}, {shrink[1]}}})"

    def compile(self, area: str) -> str:
        def argument(match: re.Match[str]) -> str:
            if match[0] == "used_channels":
                return str(self.used_channels)
            if match[0] not in self.positions:
                raise Unexplained
            spelled, position = self.at(match[0]).type, self.positions[match[0]]
            getter = f"get<{spelled}>" if spelled in STRUCTS else "integer"
            return f"values.{getter}({position})"

        return re.sub(r"\b[A-Za-z_]\w*\b(?!\()", argument, area)


def size_queries_of(function: Function, known: set[str]) -> list[str]:
    """The names of the queries for a statistic's scratch buffers, in the order of those.

    nppiNorm_L1_8u_C1R has nppiNormL1GetBufferHostSize_8u_C1R, and nppiCrossCorrFull_NormLevel has
    nppiFullNormLevelGetBufferHostSize. Some drop "Host", and one takes no context.
    """
    family = function.family.removesuffix("Advanced")
    stem = function.prefix + family.removeprefix("CrossCorr").replace("_", "")
    first = (
        f"{stem}{verb}_{function.flavor}{ending}"
        for verb in ("GetBufferSize", "GetBufferHostSize")
        for ending in ("_Ctx", "")
    )
    queries = [name for name in first if name in known][:1]
    second = f"nppi{family}_GetAdvancedScratchBufferSize"
    return (
        [*queries, second] if queries and family != function.family and second in known else queries
    )
