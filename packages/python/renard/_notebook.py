"""A run's findings, for a prompt and for Jupyter."""

import base64
import re
import tempfile
from collections.abc import Iterator
from html import escape
from pathlib import Path
from typing import Any

from . import _engine


def text(about: dict[str, Any]) -> str:
    lines = [f"Run {about['id']}: {about['name']} ({about['subtitle']})", *about["notices"]]
    for stage in about["stages"]:
        lines += ["", stage["title"], *(f"  {sentence}" for sentence in _sentences(stage))]
    return "\n".join(lines)


def html(about: dict[str, Any], stored: _engine.Stored) -> str:
    parts = [_element("h3", about["name"]), _element("p", f"{about['subtitle']} · run {about['id']}")]
    parts += [_element("p", notice) for notice in about["notices"]]
    with tempfile.TemporaryDirectory() as directory:
        stored.write_report(Path(directory))
        # A report numbers its charts and galleries in order.
        files = iter(sorted(Path(directory).glob("figure-*.svg"), key=lambda file: int(file.name.split("-")[1])))
        for stage in about["stages"]:
            parts += [_element("h4", stage["title"]), *(_element("p", sentence) for sentence in _sentences(stage))]
            drawn = [block[kind] for block in stage["blocks"] for kind in ("chart", "gallery") if kind in block]
            parts += [_image(figure["title"], file) for figure, file in zip(drawn, files, strict=False)]
    # Jupyter would read the text between two dollar signs as mathematics.
    return f'<div class="tex2jax_ignore mathjax_ignore">{"".join(parts)}</div>'


def _sentences(stage: dict[str, Any]) -> Iterator[str]:
    yield from stage["summary"]
    yield from (f"Warning: {warning}" for warning in stage["warnings"])


def _element(tag: str, words: str) -> str:
    named = re.sub("`([^`]+)`", r"<code>\1</code>", escape(words))
    return f"<{tag}>{named}</{tag}>"


def _image(title: str, svg: Path) -> str:
    source = base64.b64encode(svg.read_bytes()).decode()
    return f'<img alt="{escape(title)}" width="640" src="data:image/svg+xml;base64,{source}">'
