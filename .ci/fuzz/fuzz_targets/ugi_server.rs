//! The commands that `renard ugi` reads. Each that is owed an answer must get exactly one.

#![no_main]

use std::sync::LazyLock;

use renard_core::{Arena, BadSetting, Kit, Settings, Workbench};
use renard_rules::fox::FoxAndHens;
use renard_search::{Knob, Player, RandomPlayer};

/// Fox and Hens with a player that moves at once, whatever `go` allows.
struct Instant;

impl Kit for Instant {
    type Game = FoxAndHens;

    fn game(&self) -> &FoxAndHens {
        &FoxAndHens
    }

    fn title(&self) -> String {
        "Fox and Hens".into()
    }

    fn engine(&self) -> String {
        "instant".into()
    }

    fn complete(&self, settings: &Settings) -> Result<Settings, BadSetting> {
        Ok(settings.clone())
    }

    fn player(&self, _: &Settings) -> renard_store::Result<Box<dyn Player<FoxAndHens>>> {
        Ok(Box::new(RandomPlayer::default()))
    }

    fn knobs(&self) -> Vec<Knob> {
        let limits = [Knob::whole("depth", 1.0, 64.0, 1.0), Knob::whole("nodes", 1.0, 1e12, 100.0)];
        [limits, [Knob::whole("noise", 0.0, 999.0, 5.0), Knob::real("weights.area", -9.0, 9.0, 0.1)]].concat()
    }
}

static ARENA: LazyLock<Arena> = LazyLock::new(|| {
    let workbench = Workbench::new("").with_protocol(renard_ugi::protocol).with_game("fox", &[], |_| Ok(Instant));
    workbench.arena("fox", &[], None).expect("the game is registered")
});

fn count(lines: &[&str], first_word: &str) -> usize {
    lines.iter().filter(|line| line.split_whitespace().next() == Some(first_word)).count()
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let mut output = Vec::new();
    ARENA.serve_ugi(None, 1, input, &mut output).expect("the input can be read");
    let input = String::from_utf8_lossy(input);
    let commands = input.lines().map(|line| line.trim_start_matches('\u{feff}'));
    let commands: Vec<&str> = commands.take_while(|line| count(&[line], "quit") == 0).collect();
    let answers: Vec<&str> = std::str::from_utf8(&output).expect("the output is text").lines().collect();
    for (command, answer) in [("ugi", "ugiok"), ("isready", "readyok"), ("go", "bestmove"), ("query", "response")] {
        assert_eq!(count(&commands, command), count(&answers, answer), "{command}");
    }
});
