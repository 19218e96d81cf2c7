"""The base of effects and routes."""

from collections.abc import Callable
from datetime import date
from typing import Any, ClassVar, Self, dataclass_transform

_READERS: dict[object, Callable[[str], object]] = {str: str, int: int, date: date.fromisoformat}


@dataclass_transform(frozen_default=True)
class Data:
    """Typed like a frozen dataclass. Real ones are slow to define, and start-up has dozens."""

    _fields: ClassVar[dict[str, Any]] = {}  # name: type

    def __init_subclass__(cls) -> None:
        declared = cls.__annotations__.items()
        own = {name: kind for name, kind in declared if "ClassVar" not in str(kind)}
        cls._fields = cls._fields | own
        setattr(cls, "__match_args__", tuple(cls._fields))  # noqa: B010 - mypy makes its own

    def __init__(self, *values: object, **named: object) -> None:
        vars(self).update(zip(self._fields, values, strict=False), **named)
        given = len(values) + len(named)
        if given != len(vars(self).keys() & self._fields) or not all(
            hasattr(self, name) for name in self._fields
        ):
            raise TypeError(f"{type(self).__name__} takes ({', '.join(self._fields)})")

    @classmethod
    def read(cls, value: str) -> Self:
        """From a control's `data-value`: the fields in order, separated by colons.

        A field that has a default may be left empty.
        """
        texts = zip(cls._fields.items(), value.split(":", len(cls._fields) - 1), strict=False)
        given = {
            name: _READERS[kind](text)
            for (name, kind), text in texts
            if text or not hasattr(cls, name)
        }
        return cls(**given)

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and other._values() == self._values()

    def __hash__(self) -> int:
        return hash(self._values())

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(map(repr, self._values()))})"

    def _values(self) -> tuple[object, ...]:
        return tuple(getattr(self, name) for name in self._fields)
