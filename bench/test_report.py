"""Which of the manual's tables a run replaces."""

import unittest

from report import fill_in
from results import Case, Results


def page(name: str) -> str:
    return f"<!-- begin {name} -->\nan earlier run\n<!-- end {name} -->"


def catalogue_at(share: float) -> Results:
    floor = Case(1, {"GBps": 100})
    kernel = Case(1, {"GBps": 100 * share, "elementwise": 0})
    return Results(cases={"catalogue/floor/read": floor, "catalogue/sum/float/signal": kernel})


class Tables(unittest.TestCase):
    def test_one_that_the_run_did_not_measure_is_kept(self) -> None:
        for name in ("times", "slow_kernels"):
            self.assertEqual(fill_in(page(name), Results()), page(name))

    def test_a_slow_kernel_is_named(self) -> None:
        self.assertIn("float/signal 50%", fill_in(page("slow_kernels"), catalogue_at(0.5)))

    def test_a_list_of_faults_is_emptied_by_a_run_with_none(self) -> None:
        for name in ("slow_kernels", "failures"):
            emptied = f"<!-- begin {name} -->\n<!-- end {name} -->"
            self.assertEqual(fill_in(page(name), catalogue_at(0.9)), emptied)


if __name__ == "__main__":
    unittest.main()
