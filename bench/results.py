"""Reads the JSON that nppbatch_bench writes."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

# What Google Benchmark appends to a case's name.
SUFFIX = re.compile(r"/(iterations:|manual_time).*")


class InputError(Exception):
    """A file is not what it should be."""


@dataclass(frozen=True)
class Case:
    time: float  # microseconds
    counters: dict[str, float]


@dataclass
class Results:
    context: dict[str, str] = field(default_factory=dict)
    cases: dict[str, Case] = field(default_factory=dict)
    failures: dict[str, str] = field(default_factory=dict)
    skipped: int = 0

    @property
    def gpu(self) -> str:
        return self.context.get("gpu", "none")

    def machine(self) -> str:
        names = {"cuda": "CUDA", "npp": "NPP", "cub": "CUB"}
        versions = [f"{name} {self.context.get(key, '?')}" for key, name in names.items()]
        return ", ".join([f"GPU: {self.gpu}", *versions])

    def time(self, name: str) -> float | None:
        return self.cases[name].time if name in self.cases else None

    def counter(self, name: str, counter: str) -> float | None:
        return self.cases[name].counters.get(counter) if name in self.cases else None

    def ratio(self, workload: str, over: str, under: str) -> float | None:
        """One contender's time over another's."""
        top, bottom = self.time(f"{workload}/{over}"), self.time(f"{workload}/{under}")
        return top / bottom if top and bottom else None

    def children(self, prefix: str) -> list[str]:
        """The next parts of the names that begin with `prefix`, in the order of the run."""
        rests = (name.removeprefix(prefix) for name in self.cases if name.startswith(prefix))
        return list(dict.fromkeys(rest.split("/")[0] for rest in rests))

    def add(self, entry: dict[str, Any]) -> None:
        name = SUFFIX.sub("", entry["name"])
        message = entry.get("error_message") or entry.get("skip_message")
        if message and message.startswith("skipped"):
            self.skipped += 1
        elif message:
            self.failures[name] = message
            self.cases.pop(name, None)
        elif entry.get("run_type") != "aggregate" or entry["aggregate_name"] == "median":
            counters = {key: value for key, value in entry.items() if isinstance(value, float)}
            self.cases[name] = Case(float(entry["real_time"]), counters)
            self.failures.pop(name, None)


def load(paths: Iterable[Path]) -> Results:
    results = Results()
    for path in paths:
        try:
            run = json.loads(path.read_text(encoding="utf-8"))
            context = {key: str(value) for key, value in run["context"].items()}
            if results.context and context["gpu"] != results.gpu:
                raise InputError(f"{path} is from {context['gpu']}, the others from {results.gpu}")
            results.context = context
            for entry in run["benchmarks"]:
                results.add(entry)
        except (ValueError, KeyError, TypeError, AttributeError) as error:
            raise InputError(f"{path} is not the JSON of nppbatch_bench: {error!r}") from error
    return results
