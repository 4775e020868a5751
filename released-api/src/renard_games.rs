// Written by `scripts/released_api/generate.py debe586`. Never edit it to make it compile.

use renard_games::ants as _;
use renard_games::ants::TILES as _;
use renard_games::ants::read_tiles as _;
use renard_games::fox as _;
use renard_games::fox::solved as _;
use renard_games::fox::solved::JudgedMove as _;
use renard_games::fox::solved::Slip as _;
use renard_games::fox::solved::edge_openings as _;
use renard_games::fox::solved::ranked_moves as _;
use renard_games::fox::solved::review as _;
use renard_games::peg as _;
use renard_games::peg::graded_puzzles as _;
use renard_games::peg::read_board as _;
use renard_games::workbench as _;
fn f1() -> &'static str { const { renard_games::ants::TILES } }
fn f2(a0: &renard_store::run::Source) -> renard_store::Result<renard_rules::ants::TileSet> { renard_games::ants::read_tiles(a0) }
fn f3(x: &renard_games::fox::solved::JudgedMove) { match x { renard_games::fox::solved::JudgedMove { position: a0, chosen: a1, before: a2, after: a3, could_blunder: a4, slip: a5, better: a6, .. } => { let _: *const (renard_rules::fox::Position) = a0; let _: *const (renard_rules::fox::Move) = a1; let _: *const (renard_solve::fox::Value) = a2; let _: *const (renard_solve::fox::Value) = a3; let _: *const (bool) = a4; let _: *const (std::option::Option<renard_games::fox::solved::Slip>) = a5; let _: *const (std::vec::Vec<renard_rules::fox::Move>) = a6; } } }
fn f4<'this>(a0: &'this renard_games::fox::solved::JudgedMove) -> std::option::Option<u32> { <renard_games::fox::solved::JudgedMove>::moves_wasted(a0) }
fn f5<'this>(x: &'this renard_games::fox::solved::JudgedMove) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f6<'this>(x: &'this renard_games::fox::solved::JudgedMove) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f7<'this>(x: &'this renard_games::fox::solved::JudgedMove) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f8<'this>(x: &'this renard_games::fox::solved::JudgedMove) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f9<'this>(x: &'this renard_games::fox::solved::JudgedMove) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f10<'this>(x: &'this renard_games::fox::solved::JudgedMove) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f11<'this>(x: &'this renard_games::fox::solved::JudgedMove) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f12<'this>(x: &'this renard_games::fox::solved::JudgedMove) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f13<'this>(x: &'this renard_games::fox::solved::JudgedMove) -> &'this (impl std::cmp::Eq + ?Sized) { x }
fn f14(x: &renard_games::fox::solved::Slip) { match x { renard_games::fox::solved::Slip::Blunder {  } => { } renard_games::fox::solved::Slip::Repetition {  } => { } renard_games::fox::solved::Slip::MoveCap {  } => { } _ => {} } }
fn f15<'this>(x: &'this renard_games::fox::solved::Slip) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f16<'this>(x: &'this renard_games::fox::solved::Slip) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f17<'this>(x: &'this renard_games::fox::solved::Slip) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f18<'this>(x: &'this renard_games::fox::solved::Slip) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f19<'this>(x: &'this renard_games::fox::solved::Slip) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f20<'this>(x: &'this renard_games::fox::solved::Slip) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f21<'this>(x: &'this renard_games::fox::solved::Slip) -> &'this (impl std::marker::Copy + ?Sized) { x }
fn f22<'this>(x: &'this renard_games::fox::solved::Slip) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f23<'this>(x: &'this renard_games::fox::solved::Slip) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f24<'this>(x: &'this renard_games::fox::solved::Slip) -> &'this (impl std::cmp::Eq + ?Sized) { x }
fn f25(a0: &renard_solve::fox::Table, a1: u64, a2: u64, a3: impl std::ops::FnMut(u64) -> bool) -> renard_store::Result<std::vec::Vec<renard_rules::fox::Position>> { renard_games::fox::solved::edge_openings(a0, a1, a2, a3) }
fn f26(a0: &renard_solve::fox::Table, a1: &renard_rules::fox::Position) -> renard_store::Result<std::vec::Vec<(renard_rules::fox::Move,renard_solve::fox::Value,)>> { renard_games::fox::solved::ranked_moves(a0, a1) }
fn f27(a0: &renard_solve::fox::Table, a1: &renard_rules::fox::History) -> renard_store::Result<std::vec::Vec<renard_games::fox::solved::JudgedMove>> { renard_games::fox::solved::review(a0, a1) }
fn f28(a0: &str) -> std::option::Option<std::vec::Vec<std::vec::Vec<renard_rules::peg::Puzzle>>> { renard_games::peg::graded_puzzles(a0) }
fn f29(a0: &str) -> renard_store::Result<renard_rules::peg::Puzzle> { renard_games::peg::read_board(a0) }
fn f30(a0: impl std::convert::Into<std::path::PathBuf>) -> renard_harness::Workbench { renard_games::workbench(a0) }
