"""Which of the manual's tables a run replaces, and where each figure goes."""

import unittest
from pathlib import Path

from details import DETAILS, VERDICTS
from manual import MARKED, TABLES, fill_in
from report import summary
from results import Case, Results
from targets import judge


def page(name: str) -> str:
    return f"<!-- begin {name} -->\nan earlier run\n<!-- end {name} -->"


def catalogue_at(share: float) -> Results:
    floor = Case(1, {"GBps": 100})
    kernel = Case(1, {"GBps": 100 * share, "elementwise": 0})
    return Results(cases={"catalogue/floor/read": floor, "catalogue/sum/float/signal": kernel})


def timed(workload: str, **times: float) -> Results:
    return Results(cases={f"{workload}/{name}": Case(time, {}) for name, time in times.items()})


class Tables(unittest.TestCase):
    def test_one_that_the_run_did_not_measure_is_kept(self) -> None:
        for name in TABLES:
            self.assertEqual(fill_in(page(name), Results()), page(name))

    def test_a_slow_kernel_is_named(self) -> None:
        self.assertIn("float/signal 50.0%", fill_in(page("slow_kernels"), catalogue_at(0.5)))

    def test_a_list_of_faults_is_emptied_by_a_run_with_none(self) -> None:
        for name in ("slow_kernels", "failures"):
            emptied = f"<!-- begin {name} -->\n<!-- end {name} -->"
            self.assertEqual(fill_in(page(name), catalogue_at(0.9)), emptied)

    def test_a_family_has_its_median_and_slowest_case_and_no_target(self) -> None:
        results = Results(cases={"families/floor/copy": Case(1, {"GBps": 200})})
        for name, speed in {"half_c1/3x3": 100, "half_c3/9x9": 20, "float_c1/3x3": 180}.items():
            results.cases[f"families/box/{name}"] = Case(1, {"GBps": speed, "elementwise": 1})
        self.assertIn("| `box` | 3 | 50 | 10 | half_c3/9x9 |", fill_in(page("families"), results))
        self.assertEqual(judge(results), [])

    def test_only_streaming_images_are_held_to_the_floor(self) -> None:
        times = {"floor": 8, "automatic": 10, "fused": 12, "npp_loop": 24}
        table = fill_in(page("images"), timed("image/gray_cold", **times))
        self.assertRegex(table, r"met \| `gray` 0.50 \|\n.*missed \| `gray` \*\*80.0%")
        self.assertNotIn("%", fill_in(page("images"), timed("image/warp_cold", **times)))

    def test_the_readme_tells_a_one_shot_from_a_plan(self) -> None:
        lead = fill_in(page("lead"), timed("energy", npp_loop=6000, oneshot=100, automatic=20))
        self.assertRegex(lead, r"one-shot.*\| 100 \| 60 \|\n\| plan.*\| 20 \| 300 \|")

    def test_a_target_stands_beside_its_figure_and_nowhere_else(self) -> None:
        results = timed("energy", npp_loop=6000, oneshot=6000, automatic=1)
        self.assertRegex(fill_in(page("loops"), results), r"\*\*1\*\* \(≥ \d+\) \| 6,000 \(≥")
        self.assertEqual(fill_in(page("other_targets"), results), page("other_targets"))

    def test_a_target_on_the_inverse_ratio_is_turned_round(self) -> None:
        results = timed("serial", npp_loop=100, oneshot=200)
        self.assertIn("**0.50** (≥ 0.", fill_in(page("loops"), results))

    def test_a_near_miss_does_not_read_as_its_target(self) -> None:
        image = timed("image/warp_cold", fused=1003, npp_loop=1000)
        self.assertIn("`warp` **1.003**", fill_in(page("images"), image))
        loop = timed("crops", npp_loop=2498, oneshot=100)
        self.assertIn("**24.98** (≥ 25)", fill_in(page("loops"), loop))

    def test_a_target_with_no_column_is_among_the_others(self) -> None:
        results = timed("basic", cub=10, automatic=5)
        self.assertIn("`basic` 0.50 (≤ 1)", fill_in(page("other_targets"), results))

    def test_the_manual_has_each_table_once(self) -> None:
        root = Path(__file__).parent.parent
        pages = [root / "README.md", root / "docs/performance.md", root / "docs/bandwidth.md"]
        names = [match[2] for path in pages for match in MARKED.finditer(path.read_text("utf-8"))]
        self.assertCountEqual(names, ["machine", *TABLES])

    def test_the_summary_leaves_out_what_the_run_did_not_measure(self) -> None:
        text = summary(timed("energy", npp_loop=1), DETAILS + VERDICTS)
        self.assertEqual([line for line in text.split("\n") if "==" in line], ["== loops"])


if __name__ == "__main__":
    unittest.main()
