"""Reductions, arithmetic and image operations on many small signals and images at once.

    value, index = nppbatch.max_index(x)

Arrays come over DLPack: those of PyTorch, CuPy and JAX on a GPU, and any in host memory on the CPU.
An operation runs at once on its arrays' current stream, and returns arrays of the same library. A
`Batch` records the same operations, to run them together or to plan them once.
"""

import os as _os
from typing import TYPE_CHECKING as _TYPE_CHECKING

from . import _core, _operations, _views
from ._core import Plan as Plan
from ._core import PlanSummary as PlanSummary
from ._core import Submission as Submission
from ._operations import *  # noqa: F403
from ._views import *  # noqa: F403

__version__ = _core.version
if not _TYPE_CHECKING:  # A type checker follows the imports, but not this.
    __all__ = ["Plan", "PlanSummary", "Submission", *_operations.__all__, *_views.__all__]

_os.register_at_fork(after_in_child=_core.forget_parent)
