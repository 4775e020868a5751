// Written by `scripts/released_api/generate.py debe586`. Never edit it to make it compile.

use renard_search::Analysis as _;
use renard_search::Fault as _;
use renard_search::Knob as _;
use renard_search::Player as _;
use renard_search::RandomPlayer as _;
use renard_search::Stop as _;
use renard_search::ants as _;
use renard_search::ants::ENGINE as _;
use renard_search::ants::Engine as _;
use renard_search::ants::Level as _;
use renard_search::ants::Search as _;
use renard_search::ants::Side as _;
use renard_search::ants::signature as _;
use renard_search::fox as _;
use renard_search::fox::ENGINE as _;
use renard_search::fox::Engine as _;
use renard_search::fox::Level as _;
use renard_search::fox::Search as _;
use renard_search::fox::Side as _;
use renard_search::fox::plies_to_win as _;
use renard_search::fox::signature as _;
use renard_search::read_duration as _;
fn f1<M>(x: &renard_search::Analysis<M>) { match x { renard_search::Analysis { score: a0, depth: a1, nodes: a2, line: a3, table_probes: a4, table_hits: a5, .. } => { let _: *const (i32) = a0; let _: *const (u32) = a1; let _: *const (u64) = a2; let _: *const (std::vec::Vec<M>) = a3; let _: *const (u64) = a4; let _: *const (u64) = a5; } } }
fn f2<M>(a0: i32, a1: std::vec::Vec<M>) -> renard_search::Analysis<M> { <renard_search::Analysis<M>>::new(a0, a1) }
fn f3<'this, M>(x: &'this renard_search::Analysis<M>) -> &'this (impl std::marker::Send + ?Sized) where M: std::marker::Send { x }
fn f4<'this, M>(x: &'this renard_search::Analysis<M>) -> &'this (impl std::marker::Sync + ?Sized) where M: std::marker::Sync { x }
fn f5<'this, M>(x: &'this renard_search::Analysis<M>) -> &'this (impl std::marker::Unpin + ?Sized) where M: std::marker::Unpin { x }
fn f6<'this, M>(x: &'this renard_search::Analysis<M>) -> &'this (impl std::panic::UnwindSafe + ?Sized) where M: std::panic::UnwindSafe { x }
fn f7<'this, M>(x: &'this renard_search::Analysis<M>) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) where M: std::panic::RefUnwindSafe { x }
fn f8<'this, M: std::clone::Clone>(x: &'this renard_search::Analysis<M>) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f9<'this, M: std::fmt::Debug>(x: &'this renard_search::Analysis<M>) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f10<'this, M: std::cmp::PartialEq>(x: &'this renard_search::Analysis<M>) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f11<'this, M: std::cmp::Eq>(x: &'this renard_search::Analysis<M>) -> &'this (impl std::cmp::Eq + ?Sized) { x }
fn f12(x: &renard_search::Fault) { match x { renard_search::Fault { .. } => { } } }
fn f13(a0: impl std::convert::Into<std::string::String>) -> renard_search::Fault { <renard_search::Fault>::forfeit(a0) }
fn f14(a0: impl std::convert::Into<std::string::String>) -> renard_search::Fault { <renard_search::Fault>::fatal(a0) }
fn f15(a0: renard_search::Fault, a1: std::vec::Vec<std::string::String>) -> renard_search::Fault { <renard_search::Fault>::with_last_lines(a0, a1) }
fn f16<'this>(a0: &'this renard_search::Fault) -> &'this [std::string::String] { <renard_search::Fault>::last_lines(a0) }
fn f17<'this>(a0: &'this renard_search::Fault) -> bool { <renard_search::Fault>::is_fatal(a0) }
fn f18<'this>(x: &'this renard_search::Fault) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f19<'this>(x: &'this renard_search::Fault) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f20<'this>(x: &'this renard_search::Fault) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f21<'this>(x: &'this renard_search::Fault) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f22<'this>(x: &'this renard_search::Fault) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f23<'this>(x: &'this renard_search::Fault) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f24<'this>(x: &'this renard_search::Fault) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f25<'this>(x: &'this renard_search::Fault) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f26<'this>(x: &'this renard_search::Fault) -> &'this (impl std::cmp::Eq + ?Sized) { x }
fn f27<'this>(x: &'this renard_search::Fault) -> &'this (impl std::fmt::Display + ?Sized) { x }
fn f28<'this>(x: &'this renard_search::Fault) -> &'this (impl std::error::Error + ?Sized) { x }
fn f29(x: &renard_search::Knob) { match x { renard_search::Knob { name: a0, min: a1, max: a2, step: a3, whole: a4, .. } => { let _: *const (std::string::String) = a0; let _: *const (f64) = a1; let _: *const (f64) = a2; let _: *const (f64) = a3; let _: *const (bool) = a4; } } }
fn f30(a0: impl std::convert::Into<std::string::String>, a1: f64, a2: f64, a3: f64) -> renard_search::Knob { <renard_search::Knob>::real(a0, a1, a2, a3) }
fn f31(a0: impl std::convert::Into<std::string::String>, a1: f64, a2: f64, a3: f64) -> renard_search::Knob { <renard_search::Knob>::whole(a0, a1, a2, a3) }
fn f32<'this>(x: &'this renard_search::Knob) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f33<'this>(x: &'this renard_search::Knob) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f34<'this>(x: &'this renard_search::Knob) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f35<'this>(x: &'this renard_search::Knob) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f36<'this>(x: &'this renard_search::Knob) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f37<'this>(x: &'this renard_search::Knob) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f38<'this>(x: &'this renard_search::Knob) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f39<'this>(x: &'this renard_search::Knob) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
struct Implementer40<T>(T);
impl<G: renard_rules::Game> renard_search::Player<G> for Implementer40<()> where Self: std::marker::Send {
    fn new_game(self: &mut Self, _: u64) -> std::result::Result<(), renard_search::Fault> { unimplemented!() }
    fn choose(self: &mut Self, _: &G, _: &G::View, _: &renard_search::Stop<'_>) -> std::result::Result<G::Move, renard_search::Fault> { unimplemented!() }
    fn analysis(self: &Self) -> std::option::Option<renard_search::Analysis<G::Move>> { unimplemented!() }
    fn time_limit(self: &Self) -> std::option::Option<std::time::Duration> { unimplemented!() }
    fn time_cap(self: &Self) -> std::option::Option<std::time::Duration> { unimplemented!() }
}
struct Implementer41<T>(T);
impl<G: renard_rules::Game> renard_search::Player<G> for Implementer41<()> where Self: std::marker::Send {
    fn new_game(self: &mut Self, _: u64) -> std::result::Result<(), renard_search::Fault> { unimplemented!() }
    fn choose(self: &mut Self, _: &G, _: &G::View, _: &renard_search::Stop<'_>) -> std::result::Result<G::Move, renard_search::Fault> { unimplemented!() }
}
fn f42<G: renard_rules::Game>(_: &dyn renard_search::Player<G>) {  }
fn f43(x: &renard_search::RandomPlayer) { match x { renard_search::RandomPlayer { .. } => { } } }
fn f44<'this>(x: &'this renard_search::RandomPlayer) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f45<'this>(x: &'this renard_search::RandomPlayer) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f46<'this>(x: &'this renard_search::RandomPlayer) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f47<'this>(x: &'this renard_search::RandomPlayer) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f48<'this>(x: &'this renard_search::RandomPlayer) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f49<'this>(x: &'this renard_search::RandomPlayer) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f50<'this>(x: &'this renard_search::RandomPlayer) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f51<'this>(x: &'this renard_search::RandomPlayer) -> &'this (impl std::default::Default + ?Sized) { x }
fn f52<'this, G: renard_rules::Game>(x: &'this renard_search::RandomPlayer) -> &'this (impl renard_search::Player<G> + ?Sized) { x }
fn f53<'a>(x: &renard_search::Stop<'a>) { match x { renard_search::Stop { .. } => { } } }
const fn f54<'a>() -> renard_search::Stop<'a> { <renard_search::Stop<'a>>::never() }
const fn f55<'a>(a0: &'a (dyn std::ops::Fn() -> bool)) -> renard_search::Stop<'a> { <renard_search::Stop<'a>>::when(a0) }
fn f56<'a, 'this>(a0: &'this renard_search::Stop<'a>) -> bool { <renard_search::Stop<'a>>::requested(a0) }
fn f57<'a, 'this>(x: &'this renard_search::Stop<'a>) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f58<'a, 'this>(x: &'this renard_search::Stop<'a>) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f59<'a, 'this>(x: &'this renard_search::Stop<'a>) -> &'this (impl std::marker::Copy + ?Sized) { x }
fn f60() -> &'static str { const { renard_search::ants::ENGINE } }
fn f61(x: &renard_search::ants::Engine) { match x { renard_search::ants::Engine { .. } => { } } }
fn f62(a0: &renard_search::ants::Level) -> std::result::Result<renard_search::ants::Engine, renard_rules::RuleError> { <renard_search::ants::Engine>::new(a0) }
fn f63<'this>(x: &'this renard_search::ants::Engine) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f64<'this>(x: &'this renard_search::ants::Engine) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f65<'this>(x: &'this renard_search::ants::Engine) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f66<'this>(x: &'this renard_search::ants::Engine) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f67<'this>(x: &'this renard_search::ants::Engine) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f68<'this>(x: &'this renard_search::ants::Engine) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f69<'this>(x: &'this renard_search::ants::Engine) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f70<'this>(x: &'this renard_search::ants::Engine) -> &'this (impl renard_search::Player<renard_rules::ants::Ants> + ?Sized) { x }
fn f71(x: &renard_search::ants::Level) { match x { renard_search::ants::Level { name: a0, game: a1, calibrated_on: a2, time: a3, time_cap: a4, depth: a5, nodes: a6, noise: a7, weights: a8, search: a9, light: a10, dark: a11, .. } => { let _: *const (std::option::Option<std::string::String>) = a0; let _: *const (std::option::Option<std::string::String>) = a1; let _: *const (std::option::Option<std::string::String>) = a2; let _: *const (std::option::Option<std::string::String>) = a3; let _: *const (std::option::Option<std::string::String>) = a4; let _: *const (std::option::Option<u32>) = a5; let _: *const (std::option::Option<u64>) = a6; let _: *const (std::option::Option<f64>) = a7; let _: *const (std::option::Option<renard_eval::Weights>) = a8; let _: *const (renard_search::ants::Search) = a9; let _: *const (renard_search::ants::Side) = a10; let _: *const (renard_search::ants::Side) = a11; } } }
fn f72<'this>(a0: &'this renard_search::ants::Level, a1: renard_rules::Seat) -> renard_search::ants::Side { <renard_search::ants::Level>::side(a0, a1) }
fn f73() -> std::vec::Vec<renard_search::Knob> { <renard_search::ants::Level>::knobs() }
fn f74() -> renard_search::ants::Level { <renard_search::ants::Level>::greedy() }
fn f75<'this>(a0: &'this renard_search::ants::Level) -> renard_search::ants::Level { <renard_search::ants::Level>::completed(a0) }
fn f76<'this>(x: &'this renard_search::ants::Level) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f77<'this>(x: &'this renard_search::ants::Level) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f78<'this>(x: &'this renard_search::ants::Level) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f79<'this>(x: &'this renard_search::ants::Level) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f80<'this>(x: &'this renard_search::ants::Level) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f81<'this>(x: &'this renard_search::ants::Level) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f82<'this>(x: &'this renard_search::ants::Level) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f83<'this>(x: &'this renard_search::ants::Level) -> &'this (impl std::default::Default + ?Sized) { x }
fn f84<'this>(x: &'this renard_search::ants::Level) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f85<'this>(x: &'this renard_search::ants::Level) -> &'this (impl serde::Serialize + ?Sized) { x }
fn f86<'de, 'this>(x: &'this renard_search::ants::Level) -> &'this (impl serde::Deserialize<'de> + ?Sized) where renard_search::ants::Level: std::default::Default { x }
fn f87(x: &renard_search::ants::Search) { match x { renard_search::ants::Search { horizon: a0, deals: a1, breadth: a2, trust: a3, repeats: a4, saturation: a5, .. } => { let _: *const (std::option::Option<u32>) = a0; let _: *const (std::option::Option<u32>) = a1; let _: *const (std::option::Option<f64>) = a2; let _: *const (std::option::Option<f64>) = a3; let _: *const (std::option::Option<u32>) = a4; let _: *const (std::option::Option<f64>) = a5; } } }
fn f88<'this>(x: &'this renard_search::ants::Search) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f89<'this>(x: &'this renard_search::ants::Search) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f90<'this>(x: &'this renard_search::ants::Search) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f91<'this>(x: &'this renard_search::ants::Search) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f92<'this>(x: &'this renard_search::ants::Search) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f93<'this>(x: &'this renard_search::ants::Search) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f94<'this>(x: &'this renard_search::ants::Search) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f95<'this>(x: &'this renard_search::ants::Search) -> &'this (impl std::default::Default + ?Sized) { x }
fn f96<'this>(x: &'this renard_search::ants::Search) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f97<'this>(x: &'this renard_search::ants::Search) -> &'this (impl serde::Serialize + ?Sized) { x }
fn f98<'de, 'this>(x: &'this renard_search::ants::Search) -> &'this (impl serde::Deserialize<'de> + ?Sized) where renard_search::ants::Search: std::default::Default { x }
fn f99(x: &renard_search::ants::Side) { match x { renard_search::ants::Side { depth: a0, nodes: a1, noise: a2, weights: a3, search: a4, .. } => { let _: *const (std::option::Option<u32>) = a0; let _: *const (std::option::Option<u64>) = a1; let _: *const (std::option::Option<f64>) = a2; let _: *const (std::option::Option<renard_eval::Weights>) = a3; let _: *const (renard_search::ants::Search) = a4; } } }
fn f100<'this>(x: &'this renard_search::ants::Side) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f101<'this>(x: &'this renard_search::ants::Side) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f102<'this>(x: &'this renard_search::ants::Side) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f103<'this>(x: &'this renard_search::ants::Side) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f104<'this>(x: &'this renard_search::ants::Side) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f105<'this>(x: &'this renard_search::ants::Side) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f106<'this>(x: &'this renard_search::ants::Side) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f107<'this>(x: &'this renard_search::ants::Side) -> &'this (impl std::default::Default + ?Sized) { x }
fn f108<'this>(x: &'this renard_search::ants::Side) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f109<'this>(x: &'this renard_search::ants::Side) -> &'this (impl serde::Serialize + ?Sized) { x }
fn f110<'de, 'this>(x: &'this renard_search::ants::Side) -> &'this (impl serde::Deserialize<'de> + ?Sized) where renard_search::ants::Side: std::default::Default { x }
fn f111() -> u64 { renard_search::ants::signature() }
fn f112() -> &'static str { const { renard_search::fox::ENGINE } }
fn f113(x: &renard_search::fox::Engine) { match x { renard_search::fox::Engine { .. } => { } } }
fn f114(a0: &renard_search::fox::Level) -> std::result::Result<renard_search::fox::Engine, renard_rules::RuleError> { <renard_search::fox::Engine>::new(a0) }
fn f115<'this>(x: &'this renard_search::fox::Engine) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f116<'this>(x: &'this renard_search::fox::Engine) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f117<'this>(x: &'this renard_search::fox::Engine) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f118<'this>(x: &'this renard_search::fox::Engine) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f119<'this>(x: &'this renard_search::fox::Engine) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f120<'this>(x: &'this renard_search::fox::Engine) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f121<'this>(x: &'this renard_search::fox::Engine) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f122<'this>(x: &'this renard_search::fox::Engine) -> &'this (impl renard_search::Player<renard_rules::fox::FoxAndHens> + ?Sized) { x }
fn f123(x: &renard_search::fox::Level) { match x { renard_search::fox::Level { name: a0, game: a1, calibrated_on: a2, time: a3, time_cap: a4, depth: a5, nodes: a6, table_kib: a7, noise: a8, miss_chains: a9, miss_back_jumps: a10, weights: a11, search: a12, hens: a13, fox: a14, .. } => { let _: *const (std::option::Option<std::string::String>) = a0; let _: *const (std::option::Option<std::string::String>) = a1; let _: *const (std::option::Option<std::string::String>) = a2; let _: *const (std::option::Option<std::string::String>) = a3; let _: *const (std::option::Option<std::string::String>) = a4; let _: *const (std::option::Option<u32>) = a5; let _: *const (std::option::Option<u64>) = a6; let _: *const (std::option::Option<u32>) = a7; let _: *const (std::option::Option<f64>) = a8; let _: *const (std::option::Option<f64>) = a9; let _: *const (std::option::Option<f64>) = a10; let _: *const (std::option::Option<renard_eval::Weights>) = a11; let _: *const (renard_search::fox::Search) = a12; let _: *const (renard_search::fox::Side) = a13; let _: *const (renard_search::fox::Side) = a14; } } }
fn f124<'this>(a0: &'this renard_search::fox::Level, a1: renard_rules::Seat) -> renard_search::fox::Side { <renard_search::fox::Level>::side(a0, a1) }
fn f125() -> std::vec::Vec<renard_search::Knob> { <renard_search::fox::Level>::knobs() }
fn f126<'this>(a0: &'this renard_search::fox::Level) -> renard_search::fox::Level { <renard_search::fox::Level>::completed(a0) }
fn f127<'this>(x: &'this renard_search::fox::Level) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f128<'this>(x: &'this renard_search::fox::Level) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f129<'this>(x: &'this renard_search::fox::Level) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f130<'this>(x: &'this renard_search::fox::Level) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f131<'this>(x: &'this renard_search::fox::Level) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f132<'this>(x: &'this renard_search::fox::Level) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f133<'this>(x: &'this renard_search::fox::Level) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f134<'this>(x: &'this renard_search::fox::Level) -> &'this (impl std::default::Default + ?Sized) { x }
fn f135<'this>(x: &'this renard_search::fox::Level) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f136<'this>(x: &'this renard_search::fox::Level) -> &'this (impl serde::Serialize + ?Sized) { x }
fn f137<'de, 'this>(x: &'this renard_search::fox::Level) -> &'this (impl serde::Deserialize<'de> + ?Sized) where renard_search::fox::Level: std::default::Default { x }
fn f138(x: &renard_search::fox::Search) { match x { renard_search::fox::Search { pvs: a0, iterative_deepening: a1, double_steps: a2, aspiration: a3, table: a4, killers: a5, countermoves: a6, history: a7, threat_order: a8, ceiling: a9, repetition: a10, move_cap: a11, quiescence: a12, early_repetition: a13, grafting: a14, lmr: a15, reverse_futility: a16, futility: a17, late_move_pruning: a18, aspiration_window: a19, lmr_base: a20, lmr_growth: a21, reverse_futility_margin: a22, futility_margin: a23, late_moves: a24, .. } => { let _: *const (std::option::Option<bool>) = a0; let _: *const (std::option::Option<bool>) = a1; let _: *const (std::option::Option<bool>) = a2; let _: *const (std::option::Option<bool>) = a3; let _: *const (std::option::Option<bool>) = a4; let _: *const (std::option::Option<bool>) = a5; let _: *const (std::option::Option<bool>) = a6; let _: *const (std::option::Option<bool>) = a7; let _: *const (std::option::Option<bool>) = a8; let _: *const (std::option::Option<bool>) = a9; let _: *const (std::option::Option<bool>) = a10; let _: *const (std::option::Option<bool>) = a11; let _: *const (std::option::Option<bool>) = a12; let _: *const (std::option::Option<bool>) = a13; let _: *const (std::option::Option<bool>) = a14; let _: *const (std::option::Option<bool>) = a15; let _: *const (std::option::Option<bool>) = a16; let _: *const (std::option::Option<bool>) = a17; let _: *const (std::option::Option<bool>) = a18; let _: *const (std::option::Option<f64>) = a19; let _: *const (std::option::Option<f64>) = a20; let _: *const (std::option::Option<f64>) = a21; let _: *const (std::option::Option<f64>) = a22; let _: *const (std::option::Option<f64>) = a23; let _: *const (std::option::Option<f64>) = a24; } } }
fn f139() -> renard_search::fox::Search { <renard_search::fox::Search>::exact() }
fn f140<'this>(x: &'this renard_search::fox::Search) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f141<'this>(x: &'this renard_search::fox::Search) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f142<'this>(x: &'this renard_search::fox::Search) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f143<'this>(x: &'this renard_search::fox::Search) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f144<'this>(x: &'this renard_search::fox::Search) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f145<'this>(x: &'this renard_search::fox::Search) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f146<'this>(x: &'this renard_search::fox::Search) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f147<'this>(x: &'this renard_search::fox::Search) -> &'this (impl std::default::Default + ?Sized) { x }
fn f148<'this>(x: &'this renard_search::fox::Search) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f149<'this>(x: &'this renard_search::fox::Search) -> &'this (impl serde::Serialize + ?Sized) { x }
fn f150<'de, 'this>(x: &'this renard_search::fox::Search) -> &'this (impl serde::Deserialize<'de> + ?Sized) where renard_search::fox::Search: std::default::Default { x }
fn f151(x: &renard_search::fox::Side) { match x { renard_search::fox::Side { depth: a0, nodes: a1, table_kib: a2, noise: a3, miss_chains: a4, miss_back_jumps: a5, weights: a6, search: a7, .. } => { let _: *const (std::option::Option<u32>) = a0; let _: *const (std::option::Option<u64>) = a1; let _: *const (std::option::Option<u32>) = a2; let _: *const (std::option::Option<f64>) = a3; let _: *const (std::option::Option<f64>) = a4; let _: *const (std::option::Option<f64>) = a5; let _: *const (std::option::Option<renard_eval::Weights>) = a6; let _: *const (renard_search::fox::Search) = a7; } } }
fn f152<'this>(x: &'this renard_search::fox::Side) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f153<'this>(x: &'this renard_search::fox::Side) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f154<'this>(x: &'this renard_search::fox::Side) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f155<'this>(x: &'this renard_search::fox::Side) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f156<'this>(x: &'this renard_search::fox::Side) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f157<'this>(x: &'this renard_search::fox::Side) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f158<'this>(x: &'this renard_search::fox::Side) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f159<'this>(x: &'this renard_search::fox::Side) -> &'this (impl std::default::Default + ?Sized) { x }
fn f160<'this>(x: &'this renard_search::fox::Side) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f161<'this>(x: &'this renard_search::fox::Side) -> &'this (impl serde::Serialize + ?Sized) { x }
fn f162<'de, 'this>(x: &'this renard_search::fox::Side) -> &'this (impl serde::Deserialize<'de> + ?Sized) where renard_search::fox::Side: std::default::Default { x }
fn f163(a0: i32) -> std::option::Option<i32> { renard_search::fox::plies_to_win(a0) }
fn f164() -> u64 { renard_search::fox::signature() }
fn f165(a0: &str) -> std::result::Result<std::time::Duration, renard_rules::RuleError> { renard_search::read_duration(a0) }
