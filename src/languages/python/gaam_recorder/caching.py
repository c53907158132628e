"""`functools.lru_cache` in Python.

Recursion through the C version overflows the engine's stack after a few hundred calls, and its
hits cannot be seen.
"""

import functools
from collections import namedtuple
from collections.abc import Callable
from typing import Any

CacheInfo = namedtuple("CacheInfo", ["hits", "misses", "maxsize", "currsize"])

type Function = Callable[..., Any]
type OnHit = Callable[[Function, tuple[Any, ...], dict[str, Any], Any], None]

ABSENT = object()


def cached(function: Function, maxsize: int | None, typed: bool, on_hit: OnHit) -> Function:
    results: dict[object, Any] = {}
    hits = misses = 0

    def wrapper(*arguments: Any, **keywords: Any) -> Any:
        nonlocal hits, misses
        key = (*arguments, ABSENT, *keywords.items()) if keywords else arguments
        if typed:
            key += tuple(map(type, (*arguments, *keywords.values())))
        elif len(key) == 1 and type(key[0]) in (int, str):
            key = key[0]
        result = results.get(key, ABSENT)
        if result is not ABSENT:
            hits += 1
            if maxsize is not None:
                results[key] = results.pop(key)
            on_hit(function, arguments, keywords, result)
            return result
        misses += 1
        result = results[key] = function(*arguments, **keywords)
        if maxsize is not None and len(results) > maxsize:
            del results[next(iter(results))]
        return result

    def cache_clear() -> None:
        nonlocal hits, misses
        hits = misses = 0
        results.clear()

    functools.update_wrapper(wrapper, function)
    vars(wrapper).update(
        __gaam_cache__=True,
        cache_clear=cache_clear,
        cache_info=lambda: CacheInfo(hits, misses, maxsize, len(results)),
        cache_parameters=lambda: {"maxsize": maxsize, "typed": typed},
    )
    return wrapper


def lru_cache_with(on_made: Callable[[], None], on_hit: OnHit) -> Function:
    """`functools.cache` looks `lru_cache` up when it is called, so this serves for both."""

    def lru_cache(maxsize: int | Function | None = 128, typed: bool = False) -> Function:
        on_made()
        if callable(maxsize):
            return cached(maxsize, 128, typed, on_hit)
        size = maxsize if maxsize is None else max(0, maxsize)
        return lambda function: cached(function, size, typed, on_hit)

    return lru_cache
