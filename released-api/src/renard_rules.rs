// Written by `scripts/released_api/generate.py debe586`. Never edit it to make it compile.

use renard_rules::Game as _;
use renard_rules::Outcome as _;
use renard_rules::RuleError as _;
use renard_rules::Seat as _;
use renard_rules::Status as _;
use renard_rules::ants as _;
use renard_rules::ants::Ants as _;
use renard_rules::ants::DARK as _;
use renard_rules::ants::LIGHT as _;
use renard_rules::ants::MOST_TILES as _;
use renard_rules::ants::Move as _;
use renard_rules::ants::Pattern as _;
use renard_rules::ants::Point as _;
use renard_rules::ants::Position as _;
use renard_rules::ants::Score as _;
use renard_rules::ants::Scoring as _;
use renard_rules::ants::Site as _;
use renard_rules::ants::Table as _;
use renard_rules::ants::TileSet as _;
use renard_rules::ants::Triangle as _;
use renard_rules::ants::View as _;
use renard_rules::fox as _;
use renard_rules::fox::Direction as _;
use renard_rules::fox::Ending as _;
use renard_rules::fox::FEWEST_HENS as _;
use renard_rules::fox::FOX as _;
use renard_rules::fox::FoxAndHens as _;
use renard_rules::fox::HENS as _;
use renard_rules::fox::History as _;
use renard_rules::fox::MOST_HENS as _;
use renard_rules::fox::Move as _;
use renard_rules::fox::PLY_CAP as _;
use renard_rules::fox::Point as _;
use renard_rules::fox::Points as _;
use renard_rules::fox::Position as _;
use renard_rules::peg as _;
use renard_rules::peg::Board as _;
use renard_rules::peg::BoardFileError as _;
use renard_rules::peg::Ending as _;
use renard_rules::peg::Grid as _;
use renard_rules::peg::Hole as _;
use renard_rules::peg::Jump as _;
use renard_rules::peg::MOST_HOLES as _;
use renard_rules::peg::Position as _;
use renard_rules::peg::Puzzle as _;
use renard_rules::peg::Symmetry as _;
use renard_rules::peg::Target as _;
use renard_rules::play_written as _;
struct Implementer1<T>(T);
impl<OwnState: std::clone::Clone + std::marker::Send, OwnView, OwnMove: std::marker::Copy + std::cmp::Eq + std::fmt::Debug + std::marker::Send> renard_rules::Game for Implementer1<(OwnState, OwnView, OwnMove, )> where Self: std::marker::Send + std::marker::Sync {
    type State = OwnState;
    type View = OwnView;
    type Move = OwnMove;
    fn seat_names(self: &Self) -> [&'static str; 2] { unimplemented!() }
    fn start(self: &Self, _: u64) -> Self::State { unimplemented!() }
    fn status(self: &Self, _: &Self::State) -> renard_rules::Status { unimplemented!() }
    fn view(self: &Self, _: &Self::State, _: renard_rules::Seat) -> Self::View { unimplemented!() }
    fn moves(self: &Self, _: &Self::View, _: &mut std::vec::Vec<Self::Move>) { unimplemented!() }
    fn play(self: &Self, _: &mut Self::State, _: Self::Move) { unimplemented!() }
    fn read_position(self: &Self, _: &str) -> std::result::Result<Self::State, renard_rules::RuleError> { unimplemented!() }
    fn write_position(self: &Self, _: &Self::State) -> std::string::String { unimplemented!() }
    fn write_move(self: &Self, _: &Self::View, _: Self::Move) -> std::string::String { unimplemented!() }
    fn read_move(self: &Self, _: &Self::View, _: &str) -> std::result::Result<Self::Move, renard_rules::RuleError> { unimplemented!() }
    fn write_view(self: &Self, _: &Self::View) -> std::option::Option<(std::string::String,std::vec::Vec<std::string::String>,)> { unimplemented!() }
}
struct Implementer2<T>(T);
impl<OwnState: std::clone::Clone + std::marker::Send, OwnView, OwnMove: std::marker::Copy + std::cmp::Eq + std::fmt::Debug + std::marker::Send> renard_rules::Game for Implementer2<(OwnState, OwnView, OwnMove, )> where Self: std::marker::Send + std::marker::Sync {
    type State = OwnState;
    type View = OwnView;
    type Move = OwnMove;
    fn seat_names(self: &Self) -> [&'static str; 2] { unimplemented!() }
    fn start(self: &Self, _: u64) -> Self::State { unimplemented!() }
    fn status(self: &Self, _: &Self::State) -> renard_rules::Status { unimplemented!() }
    fn view(self: &Self, _: &Self::State, _: renard_rules::Seat) -> Self::View { unimplemented!() }
    fn moves(self: &Self, _: &Self::View, _: &mut std::vec::Vec<Self::Move>) { unimplemented!() }
    fn play(self: &Self, _: &mut Self::State, _: Self::Move) { unimplemented!() }
    fn read_position(self: &Self, _: &str) -> std::result::Result<Self::State, renard_rules::RuleError> { unimplemented!() }
    fn write_position(self: &Self, _: &Self::State) -> std::string::String { unimplemented!() }
    fn write_move(self: &Self, _: &Self::View, _: Self::Move) -> std::string::String { unimplemented!() }
}
fn f3(x: &renard_rules::Outcome) { match x { renard_rules::Outcome { winner: a0, reason: a1, .. } => { let _: *const (std::option::Option<renard_rules::Seat>) = a0; let _: *const (&'static str) = a1; } } }
const fn f4(a0: renard_rules::Seat, a1: &'static str) -> renard_rules::Outcome { <renard_rules::Outcome>::win(a0, a1) }
const fn f5(a0: &'static str) -> renard_rules::Outcome { <renard_rules::Outcome>::draw(a0) }
fn f6<'this>(x: &'this renard_rules::Outcome) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f7<'this>(x: &'this renard_rules::Outcome) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f8<'this>(x: &'this renard_rules::Outcome) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f9<'this>(x: &'this renard_rules::Outcome) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f10<'this>(x: &'this renard_rules::Outcome) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f11<'this>(x: &'this renard_rules::Outcome) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f12<'this>(x: &'this renard_rules::Outcome) -> &'this (impl std::marker::Copy + ?Sized) { x }
fn f13<'this>(x: &'this renard_rules::Outcome) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f14<'this>(x: &'this renard_rules::Outcome) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f15<'this>(x: &'this renard_rules::Outcome) -> &'this (impl std::cmp::Eq + ?Sized) { x }
fn f16(x: &renard_rules::RuleError) { match x { renard_rules::RuleError { .. } => { } } }
fn f17(a0: impl std::convert::Into<std::string::String>) -> renard_rules::RuleError { <renard_rules::RuleError>::new(a0) }
fn f18(a0: &str) -> std::string::String { <renard_rules::RuleError>::quote(a0) }
fn f19<'this>(x: &'this renard_rules::RuleError) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f20<'this>(x: &'this renard_rules::RuleError) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f21<'this>(x: &'this renard_rules::RuleError) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f22<'this>(x: &'this renard_rules::RuleError) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f23<'this>(x: &'this renard_rules::RuleError) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f24<'this>(x: &'this renard_rules::RuleError) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f25<'this>(x: &'this renard_rules::RuleError) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f26<'this>(x: &'this renard_rules::RuleError) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f27<'this>(x: &'this renard_rules::RuleError) -> &'this (impl std::cmp::Eq + ?Sized) { x }
fn f28<'this>(x: &'this renard_rules::RuleError) -> &'this (impl std::fmt::Display + ?Sized) { x }
fn f29<'this>(x: &'this renard_rules::RuleError) -> &'this (impl std::error::Error + ?Sized) { x }
fn f30(x: &renard_rules::Seat) { match x { renard_rules::Seat::First {  } => { } renard_rules::Seat::Second {  } => { } } }
fn f31() -> [renard_rules::Seat; 2] { const { <renard_rules::Seat>::BOTH } }
const fn f32(a0: renard_rules::Seat) -> renard_rules::Seat { <renard_rules::Seat>::other(a0) }
const fn f33(a0: renard_rules::Seat) -> usize { <renard_rules::Seat>::index(a0) }
fn f34<'this>(x: &'this renard_rules::Seat) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f35<'this>(x: &'this renard_rules::Seat) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f36<'this>(x: &'this renard_rules::Seat) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f37<'this>(x: &'this renard_rules::Seat) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f38<'this>(x: &'this renard_rules::Seat) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f39<'this>(x: &'this renard_rules::Seat) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f40<'this>(x: &'this renard_rules::Seat) -> &'this (impl std::marker::Copy + ?Sized) { x }
fn f41<'this>(x: &'this renard_rules::Seat) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f42<'this>(x: &'this renard_rules::Seat) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f43<'this>(x: &'this renard_rules::Seat) -> &'this (impl std::cmp::Eq + ?Sized) { x }
fn f44<'this>(x: &'this renard_rules::Seat) -> &'this (impl std::hash::Hash + ?Sized) { x }
fn f45(x: &renard_rules::Status) { match x { renard_rules::Status::ToMove { 0: a0 } => { let _: *const (renard_rules::Seat) = a0; } renard_rules::Status::Over { 0: a0 } => { let _: *const (renard_rules::Outcome) = a0; } } }
fn f46<'this>(x: &'this renard_rules::Status) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f47<'this>(x: &'this renard_rules::Status) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f48<'this>(x: &'this renard_rules::Status) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f49<'this>(x: &'this renard_rules::Status) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f50<'this>(x: &'this renard_rules::Status) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f51<'this>(x: &'this renard_rules::Status) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f52<'this>(x: &'this renard_rules::Status) -> &'this (impl std::marker::Copy + ?Sized) { x }
fn f53<'this>(x: &'this renard_rules::Status) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f54<'this>(x: &'this renard_rules::Status) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f55<'this>(x: &'this renard_rules::Status) -> &'this (impl std::cmp::Eq + ?Sized) { x }
fn f56(x: &renard_rules::ants::Ants) { match x { renard_rules::ants::Ants { .. } => { } } }
fn f57() -> &'static [&'static str] { const { <renard_rules::ants::Ants>::VARIANTS } }
fn f58(a0: renard_rules::ants::TileSet) -> renard_rules::ants::Ants { <renard_rules::ants::Ants>::new(a0) }
fn f59(a0: renard_rules::ants::Ants, a1: &str) -> std::result::Result<renard_rules::ants::Ants, renard_rules::RuleError> { <renard_rules::ants::Ants>::with_variant(a0, a1) }
fn f60<'this>(a0: &'this renard_rules::ants::Ants) -> &'this renard_rules::ants::TileSet { <renard_rules::ants::Ants>::tiles(a0) }
fn f61<'this>(a0: &'this renard_rules::ants::Ants) -> bool { <renard_rules::ants::Ants>::split_decks(a0) }
fn f62<'this>(a0: &'this renard_rules::ants::Ants) -> renard_rules::ants::Scoring { <renard_rules::ants::Ants>::scoring(a0) }
fn f63<'this>(x: &'this renard_rules::ants::Ants) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f64<'this>(x: &'this renard_rules::ants::Ants) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f65<'this>(x: &'this renard_rules::ants::Ants) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f66<'this>(x: &'this renard_rules::ants::Ants) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f67<'this>(x: &'this renard_rules::ants::Ants) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f68<'this>(x: &'this renard_rules::ants::Ants) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f69<'this>(x: &'this renard_rules::ants::Ants) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f70<'this>(x: &'this renard_rules::ants::Ants) -> &'this (impl std::default::Default + ?Sized) { x }
fn f71<'this>(x: &'this renard_rules::ants::Ants) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f72<'this>(x: &'this renard_rules::ants::Ants) -> &'this (impl std::cmp::Eq + ?Sized) { x }
fn f73<'this>(x: &'this renard_rules::ants::Ants) -> &'this (impl renard_rules::Game<State = renard_rules::ants::Position, View = renard_rules::ants::View, Move = renard_rules::ants::Move> + ?Sized) { x }
fn f74() -> renard_rules::Seat { const { renard_rules::ants::DARK } }
fn f75() -> renard_rules::Seat { const { renard_rules::ants::LIGHT } }
fn f76() -> usize { const { renard_rules::ants::MOST_TILES } }
fn f77(x: &renard_rules::ants::Move) { match x { renard_rules::ants::Move { .. } => { } } }
const fn f78(a0: renard_rules::ants::Pattern, a1: renard_rules::ants::Point) -> renard_rules::ants::Move { <renard_rules::ants::Move>::new(a0, a1) }
const fn f79(a0: renard_rules::ants::Move) -> renard_rules::ants::Pattern { <renard_rules::ants::Move>::pattern(a0) }
const fn f80(a0: renard_rules::ants::Move) -> renard_rules::ants::Point { <renard_rules::ants::Move>::centre(a0) }
fn f81<'this>(x: &'this renard_rules::ants::Move) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f82<'this>(x: &'this renard_rules::ants::Move) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f83<'this>(x: &'this renard_rules::ants::Move) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f84<'this>(x: &'this renard_rules::ants::Move) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f85<'this>(x: &'this renard_rules::ants::Move) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f86<'this>(x: &'this renard_rules::ants::Move) -> &'this (impl std::fmt::Display + ?Sized) { x }
fn f87<'this>(x: &'this renard_rules::ants::Move) -> &'this (impl std::str::FromStr<Err = renard_rules::RuleError> + ?Sized) { x }
fn f88<'this>(x: &'this renard_rules::ants::Move) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f89<'this>(x: &'this renard_rules::ants::Move) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f90<'this>(x: &'this renard_rules::ants::Move) -> &'this (impl std::marker::Copy + ?Sized) { x }
fn f91<'this>(x: &'this renard_rules::ants::Move) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f92<'this>(x: &'this renard_rules::ants::Move) -> &'this (impl std::cmp::Eq + ?Sized) { x }
fn f93<'this>(x: &'this renard_rules::ants::Move) -> &'this (impl std::hash::Hash + ?Sized) { x }
fn f94(x: &renard_rules::ants::Pattern) { match x { renard_rules::ants::Pattern { .. } => { } } }
const fn f95(a0: renard_rules::ants::Pattern, a1: renard_rules::Seat) -> u8 { <renard_rules::ants::Pattern>::triangles(a0, a1) }
const fn f96(a0: renard_rules::ants::Pattern, a1: usize) -> renard_rules::Seat { <renard_rules::ants::Pattern>::colour(a0, a1) }
const fn f97(a0: renard_rules::ants::Pattern) -> renard_rules::ants::Pattern { <renard_rules::ants::Pattern>::turned(a0) }
fn f98(a0: renard_rules::ants::Pattern) -> impl std::iter::Iterator<Item = renard_rules::ants::Pattern> { <renard_rules::ants::Pattern>::turns(a0) }
const fn f99(a0: renard_rules::ants::Pattern) -> renard_rules::ants::Pattern { <renard_rules::ants::Pattern>::upright(a0) }
fn f100<'this>(x: &'this renard_rules::ants::Pattern) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f101<'this>(x: &'this renard_rules::ants::Pattern) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f102<'this>(x: &'this renard_rules::ants::Pattern) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f103<'this>(x: &'this renard_rules::ants::Pattern) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f104<'this>(x: &'this renard_rules::ants::Pattern) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f105<'this>(x: &'this renard_rules::ants::Pattern) -> &'this (impl std::fmt::Display + ?Sized) { x }
fn f106<'this>(x: &'this renard_rules::ants::Pattern) -> &'this (impl std::str::FromStr<Err = renard_rules::RuleError> + ?Sized) { x }
fn f107<'this>(x: &'this renard_rules::ants::Pattern) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f108<'this>(x: &'this renard_rules::ants::Pattern) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f109<'this>(x: &'this renard_rules::ants::Pattern) -> &'this (impl std::marker::Copy + ?Sized) { x }
fn f110<'this>(x: &'this renard_rules::ants::Pattern) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f111<'this>(x: &'this renard_rules::ants::Pattern) -> &'this (impl std::cmp::Eq + ?Sized) { x }
fn f112<'this>(x: &'this renard_rules::ants::Pattern) -> &'this (impl std::cmp::PartialOrd + ?Sized) { x }
fn f113<'this>(x: &'this renard_rules::ants::Pattern) -> &'this (impl std::cmp::Ord + ?Sized) { x }
fn f114<'this>(x: &'this renard_rules::ants::Pattern) -> &'this (impl std::hash::Hash + ?Sized) { x }
fn f115(x: &renard_rules::ants::Point) { match x { renard_rules::ants::Point { .. } => { } } }
const fn f116(a0: i8, a1: i8) -> renard_rules::ants::Point { <renard_rules::ants::Point>::new(a0, a1) }
const fn f117(a0: renard_rules::ants::Point) -> i8 { <renard_rules::ants::Point>::x(a0) }
const fn f118(a0: renard_rules::ants::Point) -> i8 { <renard_rules::ants::Point>::y(a0) }
fn f119(a0: renard_rules::ants::Point) -> [f32; 2] { <renard_rules::ants::Point>::on_paper(a0) }
const fn f120(a0: renard_rules::ants::Point, a1: usize) -> renard_rules::ants::Point { <renard_rules::ants::Point>::corner(a0, a1) }
fn f121(a0: renard_rules::ants::Point, a1: renard_rules::ants::Point) -> bool { <renard_rules::ants::Point>::overlaps(a0, a1) }
fn f122<'this>(x: &'this renard_rules::ants::Point) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f123<'this>(x: &'this renard_rules::ants::Point) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f124<'this>(x: &'this renard_rules::ants::Point) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f125<'this>(x: &'this renard_rules::ants::Point) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f126<'this>(x: &'this renard_rules::ants::Point) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f127<'this>(x: &'this renard_rules::ants::Point) -> &'this (impl std::fmt::Display + ?Sized) { x }
fn f128<'this>(x: &'this renard_rules::ants::Point) -> &'this (impl std::str::FromStr<Err = renard_rules::RuleError> + ?Sized) { x }
fn f129<'this>(x: &'this renard_rules::ants::Point) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f130<'this>(x: &'this renard_rules::ants::Point) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f131<'this>(x: &'this renard_rules::ants::Point) -> &'this (impl std::marker::Copy + ?Sized) { x }
fn f132<'this>(x: &'this renard_rules::ants::Point) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f133<'this>(x: &'this renard_rules::ants::Point) -> &'this (impl std::cmp::Eq + ?Sized) { x }
fn f134<'this>(x: &'this renard_rules::ants::Point) -> &'this (impl std::cmp::PartialOrd + ?Sized) { x }
fn f135<'this>(x: &'this renard_rules::ants::Point) -> &'this (impl std::cmp::Ord + ?Sized) { x }
fn f136<'this>(x: &'this renard_rules::ants::Point) -> &'this (impl std::hash::Hash + ?Sized) { x }
fn f137(x: &renard_rules::ants::Position) { match x { renard_rules::ants::Position { .. } => { } } }
fn f138(a0: renard_rules::ants::Table, a1: [&[renard_rules::ants::Pattern]; 2], a2: renard_rules::Seat) -> std::result::Result<renard_rules::ants::Position, renard_rules::RuleError> { <renard_rules::ants::Position>::new(a0, a1, a2) }
fn f139<'this>(a0: &'this renard_rules::ants::Position) -> &'this renard_rules::ants::Table { <renard_rules::ants::Position>::table(a0) }
fn f140<'this>(a0: &'this renard_rules::ants::Position) -> renard_rules::Seat { <renard_rules::ants::Position>::to_move(a0) }
fn f141<'this>(a0: &'this renard_rules::ants::Position, a1: renard_rules::Seat) -> &'this [renard_rules::ants::Pattern] { <renard_rules::ants::Position>::unplayed(a0, a1) }
fn f142<'this>(a0: &'this renard_rules::ants::Position, a1: renard_rules::Seat) -> &'this [renard_rules::ants::Pattern] { <renard_rules::ants::Position>::hand(a0, a1) }
fn f143<'this>(a0: &'this renard_rules::ants::Position) -> usize { <renard_rules::ants::Position>::turns_left(a0) }
fn f144<'this>(a0: &'this mut renard_rules::ants::Position, a1: renard_rules::ants::Move) { <renard_rules::ants::Position>::play(a0, a1) }
fn f145<'this>(x: &'this renard_rules::ants::Position) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f146<'this>(x: &'this renard_rules::ants::Position) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f147<'this>(x: &'this renard_rules::ants::Position) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f148<'this>(x: &'this renard_rules::ants::Position) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f149<'this>(x: &'this renard_rules::ants::Position) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f150<'this>(x: &'this renard_rules::ants::Position) -> &'this (impl std::fmt::Display + ?Sized) { x }
fn f151<'this>(x: &'this renard_rules::ants::Position) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f152<'this>(x: &'this renard_rules::ants::Position) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f153<'this>(x: &'this renard_rules::ants::Position) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f154<'this>(x: &'this renard_rules::ants::Position) -> &'this (impl std::cmp::Eq + ?Sized) { x }
fn f155(x: &renard_rules::ants::Score) { match x { renard_rules::ants::Score { .. } => { } } }
fn f156<'this>(a0: &'this renard_rules::ants::Score) -> &'this [u32] { <renard_rules::ants::Score>::sizes(a0) }
fn f157<'this>(a0: &'this renard_rules::ants::Score) -> u32 { <renard_rules::ants::Score>::largest(a0) }
fn f158<'this>(a0: &'this renard_rules::ants::Score) -> u128 { <renard_rules::ants::Score>::product(a0) }
fn f159<'this>(x: &'this renard_rules::ants::Score) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f160<'this>(x: &'this renard_rules::ants::Score) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f161<'this>(x: &'this renard_rules::ants::Score) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f162<'this>(x: &'this renard_rules::ants::Score) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f163<'this>(x: &'this renard_rules::ants::Score) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f164<'this>(x: &'this renard_rules::ants::Score) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f165<'this>(x: &'this renard_rules::ants::Score) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f166<'this>(x: &'this renard_rules::ants::Score) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f167<'this>(x: &'this renard_rules::ants::Score) -> &'this (impl std::cmp::Eq + ?Sized) { x }
fn f168(x: &renard_rules::ants::Scoring) { match x { renard_rules::ants::Scoring::Largest {  } => { } renard_rules::ants::Scoring::Product {  } => { } _ => {} } }
fn f169(a0: renard_rules::ants::Scoring, a1: &renard_rules::ants::Table) -> renard_rules::Outcome { <renard_rules::ants::Scoring>::outcome(a0, a1) }
fn f170<'this>(x: &'this renard_rules::ants::Scoring) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f171<'this>(x: &'this renard_rules::ants::Scoring) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f172<'this>(x: &'this renard_rules::ants::Scoring) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f173<'this>(x: &'this renard_rules::ants::Scoring) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f174<'this>(x: &'this renard_rules::ants::Scoring) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f175<'this>(x: &'this renard_rules::ants::Scoring) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f176<'this>(x: &'this renard_rules::ants::Scoring) -> &'this (impl std::marker::Copy + ?Sized) { x }
fn f177<'this>(x: &'this renard_rules::ants::Scoring) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f178<'this>(x: &'this renard_rules::ants::Scoring) -> &'this (impl std::default::Default + ?Sized) { x }
fn f179<'this>(x: &'this renard_rules::ants::Scoring) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f180<'this>(x: &'this renard_rules::ants::Scoring) -> &'this (impl std::cmp::Eq + ?Sized) { x }
fn f181<'this>(x: &'this renard_rules::ants::Scoring) -> &'this (impl std::hash::Hash + ?Sized) { x }
fn f182(x: &renard_rules::ants::Site) { match x { renard_rules::ants::Site { .. } => { } } }
const fn f183<'this>(a0: &'this renard_rules::ants::Site) -> renard_rules::ants::Point { <renard_rules::ants::Site>::centre(a0) }
const fn f184<'this>(a0: &'this renard_rules::ants::Site) -> u8 { <renard_rules::ants::Site>::height(a0) }
const fn f185<'this>(a0: &'this renard_rules::ants::Site) -> [renard_rules::ants::Triangle; 6] { <renard_rules::ants::Site>::under(a0) }
const fn f186<'this>(a0: &'this renard_rules::ants::Site) -> [renard_rules::ants::Triangle; 6] { <renard_rules::ants::Site>::around(a0) }
fn f187<'this>(x: &'this renard_rules::ants::Site) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f188<'this>(x: &'this renard_rules::ants::Site) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f189<'this>(x: &'this renard_rules::ants::Site) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f190<'this>(x: &'this renard_rules::ants::Site) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f191<'this>(x: &'this renard_rules::ants::Site) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f192<'this>(x: &'this renard_rules::ants::Site) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f193<'this>(x: &'this renard_rules::ants::Site) -> &'this (impl std::marker::Copy + ?Sized) { x }
fn f194<'this>(x: &'this renard_rules::ants::Site) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f195<'this>(x: &'this renard_rules::ants::Site) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f196<'this>(x: &'this renard_rules::ants::Site) -> &'this (impl std::cmp::Eq + ?Sized) { x }
fn f197(x: &renard_rules::ants::Table) { match x { renard_rules::ants::Table { .. } => { } } }
fn f198<'this>(a0: &'this renard_rules::ants::Table, a1: renard_rules::Seat) -> std::vec::Vec<std::vec::Vec<renard_rules::ants::Triangle>> { <renard_rules::ants::Table>::territories(a0, a1) }
fn f199<'this>(a0: &'this renard_rules::ants::Table, a1: renard_rules::Seat) -> renard_rules::ants::Score { <renard_rules::ants::Table>::score(a0, a1) }
fn f200(a0: &[renard_rules::ants::Move]) -> std::result::Result<renard_rules::ants::Table, renard_rules::RuleError> { <renard_rules::ants::Table>::new(a0) }
fn f201<'this>(a0: &'this renard_rules::ants::Table) -> impl std::iter::ExactSizeIterator<Item = (renard_rules::ants::Move,u8,)> { <renard_rules::ants::Table>::tiles(a0) }
fn f202<'this>(a0: &'this renard_rules::ants::Table) -> impl std::iter::ExactSizeIterator<Item = renard_rules::ants::Triangle> + use<> { <renard_rules::ants::Table>::triangles(a0) }
fn f203<'this>(a0: &'this renard_rules::ants::Table, a1: renard_rules::ants::Triangle) -> std::option::Option<renard_rules::Seat> { <renard_rules::ants::Table>::colour(a0, a1) }
fn f204<'this>(a0: &'this renard_rules::ants::Table, a1: renard_rules::ants::Triangle) -> u8 { <renard_rules::ants::Table>::height(a0, a1) }
fn f205<'this>(a0: &'this renard_rules::ants::Table, a1: renard_rules::ants::Triangle) -> [renard_rules::ants::Triangle; 3] { <renard_rules::ants::Table>::neighbours(a0, a1) }
fn f206<'this>(a0: &'this renard_rules::ants::Table, a1: renard_rules::ants::Triangle) -> std::option::Option<[renard_rules::ants::Point; 3]> { <renard_rules::ants::Table>::corners(a0, a1) }
fn f207<'this>(a0: &'this renard_rules::ants::Table) -> impl std::iter::Iterator<Item = renard_rules::ants::Point> { <renard_rules::ants::Table>::circles(a0) }
fn f208<'this>(a0: &'this renard_rules::ants::Table) -> impl std::iter::Iterator<Item = renard_rules::ants::Site> { <renard_rules::ants::Table>::sites(a0) }
fn f209<'this>(a0: &'this renard_rules::ants::Table) -> impl std::iter::Iterator<Item = renard_rules::ants::Site> { <renard_rules::ants::Table>::sites_on_top(a0) }
fn f210<'this>(a0: &'this renard_rules::ants::Table, a1: &renard_rules::ants::Site, a2: usize) -> std::option::Option<[renard_rules::ants::Triangle; 4]> { <renard_rules::ants::Table>::closes_circle(a0, a1, a2) }
fn f211<'this>(x: &'this renard_rules::ants::Table) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f212<'this>(x: &'this renard_rules::ants::Table) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f213<'this>(x: &'this renard_rules::ants::Table) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f214<'this>(x: &'this renard_rules::ants::Table) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f215<'this>(x: &'this renard_rules::ants::Table) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f216<'this>(x: &'this renard_rules::ants::Table) -> &'this (impl std::fmt::Display + ?Sized) { x }
fn f217<'this>(x: &'this renard_rules::ants::Table) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f218<'this>(x: &'this renard_rules::ants::Table) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f219<'this>(x: &'this renard_rules::ants::Table) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f220<'this>(x: &'this renard_rules::ants::Table) -> &'this (impl std::cmp::Eq + ?Sized) { x }
fn f221(x: &renard_rules::ants::TileSet) { match x { renard_rules::ants::TileSet { .. } => { } } }
fn f222(a0: renard_rules::ants::Table, a1: [&[renard_rules::ants::Pattern]; 2], a2: renard_rules::Seat) -> std::result::Result<renard_rules::ants::TileSet, renard_rules::RuleError> { <renard_rules::ants::TileSet>::new(a0, a1, a2) }
fn f223<'this>(a0: &'this renard_rules::ants::TileSet) -> &'this renard_rules::ants::Table { <renard_rules::ants::TileSet>::base(a0) }
fn f224<'this>(a0: &'this renard_rules::ants::TileSet, a1: renard_rules::Seat) -> &'this [renard_rules::ants::Pattern] { <renard_rules::ants::TileSet>::deck(a0, a1) }
fn f225<'this>(a0: &'this renard_rules::ants::TileSet) -> renard_rules::Seat { <renard_rules::ants::TileSet>::first(a0) }
fn f226<'this>(x: &'this renard_rules::ants::TileSet) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f227<'this>(x: &'this renard_rules::ants::TileSet) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f228<'this>(x: &'this renard_rules::ants::TileSet) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f229<'this>(x: &'this renard_rules::ants::TileSet) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f230<'this>(x: &'this renard_rules::ants::TileSet) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f231<'this>(x: &'this renard_rules::ants::TileSet) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f232<'this>(x: &'this renard_rules::ants::TileSet) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f233<'this>(x: &'this renard_rules::ants::TileSet) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f234<'this>(x: &'this renard_rules::ants::TileSet) -> &'this (impl std::cmp::Eq + ?Sized) { x }
fn f235<'this>(x: &'this renard_rules::ants::TileSet) -> &'this (impl std::default::Default + ?Sized) { x }
fn f236(x: &renard_rules::ants::Triangle) { match x { renard_rules::ants::Triangle { .. } => { } } }
fn f237() -> renard_rules::ants::Triangle { const { <renard_rules::ants::Triangle>::BARE } }
const fn f238(a0: renard_rules::ants::Triangle) -> usize { <renard_rules::ants::Triangle>::index(a0) }
fn f239<'this>(x: &'this renard_rules::ants::Triangle) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f240<'this>(x: &'this renard_rules::ants::Triangle) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f241<'this>(x: &'this renard_rules::ants::Triangle) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f242<'this>(x: &'this renard_rules::ants::Triangle) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f243<'this>(x: &'this renard_rules::ants::Triangle) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f244<'this>(x: &'this renard_rules::ants::Triangle) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f245<'this>(x: &'this renard_rules::ants::Triangle) -> &'this (impl std::marker::Copy + ?Sized) { x }
fn f246<'this>(x: &'this renard_rules::ants::Triangle) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f247<'this>(x: &'this renard_rules::ants::Triangle) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f248<'this>(x: &'this renard_rules::ants::Triangle) -> &'this (impl std::cmp::Eq + ?Sized) { x }
fn f249<'this>(x: &'this renard_rules::ants::Triangle) -> &'this (impl std::cmp::PartialOrd + ?Sized) { x }
fn f250<'this>(x: &'this renard_rules::ants::Triangle) -> &'this (impl std::cmp::Ord + ?Sized) { x }
fn f251<'this>(x: &'this renard_rules::ants::Triangle) -> &'this (impl std::hash::Hash + ?Sized) { x }
fn f252(x: &renard_rules::ants::View) { match x { renard_rules::ants::View { .. } => { } } }
fn f253<'this>(a0: &'this renard_rules::ants::View) -> &'this renard_rules::ants::Table { <renard_rules::ants::View>::table(a0) }
fn f254<'this>(a0: &'this renard_rules::ants::View) -> renard_rules::Seat { <renard_rules::ants::View>::seat(a0) }
fn f255<'this>(a0: &'this renard_rules::ants::View) -> renard_rules::Seat { <renard_rules::ants::View>::to_move(a0) }
fn f256<'this>(a0: &'this renard_rules::ants::View) -> &'this [renard_rules::ants::Pattern] { <renard_rules::ants::View>::hand(a0) }
fn f257<'this>(a0: &'this renard_rules::ants::View) -> &'this [renard_rules::ants::Pattern] { <renard_rules::ants::View>::unseen(a0) }
fn f258<'this>(a0: &'this renard_rules::ants::View, a1: renard_rules::Seat) -> usize { <renard_rules::ants::View>::turns_left(a0, a1) }
fn f259<'this>(a0: &'this renard_rules::ants::View, a1: impl std::ops::FnMut(u32) -> u32) -> renard_rules::ants::Position { <renard_rules::ants::View>::guess(a0, a1) }
fn f260<'this>(x: &'this renard_rules::ants::View) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f261<'this>(x: &'this renard_rules::ants::View) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f262<'this>(x: &'this renard_rules::ants::View) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f263<'this>(x: &'this renard_rules::ants::View) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f264<'this>(x: &'this renard_rules::ants::View) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f265<'this>(x: &'this renard_rules::ants::View) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f266<'this>(x: &'this renard_rules::ants::View) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f267<'this>(x: &'this renard_rules::ants::View) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f268<'this>(x: &'this renard_rules::ants::View) -> &'this (impl std::cmp::Eq + ?Sized) { x }
fn f269(x: &renard_rules::fox::Direction) { match x { renard_rules::fox::Direction::Up {  } => { } renard_rules::fox::Direction::Left {  } => { } renard_rules::fox::Direction::Right {  } => { } renard_rules::fox::Direction::Down {  } => { } } }
fn f270() -> [renard_rules::fox::Direction; 4] { const { <renard_rules::fox::Direction>::ALL } }
const fn f271(a0: renard_rules::fox::Direction) -> renard_rules::fox::Direction { <renard_rules::fox::Direction>::opposite(a0) }
fn f272<'this>(x: &'this renard_rules::fox::Direction) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f273<'this>(x: &'this renard_rules::fox::Direction) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f274<'this>(x: &'this renard_rules::fox::Direction) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f275<'this>(x: &'this renard_rules::fox::Direction) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f276<'this>(x: &'this renard_rules::fox::Direction) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f277<'this>(x: &'this renard_rules::fox::Direction) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f278<'this>(x: &'this renard_rules::fox::Direction) -> &'this (impl std::marker::Copy + ?Sized) { x }
fn f279<'this>(x: &'this renard_rules::fox::Direction) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f280<'this>(x: &'this renard_rules::fox::Direction) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f281<'this>(x: &'this renard_rules::fox::Direction) -> &'this (impl std::cmp::Eq + ?Sized) { x }
fn f282(x: &renard_rules::fox::Ending) { match x { renard_rules::fox::Ending::TooFewHens {  } => { } renard_rules::fox::Ending::FullCoop {  } => { } renard_rules::fox::Ending::FoxTrapped {  } => { } renard_rules::fox::Ending::HensStuck {  } => { } renard_rules::fox::Ending::Repetition {  } => { } renard_rules::fox::Ending::MoveCap {  } => { } _ => {} } }
const fn f283(a0: renard_rules::fox::Ending) -> renard_rules::Outcome { <renard_rules::fox::Ending>::outcome(a0) }
fn f284<'this>(x: &'this renard_rules::fox::Ending) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f285<'this>(x: &'this renard_rules::fox::Ending) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f286<'this>(x: &'this renard_rules::fox::Ending) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f287<'this>(x: &'this renard_rules::fox::Ending) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f288<'this>(x: &'this renard_rules::fox::Ending) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f289<'this>(x: &'this renard_rules::fox::Ending) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f290<'this>(x: &'this renard_rules::fox::Ending) -> &'this (impl std::marker::Copy + ?Sized) { x }
fn f291<'this>(x: &'this renard_rules::fox::Ending) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f292<'this>(x: &'this renard_rules::fox::Ending) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f293<'this>(x: &'this renard_rules::fox::Ending) -> &'this (impl std::cmp::Eq + ?Sized) { x }
fn f294() -> u32 { const { renard_rules::fox::FEWEST_HENS } }
fn f295() -> renard_rules::Seat { const { renard_rules::fox::FOX } }
fn f296(x: &renard_rules::fox::FoxAndHens) { match x { renard_rules::fox::FoxAndHens {  } => { } } }
fn f297<'this>(x: &'this renard_rules::fox::FoxAndHens) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f298<'this>(x: &'this renard_rules::fox::FoxAndHens) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f299<'this>(x: &'this renard_rules::fox::FoxAndHens) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f300<'this>(x: &'this renard_rules::fox::FoxAndHens) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f301<'this>(x: &'this renard_rules::fox::FoxAndHens) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f302<'this>(x: &'this renard_rules::fox::FoxAndHens) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f303<'this>(x: &'this renard_rules::fox::FoxAndHens) -> &'this (impl std::marker::Copy + ?Sized) { x }
fn f304<'this>(x: &'this renard_rules::fox::FoxAndHens) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f305<'this>(x: &'this renard_rules::fox::FoxAndHens) -> &'this (impl std::default::Default + ?Sized) { x }
fn f306<'this>(x: &'this renard_rules::fox::FoxAndHens) -> &'this (impl renard_rules::Game<State = renard_rules::fox::History, View = renard_rules::fox::History, Move = renard_rules::fox::Move> + ?Sized) { x }
fn f307() -> renard_rules::Seat { const { renard_rules::fox::HENS } }
fn f308(x: &renard_rules::fox::History) { match x { renard_rules::fox::History { .. } => { } } }
fn f309(a0: renard_rules::fox::Position) -> renard_rules::fox::History { <renard_rules::fox::History>::new(a0) }
fn f310<'this>(a0: &'this renard_rules::fox::History) -> &'this renard_rules::fox::Position { <renard_rules::fox::History>::opening(a0) }
fn f311<'this>(a0: &'this renard_rules::fox::History) -> &'this [renard_rules::fox::Move] { <renard_rules::fox::History>::moves(a0) }
fn f312<'this>(a0: &'this renard_rules::fox::History) -> &'this renard_rules::fox::Position { <renard_rules::fox::History>::position(a0) }
fn f313<'this>(a0: &'this renard_rules::fox::History) -> &'this [renard_rules::fox::Position] { <renard_rules::fox::History>::repeatable(a0) }
fn f314<'this>(a0: &'this mut renard_rules::fox::History, a1: renard_rules::fox::Move) { <renard_rules::fox::History>::play(a0, a1) }
fn f315<'this>(a0: &'this renard_rules::fox::History) -> std::option::Option<renard_rules::fox::Ending> { <renard_rules::fox::History>::ending(a0) }
fn f316<'this>(x: &'this renard_rules::fox::History) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f317<'this>(x: &'this renard_rules::fox::History) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f318<'this>(x: &'this renard_rules::fox::History) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f319<'this>(x: &'this renard_rules::fox::History) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f320<'this>(x: &'this renard_rules::fox::History) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f321<'this>(x: &'this renard_rules::fox::History) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f322<'this>(x: &'this renard_rules::fox::History) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f323<'this>(x: &'this renard_rules::fox::History) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f324<'this>(x: &'this renard_rules::fox::History) -> &'this (impl std::cmp::Eq + ?Sized) { x }
fn f325() -> u32 { const { renard_rules::fox::MOST_HENS } }
fn f326(x: &renard_rules::fox::Move) { match x { renard_rules::fox::Move { .. } => { } } }
const fn f327(a0: renard_rules::fox::Move) -> renard_rules::fox::Point { <renard_rules::fox::Move>::from(a0) }
const fn f328(a0: renard_rules::fox::Move) -> renard_rules::fox::Point { <renard_rules::fox::Move>::to(a0) }
const fn f329(a0: renard_rules::fox::Move) -> renard_rules::fox::Points { <renard_rules::fox::Move>::captures(a0) }
const fn f330(a0: renard_rules::fox::Move) -> bool { <renard_rules::fox::Move>::is_jump(a0) }
const fn f331(a0: renard_rules::fox::Move) -> u16 { <renard_rules::fox::Move>::code(a0) }
fn f332(a0: renard_rules::fox::Move) -> std::vec::Vec<renard_rules::fox::Point> { <renard_rules::fox::Move>::path(a0) }
fn f333<'this>(x: &'this renard_rules::fox::Move) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f334<'this>(x: &'this renard_rules::fox::Move) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f335<'this>(x: &'this renard_rules::fox::Move) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f336<'this>(x: &'this renard_rules::fox::Move) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f337<'this>(x: &'this renard_rules::fox::Move) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f338<'this>(x: &'this renard_rules::fox::Move) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f339<'this>(x: &'this renard_rules::fox::Move) -> &'this (impl std::marker::Copy + ?Sized) { x }
fn f340<'this>(x: &'this renard_rules::fox::Move) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f341<'this>(x: &'this renard_rules::fox::Move) -> &'this (impl std::cmp::Eq + ?Sized) { x }
fn f342<'this>(x: &'this renard_rules::fox::Move) -> &'this (impl std::hash::Hash + ?Sized) { x }
fn f343<'this>(x: &'this renard_rules::fox::Move) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f344<'this>(x: &'this renard_rules::fox::Move) -> &'this (impl std::fmt::Display + ?Sized) { x }
fn f345() -> u16 { const { renard_rules::fox::PLY_CAP } }
fn f346(x: &renard_rules::fox::Point) { match x { renard_rules::fox::Point { .. } => { } } }
const fn f347(a0: u8, a1: u8) -> std::option::Option<renard_rules::fox::Point> { <renard_rules::fox::Point>::new(a0, a1) }
const fn f348(a0: renard_rules::fox::Point) -> u8 { <renard_rules::fox::Point>::file(a0) }
const fn f349(a0: renard_rules::fox::Point) -> u8 { <renard_rules::fox::Point>::rank(a0) }
const fn f350(a0: renard_rules::fox::Point) -> usize { <renard_rules::fox::Point>::index(a0) }
const fn f351(a0: renard_rules::fox::Point) -> renard_rules::fox::Point { <renard_rules::fox::Point>::mirrored(a0) }
fn f352<'this>(x: &'this renard_rules::fox::Point) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f353<'this>(x: &'this renard_rules::fox::Point) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f354<'this>(x: &'this renard_rules::fox::Point) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f355<'this>(x: &'this renard_rules::fox::Point) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f356<'this>(x: &'this renard_rules::fox::Point) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f357<'this>(x: &'this renard_rules::fox::Point) -> &'this (impl std::str::FromStr<Err = renard_rules::RuleError> + ?Sized) { x }
fn f358<'this>(x: &'this renard_rules::fox::Point) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f359<'this>(x: &'this renard_rules::fox::Point) -> &'this (impl std::marker::Copy + ?Sized) { x }
fn f360<'this>(x: &'this renard_rules::fox::Point) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f361<'this>(x: &'this renard_rules::fox::Point) -> &'this (impl std::cmp::Eq + ?Sized) { x }
fn f362<'this>(x: &'this renard_rules::fox::Point) -> &'this (impl std::cmp::PartialOrd + ?Sized) { x }
fn f363<'this>(x: &'this renard_rules::fox::Point) -> &'this (impl std::cmp::Ord + ?Sized) { x }
fn f364<'this>(x: &'this renard_rules::fox::Point) -> &'this (impl std::hash::Hash + ?Sized) { x }
fn f365<'this>(x: &'this renard_rules::fox::Point) -> &'this (impl std::fmt::Display + ?Sized) { x }
fn f366<'this>(x: &'this renard_rules::fox::Point) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f367<'this>(x: &'this renard_rules::fox::Points) -> &'this (impl std::convert::From<renard_rules::fox::Point> + ?Sized) { x }
fn f368<'this>(x: &'this renard_rules::fox::Points) -> &'this (impl std::iter::FromIterator<renard_rules::fox::Point> + ?Sized) { x }
fn f369(x: &renard_rules::fox::Points) { match x { renard_rules::fox::Points { .. } => { } } }
fn f370() -> renard_rules::fox::Points { const { <renard_rules::fox::Points>::NONE } }
fn f371() -> renard_rules::fox::Points { const { <renard_rules::fox::Points>::BOARD } }
fn f372() -> renard_rules::fox::Points { const { <renard_rules::fox::Points>::COOP } }
const fn f373(a0: &str) -> renard_rules::fox::Points { <renard_rules::fox::Points>::drawn(a0) }
const fn f374(a0: u64) -> renard_rules::fox::Points { <renard_rules::fox::Points>::from_bits(a0) }
const fn f375(a0: renard_rules::fox::Points) -> u64 { <renard_rules::fox::Points>::bits(a0) }
const fn f376(a0: u8) -> renard_rules::fox::Points { <renard_rules::fox::Points>::rank(a0) }
const fn f377(a0: renard_rules::fox::Points) -> u32 { <renard_rules::fox::Points>::len(a0) }
const fn f378(a0: renard_rules::fox::Points) -> bool { <renard_rules::fox::Points>::is_empty(a0) }
const fn f379(a0: renard_rules::fox::Points, a1: renard_rules::fox::Point) -> bool { <renard_rules::fox::Points>::contains(a0, a1) }
const fn f380(a0: renard_rules::fox::Points, a1: renard_rules::fox::Direction) -> renard_rules::fox::Points { <renard_rules::fox::Points>::step(a0, a1) }
const fn f381(a0: renard_rules::fox::Points) -> renard_rules::fox::Points { <renard_rules::fox::Points>::neighbours(a0) }
const fn f382(a0: renard_rules::fox::Points) -> renard_rules::fox::Points { <renard_rules::fox::Points>::mirrored(a0) }
fn f383<'this>(x: &'this renard_rules::fox::Points) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f384<'this>(x: &'this renard_rules::fox::Points) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f385<'this>(x: &'this renard_rules::fox::Points) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f386<'this>(x: &'this renard_rules::fox::Points) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f387<'this>(x: &'this renard_rules::fox::Points) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f388<'this>(x: &'this renard_rules::fox::Points) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f389<'this>(x: &'this renard_rules::fox::Points) -> &'this (impl std::marker::Copy + ?Sized) { x }
fn f390<'this>(x: &'this renard_rules::fox::Points) -> &'this (impl std::default::Default + ?Sized) { x }
fn f391<'this>(x: &'this renard_rules::fox::Points) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f392<'this>(x: &'this renard_rules::fox::Points) -> &'this (impl std::cmp::Eq + ?Sized) { x }
fn f393<'this>(x: &'this renard_rules::fox::Points) -> &'this (impl std::cmp::PartialOrd + ?Sized) { x }
fn f394<'this>(x: &'this renard_rules::fox::Points) -> &'this (impl std::cmp::Ord + ?Sized) { x }
fn f395<'this>(x: &'this renard_rules::fox::Points) -> &'this (impl std::hash::Hash + ?Sized) { x }
fn f396<'this>(x: &'this renard_rules::fox::Points) -> &'this (impl std::convert::From<renard_rules::fox::Point> + ?Sized) { x }
fn f397<'this>(x: &'this renard_rules::fox::Points) -> &'this (impl std::iter::FromIterator<renard_rules::fox::Point> + ?Sized) { x }
fn f398<'this>(x: &'this renard_rules::fox::Points) -> &'this (impl std::iter::Iterator<Item = renard_rules::fox::Point> + ?Sized) { x }
fn f399<'this>(x: &'this renard_rules::fox::Points) -> &'this (impl std::ops::BitAnd<Output = renard_rules::fox::Points> + ?Sized) { x }
fn f400<'this>(x: &'this renard_rules::fox::Points) -> &'this (impl std::ops::BitOr<Output = renard_rules::fox::Points> + ?Sized) { x }
fn f401<'this>(x: &'this renard_rules::fox::Points) -> &'this (impl std::ops::BitXor<Output = renard_rules::fox::Points> + ?Sized) { x }
fn f402<'this>(x: &'this renard_rules::fox::Points) -> &'this (impl std::ops::Sub<Output = renard_rules::fox::Points> + ?Sized) { x }
fn f403<'this>(x: &'this renard_rules::fox::Points) -> &'this (impl std::ops::Not<Output = renard_rules::fox::Points> + ?Sized) { x }
fn f404<'this>(x: &'this renard_rules::fox::Points) -> &'this (impl std::ops::BitAndAssign + ?Sized) { x }
fn f405<'this>(x: &'this renard_rules::fox::Points) -> &'this (impl std::ops::BitOrAssign + ?Sized) { x }
fn f406<'this>(x: &'this renard_rules::fox::Points) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f407(x: &renard_rules::fox::Position) { match x { renard_rules::fox::Position { .. } => { } } }
fn f408<'this>(a0: &'this renard_rules::fox::Position, a1: &mut std::vec::Vec<renard_rules::fox::Move>) { <renard_rules::fox::Position>::moves(a0, a1) }
fn f409<'this>(a0: &'this renard_rules::fox::Position, a1: impl std::ops::FnMut(renard_rules::fox::Move)) { <renard_rules::fox::Position>::steps(a0, a1) }
fn f410<'this>(a0: &'this renard_rules::fox::Position, a1: u16) -> std::option::Option<renard_rules::fox::Move> { <renard_rules::fox::Position>::step(a0, a1) }
fn f411<'this>(a0: &'this renard_rules::fox::Position, a1: &mut std::vec::Vec<renard_rules::fox::Move>) { <renard_rules::fox::Position>::jumps(a0, a1) }
fn f412<'this>(a0: &'this renard_rules::fox::Position, a1: u32) -> u64 { <renard_rules::fox::Position>::perft(a0, a1) }
fn f413<'this>(a0: &'this renard_rules::fox::Position, a1: &str) -> std::result::Result<renard_rules::fox::Move, renard_rules::RuleError> { <renard_rules::fox::Position>::read_move(a0, a1) }
fn f414() -> renard_rules::fox::Position { const { <renard_rules::fox::Position>::START } }
fn f415(a0: renard_rules::fox::Points, a1: renard_rules::fox::Point, a2: renard_rules::Seat) -> std::result::Result<renard_rules::fox::Position, renard_rules::RuleError> { <renard_rules::fox::Position>::new(a0, a1, a2) }
fn f416(a0: renard_rules::fox::Position, a1: u16) -> renard_rules::fox::Position { <renard_rules::fox::Position>::with_plies(a0, a1) }
const fn f417<'this>(a0: &'this renard_rules::fox::Position) -> renard_rules::fox::Points { <renard_rules::fox::Position>::hens(a0) }
const fn f418<'this>(a0: &'this renard_rules::fox::Position) -> renard_rules::fox::Point { <renard_rules::fox::Position>::fox(a0) }
fn f419<'this>(a0: &'this renard_rules::fox::Position) -> renard_rules::fox::Points { <renard_rules::fox::Position>::free(a0) }
const fn f420<'this>(a0: &'this renard_rules::fox::Position) -> renard_rules::Seat { <renard_rules::fox::Position>::to_move(a0) }
const fn f421<'this>(a0: &'this renard_rules::fox::Position) -> u16 { <renard_rules::fox::Position>::plies(a0) }
const fn f422<'this>(a0: &'this renard_rules::fox::Position) -> u64 { <renard_rules::fox::Position>::identity(a0) }
const fn f423<'this>(a0: &'this renard_rules::fox::Position) -> renard_rules::fox::Position { <renard_rules::fox::Position>::mirrored(a0) }
fn f424<'this>(a0: &'this renard_rules::fox::Position, a1: renard_rules::fox::Move) -> renard_rules::fox::Position { <renard_rules::fox::Position>::after(a0, a1) }
fn f425<'this>(a0: &'this renard_rules::fox::Position) -> renard_rules::fox::Points { <renard_rules::fox::Position>::threatened(a0) }
fn f426<'this>(a0: &'this renard_rules::fox::Position) -> bool { <renard_rules::fox::Position>::can_move(a0) }
fn f427<'this>(a0: &'this renard_rules::fox::Position) -> std::option::Option<renard_rules::fox::Ending> { <renard_rules::fox::Position>::ending(a0) }
fn f428<'this>(x: &'this renard_rules::fox::Position) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f429<'this>(x: &'this renard_rules::fox::Position) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f430<'this>(x: &'this renard_rules::fox::Position) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f431<'this>(x: &'this renard_rules::fox::Position) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f432<'this>(x: &'this renard_rules::fox::Position) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f433<'this>(x: &'this renard_rules::fox::Position) -> &'this (impl std::fmt::Display + ?Sized) { x }
fn f434<'this>(x: &'this renard_rules::fox::Position) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f435<'this>(x: &'this renard_rules::fox::Position) -> &'this (impl std::str::FromStr<Err = renard_rules::RuleError> + ?Sized) { x }
fn f436<'this>(x: &'this renard_rules::fox::Position) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f437<'this>(x: &'this renard_rules::fox::Position) -> &'this (impl std::marker::Copy + ?Sized) { x }
fn f438<'this>(x: &'this renard_rules::fox::Position) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f439<'this>(x: &'this renard_rules::fox::Position) -> &'this (impl std::cmp::Eq + ?Sized) { x }
fn f440<'this>(x: &'this renard_rules::fox::Position) -> &'this (impl std::hash::Hash + ?Sized) { x }
fn f441(x: &renard_rules::peg::Board) { match x { renard_rules::peg::Board { .. } => { } } }
fn f442<'this>(a0: &'this renard_rules::peg::Board) -> renard_rules::peg::Grid { <renard_rules::peg::Board>::grid(a0) }
fn f443<'this>(a0: &'this renard_rules::peg::Board) -> impl std::iter::ExactSizeIterator<Item = renard_rules::peg::Hole> + std::clone::Clone + use<> { <renard_rules::peg::Board>::holes(a0) }
fn f444<'this>(a0: &'this renard_rules::peg::Board) -> renard_rules::peg::Position { <renard_rules::peg::Board>::full(a0) }
fn f445<'this>(a0: &'this renard_rules::peg::Board, a1: renard_rules::peg::Hole) -> [f32; 2] { <renard_rules::peg::Board>::place(a0, a1) }
fn f446<'this>(a0: &'this renard_rules::peg::Board) -> &'this [renard_rules::peg::Jump] { <renard_rules::peg::Board>::jumps(a0) }
fn f447<'this>(a0: &'this renard_rules::peg::Board, a1: renard_rules::peg::Position) -> impl std::iter::Iterator<Item = renard_rules::peg::Jump> { <renard_rules::peg::Board>::legal_jumps(a0, a1) }
fn f448<'this>(a0: &'this renard_rules::peg::Board, a1: renard_rules::peg::Position) -> impl std::iter::Iterator<Item = usize> { <renard_rules::peg::Board>::legal_indices(a0, a1) }
fn f449<'this>(a0: &'this renard_rules::peg::Board, a1: renard_rules::peg::Position) -> u32 { <renard_rules::peg::Board>::mobility(a0, a1) }
fn f450<'this>(a0: &'this renard_rules::peg::Board, a1: renard_rules::peg::Position, a2: u32) -> std::result::Result<u64, renard_rules::RuleError> { <renard_rules::peg::Board>::perft(a0, a1, a2) }
fn f451<'this>(a0: &'this renard_rules::peg::Board, a1: renard_rules::peg::Hole) -> std::string::String { <renard_rules::peg::Board>::write_hole(a0, a1) }
fn f452<'this>(a0: &'this renard_rules::peg::Board, a1: &str) -> std::result::Result<renard_rules::peg::Hole, renard_rules::RuleError> { <renard_rules::peg::Board>::read_hole(a0, a1) }
fn f453<'this>(a0: &'this renard_rules::peg::Board, a1: renard_rules::peg::Target) -> std::string::String { <renard_rules::peg::Board>::write_target(a0, a1) }
fn f454<'this>(a0: &'this renard_rules::peg::Board, a1: &str) -> std::result::Result<renard_rules::peg::Target, renard_rules::RuleError> { <renard_rules::peg::Board>::read_target(a0, a1) }
fn f455<'this>(a0: &'this renard_rules::peg::Board, a1: renard_rules::peg::Jump) -> std::string::String { <renard_rules::peg::Board>::write_jump(a0, a1) }
fn f456<'this>(a0: &'this renard_rules::peg::Board, a1: renard_rules::peg::Position, a2: &str) -> std::result::Result<renard_rules::peg::Jump, renard_rules::RuleError> { <renard_rules::peg::Board>::read_jump(a0, a1, a2) }
fn f457<'this>(a0: &'this renard_rules::peg::Board, a1: renard_rules::peg::Position) -> std::string::String { <renard_rules::peg::Board>::write_position(a0, a1) }
fn f458<'this>(a0: &'this renard_rules::peg::Board, a1: &str) -> std::result::Result<renard_rules::peg::Position, renard_rules::RuleError> { <renard_rules::peg::Board>::read_position(a0, a1) }
fn f459<'this>(a0: &'this renard_rules::peg::Board) -> std::vec::Vec<renard_rules::peg::Symmetry> { <renard_rules::peg::Board>::symmetries(a0) }
fn f460<'this>(x: &'this renard_rules::peg::Board) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f461<'this>(x: &'this renard_rules::peg::Board) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f462<'this>(x: &'this renard_rules::peg::Board) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f463<'this>(x: &'this renard_rules::peg::Board) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f464<'this>(x: &'this renard_rules::peg::Board) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f465<'this>(x: &'this renard_rules::peg::Board) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f466<'this>(x: &'this renard_rules::peg::Board) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f467<'this>(x: &'this renard_rules::peg::Board) -> &'this (impl std::cmp::Eq + ?Sized) { x }
fn f468<'this>(x: &'this renard_rules::peg::Board) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f469(x: &renard_rules::peg::BoardFileError) { match x { renard_rules::peg::BoardFileError { .. } => { } } }
fn f470<'this>(a0: &'this renard_rules::peg::BoardFileError) -> std::option::Option<usize> { <renard_rules::peg::BoardFileError>::line(a0) }
fn f471<'this>(a0: &'this renard_rules::peg::BoardFileError) -> &'this str { <renard_rules::peg::BoardFileError>::cause(a0) }
fn f472<'this>(x: &'this renard_rules::peg::BoardFileError) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f473<'this>(x: &'this renard_rules::peg::BoardFileError) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f474<'this>(x: &'this renard_rules::peg::BoardFileError) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f475<'this>(x: &'this renard_rules::peg::BoardFileError) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f476<'this>(x: &'this renard_rules::peg::BoardFileError) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f477<'this>(x: &'this renard_rules::peg::BoardFileError) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f478<'this>(x: &'this renard_rules::peg::BoardFileError) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f479<'this>(x: &'this renard_rules::peg::BoardFileError) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f480<'this>(x: &'this renard_rules::peg::BoardFileError) -> &'this (impl std::cmp::Eq + ?Sized) { x }
fn f481<'this>(x: &'this renard_rules::peg::BoardFileError) -> &'this (impl std::fmt::Display + ?Sized) { x }
fn f482<'this>(x: &'this renard_rules::peg::BoardFileError) -> &'this (impl std::error::Error + ?Sized) { x }
fn f483(x: &renard_rules::peg::Ending) { match x { renard_rules::peg::Ending::Solved {  } => { } renard_rules::peg::Ending::WrongHole {  } => { } renard_rules::peg::Ending::Stuck {  } => { } _ => {} } }
fn f484<'this>(x: &'this renard_rules::peg::Ending) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f485<'this>(x: &'this renard_rules::peg::Ending) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f486<'this>(x: &'this renard_rules::peg::Ending) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f487<'this>(x: &'this renard_rules::peg::Ending) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f488<'this>(x: &'this renard_rules::peg::Ending) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f489<'this>(x: &'this renard_rules::peg::Ending) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f490<'this>(x: &'this renard_rules::peg::Ending) -> &'this (impl std::marker::Copy + ?Sized) { x }
fn f491<'this>(x: &'this renard_rules::peg::Ending) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f492<'this>(x: &'this renard_rules::peg::Ending) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f493<'this>(x: &'this renard_rules::peg::Ending) -> &'this (impl std::cmp::Eq + ?Sized) { x }
fn f494(x: &renard_rules::peg::Grid) { match x { renard_rules::peg::Grid::Square {  } => { } renard_rules::peg::Grid::Triangle {  } => { } _ => {} } }
fn f495<'this>(x: &'this renard_rules::peg::Grid) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f496<'this>(x: &'this renard_rules::peg::Grid) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f497<'this>(x: &'this renard_rules::peg::Grid) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f498<'this>(x: &'this renard_rules::peg::Grid) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f499<'this>(x: &'this renard_rules::peg::Grid) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f500<'this>(x: &'this renard_rules::peg::Grid) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f501<'this>(x: &'this renard_rules::peg::Grid) -> &'this (impl std::marker::Copy + ?Sized) { x }
fn f502<'this>(x: &'this renard_rules::peg::Grid) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f503<'this>(x: &'this renard_rules::peg::Grid) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f504<'this>(x: &'this renard_rules::peg::Grid) -> &'this (impl std::cmp::Eq + ?Sized) { x }
fn f505(x: &renard_rules::peg::Hole) { match x { renard_rules::peg::Hole { .. } => { } } }
const fn f506(a0: renard_rules::peg::Hole) -> usize { <renard_rules::peg::Hole>::index(a0) }
fn f507<'this>(x: &'this renard_rules::peg::Hole) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f508<'this>(x: &'this renard_rules::peg::Hole) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f509<'this>(x: &'this renard_rules::peg::Hole) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f510<'this>(x: &'this renard_rules::peg::Hole) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f511<'this>(x: &'this renard_rules::peg::Hole) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f512<'this>(x: &'this renard_rules::peg::Hole) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f513<'this>(x: &'this renard_rules::peg::Hole) -> &'this (impl std::marker::Copy + ?Sized) { x }
fn f514<'this>(x: &'this renard_rules::peg::Hole) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f515<'this>(x: &'this renard_rules::peg::Hole) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f516<'this>(x: &'this renard_rules::peg::Hole) -> &'this (impl std::cmp::Eq + ?Sized) { x }
fn f517<'this>(x: &'this renard_rules::peg::Hole) -> &'this (impl std::cmp::PartialOrd + ?Sized) { x }
fn f518<'this>(x: &'this renard_rules::peg::Hole) -> &'this (impl std::cmp::Ord + ?Sized) { x }
fn f519<'this>(x: &'this renard_rules::peg::Hole) -> &'this (impl std::hash::Hash + ?Sized) { x }
fn f520<'this>(x: &'this renard_rules::peg::Position) -> &'this (impl std::convert::From<renard_rules::peg::Hole> + ?Sized) { x }
fn f521<'this>(x: &'this renard_rules::peg::Position) -> &'this (impl std::iter::FromIterator<renard_rules::peg::Hole> + ?Sized) { x }
fn f522(x: &renard_rules::peg::Jump) { match x { renard_rules::peg::Jump { .. } => { } } }
const fn f523(a0: renard_rules::peg::Jump) -> renard_rules::peg::Hole { <renard_rules::peg::Jump>::from(a0) }
const fn f524(a0: renard_rules::peg::Jump) -> renard_rules::peg::Hole { <renard_rules::peg::Jump>::over(a0) }
const fn f525(a0: renard_rules::peg::Jump) -> renard_rules::peg::Hole { <renard_rules::peg::Jump>::to(a0) }
fn f526<'this>(x: &'this renard_rules::peg::Jump) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f527<'this>(x: &'this renard_rules::peg::Jump) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f528<'this>(x: &'this renard_rules::peg::Jump) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f529<'this>(x: &'this renard_rules::peg::Jump) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f530<'this>(x: &'this renard_rules::peg::Jump) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f531<'this>(x: &'this renard_rules::peg::Jump) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f532<'this>(x: &'this renard_rules::peg::Jump) -> &'this (impl std::marker::Copy + ?Sized) { x }
fn f533<'this>(x: &'this renard_rules::peg::Jump) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f534<'this>(x: &'this renard_rules::peg::Jump) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f535<'this>(x: &'this renard_rules::peg::Jump) -> &'this (impl std::cmp::Eq + ?Sized) { x }
fn f536<'this>(x: &'this renard_rules::peg::Jump) -> &'this (impl std::hash::Hash + ?Sized) { x }
fn f537() -> usize { const { renard_rules::peg::MOST_HOLES } }
fn f538(x: &renard_rules::peg::Position) { match x { renard_rules::peg::Position { .. } => { } } }
const fn f539(a0: u64) -> renard_rules::peg::Position { <renard_rules::peg::Position>::from_bits(a0) }
const fn f540(a0: renard_rules::peg::Position) -> u64 { <renard_rules::peg::Position>::bits(a0) }
const fn f541(a0: renard_rules::peg::Position) -> u32 { <renard_rules::peg::Position>::peg_count(a0) }
const fn f542(a0: renard_rules::peg::Position, a1: renard_rules::peg::Hole) -> bool { <renard_rules::peg::Position>::has_peg(a0, a1) }
fn f543(a0: renard_rules::peg::Position) -> impl std::iter::Iterator<Item = renard_rules::peg::Hole> { <renard_rules::peg::Position>::pegs(a0) }
const fn f544(a0: renard_rules::peg::Position, a1: renard_rules::peg::Hole) -> renard_rules::peg::Position { <renard_rules::peg::Position>::toggled(a0, a1) }
const fn f545(a0: renard_rules::peg::Position, a1: renard_rules::peg::Jump) -> bool { <renard_rules::peg::Position>::allows(a0, a1) }
const fn f546(a0: renard_rules::peg::Position, a1: renard_rules::peg::Jump) -> renard_rules::peg::Position { <renard_rules::peg::Position>::after(a0, a1) }
fn f547<'this>(x: &'this renard_rules::peg::Position) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f548<'this>(x: &'this renard_rules::peg::Position) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f549<'this>(x: &'this renard_rules::peg::Position) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f550<'this>(x: &'this renard_rules::peg::Position) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f551<'this>(x: &'this renard_rules::peg::Position) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f552<'this>(x: &'this renard_rules::peg::Position) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f553<'this>(x: &'this renard_rules::peg::Position) -> &'this (impl std::marker::Copy + ?Sized) { x }
fn f554<'this>(x: &'this renard_rules::peg::Position) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f555<'this>(x: &'this renard_rules::peg::Position) -> &'this (impl std::default::Default + ?Sized) { x }
fn f556<'this>(x: &'this renard_rules::peg::Position) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f557<'this>(x: &'this renard_rules::peg::Position) -> &'this (impl std::cmp::Eq + ?Sized) { x }
fn f558<'this>(x: &'this renard_rules::peg::Position) -> &'this (impl std::cmp::PartialOrd + ?Sized) { x }
fn f559<'this>(x: &'this renard_rules::peg::Position) -> &'this (impl std::cmp::Ord + ?Sized) { x }
fn f560<'this>(x: &'this renard_rules::peg::Position) -> &'this (impl std::hash::Hash + ?Sized) { x }
fn f561<'this>(x: &'this renard_rules::peg::Position) -> &'this (impl std::convert::From<renard_rules::peg::Hole> + ?Sized) { x }
fn f562<'this>(x: &'this renard_rules::peg::Position) -> &'this (impl std::iter::FromIterator<renard_rules::peg::Hole> + ?Sized) { x }
fn f563(x: &renard_rules::peg::Puzzle) { match x { renard_rules::peg::Puzzle { .. } => { } } }
fn f564(a0: &str) -> std::result::Result<renard_rules::peg::Puzzle, renard_rules::peg::BoardFileError> { <renard_rules::peg::Puzzle>::read(a0) }
fn f565<'this>(a0: &'this renard_rules::peg::Puzzle) -> std::string::String { <renard_rules::peg::Puzzle>::write(a0) }
fn f566() -> &'static [&'static str] { const { <renard_rules::peg::Puzzle>::NAMES } }
fn f567(a0: &str) -> std::option::Option<renard_rules::peg::Puzzle> { <renard_rules::peg::Puzzle>::named(a0) }
fn f568<'this>(a0: &'this renard_rules::peg::Puzzle) -> &'this renard_rules::peg::Board { <renard_rules::peg::Puzzle>::board(a0) }
fn f569<'this>(a0: &'this renard_rules::peg::Puzzle) -> std::option::Option<&'static str> { <renard_rules::peg::Puzzle>::board_name(a0) }
fn f570<'this>(a0: &'this renard_rules::peg::Puzzle) -> renard_rules::peg::Position { <renard_rules::peg::Puzzle>::start(a0) }
fn f571<'this>(a0: &'this renard_rules::peg::Puzzle) -> renard_rules::peg::Target { <renard_rules::peg::Puzzle>::target(a0) }
fn f572(a0: renard_rules::peg::Puzzle, a1: renard_rules::peg::Position) -> renard_rules::peg::Puzzle { <renard_rules::peg::Puzzle>::with_start(a0, a1) }
fn f573(a0: renard_rules::peg::Puzzle, a1: renard_rules::peg::Target) -> renard_rules::peg::Puzzle { <renard_rules::peg::Puzzle>::with_target(a0, a1) }
fn f574<'this>(a0: &'this renard_rules::peg::Puzzle) -> renard_rules::peg::Position { <renard_rules::peg::Puzzle>::target_holes(a0) }
fn f575<'this>(a0: &'this renard_rules::peg::Puzzle, a1: renard_rules::peg::Position) -> bool { <renard_rules::peg::Puzzle>::is_solved(a0, a1) }
fn f576<'this>(a0: &'this renard_rules::peg::Puzzle, a1: renard_rules::peg::Position) -> std::option::Option<renard_rules::peg::Ending> { <renard_rules::peg::Puzzle>::ending(a0, a1) }
fn f577<'this>(a0: &'this renard_rules::peg::Puzzle, a1: renard_rules::peg::Position, a2: &[renard_rules::peg::Jump]) -> bool { <renard_rules::peg::Puzzle>::is_solution(a0, a1, a2) }
fn f578<'this>(x: &'this renard_rules::peg::Puzzle) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f579<'this>(x: &'this renard_rules::peg::Puzzle) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f580<'this>(x: &'this renard_rules::peg::Puzzle) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f581<'this>(x: &'this renard_rules::peg::Puzzle) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f582<'this>(x: &'this renard_rules::peg::Puzzle) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f583<'this>(x: &'this renard_rules::peg::Puzzle) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f584<'this>(x: &'this renard_rules::peg::Puzzle) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f585<'this>(x: &'this renard_rules::peg::Puzzle) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f586<'this>(x: &'this renard_rules::peg::Puzzle) -> &'this (impl std::cmp::Eq + ?Sized) { x }
fn f587(x: &renard_rules::peg::Symmetry) { match x { renard_rules::peg::Symmetry { .. } => { } } }
fn f588<'this>(a0: &'this renard_rules::peg::Symmetry, a1: renard_rules::peg::Hole) -> renard_rules::peg::Hole { <renard_rules::peg::Symmetry>::hole(a0, a1) }
fn f589<'this>(a0: &'this renard_rules::peg::Symmetry, a1: renard_rules::peg::Position) -> renard_rules::peg::Position { <renard_rules::peg::Symmetry>::position(a0, a1) }
fn f590<'this>(x: &'this renard_rules::peg::Symmetry) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f591<'this>(x: &'this renard_rules::peg::Symmetry) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f592<'this>(x: &'this renard_rules::peg::Symmetry) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f593<'this>(x: &'this renard_rules::peg::Symmetry) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f594<'this>(x: &'this renard_rules::peg::Symmetry) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f595<'this>(x: &'this renard_rules::peg::Symmetry) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f596<'this>(x: &'this renard_rules::peg::Symmetry) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f597<'this>(x: &'this renard_rules::peg::Symmetry) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f598<'this>(x: &'this renard_rules::peg::Symmetry) -> &'this (impl std::cmp::Eq + ?Sized) { x }
fn f599(x: &renard_rules::peg::Target) { match x { renard_rules::peg::Target::Hole { 0: a0 } => { let _: *const (renard_rules::peg::Hole) = a0; } renard_rules::peg::Target::Anywhere {  } => { } } }
fn f600<'this>(x: &'this renard_rules::peg::Target) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f601<'this>(x: &'this renard_rules::peg::Target) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f602<'this>(x: &'this renard_rules::peg::Target) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f603<'this>(x: &'this renard_rules::peg::Target) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f604<'this>(x: &'this renard_rules::peg::Target) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f605<'this>(x: &'this renard_rules::peg::Target) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f606<'this>(x: &'this renard_rules::peg::Target) -> &'this (impl std::marker::Copy + ?Sized) { x }
fn f607<'this>(x: &'this renard_rules::peg::Target) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f608<'this>(x: &'this renard_rules::peg::Target) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f609<'this>(x: &'this renard_rules::peg::Target) -> &'this (impl std::cmp::Eq + ?Sized) { x }
fn f610<G: renard_rules::Game>(a0: &G, a1: &mut G::State, a2: &str) -> std::result::Result<G::Move, renard_rules::RuleError> { renard_rules::play_written::<G>(a0, a1, a2) }
