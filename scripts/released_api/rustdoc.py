"""Reads rustdoc's JSON, and prints its types as Rust that another crate can compile."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

Json = dict[str, Any]

# Other crates' items whose public path is not their crate, their first module and their name.
FOREIGN_PATHS = {
    "core::sync::atomic::AtomicBool": "std::sync::atomic::AtomicBool",
    "serde_core::de::Deserialize": "serde::Deserialize",
    "serde_core::de::DeserializeOwned": "serde::de::DeserializeOwned",
    "serde_core::ser::Serialize": "serde::Serialize",
}


def kind_of(tagged: Json | str) -> tuple[str, Any]:
    """The tag and the contents of one of rustdoc's enums."""
    return (tagged, None) if isinstance(tagged, str) else next(iter(tagged.items()))


def is_renard(path: str) -> bool:
    return path.startswith("renard_")


class Crate:
    """One crate's items, and every path that leads to them from outside."""

    def __init__(self, document: Json) -> None:
        self.document = document
        root = self.item(document["root"])
        self.name: str = root["name"]
        self.paths: dict[str, int] = dict(sorted(self.walk(root, self.name)))

    def item(self, number: int) -> Json:
        item: Json = self.document["index"][str(number)]
        return item

    def is_local(self, number: int) -> bool:
        return str(number) in self.document["index"] and self.item(number)["crate_id"] == 0

    def origin(self, number: int) -> str:
        """The path at which an item is defined, which may be private."""
        return "::".join(self.document["paths"][str(number)]["path"])

    def walk(self, module: Json, prefix: str) -> Iterator[tuple[str, int]]:
        for item in map(self.item, module["inner"]["module"]["items"]):
            use = item["inner"].get("use")
            if use and use["is_glob"]:
                yield from self.walk(self.item(use["id"]), prefix)
                continue
            path = f"{prefix}::{(use or item)['name']}"
            number = (use or item)["id"]
            yield path, number
            if self.is_local(number) and "module" in self.item(number)["inner"]:
                yield from self.walk(self.item(number), path)

    def definitions(self) -> Iterator[tuple[Json, str]]:
        """Each of its own items once, with a path to it."""
        found = {number: path for path, number in self.paths.items() if self.is_local(number)}
        return ((self.item(number), path) for number, path in found.items())


class Release:
    """All the crates, and a public path for each of their items."""

    def __init__(self, documents: list[Json]) -> None:
        self.crates = [Crate(document) for document in documents]
        self.public = {crate.origin(item["id"]): path for crate in self.crates for item, path in crate.definitions()}

    def path_to(self, origin: str) -> str:
        if is_renard(origin):
            return self.public[origin]
        crate, *modules, name = origin.split("::")
        crate = "std" if crate in ("core", "alloc") else crate
        return FOREIGN_PATHS.get(origin, "::".join([crate, *modules[:1], name]))


@dataclass
class Printer:
    """Prints the types of one crate. Where a method takes `elided`, that lifetime replaces each one left out."""

    release: Release
    crate: Crate
    self_type: str

    def can_name(self, path: Json) -> bool:
        known = str(path["id"]) in self.crate.document["paths"]
        return known and (not is_renard(origin := self.crate.origin(path["id"])) or origin in self.release.public)

    def type(self, of_type: Json, elided: str | None = None) -> str:
        kind, inner = kind_of(of_type)
        match kind:
            case "primitive":
                return "!" if inner == "never" else str(inner)
            case "generic":
                return self.self_type if inner == "Self" else str(inner)
            case "resolved_path":
                return self.path(inner, elided)
            case "tuple":
                return f"({''.join(self.type(part, elided) + ',' for part in inner)})"
            case "slice":
                return f"[{self.type(inner, elided)}]"
            case "array":
                return f"[{self.type(inner['type'], elided)}; {inner['len']}]"
            case "borrowed_ref":
                lifetime = inner["lifetime"] or elided
                target = self.type(inner["type"], elided)
                target = f"({target})" if target.startswith(("dyn ", "impl ")) else target
                return f"&{lifetime + ' ' if lifetime else ''}{'mut ' if inner['is_mutable'] else ''}{target}"
            case "impl_trait":
                return f"impl {self.bounds(inner, elided)}"
            case "dyn_trait":
                traits = [
                    self.binder(one["generic_params"]) + self.path(one["trait"], elided) for one in inner["traits"]
                ]
                lifetimes = [self.lifetime(inner["lifetime"], elided)] if inner["lifetime"] else []
                return f"dyn {' + '.join(traits + lifetimes)}"
            case "function_pointer":
                inputs = ", ".join(self.type(part) for _, part in inner["sig"]["inputs"])
                return f"{self.binder(inner['generic_params'])}fn({inputs}){self.output(inner['sig']['output'])}"
            case "qualified_path":
                owner = self.type(inner["self_type"], elided)
                if inner["trait"] and (inner["trait"]["path"] or "generic" not in inner["self_type"]):
                    return f"<{owner} as {self.path(inner['trait'])}>::{inner['name']}"
                return f"{owner}::{inner['name']}"
        raise ValueError(f"cannot print the type {of_type}")

    def lifetime(self, name: str, elided: str | None) -> str:
        return elided if elided and name == "'_" else name

    def output(self, of_type: Json | None, elided: str | None = None) -> str:
        return f" -> {self.type(of_type, elided)}" if of_type else ""

    def path(self, path: Json, elided: str | None = None, equalities: Sequence[str] = ()) -> str:
        name = self.release.path_to(self.crate.origin(path["id"]))
        kind, inner = kind_of(path["args"] or {"angle_bracketed": {"args": [], "constraints": []}})
        if kind == "parenthesized":
            return f"{name}({', '.join(map(self.type, inner['inputs']))}){self.output(inner['output'])}"
        arguments = [self.argument(argument, elided) for argument in inner["args"]]
        for constraint in inner["constraints"]:
            relation, target = kind_of(constraint["binding"])
            text = f" = {self.type(target['type'], elided)}" if relation == "equality" else f": {self.bounds(target)}"
            arguments.append(constraint["name"] + text)
        return name + angled([*arguments, *equalities])

    def argument(self, argument: Json, elided: str | None) -> str:
        kind, inner = kind_of(argument)
        if kind == "lifetime":
            return self.lifetime(inner, elided)
        return str(inner["expr"]) if kind == "const" else self.type(inner, elided)

    def binder(self, lifetimes: list[Json]) -> str:
        return f"for{angled([lifetime['name'] for lifetime in lifetimes])} " if lifetimes else ""

    def bounds(self, bounds: list[Json], elided: str | None = None) -> str:
        return " + ".join(self.bound(bound, elided) for bound in bounds)

    def bound(self, bound: Json, elided: str | None) -> str:
        kind, inner = kind_of(bound)
        if kind == "outlives":
            return self.lifetime(inner, elided)
        if kind == "use":
            return f"use<{', '.join(self.lifetime(kind_of(captured)[1], elided) for captured in inner)}>"
        maybe = "?" if inner["modifier"] == "maybe" else ""
        return self.binder(inner["generic_params"]) + maybe + self.path(inner["trait"], elided)

    def generics(self, scopes: list[Json]) -> tuple[str, str]:
        """The parameters of nested scopes as one list, and their `where` clause."""
        declared = []
        for parameter in sorted(named_parameters(scopes), key=lambda parameter: "lifetime" not in parameter["kind"]):
            kind, inner = kind_of(parameter["kind"])
            if kind == "const":
                declared.append(f"const {parameter['name']}: {self.type(inner['type'])}")
            else:
                bounds = " + ".join(inner["outlives"]) if kind == "lifetime" else self.bounds(inner["bounds"])
                declared.append(f"{parameter['name']}: {bounds}" if bounds else parameter["name"])
        predicates = [predicate["bound_predicate"] for scope in scopes for predicate in scope["where_predicates"]]
        clauses = [
            f"{self.binder(one['generic_params'])}{self.type(one['type'])}: {self.bounds(one['bounds'])}"
            for one in predicates
        ]
        return angled(declared), f" where {', '.join(clauses)}" if clauses else ""

    def arguments_of(self, generics: Json, lifetimes: bool = True) -> str:
        parameters = named_parameters([generics])
        return angled([one["name"] for one in parameters if lifetimes or "lifetime" not in one["kind"]])

    def method(self, name: str, function: Json) -> str:
        """Its signature, for an implementation of its trait."""
        declared, where = self.generics([function["generics"]])
        inputs = function["sig"]["inputs"]
        parameters = ", ".join(f"{'self' if label == 'self' else '_'}: {self.type(part)}" for label, part in inputs)
        return f"fn {name}{declared}({parameters}){self.output(function['sig']['output'])}{where}"


def angled(parts: list[str]) -> str:
    return f"<{', '.join(parts)}>" if parts else ""


def named_parameters(scopes: list[Json]) -> list[Json]:
    """Those that are written out, unlike the ones that stand for `impl Trait`."""
    parameters = [parameter for scope in scopes for parameter in scope["params"]]
    return [parameter for parameter in parameters if not parameter["kind"].get("type", {}).get("is_synthetic")]
