"""A table of figures, as text or Markdown."""

from __future__ import annotations

from dataclasses import dataclass

from targets import Verdict

Cell = str | float | Verdict | None


def figure(verdict: Verdict) -> str:
    """A miss is in bold, with enough decimals to tell it from its target."""
    text = show(verdict.value)
    if verdict.met:
        return text
    decimals = len(text.partition(".")[2])
    while text == f"{verdict.bound:,.{decimals}f}":
        decimals += 1
        text = f"{verdict.value:,.{decimals}f}"
    return f"**{text}**"


def show(cell: Cell) -> str:
    """A verdict is its figure and then its target."""
    if isinstance(cell, Verdict):
        return f"{figure(cell)} ({'≤' if cell.at_most else '≥'} {show(cell.bound)})"
    if cell is None or isinstance(cell, str):
        return cell or ""
    if cell >= 100 or cell == int(cell):
        return f"{cell:,.0f}"
    return f"{cell:.{1 if cell >= 10 else 2}f}"


@dataclass
class Table:
    header: list[str]
    rows: list[list[Cell]]

    def __post_init__(self) -> None:
        self.rows = [row for row in self.rows if any(cell is not None for cell in row[1:])]

    def described(self, work: dict[str, str]) -> Table:
        """With what each row's workload does, after its name."""
        rows: list[list[Cell]] = [
            [f"`{name}`", work[str(name)], *rest] for name, *rest in self.rows
        ]
        return Table([self.header[0], "Work", *self.header[1:]], rows)

    def is_numeric(self, column: int) -> bool:
        return not any(isinstance(row[column], str) for row in self.rows)

    def lines(self) -> list[list[str]]:
        return [self.header, *([show(cell) for cell in row] for row in self.rows)]

    def text(self) -> str:
        columns = []
        for index, column in enumerate(zip(*self.lines(), strict=True)):
            pad = str.rjust if self.is_numeric(index) else str.ljust
            columns.append([pad(cell, max(map(len, column))) for cell in column])
        return "\n".join("  ".join(line).rstrip() for line in zip(*columns, strict=True))

    def markdown(self) -> str:
        header, *body = self.lines()
        rule = ["---:" if self.is_numeric(index) else "---" for index in range(len(header))]
        return "\n".join(f"| {' | '.join(line)} |" for line in [header, rule, *body])
