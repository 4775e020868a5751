//! `renard ugi` as an engine.
#![cfg(unix)]

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Stdio};

use crate::desk::Desk;

/// `renard ugi`, driven a line at a time.
struct Engine(Child, Lines<BufReader<ChildStdout>>);

impl Engine {
    fn new(desk: &Desk, arguments: &[&str]) -> Self {
        let mut child = desk.command(&[&["ugi"], arguments].concat()).stdin(Stdio::piped()).spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap()).lines();
        Self(child, output)
    }

    /// Sends some lines, and gives all that is said up to the line that begins with `last`.
    fn ask(&mut self, lines: &str, last: &str) -> String {
        writeln!(self.0.stdin.as_mut().unwrap(), "{lines}").unwrap();
        let mut said = String::new();
        loop {
            let line = self.1.next().unwrap_or_else(|| panic!("no `{last}` in {said}")).unwrap();
            said += &format!("{line}\n");
            if line.starts_with(last) {
                return said;
            }
        }
    }

    /// Ends its input, and gives what it still says.
    fn finish(mut self) -> String {
        drop(self.0.stdin.take());
        let said = self.1.map(Result::unwrap).collect::<Vec<_>>().join("\n");
        assert!(self.0.wait().unwrap().success());
        said
    }
}

#[test]
fn every_form_of_go_gives_a_legal_move() {
    let desk = Desk::new();
    let (legal, mut engine) = (desk.object(&["moves", "--moves", "c3-c4"])["moves"].clone(), Engine::new(&desk, &[]));
    assert!(engine.ask("ugi", "ugiok").contains("option name fox_area type spin"));
    engine.ask("uginewgame\nposition startpos moves c3-c4\nisready", "readyok");
    let forms = [
        ("go depth 3", "info depth 3 "),
        ("go nodes 777", " nodes 777 "),
        ("go movetime 20", "info"),
        ("go p1time 86400000 p2time 200 p1inc 0 p2inc 10", "info"),
        ("go depth 2 searchmoves c3-c4", "info depth 2 "),
        ("go depth 0", "info depth 1 "),
        ("go infinite\nstop", ""),
    ];
    for (go, sign) in forms {
        let said = engine.ask(go, "bestmove");
        assert!(said.contains(sign), "{go}: {said}");
        assert!(legal.as_array().unwrap().contains(&said.split_whitespace().last().into()), "{go}: {said}");
    }
    engine.ask("go depth 5\nisready", "readyok");
    engine.finish();
}

#[test]
fn an_endless_search_answers_questions_and_moves_only_when_stopped() {
    for arguments in [&[][..], &["--player", "random"], &["--player", "beginner"]] {
        let desk = Desk::new();
        let mut engine = Engine::new(&desk, arguments);
        assert!(!engine.ask("go infinite\nisready", "readyok").contains("bestmove"));
        assert!(!engine.ask("query p1turn", "response true").contains("bestmove"));
        engine.ask("stop", "bestmove");
        writeln!(engine.0.stdin.as_mut().unwrap(), "go infinite").unwrap();
        assert!(engine.finish().contains("bestmove"));
    }
}

#[test]
fn queries_follow_the_rules_and_bad_lines_change_nothing() {
    let desk = Desk::new();
    let mut engine = Engine::new(&desk, &[]);
    let repeated = format!("startpos moves a3-a4{}", " d4-d5 a4-b4 d5-d4 b4-a4".repeat(2));
    let positions = [
        ("startpos", "false true none"),
        ("fen 3/3/7/3F3/HHHHHHH/HHH/HHH h moves c3-c4", "false false none"),
        ("fen HHH/HHH/2HH3/4H2/7/3/F2 h moves e4-e5", "true false p1win"),
        ("fen HHH/HHH/2HHH2/7/7/3/F2 h", "true true p1win"),
        ("fen 3/3/7/3F3/7/HHH/HHH f", "true false p2win"),
        ("fen 3/3/7/3F3/HHHHHHH/HHH/HHH f 300", "true false draw"),
        (&repeated, "true false p2win"),
    ];
    let nonsense = "setoption name noise value -1\nsetoption\nfly";
    for (position, answers) in positions {
        let said = engine.ask(&format!("position {position}\n{nonsense}\n{}\nisready", "x".repeat(1 << 21)), "readyok");
        assert_eq!(said.matches("info string error").count(), 4, "{said}");
        for (query, answer) in ["gameover", "p1turn", "result"].into_iter().zip(answers.split(' ')) {
            assert_eq!(engine.ask(&format!("query {query}"), "response"), format!("response {answer}\n"), "{position}");
        }
    }
    assert!(engine.ask("go depth 1", "bestmove").ends_with("bestmove 0000\n"));
    engine.finish();
}

#[test]
fn a_refused_position_ends_the_game_until_the_next_good_one() {
    let desk = Desk::new();
    let mut engine = Engine::new(&desk, &[]);
    for refused in ["fen ?", "startpos moves a1-a2", "", &"x".repeat(1 << 21)] {
        let said = engine.ask(&format!("position {refused}\nquery gameover"), "response");
        assert!(said.starts_with("info string error") && said.ends_with("response true\n"), "{said}");
        assert_eq!(engine.ask("query result", "response"), "response none\n");
        assert_eq!(engine.ask("query p1turn", "response"), "response true\n");
        assert!(engine.ask("go depth 1", "bestmove").ends_with("bestmove 0000\n"));
        assert_eq!(engine.ask("position startpos\nquery gameover", "response"), "response false\n");
    }
    engine.finish();
}

#[test]
fn every_query_gets_a_response() {
    let desk = Desk::new();
    let mut engine = Engine::new(&desk, &[]);
    for query in ["p2turn", "", &"x".repeat(1 << 21)] {
        let said = engine.ask(&format!("query {query}"), "response");
        assert!(said.starts_with("info string error") && said.ends_with("response unknown\n"), "{said}");
    }
    engine.finish();
}
