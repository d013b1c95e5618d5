"""families.toml, and what its rules come to for one function."""

import re
import tomllib
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, TypeVar

from headers import Function

T = TypeVar("T")


@dataclass(frozen=True)
class Operation:
    op: str = "opaque"
    option: str = "0"
    reversed: bool = False
    recipe: str = "none"


@dataclass
class Rule:
    """The keys are explained in families.toml."""

    areas: list[tuple[str, str]] = field(default_factory=list)
    channels: list[tuple[str, int]] = field(default_factory=list)
    results: str = ""
    on_host: str = ""
    reads: str = ""
    updates: str = ""
    optional: str = ""
    apart: str = "no"
    unsafe: bool = False
    footprint: bool = True


def matches(pattern: str, text: str) -> bool:
    return re.fullmatch(pattern, text) is not None


def last_match(choices: list[tuple[str, T]], name: str) -> T | None:
    return next((value for pattern, value in reversed(choices) if matches(pattern, name)), None)


class Families:
    def __init__(self, path: Path) -> None:
        self.text: dict[str, Any] = tomllib.loads(path.read_text("utf-8"))
        self.aliases: dict[str, list[str]] = self.text["aliases"]
        self.buffers: str = self.text["parameters"]["buffers"]
        self.host_arrays: str = self.text["parameters"]["host_arrays"]

    def rule_for(self, function: Function) -> Rule:
        combined = Rule()
        for given in self.text["rule"]:
            rule = dict(given)
            conditions = [
                matches(rule.pop(key, ".*"), getattr(function, key))
                for key in ("name", "prefix", "family", "flavor")
            ]
            needed = rule.pop("with", ".*")
            if not all(conditions) or not any(matches(needed, p.name) for p in function.parameters):
                continue
            for key, value in rule.items():
                before = getattr(combined, key)
                setattr(
                    combined, key, [*before, *value.items()] if isinstance(before, list) else value
                )
        return combined

    def operation_for(self, function: Function) -> Operation:
        name = function.name.removesuffix("_Ctx")
        recipes = (key for key, pattern in self.text["recipes"].items() if matches(pattern, name))
        return replace(self.catalogue_operation_for(function), recipe=next(recipes, "none"))

    def catalogue_operation_for(self, function: Function) -> Operation:
        pixels = function.source
        plain = pixels == function.destination and not (
            pixels.planar or pixels.alpha or function.chosen_channel
        )
        sections = {
            "statistics": plain and pixels.channels != 2,
            "others": plain and pixels.channels == 1 and not function.masked,
        }
        for section, applies in sections.items():
            for key in (function.prefix + function.family, function.family):
                if applies and (found := self.text[section].get(key)):
                    return Operation(found) if isinstance(found, str) else Operation(**found)
        return Operation()
