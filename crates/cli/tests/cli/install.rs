//! What an installed binary offers in an empty directory.

use std::fs;
use std::path::Path;

use crate::desk::Desk;

fn paths(list: &serde_json::Value) -> Vec<&str> {
    list.as_array().unwrap().iter().map(|path| path.as_str().unwrap()).collect()
}

#[test]
fn init_writes_every_example_experiment_and_each_is_valid_there() {
    let desk = Desk::new();
    desk.text(&["init"]);
    let workbench = renard_games::workbench(desk.path("data"));
    let mut count = 0;
    // The files of a package or a checkout, which may be without symbolic links.
    let link = Path::new(env!("CARGO_MANIFEST_DIR")).join("bundled/experiments");
    let originals = fs::read_to_string(&link).map_or(link.clone(), |target| link.with_file_name(target));
    for original in fs::read_dir(originals).unwrap().map(|entry| entry.unwrap().path()) {
        if original.extension().is_none_or(|extension| extension != "toml") {
            continue;
        }
        let copy = desk.path("experiments").join(original.file_name().unwrap());
        assert_eq!(fs::read(&copy).unwrap(), fs::read(&original).unwrap());
        if let Err(error) = workbench.experiment(&copy, None) {
            assert!(error.to_string().contains("renard solve"), "only a solved table may be missing: {error}");
        }
        count += 1;
    }
    assert!(count >= 3);
    let ants = ["moves", "--game", "ants"];
    assert_eq!(desk.text(&[&ants[..], &["--rules", "examples/ants-tiles.toml"]].concat()), desk.text(&ants));
}

#[test]
fn init_overwrites_nothing() {
    let desk = Desk::new();
    let first = desk.object(&["init", "new/place"]);
    assert!(paths(&first["kept"]).is_empty());
    let (edited, deleted) = ("new/place/experiments/quickstart.toml", "new/place/levels/fox/master.json");
    desk.write(edited, "mine");
    fs::remove_file(desk.path(deleted)).unwrap();

    let second = desk.object(&["init", "new/place"]);
    assert_eq!(paths(&second["written"]), [deleted]);
    assert_eq!(paths(&second["kept"]).len(), paths(&first["written"]).len() - 1);
    assert_eq!(fs::read_to_string(desk.path(edited)).unwrap(), "mine");
    assert!(desk.refusal(&["init", edited]).contains("is a file"));
}

#[test]
#[cfg(unix)]
fn init_does_not_write_through_a_broken_link() {
    let desk = Desk::new();
    fs::create_dir(desk.path("experiments")).unwrap();
    std::os::unix::fs::symlink("../elsewhere", desk.path("experiments/quickstart.toml")).unwrap();
    assert_eq!(paths(&desk.object(&["init"])["kept"]), ["experiments/quickstart.toml"]);
    assert!(!desk.path("elsewhere").exists());
}

#[test]
fn the_levels_that_init_writes_are_the_shipped_ones() {
    let desk = Desk::new();
    let answer = desk.object(&["init"]);
    let levels: Vec<&str> = paths(&answer["written"]).into_iter().filter(|path| path.starts_with("levels/")).collect();
    assert_eq!(levels.len(), 20);
    for path in levels {
        let [_, game, name, _] = path.split(['/', '.']).collect::<Vec<_>>()[..] else { panic!("{path}") };
        let arena = renard_games::workbench(desk.path("data")).arena(game, &[], None).unwrap();
        assert_eq!(arena.player_named(desk.path(path).to_str().unwrap()).unwrap(), arena.player_named(name).unwrap());
    }
}

#[test]
fn every_listed_player_can_be_named_and_has_a_name_of_its_own() {
    let desk = Desk::new();
    for (game, ladders) in [("fox", [5, 5, 5]), ("ants", [5, 0, 0])] {
        let players = desk.objects(&["players", "--game", game]);
        let on = |ladder| players.iter().filter(|player| player["ladder"] == ladder).count();
        assert_eq!(["usual", "fair", "v1"].map(on), ladders);
        let names: std::collections::HashSet<_> = players.iter().map(|player| &player["name"]).collect();
        assert_eq!(names.len(), players.len());
        for player in players.iter().filter(|player| player["player"] != "perfect") {
            let arena = renard_games::workbench(desk.path("data")).arena(game, &[], None).unwrap();
            assert_eq!(arena.player_named(player["player"].as_str().unwrap()).unwrap().0.name(), player["name"]);
        }
    }
    assert!(desk.text(&["players"]).contains("  master-v1          Maître (v1)\n"));
}

#[test]
fn every_shell_completes_every_command() {
    let desk = Desk::new();
    let commands = desk.commands();
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = desk.text(&["completions", shell]);
        assert!(commands.iter().all(|command| script.contains(command)) && script.contains("dry-run"), "{shell}");
        assert_eq!(desk.object(&["completions", shell])["script"], script);
    }
    assert!(desk.refusal(&["completions", "cmd"]).contains("bash"));
}

#[test]
fn output_into_a_closed_pipe_ends_quietly() {
    let desk = Desk::new();
    for args in [&["--help"][..], &["completions", "zsh"], &["moves"], &["perft", "--depth", "1", "--json"], &["init"]]
    {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = desk.command(args).stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), String::from_utf8_lossy(&output.stderr).as_ref()), (Some(0), ""), "{args:?}");
    }
    assert!(paths(&desk.object(&["init"])["written"]).is_empty(), "the first `init` must have finished its work");
}

#[test]
fn the_help_of_every_command_has_an_example() {
    let desk = Desk::new();
    let has_example = |command: &String| {
        let help = desk.text(&[command, "--help"]);
        help.split_once("Example").is_some_and(|(_, example)| example.contains(&format!("renard {command}")))
    };
    let without: Vec<String> = desk.commands().into_iter().filter(|command| !has_example(command)).collect();
    assert!(without.is_empty(), "{without:?}");
}
