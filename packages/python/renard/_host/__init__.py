"""The process that `renard` starts for rules in Python. It speaks the host protocol on stdin and stdout."""

import json
from typing import Any

from .. import _engine
from . import openspiel, rules_file
from .harness import Harness
from .mistakes import Refusal, explain
from .rules import Rules


def main() -> None:
    harness = Harness()
    line = harness.receive()
    if line is None:
        return
    request = json.loads(line)["load"]
    try:
        rules = _load(request, harness)
    except Refusal as refusal:
        harness.send(json.dumps({"refusal": str(refusal)}))
    except BaseException as error:
        what, stack = explain(error, error.__traceback__)
        harness.send(json.dumps({"fault": {"cause": f"the file {what}", "stack": stack}}))
    else:
        _engine.serve(rules, harness, rules.outline(), request["trace"])


def _load(request: dict[str, Any], harness: Harness) -> Rules:
    if request["protocol"] != _engine.PROTOCOL:
        raise Refusal("the Python package renard-workbench is of another version of Renard")
    if request["text"] is not None:
        return rules_file.load(request["path"], request["text"], request["variants"])
    harness.divert_stdout()
    return openspiel.load(request["path"].removeprefix("openspiel:"))
