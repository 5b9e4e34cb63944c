"""The compiled loops. Importing any module of this package loads Numba.

Numba's cache notices a change only in a kernel's own file. So a kernel calls no kernel, and reads
no constant, of another file: whatever else it needs is an argument.

Kernels cast narrow integers back after arithmetic, as in `np.int8(a + b)`. Numba would widen them
to 64 bits, and a vector instruction would then hold an eighth as many.
"""

from typing import Any

from numpy.typing import NDArray

Array = NDArray[Any]
