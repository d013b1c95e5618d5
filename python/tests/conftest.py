import os
from collections.abc import Iterator
from functools import cache

import pytest
from libraries import Library, load

# Or JAX takes most of the GPU from the other libraries.
os.environ.setdefault("XLA_PYTHON_CLIENT_PREALLOCATE", "false")

SKIPPED = 77  # The exit status that says so to CTest.


def on_gpu(*names: str) -> list[object]:
    return [pytest.param(name, marks=pytest.mark.gpu) for name in names]


@cache
def attempt(name: str) -> Library | str:
    try:
        return load(name)
    except (ImportError, RuntimeError) as error:
        return f"{name}: {error}"


def need(name: str) -> Iterator[Library]:
    library = attempt(name)
    if isinstance(library, str):
        pytest.skip(library)
    yield library
    library.synchronize()


@pytest.fixture(params=["numpy", *on_gpu("torch_gpu", "cupy")])
def xp(request: pytest.FixtureRequest) -> Iterator[Library]:
    """A library whose arrays can be changed and have every dtype, on each backend."""
    yield from need(request.param)


@pytest.fixture(params=["numpy", "torch_cpu", "jax_cpu", *on_gpu("torch_gpu", "cupy", "jax_gpu")])
def any_library(request: pytest.FixtureRequest) -> Iterator[Library]:
    yield from need(request.param)


@pytest.fixture(params=on_gpu("torch_gpu", "cupy"))
def streamed(request: pytest.FixtureRequest) -> Iterator[Library]:
    """A library that has a current stream."""
    yield from need(request.param)


@pytest.fixture
def torch_gpu() -> Iterator[Library]:
    yield from need("torch_gpu")


@pytest.fixture
def cupy() -> Iterator[Library]:
    yield from need("cupy")


@pytest.fixture
def jax_gpu() -> Iterator[Library]:
    yield from need("jax_gpu")


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "gpu: needs a GPU")


def pytest_sessionfinish(session: pytest.Session) -> None:
    """A run of the GPU tests passes only if every one of them ran."""
    reporter = session.config.pluginmanager.getplugin("terminalreporter")
    skipped = reporter is not None and "skipped" in reporter.stats
    if session.config.getoption("markexpr") == "gpu" and session.exitstatus == 0 and skipped:
        session.exitstatus = SKIPPED
