//! Lists the files that `renard init` writes, so that the binary carries them.
//!
//! They live at the top of the repository, and a package holds only what is inside its crate. So
//! `bundled/` has a symbolic link to each directory, which `cargo package` turns into a copy.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// Each link in `bundled/`, and where `init` puts what it leads to.
const BUNDLES: [(&str, &str); 3] =
    [("experiments", "experiments"), ("engine", "examples/engine"), ("rules-files", "examples/rules-files")];

fn main() -> io::Result<()> {
    let variable = |name| PathBuf::from(env::var_os(name).expect("cargo sets it"));
    let mut entries = String::new();
    for (link, destination) in BUNDLES {
        let directory = follow(&variable("CARGO_MANIFEST_DIR").join("bundled").join(link))?;
        println!("cargo::rerun-if-changed={}", directory.display());
        list(&directory, destination, &mut entries)
            .map_err(|error| io::Error::other(format!("cannot list {}: {error}", directory.display())))?;
    }
    fs::write(variable("OUT_DIR").join("bundled.rs"), format!("&[\n{entries}]\n"))
}

/// Where there are no symbolic links, as on Windows, git writes a file that holds the link's target.
fn follow(link: &Path) -> io::Result<PathBuf> {
    if link.is_file() { Ok(link.with_file_name("").join(fs::read_to_string(link)?.trim())) } else { Ok(link.into()) }
}

fn list(directory: &Path, destination: &str, entries: &mut String) -> io::Result<()> {
    let mut paths = fs::read_dir(directory)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    for path in paths {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if is_left_out(&name) {
            continue;
        }
        let destination = format!("{destination}/{name}");
        if path.is_dir() {
            list(&path, &destination, entries)?;
        } else {
            *entries += &format!("({destination:?}, include_bytes!({path:?})),\n");
        }
    }
    Ok(())
}

/// Lint settings, and what editors, Python, npm and runs leave behind in a checkout.
fn is_left_out(name: &str) -> bool {
    const LEFT_OUT: [&str; 8] =
        ["ruff.toml", "__pycache__", "node_modules", "package.json", "package-lock.json", "data", "levels", "reports"];
    name.starts_with('.') || name.ends_with('~') || LEFT_OUT.contains(&name)
}
