// Written by `scripts/released_api/generate.py debe586`. Never edit it to make it compile.

use renard_harness::Arena as _;
use renard_harness::BadSetting as _;
use renard_harness::Contender as _;
use renard_harness::Duel as _;
use renard_harness::Experiment as _;
use renard_harness::Finished as _;
use renard_harness::Forecast as _;
use renard_harness::Kit as _;
use renard_harness::MOST_GAMES as _;
use renard_harness::Monitor as _;
use renard_harness::Openings as _;
use renard_harness::Options as _;
use renard_harness::Plan as _;
use renard_harness::PlayerRef as _;
use renard_harness::Pool as _;
use renard_harness::Progress as _;
use renard_harness::Replay as _;
use renard_harness::Request as _;
use renard_harness::Run as _;
use renard_harness::Settings as _;
use renard_harness::Setup as _;
use renard_harness::Situation as _;
use renard_harness::Stage as _;
use renard_harness::StageKind as _;
use renard_harness::StageReader as _;
use renard_harness::State as _;
use renard_harness::Thought as _;
use renard_harness::Verification as _;
use renard_harness::Workbench as _;
use renard_harness::estimate as _;
fn f1(x: &renard_harness::Arena) { match x { renard_harness::Arena { .. } => { } } }
fn f2() -> u32 { const { <renard_harness::Arena>::DEEPEST_PERFT } }
fn f3<'this>(a0: &'this renard_harness::Arena) -> &'static str { <renard_harness::Arena>::key(a0) }
fn f4<'this>(a0: &'this renard_harness::Arena) -> [&'static str; 2] { <renard_harness::Arena>::seats(a0) }
fn f5<'this>(a0: &'this renard_harness::Arena, a1: u64) -> std::string::String { <renard_harness::Arena>::start(a0, a1) }
fn f6<'this>(a0: &'this renard_harness::Arena, a1: &str, a2: &renard_harness::Settings) -> std::result::Result<renard_harness::Contender, renard_harness::BadSetting> { <renard_harness::Arena>::contender(a0, a1, a2) }
fn f7<'this>(a0: &'this renard_harness::Arena, a1: &renard_harness::Contender, a2: &renard_harness::Settings) -> renard_store::Result<renard_harness::Contender> { <renard_harness::Arena>::limited(a0, a1, a2) }
fn f8<'this>(a0: &'this renard_harness::Arena, a1: &renard_harness::Contender) -> std::vec::Vec<renard_search::Knob> { <renard_harness::Arena>::knobs(a0, a1) }
fn f9<'this>(a0: &'this renard_harness::Arena, a1: &str, a2: &str) -> renard_store::Result<renard_harness::Situation> { <renard_harness::Arena>::situation(a0, a1, a2) }
fn f10<'this>(a0: &'this renard_harness::Arena, a1: &str, a2: &str) -> renard_store::Result<std::option::Option<renard_store::findings::Drawing>> { <renard_harness::Arena>::drawing(a0, a1, a2) }
fn f11<'this>(a0: &'this renard_harness::Arena, a1: &str, a2: &str, a3: u32) -> renard_store::Result<u64> { <renard_harness::Arena>::perft(a0, a1, a2, a3) }
fn f12<'this>(a0: &'this renard_harness::Arena, a1: &renard_harness::Contender, a2: &str, a3: &str, a4: u64) -> renard_store::Result<renard_harness::Thought> { <renard_harness::Arena>::analyse(a0, a1, a2, a3, a4) }
fn f13<'this>(a0: &'this renard_harness::Arena, a1: &str) -> renard_store::Result<(renard_harness::Contender,std::vec::Vec<std::string::String>,)> { <renard_harness::Arena>::player_named(a0, a1) }
fn f14<'this>(a0: &'this renard_harness::Arena, a1: u64, a2: u64) -> std::vec::Vec<std::string::String> { <renard_harness::Arena>::balanced_openings(a0, a1, a2) }
fn f15<'this>(a0: &'this renard_harness::Arena, a1: std::option::Option<&renard_harness::Contender>, a2: u64, a3: impl std::io::BufRead, a4: impl std::io::Write + std::marker::Send) -> renard_store::Result<()> { <renard_harness::Arena>::serve_ugi(a0, a1, a2, a3, a4) }
fn f16<'this>(x: &'this renard_harness::Arena) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f17<'this>(x: &'this renard_harness::Arena) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f18<'this>(x: &'this renard_harness::Arena) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f19<'this>(x: &'this renard_harness::Arena) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f20(x: &renard_harness::BadSetting) { match x { renard_harness::BadSetting { .. } => { } } }
fn f21(a0: impl std::convert::Into<std::string::String>, a1: renard_store::Error) -> renard_harness::BadSetting { <renard_harness::BadSetting>::new(a0, a1) }
fn f22<'this>(x: &'this renard_harness::BadSetting) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f23<'this>(x: &'this renard_harness::BadSetting) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f24<'this>(x: &'this renard_harness::BadSetting) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f25<'this>(x: &'this renard_harness::BadSetting) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f26<'this>(x: &'this renard_harness::BadSetting) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f27<'this>(x: &'this renard_harness::BadSetting) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f28<'this>(x: &'this renard_harness::BadSetting) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f29<'this>(x: &'this renard_harness::BadSetting) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f30<'this>(x: &'this renard_harness::BadSetting) -> &'this (impl std::cmp::Eq + ?Sized) { x }
fn f31<'this>(x: &'this renard_harness::BadSetting) -> &'this (impl std::convert::From<renard_store::Error> + ?Sized) { x }
fn f32<'this>(x: &'this renard_store::Error) -> &'this (impl std::convert::From<renard_harness::BadSetting> + ?Sized) { x }
fn f33(x: &renard_harness::Contender) { match x { renard_harness::Contender { .. } => { } } }
fn f34<'this>(a0: &'this renard_harness::Contender) -> &'this str { <renard_harness::Contender>::name(a0) }
fn f35<'this>(a0: &'this renard_harness::Contender, a1: &str) -> renard_harness::Contender { <renard_harness::Contender>::named(a0, a1) }
fn f36<'this>(a0: &'this renard_harness::Contender) -> &'this renard_harness::Settings { <renard_harness::Contender>::settings(a0) }
fn f37<'this>(x: &'this renard_harness::Contender) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f38<'this>(x: &'this renard_harness::Contender) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f39<'this>(x: &'this renard_harness::Contender) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f40<'this>(x: &'this renard_harness::Contender) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f41<'this>(x: &'this renard_harness::Contender) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f42<'this>(x: &'this renard_harness::Contender) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f43<'this>(x: &'this renard_harness::Contender) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f44<'this>(x: &'this renard_harness::Contender) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f45(x: &renard_harness::Duel) { match x { renard_harness::Duel { .. } => { } } }
fn f46(a0: &[renard_store::run::GameRecord]) -> renard_harness::Duel { <renard_harness::Duel>::of(a0) }
fn f47<'this>(a0: &'this mut renard_harness::Duel, a1: &renard_store::run::GameRecord) { <renard_harness::Duel>::record(a0, a1) }
fn f48<'this>(a0: &'this renard_harness::Duel) -> renard_stats::Pentanomial { <renard_harness::Duel>::pairs(a0) }
fn f49<'this>(a0: &'this renard_harness::Duel, a1: renard_rules::Seat) -> renard_stats::Tally { <renard_harness::Duel>::in_seat(a0, a1) }
fn f50<'this>(a0: &'this renard_harness::Duel) -> u64 { <renard_harness::Duel>::games(a0) }
fn f51<'this>(a0: &'this renard_harness::Duel) -> renard_harness::Duel { <renard_harness::Duel>::flipped(a0) }
fn f52<'this>(x: &'this renard_harness::Duel) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f53<'this>(x: &'this renard_harness::Duel) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f54<'this>(x: &'this renard_harness::Duel) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f55<'this>(x: &'this renard_harness::Duel) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f56<'this>(x: &'this renard_harness::Duel) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f57<'this>(x: &'this renard_harness::Duel) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f58<'this>(x: &'this renard_harness::Duel) -> &'this (impl std::marker::Copy + ?Sized) { x }
fn f59<'this>(x: &'this renard_harness::Duel) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f60<'this>(x: &'this renard_harness::Duel) -> &'this (impl std::default::Default + ?Sized) { x }
fn f61<'this>(x: &'this renard_harness::Duel) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f62(x: &renard_harness::Experiment) { match x { renard_harness::Experiment { .. } => { } } }
fn f63<'this>(a0: &'this renard_harness::Experiment) -> &'this renard_store::run::Manifest { <renard_harness::Experiment>::manifest(a0) }
fn f64<'this>(a0: &'this renard_harness::Experiment, a1: &renard_harness::Options) -> renard_store::Result<std::vec::Vec<renard_harness::Forecast>> { <renard_harness::Experiment>::forecast(a0, a1) }
fn f65<'this>(a0: &'this renard_harness::Experiment, a1: &renard_harness::Options) -> renard_store::Result<renard_harness::Finished> { <renard_harness::Experiment>::run(a0, a1) }
fn f66<'this>(x: &'this renard_harness::Experiment) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f67<'this>(x: &'this renard_harness::Experiment) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f68<'this>(x: &'this renard_harness::Experiment) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f69(x: &renard_harness::Finished) { match x { renard_harness::Finished { run: a0, played: a1, notes: a2, .. } => { let _: *const (renard_store::run::StoredRun) = a0; let _: *const (u64) = a1; let _: *const (std::vec::Vec<std::string::String>) = a2; } } }
fn f70<'this>(x: &'this renard_harness::Finished) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f71<'this>(x: &'this renard_harness::Finished) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f72<'this>(x: &'this renard_harness::Finished) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f73<'this>(x: &'this renard_harness::Finished) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f74<'this>(x: &'this renard_harness::Finished) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f75<'this>(x: &'this renard_harness::Finished) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f76(x: &renard_harness::Forecast) { match x { renard_harness::Forecast { title: a0, games: a1, may_stop_early: a2, seconds: a3, too_slow_to_time: a4, detectable_elo: a5, .. } => { let _: *const (std::string::String) = a0; let _: *const (u64) = a1; let _: *const (bool) = a2; let _: *const (f64) = a3; let _: *const (bool) = a4; let _: *const (std::option::Option<f64>) = a5; } } }
fn f77<'this>(x: &'this renard_harness::Forecast) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f78<'this>(x: &'this renard_harness::Forecast) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f79<'this>(x: &'this renard_harness::Forecast) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f80<'this>(x: &'this renard_harness::Forecast) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f81<'this>(x: &'this renard_harness::Forecast) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f82<'this>(x: &'this renard_harness::Forecast) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f83<'this>(x: &'this renard_harness::Forecast) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f84<'this>(x: &'this renard_harness::Forecast) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
struct Implementer85<T>(T);
impl<OwnGame: renard_rules::Game> renard_harness::Kit for Implementer85<(OwnGame, )> where Self: std::marker::Send + std::marker::Sync + 'static {
    type Game = OwnGame;
    fn game(self: &Self) -> &Self::Game { unimplemented!() }
    fn title(self: &Self) -> std::string::String { unimplemented!() }
    fn engine(self: &Self) -> std::string::String { unimplemented!() }
    fn signature(self: &Self) -> u64 { unimplemented!() }
    fn complete(self: &Self, _: &renard_harness::Settings) -> std::result::Result<renard_harness::Settings, renard_harness::BadSetting> { unimplemented!() }
    fn player(self: &Self, _: &renard_harness::Settings) -> renard_store::Result<std::boxed::Box<dyn renard_search::Player<Self::Game>>> { unimplemented!() }
    fn knobs(self: &Self) -> std::vec::Vec<renard_search::Knob> { unimplemented!() }
    fn shipped_players(self: &Self) -> std::vec::Vec<(std::vec::Vec<&'static str>,renard_harness::Settings,)> { unimplemented!() }
    fn opening(self: &Self, _: u64) -> renard_harness::State<Self> { unimplemented!() }
    fn likeness(self: &Self, _: &renard_harness::State<Self>) -> std::string::String { unimplemented!() }
    fn shipped_openings(self: &Self) -> std::vec::Vec<(&'static str,&'static str,)> { unimplemented!() }
    fn features(self: &Self, _: &renard_harness::State<Self>) -> std::option::Option<std::vec::Vec<(&'static str,f64,)>> { unimplemented!() }
    fn exact_score(self: &Self, _: &renard_harness::State<Self>) -> renard_store::Result<f64> { unimplemented!() }
    fn draw(self: &Self, _: &renard_harness::State<Self>) -> std::option::Option<renard_store::findings::Drawing> { unimplemented!() }
    fn perft(self: &Self, _: &renard_harness::State<Self>, _: u32) -> std::option::Option<u64> { unimplemented!() }
    fn stages(self: &Self) -> std::vec::Vec<renard_harness::StageKind> { unimplemented!() }
}
struct Implementer86<T>(T);
impl<OwnGame: renard_rules::Game> renard_harness::Kit for Implementer86<(OwnGame, )> where Self: std::marker::Send + std::marker::Sync + 'static {
    type Game = OwnGame;
    fn game(self: &Self) -> &Self::Game { unimplemented!() }
    fn title(self: &Self) -> std::string::String { unimplemented!() }
    fn engine(self: &Self) -> std::string::String { unimplemented!() }
    fn complete(self: &Self, _: &renard_harness::Settings) -> std::result::Result<renard_harness::Settings, renard_harness::BadSetting> { unimplemented!() }
    fn player(self: &Self, _: &renard_harness::Settings) -> renard_store::Result<std::boxed::Box<dyn renard_search::Player<Self::Game>>> { unimplemented!() }
    fn knobs(self: &Self) -> std::vec::Vec<renard_search::Knob> { unimplemented!() }
}
fn f87() -> u64 { const { renard_harness::MOST_GAMES } }
fn f88(x: &renard_harness::Monitor) { match x { renard_harness::Monitor { .. } => { } } }
fn f89<'this>(a0: &'this renard_harness::Monitor) -> bool { <renard_harness::Monitor>::is_interrupted(a0) }
fn f90<'this>(a0: &'this renard_harness::Monitor) -> renard_store::Result<()> { <renard_harness::Monitor>::check(a0) }
fn f91<'this>(a0: &'this renard_harness::Monitor, a1: f64) { <renard_harness::Monitor>::advance(a0, a1) }
fn f92<'this>(x: &'this renard_harness::Monitor) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f93<'this>(x: &'this renard_harness::Monitor) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f94<'this>(x: &'this renard_harness::Monitor) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f95<'this>(x: &'this renard_harness::Monitor) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f96(x: &renard_harness::Openings) { match x { renard_harness::Openings { .. } => { } } }
fn f97<'this>(a0: &'this renard_harness::Openings) -> bool { <renard_harness::Openings>::is_start(a0) }
fn f98<'this>(a0: &'this renard_harness::Openings) -> std::string::String { <renard_harness::Openings>::describe(a0) }
fn f99<'this>(x: &'this renard_harness::Openings) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f100<'this>(x: &'this renard_harness::Openings) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f101<'this>(x: &'this renard_harness::Openings) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f102<'this>(x: &'this renard_harness::Openings) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f103<'this>(x: &'this renard_harness::Openings) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f104<'this>(x: &'this renard_harness::Openings) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f105<'this>(x: &'this renard_harness::Openings) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f106(x: &renard_harness::Options) { match x { renard_harness::Options { .. } => { } } }
fn f107(a0: renard_harness::Options, a1: usize) -> renard_harness::Options { <renard_harness::Options>::threads(a0, a1) }
fn f108(a0: renard_harness::Options, a1: std::sync::Arc<std::sync::atomic::AtomicBool>) -> renard_harness::Options { <renard_harness::Options>::interrupted_by(a0, a1) }
fn f109(a0: renard_harness::Options, a1: impl std::ops::Fn(&renard_harness::Progress) + std::marker::Send + std::marker::Sync + 'static) -> renard_harness::Options { <renard_harness::Options>::on_progress(a0, a1) }
fn f110(a0: renard_harness::Options, a1: impl std::iter::IntoIterator<Item = impl std::convert::Into<std::string::String>>) -> renard_harness::Options { <renard_harness::Options>::on_slurm(a0, a1) }
fn f111<'this>(x: &'this renard_harness::Options) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f112<'this>(x: &'this renard_harness::Options) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f113<'this>(x: &'this renard_harness::Options) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f114<'this>(x: &'this renard_harness::Options) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f115<'this>(x: &'this renard_harness::Options) -> &'this (impl std::default::Default + ?Sized) { x }
fn f116(x: &renard_harness::Plan) { match x { renard_harness::Plan { .. } => { } } }
fn f117(a0: impl std::convert::Into<std::string::String>) -> renard_harness::Plan { <renard_harness::Plan>::new(a0) }
fn f118(a0: renard_harness::Plan, a1: &renard_harness::Contender, a2: &renard_harness::Contender, a3: &renard_harness::Openings, a4: u64) -> renard_harness::Plan { <renard_harness::Plan>::playing(a0, a1, a2, a3, a4) }
fn f119(a0: renard_harness::Plan) -> renard_harness::Plan { <renard_harness::Plan>::at_most(a0) }
fn f120(a0: renard_harness::Plan, a1: u64) -> renard_harness::Plan { <renard_harness::Plan>::comparing_by(a0, a1) }
fn f121<'this>(x: &'this renard_harness::Plan) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f122<'this>(x: &'this renard_harness::Plan) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f123<'this>(x: &'this renard_harness::Plan) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f124<'this>(x: &'this renard_harness::Plan) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f125<'this>(x: &'this renard_harness::Plan) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f126<'this>(x: &'this renard_harness::Plan) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f127<'this>(x: &'this renard_harness::Plan) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f128<'this>(x: &'this renard_harness::Plan) -> &'this (impl std::default::Default + ?Sized) { x }
fn f129(x: &renard_harness::PlayerRef) { match x { renard_harness::PlayerRef { .. } => { } } }
fn f130<'this>(a0: &'this renard_harness::PlayerRef) -> &'this str { <renard_harness::PlayerRef>::name(a0) }
fn f131<'this>(a0: &'this renard_harness::PlayerRef) -> &'this renard_harness::Contender { <renard_harness::PlayerRef>::stand_in(a0) }
fn f132<'this>(x: &'this renard_harness::PlayerRef) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f133<'this>(x: &'this renard_harness::PlayerRef) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f134<'this>(x: &'this renard_harness::PlayerRef) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f135<'this>(x: &'this renard_harness::PlayerRef) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f136<'this>(x: &'this renard_harness::PlayerRef) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f137<'this>(x: &'this renard_harness::PlayerRef) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f138<'this>(x: &'this renard_harness::PlayerRef) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f139(x: &renard_harness::Pool) { match x { renard_harness::Pool::Training {  } => { } renard_harness::Pool::Testing {  } => { } } }
fn f140<'this>(x: &'this renard_harness::Pool) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f141<'this>(x: &'this renard_harness::Pool) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f142<'this>(x: &'this renard_harness::Pool) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f143<'this>(x: &'this renard_harness::Pool) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f144<'this>(x: &'this renard_harness::Pool) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f145<'this>(x: &'this renard_harness::Pool) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f146<'this>(x: &'this renard_harness::Pool) -> &'this (impl std::marker::Copy + ?Sized) { x }
fn f147<'this>(x: &'this renard_harness::Pool) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f148<'this>(x: &'this renard_harness::Pool) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f149<'this>(x: &'this renard_harness::Pool) -> &'this (impl std::cmp::Eq + ?Sized) { x }
fn f150<'this>(x: &'this renard_harness::Pool) -> &'this (impl std::hash::Hash + ?Sized) { x }
fn f151(x: &renard_harness::Progress) { match x { renard_harness::Progress { stage: a0, stages: a1, title: a2, done: a3, seconds_left: a4, .. } => { let _: *const (usize) = a0; let _: *const (usize) = a1; let _: *const (std::string::String) = a2; let _: *const (f64) = a3; let _: *const (std::option::Option<f64>) = a4; } } }
fn f152<'this>(x: &'this renard_harness::Progress) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f153<'this>(x: &'this renard_harness::Progress) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f154<'this>(x: &'this renard_harness::Progress) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f155<'this>(x: &'this renard_harness::Progress) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f156<'this>(x: &'this renard_harness::Progress) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f157<'this>(x: &'this renard_harness::Progress) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f158<'this>(x: &'this renard_harness::Progress) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f159<'this>(x: &'this renard_harness::Progress) -> &'this (impl std::default::Default + ?Sized) { x }
fn f160<'this>(x: &'this renard_harness::Progress) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f161(x: &renard_harness::Replay) { match x { renard_harness::Replay::Sample {  } => { } renard_harness::Replay::All {  } => { } _ => {} } }
fn f162<'this>(x: &'this renard_harness::Replay) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f163<'this>(x: &'this renard_harness::Replay) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f164<'this>(x: &'this renard_harness::Replay) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f165<'this>(x: &'this renard_harness::Replay) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f166<'this>(x: &'this renard_harness::Replay) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f167<'this>(x: &'this renard_harness::Replay) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f168<'this>(x: &'this renard_harness::Replay) -> &'this (impl std::marker::Copy + ?Sized) { x }
fn f169<'this>(x: &'this renard_harness::Replay) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f170<'this>(x: &'this renard_harness::Replay) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f171<'this>(x: &'this renard_harness::Replay) -> &'this (impl std::cmp::Eq + ?Sized) { x }
fn f172(x: &renard_harness::Request) { match x { renard_harness::Request { .. } => { } } }
fn f173(a0: &renard_harness::Contender, a1: &renard_harness::Contender, a2: &renard_harness::Openings, a3: std::ops::Range<u64>) -> renard_harness::Request { <renard_harness::Request>::pairs(a0, a1, a2, a3) }
fn f174(a0: renard_harness::Request, a1: renard_rules::Seat) -> renard_harness::Request { <renard_harness::Request>::seated(a0, a1) }
fn f175<'this>(x: &'this renard_harness::Request) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f176<'this>(x: &'this renard_harness::Request) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f177<'this>(x: &'this renard_harness::Request) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f178<'this>(x: &'this renard_harness::Request) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f179<'this>(x: &'this renard_harness::Request) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f180<'this>(x: &'this renard_harness::Request) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f181<'this>(x: &'this renard_harness::Request) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f182<'a>(x: &renard_harness::Run<'a>) { match x { renard_harness::Run { .. } => { } } }
fn f183<'this>(a0: &'this mut renard_harness::Run<'_>, a1: std::vec::Vec<renard_harness::Request>) -> renard_store::Result<std::vec::Vec<renard_harness::Duel>> { <renard_harness::Run<'_>>::duels(a0, a1) }
fn f184<'this>(a0: &'this renard_harness::Run<'_>) -> renard_store::Result<renard_harness::Arena> { <renard_harness::Run<'_>>::arena(a0) }
fn f185<'this>(a0: &'this renard_harness::Run<'_>) -> &'this renard_harness::Setup { <renard_harness::Run<'_>>::setup(a0) }
fn f186<'this>(a0: &'this renard_harness::Run<'_>, a1: &str) -> u64 { <renard_harness::Run<'_>>::seed_for(a0, a1) }
fn f187<'this>(a0: &'this renard_harness::Run<'_>) -> renard_harness::Monitor { <renard_harness::Run<'_>>::monitor(a0) }
fn f188<'this, T: std::marker::Send>(a0: &'this renard_harness::Run<'_>, a1: impl std::ops::FnOnce() -> T + std::marker::Send) -> T { <renard_harness::Run<'_>>::in_parallel::<T>(a0, a1) }
fn f189<'this>(a0: &'this renard_harness::Run<'_>, a1: &renard_harness::PlayerRef) -> renard_store::Result<renard_harness::Contender> { <renard_harness::Run<'_>>::player(a0, a1) }
fn f190<'this>(a0: &'this renard_harness::Run<'_>, a1: &renard_harness::Contender) -> renard_store::findings::SavedPlayer { <renard_harness::Run<'_>>::saved(a0, a1) }
fn f191<'this>(a0: &'this mut renard_harness::Run<'_>, a1: impl std::iter::IntoIterator<Item = renard_harness::Request>, a2: impl std::ops::FnMut(usize, &[renard_store::run::GameRecord]) -> renard_store::Result<std::ops::ControlFlow<()>>) -> renard_store::Result<()> { <renard_harness::Run<'_>>::play(a0, a1, a2) }
fn f192<'this>(a0: &'this mut renard_harness::Run<'_>, a1: renard_harness::Request) -> renard_store::Result<()> { <renard_harness::Run<'_>>::submit(a0, a1) }
fn f193<'this>(a0: &'this mut renard_harness::Run<'_>) -> renard_store::Result<std::vec::Vec<renard_store::run::GameRecord>> { <renard_harness::Run<'_>>::collect(a0) }
fn f194<'a, 'this>(x: &'this renard_harness::Run<'a>) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f195(x: &renard_harness::Settings) { match x { renard_harness::Settings { .. } => { } } }
fn f196(a0: &(impl serde::Serialize)) -> renard_store::Result<renard_harness::Settings> { <renard_harness::Settings>::of(a0) }
fn f197(a0: &str) -> renard_store::Result<renard_harness::Settings> { <renard_harness::Settings>::from_toml(a0) }
fn f198(a0: &str) -> renard_store::Result<renard_harness::Settings> { <renard_harness::Settings>::from_json(a0) }
fn f199<'this>(a0: &'this renard_harness::Settings) -> std::string::String { <renard_harness::Settings>::to_json(a0) }
fn f200<'this>(a0: &'this renard_harness::Settings) -> renard_store::Result<std::string::String> { <renard_harness::Settings>::to_toml(a0) }
fn f201<'this, T: serde::de::DeserializeOwned>(a0: &'this renard_harness::Settings) -> std::result::Result<T, renard_harness::BadSetting> { <renard_harness::Settings>::decode::<T>(a0) }
fn f202<'this>(a0: &'this renard_harness::Settings, a1: &str) -> bool { <renard_harness::Settings>::has(a0, a1) }
fn f203<'this>(a0: &'this renard_harness::Settings, a1: &str) -> std::option::Option<f64> { <renard_harness::Settings>::number(a0, a1) }
fn f204<'this>(a0: &'this renard_harness::Settings, a1: &str) -> std::option::Option<&'this str> { <renard_harness::Settings>::text(a0, a1) }
fn f205<'this>(a0: &'this mut renard_harness::Settings, a1: &str, a2: f64) { <renard_harness::Settings>::set_number(a0, a1, a2) }
fn f206<'this>(a0: &'this mut renard_harness::Settings, a1: &str, a2: &str) { <renard_harness::Settings>::set_text(a0, a1, a2) }
fn f207<'this>(a0: &'this mut renard_harness::Settings, a1: &str) { <renard_harness::Settings>::remove(a0, a1) }
fn f208<'this>(x: &'this renard_harness::Settings) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f209<'this>(x: &'this renard_harness::Settings) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f210<'this>(x: &'this renard_harness::Settings) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f211<'this>(x: &'this renard_harness::Settings) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f212<'this>(x: &'this renard_harness::Settings) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f213<'this>(x: &'this renard_harness::Settings) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f214<'this>(x: &'this renard_harness::Settings) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f215<'this>(x: &'this renard_harness::Settings) -> &'this (impl std::default::Default + ?Sized) { x }
fn f216<'this>(x: &'this renard_harness::Settings) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f217(x: &renard_harness::Setup) { match x { renard_harness::Setup { .. } => { } } }
fn f218<'this>(a0: &'this renard_harness::Setup) -> &'this [std::string::String] { <renard_harness::Setup>::variants(a0) }
fn f219<'this>(a0: &'this renard_harness::Setup) -> std::option::Option<&'this renard_store::run::Source> { <renard_harness::Setup>::rules(a0) }
fn f220<'this>(a0: &'this renard_harness::Setup) -> &'this std::path::Path { <renard_harness::Setup>::data(a0) }
fn f221<'this>(x: &'this renard_harness::Setup) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f222<'this>(x: &'this renard_harness::Setup) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f223<'this>(x: &'this renard_harness::Setup) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f224<'this>(x: &'this renard_harness::Setup) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f225<'this>(x: &'this renard_harness::Setup) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f226<'this>(x: &'this renard_harness::Setup) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f227<'this>(x: &'this renard_harness::Setup) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f228<'this>(x: &'this renard_harness::Setup) -> &'this (impl std::default::Default + ?Sized) { x }
fn f229(x: &renard_harness::Situation) { match x { renard_harness::Situation { position: a0, status: a1, moves: a2, .. } => { let _: *const (std::string::String) = a0; let _: *const (renard_rules::Status) = a1; let _: *const (std::vec::Vec<std::string::String>) = a2; } } }
fn f230<'this>(x: &'this renard_harness::Situation) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f231<'this>(x: &'this renard_harness::Situation) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f232<'this>(x: &'this renard_harness::Situation) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f233<'this>(x: &'this renard_harness::Situation) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f234<'this>(x: &'this renard_harness::Situation) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f235<'this>(x: &'this renard_harness::Situation) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f236<'this>(x: &'this renard_harness::Situation) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f237<'this>(x: &'this renard_harness::Situation) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f238<'this>(x: &'this renard_harness::Situation) -> &'this (impl std::cmp::Eq + ?Sized) { x }
struct Implementer239<T>(T);
impl renard_harness::Stage for Implementer239<()> where Self: std::marker::Send + std::marker::Sync {
    fn plan(self: &Self) -> renard_harness::Plan { unimplemented!() }
    fn run(self: &Self, _: &mut renard_harness::Run<'_>) -> renard_store::Result<renard_store::findings::Findings> { unimplemented!() }
}
struct Implementer240<T>(T);
impl renard_harness::Stage for Implementer240<()> where Self: std::marker::Send + std::marker::Sync {
    fn plan(self: &Self) -> renard_harness::Plan { unimplemented!() }
    fn run(self: &Self, _: &mut renard_harness::Run<'_>) -> renard_store::Result<renard_store::findings::Findings> { unimplemented!() }
}
fn f241(_: &dyn renard_harness::Stage) {  }
fn f242(x: &renard_harness::StageKind) { match x { renard_harness::StageKind { .. } => { } } }
fn f243<S: renard_harness::Stage + 'static>(a0: &'static str, a1: &'static [&'static str], a2: impl std::ops::Fn(&mut renard_harness::StageReader<'_, '_>) -> renard_store::Result<S> + std::marker::Send + std::marker::Sync + 'static) -> renard_harness::StageKind { <renard_harness::StageKind>::new::<S>(a0, a1, a2) }
fn f244<'this>(x: &'this renard_harness::StageKind) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f245<'this>(x: &'this renard_harness::StageKind) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f246<'this>(x: &'this renard_harness::StageKind) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f247<'this>(x: &'this renard_harness::StageKind) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f248<'a, 'doc>(x: &renard_harness::StageReader<'a, 'doc>) { match x { renard_harness::StageReader { .. } => { } } }
fn f249<'this>(a0: &'this renard_harness::StageReader<'_, '_>) -> renard_store::Result<renard_harness::Arena> { <renard_harness::StageReader<'_, '_>>::arena(a0) }
fn f250<'this>(a0: &'this renard_harness::StageReader<'_, '_>) -> &'this renard_harness::Setup { <renard_harness::StageReader<'_, '_>>::setup(a0) }
fn f251<'this>(a0: &'this renard_harness::StageReader<'_, '_>, a1: &str, a2: renard_store::Error) -> renard_store::Error { <renard_harness::StageReader<'_, '_>>::locate(a0, a1, a2) }
fn f252<'this>(a0: &'this renard_harness::StageReader<'_, '_>, a1: &str, a2: impl std::fmt::Display) -> renard_store::Error { <renard_harness::StageReader<'_, '_>>::refuse(a0, a1, a2) }
fn f253<'this>(a0: &'this renard_harness::StageReader<'_, '_>, a1: &str) -> bool { <renard_harness::StageReader<'_, '_>>::has(a0, a1) }
fn f254<'this, T: serde::de::DeserializeOwned>(a0: &'this mut renard_harness::StageReader<'_, '_>, a1: &str) -> renard_store::Result<std::option::Option<T>> { <renard_harness::StageReader<'_, '_>>::optional::<T>(a0, a1) }
fn f255<'this, T: serde::de::DeserializeOwned>(a0: &'this mut renard_harness::StageReader<'_, '_>, a1: &str) -> renard_store::Result<T> { <renard_harness::StageReader<'_, '_>>::required::<T>(a0, a1) }
fn f256<'this>(a0: &'this mut renard_harness::StageReader<'_, '_>, a1: &str, a2: std::ops::RangeInclusive<u64>) -> renard_store::Result<std::option::Option<u64>> { <renard_harness::StageReader<'_, '_>>::count(a0, a1, a2) }
fn f257<'this>(a0: &'this mut renard_harness::StageReader<'_, '_>, a1: &str, a2: &[&'static str]) -> renard_store::Result<std::option::Option<&'static str>> { <renard_harness::StageReader<'_, '_>>::choice(a0, a1, a2) }
fn f258<'this>(a0: &'this mut renard_harness::StageReader<'_, '_>, a1: &str) -> renard_store::Result<u64> { <renard_harness::StageReader<'_, '_>>::games(a0, a1) }
fn f259<'this>(a0: &'this mut renard_harness::StageReader<'_, '_>, a1: &str, a2: u64) -> renard_store::Result<renard_store::run::Source> { <renard_harness::StageReader<'_, '_>>::file(a0, a1, a2) }
fn f260<'this>(a0: &'this renard_harness::StageReader<'_, '_>, a1: &str) -> renard_store::Result<std::option::Option<std::string::String>> { <renard_harness::StageReader<'_, '_>>::path(a0, a1) }
fn f261<'this>(a0: &'this mut renard_harness::StageReader<'_, '_>, a1: &str) -> renard_store::Result<renard_harness::PlayerRef> { <renard_harness::StageReader<'_, '_>>::player_named(a0, a1) }
fn f262<'this>(a0: &'this mut renard_harness::StageReader<'_, '_>, a1: &str) -> renard_store::Result<renard_harness::PlayerRef> { <renard_harness::StageReader<'_, '_>>::player(a0, a1) }
fn f263<'this>(a0: &'this mut renard_harness::StageReader<'_, '_>, a1: &str) -> renard_store::Result<std::vec::Vec<renard_harness::PlayerRef>> { <renard_harness::StageReader<'_, '_>>::players(a0, a1) }
fn f264<'this>(a0: &'this mut renard_harness::StageReader<'_, '_>, a1: &str, a2: &renard_harness::Contender) -> renard_store::Result<()> { <renard_harness::StageReader<'_, '_>>::declare(a0, a1, a2) }
fn f265<'this>(a0: &'this mut renard_harness::StageReader<'_, '_>, a1: renard_harness::Pool) -> renard_store::Result<renard_harness::Openings> { <renard_harness::StageReader<'_, '_>>::openings(a0, a1) }
fn f266<'this>(a0: &'this mut renard_harness::StageReader<'_, '_>, a1: &str, a2: renard_harness::Pool) -> renard_store::Result<renard_harness::Openings> { <renard_harness::StageReader<'_, '_>>::openings_named(a0, a1, a2) }
fn f267<'a, 'doc, 'this>(x: &'this renard_harness::StageReader<'a, 'doc>) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f268<'a, 'doc, 'this>(x: &'this renard_harness::StageReader<'a, 'doc>) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f269<'a, 'doc, 'this>(x: &'this renard_harness::StageReader<'a, 'doc>) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f270<K>(x: renard_harness::State<K>) -> <<K as renard_harness::Kit>::Game as renard_rules::Game>::State where <K as renard_harness::Kit>::Game: renard_rules::Game, K: renard_harness::Kit { x }
fn f271(x: &renard_harness::Thought) { match x { renard_harness::Thought { best: a0, outcome: a1, analysis: a2, seconds: a3, .. } => { let _: *const (std::option::Option<std::string::String>) = a0; let _: *const (std::option::Option<renard_rules::Outcome>) = a1; let _: *const (std::option::Option<renard_search::Analysis<std::string::String>>) = a2; let _: *const (f64) = a3; } } }
fn f272<'this>(x: &'this renard_harness::Thought) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f273<'this>(x: &'this renard_harness::Thought) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f274<'this>(x: &'this renard_harness::Thought) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f275<'this>(x: &'this renard_harness::Thought) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f276<'this>(x: &'this renard_harness::Thought) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f277<'this>(x: &'this renard_harness::Thought) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f278<'this>(x: &'this renard_harness::Thought) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f279<'this>(x: &'this renard_harness::Thought) -> &'this (impl std::default::Default + ?Sized) { x }
fn f280<'this>(x: &'this renard_harness::Thought) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f281(x: &renard_harness::Verification) { match x { renard_harness::Verification { problems: a0, notes: a1, engine_differs: a2, reproduced: a3, .. } => { let _: *const (std::vec::Vec<std::string::String>) = a0; let _: *const (std::vec::Vec<std::string::String>) = a1; let _: *const (bool) = a2; let _: *const (u64) = a3; } } }
fn f282<'this>(x: &'this renard_harness::Verification) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f283<'this>(x: &'this renard_harness::Verification) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f284<'this>(x: &'this renard_harness::Verification) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f285<'this>(x: &'this renard_harness::Verification) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f286<'this>(x: &'this renard_harness::Verification) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f287<'this>(x: &'this renard_harness::Verification) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f288<'this>(x: &'this renard_harness::Verification) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f289<'this>(x: &'this renard_harness::Verification) -> &'this (impl std::default::Default + ?Sized) { x }
fn f290<'this>(x: &'this renard_harness::Verification) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f291<'this>(x: &'this renard_harness::Verification) -> &'this (impl std::cmp::Eq + ?Sized) { x }
fn f292(x: &renard_harness::Workbench) { match x { renard_harness::Workbench { .. } => { } } }
fn f293(a0: renard_harness::Workbench, a1: &std::path::Path, a2: usize, a3: &renard_harness::Options) -> renard_store::Result<()> { <renard_harness::Workbench>::play_slurm_task(a0, a1, a2, a3) }
fn f294<'this>(a0: &'this renard_harness::Workbench, a1: &std::path::Path, a2: std::option::Option<u64>) -> renard_store::Result<renard_harness::Experiment> { <renard_harness::Workbench>::experiment(a0, a1, a2) }
fn f295<'this>(a0: &'this renard_harness::Workbench, a1: &str, a2: &str, a3: std::option::Option<u64>) -> renard_store::Result<renard_harness::Experiment> { <renard_harness::Workbench>::experiment_from_text(a0, a1, a2, a3) }
fn f296<'this>(a0: &'this renard_harness::Workbench, a1: &renard_store::run::Manifest, a2: std::option::Option<u64>) -> renard_store::Result<renard_harness::Experiment> { <renard_harness::Workbench>::experiment_of(a0, a1, a2) }
fn f297<'this>(a0: &'this renard_harness::Workbench, a1: &renard_store::run::StoredRun, a2: renard_harness::Replay, a3: &renard_harness::Options) -> renard_store::Result<renard_harness::Verification> { <renard_harness::Workbench>::verify(a0, a1, a2, a3) }
fn f298(a0: impl std::convert::Into<std::path::PathBuf>) -> renard_harness::Workbench { <renard_harness::Workbench>::new(a0) }
fn f299<K: renard_harness::Kit>(a0: renard_harness::Workbench, a1: &'static str, a2: &'static [&'static str], a3: impl std::ops::Fn(&renard_harness::Setup) -> renard_store::Result<K> + std::marker::Send + std::marker::Sync + 'static) -> renard_harness::Workbench { <renard_harness::Workbench>::with_game::<K>(a0, a1, a2, a3) }
fn f300(a0: renard_harness::Workbench, a1: &'static str, a2: &'static str, a3: &'static str, a4: std::vec::Vec<renard_harness::StageKind>) -> renard_harness::Workbench { <renard_harness::Workbench>::with_puzzle(a0, a1, a2, a3, a4) }
fn f301(a0: renard_harness::Workbench, a1: bool) -> renard_harness::Workbench { <renard_harness::Workbench>::allowing_programs(a0, a1) }
fn f302<'this>(a0: &'this renard_harness::Workbench) -> &'this std::path::Path { <renard_harness::Workbench>::data(a0) }
fn f303<'this>(a0: &'this renard_harness::Workbench, a1: &str, a2: &[std::string::String], a3: std::option::Option<renard_store::run::Source>) -> renard_store::Result<renard_harness::Arena> { <renard_harness::Workbench>::arena(a0, a1, a2, a3) }
fn f304<'this>(a0: &'this renard_harness::Workbench, a1: &renard_store::run::Manifest) -> renard_store::Result<renard_harness::Arena> { <renard_harness::Workbench>::arena_of(a0, a1) }
fn f305<'this>(x: &'this renard_harness::Workbench) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f306<'this>(x: &'this renard_harness::Workbench) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f307<'this>(x: &'this renard_harness::Workbench) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f308(a0: renard_stats::Interval) -> renard_store::findings::Estimate { renard_harness::estimate(a0) }
