"""DataFrames with real types. pandas takes long to load, so this module is imported only when one is wanted."""

from typing import Any

import numpy
import pandas

_ENDS = {"value": "", "low": " low", "high": " high"}
_GAME_TYPES = {"game": "int64", "plies": "int64", "stage": "Int64", "pair": "Int64", "seed": "uint64"}
_NULLABLE_TYPES: dict[str, Any] = {"integer": "Int64", "boolean": "boolean", "string": "string"}
_FREE_TEXTS = ("opening", "moves")
_FIGURE_TYPES = {
    "stage": "int64",
    **dict.fromkeys(["metric", "player", "opponent", "seat"], "string"),
    **dict.fromkeys(_ENDS, "float64"),
    **dict.fromkeys(["unit", "name", "position"], "string"),
}


def games(columns: list[tuple[str, list[Any]]]) -> pandas.DataFrame:
    return pandas.DataFrame({name: _game_column(name, values) for name, values in columns})


def _game_column(name: str, values: list[Any]) -> Any:
    if name in _FREE_TEXTS:
        return pandas.array(values, dtype="string")
    if name in _GAME_TYPES:
        return pandas.Series(numpy.array(values, dtype=object), dtype=_GAME_TYPES[name])
    column = _column(values)
    return column.astype("category") if column.dtype == "string" else column


def _column(values: list[Any]) -> Any:
    """Whole numbers, truths and texts may have gaps, and stay what they are."""
    kind = pandas.api.types.infer_dtype(values, skipna=True)
    if kind in ("floating", "mixed-integer-float"):
        return numpy.array(values, dtype=float)
    return pandas.array(values, dtype=_NULLABLE_TYPES.get(kind, object))


def figures(rows: list[dict[str, Any]]) -> pandas.DataFrame:
    return pandas.DataFrame(rows, columns=list(_FIGURE_TYPES)).astype(_FIGURE_TYPES)


def table(stored: dict[str, Any]) -> pandas.DataFrame:
    """A column with intervals becomes three, as in the report's CSV file: `Elo`, `Elo low` and `Elo high`."""
    columns = []
    for index, heading in enumerate(stored["columns"]):
        cells = [_cell(row[index]) if index < len(row) else {} for row in stored["rows"]]
        for end, suffix in _ENDS.items():
            values = [cell.get(end) for cell in cells]
            if end == "value" or any(cell.get(end) is not None for cell in cells for end in ("low", "high")):
                columns.append(pandas.Series(_column(values), name=heading + suffix))
    return pandas.concat(columns, axis="columns") if columns else pandas.DataFrame()


def _cell(cell: str | dict[str, Any]) -> dict[str, Any]:
    if isinstance(cell, str):
        return {}
    [(kind, contents)] = cell.items()
    return {"value": contents} if kind in ("text", "count") else dict(contents[0])


def chart(stored: dict[str, Any]) -> pandas.DataFrame:
    """A sample a row. In a heat map, `series` names the row."""
    places = dict(enumerate(stored["x"]["categories"]))
    row_names = dict(enumerate(stored["y"]["categories"])) if stored["kind"] == "heat_map" else {}
    rows = [
        {"series": row_names.get(row, series["name"]), "x": places.get(sample["x"], sample["x"]), **sample["y"]}
        for row, series in enumerate(stored["series"])
        for sample in series["samples"]
    ]
    types = {"series": "string", "x": "string" if places else "float64", **dict.fromkeys(_ENDS, "float64")}
    return pandas.DataFrame(rows, columns=list(types)).astype(types)
