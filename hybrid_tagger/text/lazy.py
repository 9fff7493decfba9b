"""A list that is worked out only if someone looks at it."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

Item = TypeVar("Item")


class Lazy(Sequence[Item]):
    """Behaves as the list `make(*arguments)`, and pickles as that list."""

    __slots__ = ("_content",)

    def __init__(self, make: Callable[..., list[Item]], *arguments: Any) -> None:
        self._content: Any = make, arguments

    def _list(self) -> list[Item]:
        if isinstance(content := self._content, tuple):
            content = self._content = content[0](*content[1])
        return content

    def __getitem__(self, index: Any) -> Any:
        return self._list()[index]

    def __iter__(self) -> Iterator[Item]:
        return iter(self._list())

    def __len__(self) -> int:
        return len(self._list())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and self._list() == list(other)

    def __reduce__(self) -> tuple[Any, ...]:
        return list, (self._list(),)

    def __repr__(self) -> str:
        return repr(self._list())
