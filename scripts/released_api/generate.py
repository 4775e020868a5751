#!/usr/bin/env python3
"""Writes the program that names every public path of a release: `generate.py COMMIT`.

It compiles only while programs written against that release do. It calls each function with its old signature,
matches each struct and enum, implements each trait, and asks for each trait that a type had.
"""

import itertools
import json
import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from rustdoc import Crate, Json, Printer, Release, is_renard, kind_of

ROOT = Path(__file__).resolve().parents[2]
PACKAGE = ROOT / "released-api"
# These are never published.
LEFT_OUT = ["renard-benches", "renard-own-game", "renard-released-api", "renard-wasm"]
# Traits that rustdoc lists, and that no program can rely on.
UNPROMISED = {"Drop", "Freeze", "StructuralPartialEq", "TrivialClone", "UnsafeUnpin"}
THIS: Json = {"params": [{"name": "'this", "kind": {"lifetime": {"outlives": []}}}], "where_predicates": []}


def document(commit: str) -> list[Json]:
    """The rustdoc JSON of each library of a commit. It leaves out what is `#[doc(hidden)]`."""
    source = ROOT / "target" / f"release-{commit}"
    if not source.exists():
        archive = subprocess.run(["git", "archive", commit], cwd=ROOT, check=True, capture_output=True).stdout
        source.mkdir(parents=True)
        subprocess.run(["tar", "-x"], cwd=source, input=archive, check=True)
    # Only rustdoc is told to be unstable. Build scripts watch that variable, and would all run again.
    rustdoc = source / "rustdoc"
    rustdoc.write_text('#!/bin/sh\nRUSTC_BOOTSTRAP=1 exec rustdoc -Z unstable-options --output-format json "$@"\n')
    rustdoc.chmod(0o755)
    command = ["cargo", "doc", "--locked", "--no-deps", "--lib", "--workspace", *(f"--exclude={n}" for n in LEFT_OUT)]
    environment = os.environ | {"RUSTDOC": str(rustdoc), "CARGO_TARGET_DIR": str(ROOT / "target")}
    subprocess.run(command, cwd=source, env=environment, check=True)
    return [json.loads(path.read_text()) for path in sorted((ROOT / "target" / "doc").glob("renard_*.json"))]


def implied_bounds(of_type: Json) -> Json:
    """What `<T as Trait>::Item` needs of `T`. An alias may leave that out, and a function may not."""
    predicates = []
    while inner := of_type.get("qualified_path"):
        of_type = inner["self_type"]
        bound = {"trait_bound": {"trait": inner["trait"], "generic_params": [], "modifier": "none"}}
        predicates.append({"bound_predicate": {"type": of_type, "bounds": [bound], "generic_params": []}})
    return {"params": [], "where_predicates": predicates}


class Checks:
    """The lines of Rust that check one crate."""

    def __init__(self, release: Release, crate: Crate) -> None:
        self.release = release
        self.crate = crate
        self.numbers = itertools.count(1)

    def printer(self, self_type: str = "Self") -> Printer:
        return Printer(self.release, self.crate, self_type)

    def function(self, generics: list[Json], rest: str, body: str, printer: Printer, prefix: str = "") -> str:
        declared, where = printer.generics(generics)
        return f"{prefix}fn f{next(self.numbers)}{declared}{rest}{where} {{ {body} }}"

    def all(self) -> Iterator[str]:
        for path in self.crate.paths:
            yield f"use {path} as _;"
        for item, path in self.crate.definitions():
            kind, inner = kind_of(item["inner"])
            if kind == "function":
                yield self.call(inner, path, [], self.printer())
            elif kind in ("constant", "static"):
                yield self.constant(inner["type"], path, [], self.printer())
            elif kind == "type_alias":
                printer = self.printer()
                rest = f"(x: {path}{printer.arguments_of(inner['generics'])}) -> {printer.type(inner['type'])}"
                yield self.function([inner["generics"], implied_bounds(inner["type"])], rest, "x", printer)
            elif kind in ("struct", "enum"):
                yield self.shape(item, path)
                for impl in inner["impls"]:
                    yield from self.impl(self.crate.item(impl)["inner"]["impl"])
            elif kind == "trait":
                yield from self.trait(inner, path)
                # Those for our own types are checked with the type.
                for impl in (self.crate.item(number)["inner"]["impl"] for number in inner["implementations"]):
                    if not is_renard(self.printer().type(impl["for"])):
                        yield from self.impl(impl)
            elif kind not in ("module", "macro", "variant"):
                raise ValueError(f"no check for the {kind} {path}")

    def constant(self, of_type: Json, path: str, outer: list[Json], printer: Printer) -> str:
        static = printer.type(of_type, "'static")
        return self.function(outer, f"() -> {static}", f"const {{ {path} }}", printer)

    def call(self, function: Json, path: str, outer: list[Json], printer: Printer) -> str:
        """A function with the old signature, which calls today's."""
        inputs = function["sig"]["inputs"]
        generics = [*outer, function["generics"]]
        parameters = [printer.type(of_type) for _, of_type in inputs]
        # Outside an `impl`, the lifetime that a result takes from `&self` has to be written out.
        elided = None
        if inputs and inputs[0][0] == "self" and parameters[0].startswith("&") and not parameters[0].startswith("&'"):
            elided = "'this"
            parameters[0] = f"&'this {parameters[0][1:]}"
            generics.append(THIS)
        signature = ", ".join(f"a{index}: {text}" for index, text in enumerate(parameters))
        arguments = ", ".join(f"a{index}" for index in range(len(inputs)))
        turbofish = printer.arguments_of(function["generics"], lifetimes=False)
        body = f"{path}{'::' if turbofish else ''}{turbofish}({arguments})"
        if function["header"]["is_unsafe"]:
            body = f"unsafe {{ {body} }}"
        rest = f"({signature}){printer.output(function['sig']['output'], elided)}"
        return self.function(generics, rest, body, printer, "const " if function["header"]["is_const"] else "")

    def shape(self, item: Json, path: str) -> str:
        """A `match` that names each public field with its type. It has `..` or `_` only where users needed one."""
        kind, inner = kind_of(item["inner"])
        own_type = path + self.printer().arguments_of(inner["generics"])
        printer = self.printer(own_type)
        if kind == "struct":
            arms = [self.arm(item, path, printer)]
        else:
            variants = [self.crate.item(number) for number in inner["variants"]]
            arms = [self.arm(variant, f"{path}::{variant['name']}", printer) for variant in variants]
            if inner["has_stripped_variants"] or "non_exhaustive" in item["attrs"]:
                arms.append("_ => {}")
        return self.function([inner["generics"]], f"(x: &{own_type})", f"match x {{ {' '.join(arms)} }}", printer)

    def arm(self, item: Json, path: str, printer: Printer) -> str:
        style, layout = kind_of(kind_of(item["inner"])[1]["kind"])
        numbers = [] if layout is None else layout if style == "tuple" else layout["fields"]
        fields = [self.crate.item(number) for number in numbers if number is not None]
        has_hidden = None in numbers or (isinstance(layout, dict) and layout["has_stripped_fields"])
        bindings = [f"{field['name']}: a{index}" for index, field in enumerate(fields)]
        if has_hidden or "non_exhaustive" in item["attrs"]:
            bindings.append("..")
        types = (printer.type(field["inner"]["struct_field"]) for field in fields)
        checks = "".join(f" let _: *const ({text}) = a{index};" for index, text in enumerate(types))
        return f"{path} {{ {', '.join(bindings)} }} => {{{checks} }}"

    def impl(self, impl: Json) -> Iterator[str]:
        if impl["blanket_impl"] or impl["is_negative"]:
            return
        own_type = self.printer().type(impl["for"])
        printer = self.printer(own_type)
        if impl["trait"] is None:
            for item in map(self.crate.item, impl["items"]):
                kind, inner = kind_of(item["inner"])
                path = f"<{own_type}>::{item['name']}"
                if kind == "function":
                    yield self.call(inner, path, [impl["generics"]], printer)
                else:
                    yield self.constant(inner["type"], path, [impl["generics"]], printer)
        elif impl["trait"]["path"].split("::")[-1] not in UNPROMISED and printer.can_name(impl["trait"]):
            items = [self.crate.item(number) for number in impl["items"]]
            types = [item for item in items if "assoc_type" in item["inner"]]
            equalities = [f"{item['name']} = {printer.type(item['inner']['assoc_type']['type'])}" for item in types]
            bound = printer.path(impl["trait"], equalities=equalities)
            rest = f"(x: &'this {own_type}) -> &'this (impl {bound} + ?Sized)"
            yield self.function([impl["generics"], THIS], rest, "x", printer)

    def trait(self, trait: Json, path: str) -> Iterator[str]:
        """Two implementations: one of every method, and one of only those that were required."""
        printer = self.printer()
        name = path + printer.arguments_of(trait["generics"])
        items = [self.crate.item(number) for number in trait["items"]]
        types = {item["name"]: item["inner"]["assoc_type"] for item in items if "assoc_type" in item["inner"]}
        methods = {item["name"]: item["inner"]["function"] for item in items if "function" in item["inner"]}
        if len(types) + len(methods) < len(items):
            raise ValueError(f"no check for the constants of {path}")
        # Each associated type is a parameter of the implementing type, with the old bounds.
        parameters = [
            {"name": f"Own{name}", "kind": {"type": {"bounds": inner["bounds"], "is_synthetic": False}}}
            for name, inner in types.items()
        ]
        supertraits = {
            "bound_predicate": {"type": {"generic": "Self"}, "bounds": trait["bounds"], "generic_params": []}
        }
        own = {"params": parameters, "where_predicates": [supertraits] if trait["bounds"] else []}
        declared, where = printer.generics([trait["generics"], own])
        marker = "".join(f"Own{name}, " for name in types)
        for required_only in (False, True):
            implementer = f"Implementer{next(self.numbers)}"
            yield f"struct {implementer}<T>(T);"
            yield f"impl{declared} {name} for {implementer}<({marker})>{where} {{"
            yield from (f"    type {name} = Own{name};" for name in types)
            for method, inner in methods.items():
                if not (required_only and inner["has_body"]):
                    yield f"    {printer.method(method, inner)} {{ unimplemented!() }}"
            yield "}"
        if trait["is_dyn_compatible"] and not types:
            yield self.function([trait["generics"]], f"(_: &dyn {name})", "", printer)


def main(commit: str) -> None:
    release = Release(document(commit))
    for old in (PACKAGE / "src").glob("renard_*.rs"):
        old.unlink()
    header = f"// Written by `scripts/released_api/generate.py {commit}`. Never edit it to make it compile.\n"
    for crate in release.crates:
        lines = "".join(f"{line}\n" for line in Checks(release, crate).all())
        (PACKAGE / "src" / f"{crate.name}.rs").write_text(f"{header}\n{lines}")
    modules = "".join(f"#[rustfmt::skip]\nmod {crate.name};\n" for crate in release.crates)
    (PACKAGE / "src" / "lib.rs").write_text(
        f"//! Names every public path of commit {commit}, so it compiles only while they all work.\n\n{header}\n"
        f"#![allow(warnings, clippy::all)]\n\n{modules}"
    )
    print(f"{sum(len(crate.paths) for crate in release.crates)} paths in {len(release.crates)} crates")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
