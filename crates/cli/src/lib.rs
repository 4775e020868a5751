//! The `renard` command: the standard command line on Fox and Hens, peg solitaire and Ants, with the commands that
//! only those games have.

mod bench;
mod extended;
mod help;
mod init;
mod peg;
mod play;
mod players;
mod probe;
mod review;
mod size;
mod solve;
mod solved;

use renard_commands::{DefaultPlayer, Program};

/// The whole program, ready to [run](Program::run).
pub fn program() -> Program {
    Program::new("renard", renard_games::workbench)
        .with_help(help::edit)
        .with_command::<init::Init>("init")
        .with_command::<extended::OpeningsOrEdge>("openings")
        .with_command::<extended::MovesOrJumps>("moves")
        .with_command::<extended::PerftOrJumps>("perft")
        .with_command::<solve::Solve>("solve")
        .with_command::<probe::Probe>("probe")
        .with_command::<review::Review>("review")
        .with_command::<peg::AskHint>("hint")
        .with_command::<play::Play>("play")
        .with_command::<players::Players>("players")
        // Fox and Hens has the first. Its `master` sets traps, where an analysis wants the best move.
        .with_default_player(DefaultPlayer::Analyst, "master-v1")
        .with_default_player(DefaultPlayer::Analyst, "master")
        // With noise, a player that counts pieces errs as people do, where a network gives them away.
        .with_default_player(DefaultPlayer::Base, "readable")
        .with_default_player(DefaultPlayer::Reference, "novice")
        .with_puzzle_advice("peg", "ask `renard hint` about a position")
        .with_benchmark(bench::fox())
        .with_benchmark(bench::ants())
        .with_benchmark(bench::Peg)
}
