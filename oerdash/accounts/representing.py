from collections.abc import Callable
from functools import cache
from typing import Any

from rest_framework.serializers import BaseSerializer


@cache
def _kept(shape: Any) -> BaseSerializer:
    return shape()


def represent(shape: Callable[[], BaseSerializer], value: Any) -> Any:
    """Its `data`, if it needs no request. Making the fields anew takes longer than filling them."""
    return _kept(shape).to_representation(value)
