"""What the reader made of a text, for a preview in which the player mends it."""

from dataclasses import dataclass

from knell.groundwork.errors import Malformed
from knell.tables.entries import Entry, build_table, faults_of
from knell.tables.table import D66, ClueTable


@dataclass(frozen=True)
class Reading:
    """A table as it was read, faults and all."""

    name: str
    kind: str
    # One tuple for each result in D66 order: empty for a gap, longer than one when doubled.
    candidates: tuple[tuple[Entry, ...], ...]
    # The d66 results whose entry was put together from wrapped lines.
    joined: tuple[int, ...]
    # Whatever was left out or assumed.
    notes: tuple[str, ...]

    @property
    def gaps(self) -> tuple[int, ...]:
        return tuple(roll for roll, found in zip(D66, self.candidates, strict=True) if not found)

    @property
    def doubled(self) -> tuple[int, ...]:
        return tuple(roll for roll, found in zip(D66, self.candidates, strict=True) if found[1:])

    @property
    def faults(self) -> tuple[str, ...]:
        return faults_of(self.candidates)

    @property
    def cells(self) -> tuple[Entry, ...]:
        """A start for the editor: each result's first candidate, or a blank."""
        return tuple(found[0] if found else Entry("") for found in self.candidates)

    def table(self) -> ClueTable:
        """Raises Malformed, naming every fault, unless there is none."""
        if faults := self.faults:
            raise Malformed(" ".join(faults))
        return build_table(self.name, self.cells)
