"""A game as the engine calls it, wherever it came from. `src/host/runtime.rs` is the other side."""

import json
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

OPTIONAL = ("chances", "features", "key", "sample")


@dataclass(frozen=True)
class Rules:
    seats: tuple[str, str]
    start: Callable[[], Any]
    to_move: Callable[[Any], Any]
    moves: Callable[[Any], Any]
    play: Callable[[Any, Any], Any]
    result: Callable[[Any], Any]
    snapshot: Callable[[Any], str]
    """Text that changes when the state does."""
    chances: Callable[[Any], Any] | None = None
    features: Callable[[Any], Any] | None = None
    key: Callable[[Any], Any] | None = None
    sample: Callable[[Any, int, int], Any] | None = None
    """It takes the state, the seat and a seed."""
    play_in_place: Callable[[Any, Any], Any] | None = None
    """Stands in for `play` where nothing else refers to the state."""
    title: str | None = None
    variants: list[str] | None = None
    files: list[str] = field(default_factory=list)
    """The other files that decide the game."""

    def outline(self) -> str:
        """The runtime's part of the answer to `load`."""
        traits = {f"has_{name}": getattr(self, name) is not None for name in OPTIONAL}
        return json.dumps(
            {"title": self.title, "seats": self.seats, "variants": self.variants, "files": self.files, **traits}
        )
