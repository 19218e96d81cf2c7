"""The base of messages and effects."""

from typing import Any, ClassVar, dataclass_transform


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

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and other._values() == self._values()

    def __hash__(self) -> int:
        return hash(self._values())

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(map(repr, self._values()))})"

    def _values(self) -> tuple[object, ...]:
        return tuple(getattr(self, name) for name in self._fields)
