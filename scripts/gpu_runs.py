"""Runs a build's tests on a GPU, plain and under compute-sanitizer, for scripts/gpu-check.

CTest cannot do this: it takes no wrapper for only some runs, counts a skip as no failure, and keeps
one log, which it finishes only at the end.
"""

import argparse
import itertools
import json
import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

# Races and barriers in NPP's kernels are not ours to mend. Their memory accesses are checked, as
# we size their scratch, and as initcheck must see every write.
OWN_KERNELS = ["--kernel-name", "kns=nppbatch"]
TOOLS = {"memcheck": [], "racecheck": OWN_KERNELS, "initcheck": [], "synccheck": OWN_KERNELS}
STEPS = ["tests", *TOOLS, "soak"]

# Idle OpenMP threads that spin would take the cores of the other runs.
DEFAULT_ENVIRONMENT = {"OMP_WAIT_POLICY": "passive", "OMP_NUM_THREADS": "2"}
# The full sweeps would take hours, and the CPU backend shows a sanitizer nothing.
SANITIZER_ENVIRONMENT = {"NPPBATCH_TEST_QUICK": "1", "GTEST_FILTER": "-*/cpu_*"}
# A sanitizer reaches its program through one of a few local ports, too few for all runs to share.
PORTS_A_RUN = 10
first_ports = itertools.count(49152, PORTS_A_RUN)

LOG_LINES_SHOWN = 12
SKIPPED = 77  # The exit status that says so.


@dataclass(frozen=True)
class Run:
    step: str
    test: str
    command: list[str]
    environment: dict[str, str]
    directory: str
    labels: list[str]
    alone: bool
    seconds: float
    expected_output: list[str]

    @property
    def name(self) -> str:
        return f"{self.step}/{self.test}"


def read_tests(build: Path) -> list[Run]:
    # A skip report runs nothing, and each run's own output tells of its skips.
    left_out = "^(package|skip_report)$"
    listing = ["ctest", "--test-dir", str(build), "--show-only=json-v1", "-LE", left_out]
    runs = []
    for test in json.loads(subprocess.check_output(listing, stderr=subprocess.DEVNULL))["tests"]:
        properties = {p["name"]: p["value"] for p in test["properties"]}
        labels = properties.get("LABELS", [])
        run = Run(
            step="soak" if "soak" in labels else "tests",
            test=test["name"],
            command=test.get("command", []),
            environment=dict(s.split("=", 1) for s in properties.get("ENVIRONMENT", [])),
            directory=properties["WORKING_DIRECTORY"],
            labels=labels,
            alone=properties.get("RUN_SERIAL", False),
            seconds=properties.get("TIMEOUT", 900),
            expected_output=properties.get("PASS_REGULAR_EXPRESSION", []),
        )
        runs.append(run)
    return runs


def under_sanitizer(run: Run, tool: str) -> Run:
    wrapper = [
        *("compute-sanitizer", "--tool", tool, *TOOLS[tool]),
        *("--error-exitcode", "1", "--print-limit", "20"),
        *("--port", str(next(first_ports)), "--max-connections", str(PORTS_A_RUN)),
        *("--report-api-errors", "no"),  # Tests of bad input make CUDA calls fail on purpose.
    ]
    return replace(
        run,
        step=tool,
        command=run.command and wrapper + run.command,
        environment=run.environment | SANITIZER_ENVIRONMENT,
        # With the GPU shared by many processes, initcheck has reported reads of NPP's scratch in
        # graphs whose results were right. Alone it reports none.
        alone=run.alone or tool == "initcheck",
    )


def runs_of(step: str, tests: list[Run]) -> list[Run]:
    if step in TOOLS:
        return [under_sanitizer(test, step) for test in tests if "sanitize" in test.labels]
    return [test for test in tests if test.step == step]


class Runner:
    def __init__(self, logs: Path) -> None:
        self.logs = logs
        self.running: set[int] = set()
        self.stopping = False

    def log_of(self, run: Run) -> Path:
        return self.logs / f"{run.name}.log"

    def verdict_of(self, run: Run) -> str:
        if not run.command:
            return "not built"
        environment = DEFAULT_ENVIRONMENT | dict(os.environ) | run.environment
        path = self.log_of(run)
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("w") as log:
            settings = [f"{name}={value}" for name, value in run.environment.items()]
            print("$", shlex.join(settings + run.command), file=log, flush=True)
            # A session of its own, so that a sanitizer's child is stopped with it.
            process = subprocess.Popen(
                run.command,
                cwd=run.directory,
                env=environment | {"NPPBATCH_REQUIRE_GPU": "1"},
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=subprocess.STDOUT,
                start_new_session=True,
            )
        self.running.add(process.pid)
        try:
            status = process.wait(0 if self.stopping else run.seconds)
        except subprocess.TimeoutExpired:
            os.killpg(process.pid, signal.SIGKILL)
            process.wait()
            return "timed out"
        finally:
            self.running.discard(process.pid)

        output = path.read_text(errors="replace").partition("\n")[2]
        if run.expected_output:
            found = any(re.search(pattern, output) for pattern in run.expected_output)
            return "passed" if found else "failed"
        if status == SKIPPED:
            return "skipped"
        if status != 0:
            return "failed" if status > 0 else f"signal {-status}"
        return "skipped" if "[  SKIPPED ]" in output else "passed"

    def run(self, run: Run) -> str:
        start = time.monotonic()
        verdict = self.verdict_of(run)
        sys.stdout.write(f"{verdict:<10}{time.monotonic() - start:7.1f} s  {run.name}\n")
        sys.stdout.flush()
        return verdict

    def run_all(self, runs: list[Run], jobs: int) -> list[str]:
        with ThreadPoolExecutor(jobs) as pool:
            try:
                return list(pool.map(self.run, runs))
            except KeyboardInterrupt:
                self.stopping = True
                pool.shutdown(wait=False, cancel_futures=True)
                for session in list(self.running):
                    with suppress(ProcessLookupError):
                        os.killpg(session, signal.SIGKILL)
                raise


def summarise(results: list[tuple[Run, str]], runner: Runner) -> bool:
    failures = [(run, verdict) for run, verdict in results if verdict != "passed"]
    for run, verdict in failures:
        if run.command:
            lines = runner.log_of(run).read_text(errors="replace").splitlines()
            print(f"\n--- {run.name}: {verdict}; the end of {runner.log_of(run)}")
            print("\n".join(line[:200] for line in lines[-LOG_LINES_SHOWN:]))
    print()
    for step in STEPS:
        total = sum(run.step == step for run, _ in results)
        bad = [f"{run.test} ({verdict})" for run, verdict in failures if run.step == step]
        if total:
            print(f"{step:<10}{total - len(bad):3} of {total} passed", *bad, sep="; ")
    print(f"Logs are in {runner.logs}")
    return not failures


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text} is less than 1")
    return int(text)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path)
    parser.add_argument("steps", nargs="*", help=f"from: {' '.join(STEPS)} (default: all)")
    cores = str(len(os.sched_getaffinity(0)))
    parser.add_argument("--jobs", type=positive, default=os.environ.get("JOBS", cores))
    parser.add_argument("--timeout", type=positive, help="seconds a run, in place of each test's")
    parser.add_argument("--only", type=re.compile, default="", help="a pattern in STEP/TEST")
    parser.add_argument("--logs", type=Path, help="the default is BUILD/gpu-check")
    arguments = parser.parse_intermixed_args()
    for step in arguments.steps:
        if step not in STEPS:
            parser.error(f"unknown step {step}; choose from {' '.join(STEPS)}")
    return arguments


def main() -> int:
    arguments = parse_arguments()
    tests = read_tests(arguments.build)
    runs = [
        replace(run, seconds=arguments.timeout or run.seconds)
        for step in dict.fromkeys(arguments.steps or STEPS)
        for run in runs_of(step, tests)
        if arguments.only.search(run.name)
    ]
    if not runs:
        sys.exit("error: no test was selected")
    if any(run.step in TOOLS for run in runs) and not shutil.which("compute-sanitizer"):
        sys.exit("error: compute-sanitizer was not found; without it, run the steps tests and soak")

    signal.signal(signal.SIGTERM, signal.default_int_handler)
    runner = Runner(arguments.logs or arguments.build / "gpu-check")
    together = [run for run in runs if not run.alone]
    alone = [run for run in runs if run.alone]
    try:
        verdicts = runner.run_all(together, arguments.jobs) + runner.run_all(alone, 1)
    except KeyboardInterrupt:
        sys.exit(f"error: interrupted; the logs so far are in {runner.logs}")
    return 0 if summarise(list(zip(together + alone, verdicts, strict=True)), runner) else 1


if __name__ == "__main__":
    sys.exit(main())
