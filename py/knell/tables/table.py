"""A d66 clue table."""

from dataclasses import dataclass
from typing import Annotated

from knell.groundwork.limits import TABLE_ENTRY, Between, Name, Words

D66 = tuple(tens * 10 + units for tens in range(1, 7) for units in range(1, 7))


@dataclass(frozen=True)
class ClueTable:
    """Thirty-six entries in d66 order. A phrase is held as a noun with no verb."""

    name: Name
    nouns: Annotated[tuple[Annotated[str, Between(1, TABLE_ENTRY)], ...], Between(36, 36)]
    verbs: Annotated[tuple[Words, ...], Between(36, 36)]

    def entry(self, index: int) -> str:
        return f"{self.nouns[index]} {self.verbs[index]}".rstrip()

    @property
    def can_split(self) -> bool:
        return all(self.verbs)


def row_of(tens: int, units: int) -> int:
    """The index of the entry that two d6 name."""
    return (tens - 1) * 6 + units - 1
