"""This interpreter has 32 bits, and a judge's has 64. These give a program the judge's numbers."""

import _imp
import array
import bisect
import random
import re
import struct
import sys
from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction
from functools import wraps
from math import isfinite
from types import FunctionType
from typing import Any

MODULUS = 2**61 - 1
WORD = 2**64 - 1
WIDE_CODES = str.maketrans("lLnNP", "qQqQQ")
# Ours are slower, so only a program that may hand them a range gets them.
MEASURES_RANGES = re.compile(r"(\b(len|bisect\w*)\(|=|\breturn)\s*range\(")
TOO_NARROW = re.compile(
    r"C ssize_t|C (unsigned )?long$|index-sized|<= sys.maxsize|range\(\) result"
)

real_array = array.array


def is_too_narrow(error: BaseException) -> bool:
    return type(error) is OverflowError and TOO_NARROW.search(str(error)) is not None


def wide_len(sized: Any, /) -> int:
    if type(sized) is range and sized:
        return (sized[-1] - sized[0]) // sized.step + 1
    return len(sized)


def wide_bisect(narrow: Any, is_before: Callable[[Any, Any], bool]) -> Callable[..., int]:
    @wraps(narrow)
    def search(a: Any, x: Any, lo: int = 0, hi: int | None = None, *, key: Any = None) -> int:
        if type(a) is not range:
            return narrow(a, x, lo, hi, key=key)
        end = wide_len(a) if hi is None else hi
        while lo < end:
            middle = (lo + end) // 2
            if is_before(key(a[middle]) if key else a[middle], x):
                lo = middle + 1
            else:
                end = middle
        return lo

    return search


def signed(bits: int) -> int:
    value = bits - 2**64 if bits >> 63 else bits
    return -2 if value == -1 else value


def hash_of_number(number: Fraction) -> int:
    size = abs(number.numerator) * pow(number.denominator, MODULUS - 2, MODULUS) % MODULUS
    return signed((size if number >= 0 else -size) & WORD)


def hash_of_tuple(items: tuple[object, ...]) -> int:
    """xxHash, which CPython uses."""
    mixed = 2870177450012600261
    for item in items:
        mixed = (mixed + hash_of(item) * 14029467366897019727) & WORD
        mixed = ((mixed << 31 | mixed >> 33) * 11400714785074694791) & WORD
    return signed((mixed + (len(items) ^ 2870177450012600261 ^ 3527539)) & WORD)


def hash_of_set(items: frozenset[object]) -> int:
    mixed = (len(items) + 1) * 1927868237
    for each in map(hash_of, items):
        mixed ^= (each ^ 89869747 ^ each << 16) * 3644798167 & WORD
    mixed ^= mixed >> 11 ^ mixed >> 25
    return signed((mixed * 69069 + 907133923) & WORD)


def hash_of(value: Any) -> int:
    own = type(value).__hash__
    if isinstance(own, FunctionType) and type(value) is not Fraction:
        return hash(value)
    if isinstance(value, int):
        size = abs(value) % MODULUS
        return size if value >= 0 else min(-size, -2) if size else 0
    if isinstance(value, tuple):
        return hash_of_tuple(value)
    if isinstance(value, frozenset):
        return hash_of_set(value)
    if isinstance(value, str | bytes) and value:
        # SipHash, with the key that a hash seed of 0 gives.
        data = value.encode(errors="surrogatepass") if isinstance(value, str) else value
        return signed(int.from_bytes(_imp.source_hash(0, data), "little"))
    if isinstance(value, float | Fraction | Decimal) and isfinite(value):
        return hash_of_number(Fraction(value))
    return hash(value)


def wide_hash(value: Any, /) -> int:
    # What `__hash__` returns must agree with the interpreter's own, for keys that are equal.
    frame = sys._getframe(1)
    return hash(value) if frame.f_code.co_name == "__hash__" else hash_of(value)


class ArrayType(type):
    def __instancecheck__(cls, instance: object) -> bool:
        return isinstance(instance, real_array)


class WideArray(real_array, metaclass=ArrayType):
    def __new__(cls, typecode: str, /, *items: Any) -> Any:
        wide = typecode.translate(WIDE_CODES) if typecode in ("l", "L") else typecode
        return real_array.__new__(real_array if cls is WideArray else cls, wide, *items)


def with_wide_format(narrow: Callable[..., Any]) -> Callable[..., Any]:
    def call(layout: Any, /, *arguments: Any, **keywords: Any) -> Any:
        is_native = isinstance(layout, str) and not layout.startswith(("<", ">", "=", "!"))
        # `ctypes` checks its own sizes with these.
        is_wide = is_native and sys._getframe(1).f_globals.get("__name__") == "__main__"
        return narrow(layout.translate(WIDE_CODES) if is_wide else layout, *arguments, **keywords)

    return call


def widen(builtins: dict[str, object], source: str) -> None:
    sys.__dict__["maxsize"] = 2**63 - 1
    builtins["hash"] = wide_hash
    random.__dict__["len"] = wide_len
    array.__dict__["array"] = WideArray
    for name in ("pack", "pack_into", "unpack", "unpack_from", "iter_unpack", "calcsize", "Struct"):
        setattr(struct, name, with_wide_format(getattr(struct, name)))
    if MEASURES_RANGES.search(source):
        builtins["len"] = wide_len
        left = wide_bisect(bisect.bisect_left, lambda item, x: item < x)
        right = wide_bisect(bisect.bisect_right, lambda item, x: not x < item)
        bisect.__dict__.update(bisect_left=left, bisect_right=right, bisect=right)
