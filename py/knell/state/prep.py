"""What the Guide has prepared for the session."""

from dataclasses import dataclass
from typing import Annotated

from knell.groundwork.limits import PREP_LINES, Between, Count, Line


@dataclass(frozen=True)
class PrepLine:
    id: Count
    text: Line
    done: bool = False


Prep = Annotated[tuple[PrepLine, ...], Between(0, PREP_LINES)]
