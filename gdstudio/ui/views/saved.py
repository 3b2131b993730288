"""What a view keeps in the session: each key declared once, with its type and its default."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Generic, Protocol, Self, TypeVar, overload

from gdstudio.descent.value_types import Count, Switch, parse_number

_Value = TypeVar("_Value")


class _Keeper(Protocol):
    views: Mapping[str, str]

    @property
    def key(self) -> str: ...


@dataclass(frozen=True)
class Saved(Generic[_Value]):
    """As an attribute of a view, it is the session's value of `<the view's key>.<name>`."""

    name: str
    default: _Value
    parse: Callable[[str], _Value]  # raises ValueError

    def read(self, text: str | None) -> _Value:
        """A value that makes no sense, as in a file typed by hand, gives the default."""
        try:
            return self.default if text is None else self.parse(text)
        except ValueError:
            return self.default

    def of(self, views: Mapping[str, str]) -> _Value:
        """For a key of the whole window, which has no prefix."""
        return self.read(views.get(self.name))

    @overload
    def __get__(self, view: None, owner: type) -> Self: ...
    @overload
    def __get__(self, view: _Keeper, owner: type) -> _Value: ...
    def __get__(self, view: _Keeper | None, owner: type) -> Self | _Value:
        return self if view is None else self.read(view.views.get(f"{view.key}.{self.name}"))


def flag(name: str, default: bool = False) -> Saved[bool]:
    return Saved(name, default, Switch().read)


def automatic_flag(name: str) -> Saved[bool | None]:
    return Saved(name, None, Switch().read)


def one_of(name: str, *values: str) -> Saved[str]:
    """The first is the default."""
    return Saved(name, values[0], lambda text: values[values.index(text)])


def text(name: str) -> Saved[str | None]:
    return Saved(name, None, str)


def count(name: str) -> Saved[int | None]:
    return Saved(name, None, Count().read)


def amount(name: str) -> Saved[float | None]:
    return Saved(name, None, parse_number)


def saved_names(view: type) -> list[str]:
    """Of every key that a class of views declares or inherits."""
    declared = (value for owner in reversed(view.__mro__) for value in vars(owner).values())
    return [value.name for value in declared if isinstance(value, Saved)]
