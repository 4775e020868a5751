//! Examples that speak of the source: Rust, and cargo's commands.

use std::process::Command;
use std::sync::LazyLock;

use serde_json::Value;

use super::{Verdict, checkout, files_under, read};

/// A block of Rust is an excerpt from a file that is compiled, so it cannot go stale.
pub(super) fn is_compiled(block: &str) -> Verdict {
    let bare = |text: &str| text.split_whitespace().filter(|word| !["//!", "///"].contains(word)).collect::<String>();
    let mut sources =
        ["crates", "examples", "benches"].into_iter().flat_map(files_under).filter(|path| path.ends_with(".rs"));
    let is_found = sources.any(|path| !path.contains("tests/cli/docs") && bare(&read(&path)).contains(&bare(block)));
    is_found.then_some(()).ok_or_else(|| "this Rust is in no source file: quote one, or add an example".into())
}

static PACKAGES: LazyLock<Vec<Value>> = LazyLock::new(|| {
    let mut cargo = Command::new(env!("CARGO"));
    let output =
        cargo.args(["metadata", "--no-deps", "--offline", "--format-version=1"]).current_dir(checkout()).output();
    serde_json::from_slice::<Value>(&output.unwrap().stdout).unwrap()["packages"].as_array().unwrap().clone()
});

/// The packages, targets and paths that a command of cargo names all exist.
pub(super) fn cargo_would_find(words: &[String]) -> Verdict {
    let chosen = words.windows(2).find(|pair| pair[0] == "-p").map(|pair| &pair[1]);
    let packages = PACKAGES.iter().filter(|package| chosen.is_none_or(|name| package["name"] == *name));
    let targets: Vec<&Value> = packages.flat_map(|package| package["targets"].as_array().unwrap()).collect();
    let is_missing = |pair: &&[String]| match (pair[0].as_str(), &pair[1]) {
        ("-p" | "--exclude", name) => PACKAGES.iter().all(|package| package["name"] != *name),
        (flag @ ("--bench" | "--example" | "--test"), name) => {
            !targets.iter().any(|target| target["name"] == *name && target["kind"][0] == flag[2..])
        }
        ("--path", path) => !checkout().join(path).exists(),
        _ => false,
    };
    words.windows(2).find(is_missing).map_or(Ok(()), |pair| Err(format!("cargo has no `{}`", pair.join(" "))))
}
