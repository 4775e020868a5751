from ._harness import Harness
from ._rules import Rules

PROTOCOL: int

def serve(rules: Rules, harness: Harness, outline: str, is_tracing: bool) -> None: ...
