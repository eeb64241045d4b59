"""How the bots' hot code is compiled and cached, and the bit instructions that it uses."""

import hashlib
import re
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

from llvmlite import ir
from numba import int64, njit
from numba.extending import intrinsic

Function = TypeVar("Function", bound=Callable[..., Any])

_ROOT = Path(__file__).parents[1]
_BOTS_IMPORT = re.compile(r"^from klaverjas\.bots\.([\w.]+) import", re.MULTILINE)
# Without numba's runtime a kernel cannot allocate, and passing an array costs no reference count.
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "fastmath": True, "no_cfunc_wrapper": True}


@cache
def source_fingerprint(path: Path) -> str:
    """A hash of a module's source and of every bots module that it imports, however indirectly."""
    source = path.read_text(encoding="utf-8")
    imported = [_ROOT / f"{name.replace('.', '/')}.py" for name in _BOTS_IMPORT.findall(source)]
    parts = [source, *(source_fingerprint(module) for module in imported if module.exists())]
    return hashlib.sha256("".join(parts).encode()).hexdigest()[:10]


def kernel(function: Function, *, frees_python: bool = False) -> Function:
    """Compile a function that Python calls, and keep the machine code on disk.

    Numba only notices changes to the function's own file, though it inlines code from others.
    It names cache files after the function, so the fingerprint goes into that name.
    """
    function.__qualname__ += "_" + source_fingerprint(Path(function.__code__.co_filename))
    return cast(Function, njit(cache=True, nogil=frees_python, **_OPTIONS)(function))


def parallel_kernel(function: Function) -> Function:
    """A kernel that lets other threads go on. It must share no table with them, as the solvers do."""
    return kernel(function, frees_python=True)


def inlined(function: Function) -> Function:
    """Compile a small function into each kernel that calls it. Python may call it too, uncached."""
    return cast(Function, njit(forceinline=True, **_OPTIONS)(function))


def instruction(definition: Callable[..., Any]) -> Callable[..., Any]:
    """Define a function by the LLVM code that it emits. Only compiled code can call it."""
    return cast(Callable[..., Any], intrinsic(definition))


@instruction
def lowest(_typing: Any, _mask: Any) -> Any:
    """The number of the lowest set bit of a mask that is not empty."""

    def emit(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        never_zero = ir.Constant(ir.IntType(1), 1)
        return builder.cttz(arguments[0], never_zero)

    return int64(int64), emit


@instruction
def count(_typing: Any, _mask: Any) -> Any:
    """How many bits of a mask are set."""

    def emit(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.ctpop(arguments[0])

    return int64(int64), emit
