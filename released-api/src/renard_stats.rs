// Written by `scripts/released_api/generate.py debe586`. Never edit it to make it compile.

use renard_stats::Interval as _;
use renard_stats::Model as _;
use renard_stats::Pentanomial as _;
use renard_stats::RatingList as _;
use renard_stats::Role as _;
use renard_stats::Sprt as _;
use renard_stats::StatsError as _;
use renard_stats::Tally as _;
use renard_stats::Tournament as _;
use renard_stats::Verdict as _;
use renard_stats::Winner as _;
use renard_stats::detectable_elo as _;
use renard_stats::elo_of_score as _;
use renard_stats::expected_score as _;
use renard_stats::mean as _;
use renard_stats::share as _;
fn f1(x: &renard_stats::Interval) { match x { renard_stats::Interval { value: a0, low: a1, high: a2, .. } => { let _: *const (std::option::Option<f64>) = a0; let _: *const (std::option::Option<f64>) = a1; let _: *const (std::option::Option<f64>) = a2; } } }
fn f2() -> renard_stats::Interval { const { <renard_stats::Interval>::UNKNOWN } }
fn f3(a0: f64, a1: f64, a2: f64) -> renard_stats::Interval { <renard_stats::Interval>::new(a0, a1, a2) }
fn f4<'this>(a0: &'this renard_stats::Interval) -> std::option::Option<f64> { <renard_stats::Interval>::error_95(a0) }
fn f5<'this>(a0: &'this renard_stats::Interval, a1: f64) -> bool { <renard_stats::Interval>::contains(a0, a1) }
fn f6<'this>(x: &'this renard_stats::Interval) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f7<'this>(x: &'this renard_stats::Interval) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f8<'this>(x: &'this renard_stats::Interval) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f9<'this>(x: &'this renard_stats::Interval) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f10<'this>(x: &'this renard_stats::Interval) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f11<'this>(x: &'this renard_stats::Interval) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f12<'this>(x: &'this renard_stats::Interval) -> &'this (impl std::marker::Copy + ?Sized) { x }
fn f13<'this>(x: &'this renard_stats::Interval) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f14<'this>(x: &'this renard_stats::Interval) -> &'this (impl std::default::Default + ?Sized) { x }
fn f15<'this>(x: &'this renard_stats::Interval) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f16(x: &renard_stats::Model) { match x { renard_stats::Model::Logistic {  } => { } renard_stats::Model::Normalized {  } => { } _ => {} } }
fn f17<'this>(x: &'this renard_stats::Model) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f18<'this>(x: &'this renard_stats::Model) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f19<'this>(x: &'this renard_stats::Model) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f20<'this>(x: &'this renard_stats::Model) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f21<'this>(x: &'this renard_stats::Model) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f22<'this>(x: &'this renard_stats::Model) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f23<'this>(x: &'this renard_stats::Model) -> &'this (impl std::marker::Copy + ?Sized) { x }
fn f24<'this>(x: &'this renard_stats::Model) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f25<'this>(x: &'this renard_stats::Model) -> &'this (impl std::default::Default + ?Sized) { x }
fn f26<'this>(x: &'this renard_stats::Model) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f27<'this>(x: &'this renard_stats::Model) -> &'this (impl std::cmp::Eq + ?Sized) { x }
fn f28(x: &renard_stats::Pentanomial) { match x { renard_stats::Pentanomial { .. } => { } } }
const fn f29(a0: [u64; 5]) -> renard_stats::Pentanomial { <renard_stats::Pentanomial>::new(a0) }
const fn f30<'this>(a0: &'this renard_stats::Pentanomial) -> [u64; 5] { <renard_stats::Pentanomial>::counts(a0) }
fn f31<'this>(a0: &'this mut renard_stats::Pentanomial, a1: u8) { <renard_stats::Pentanomial>::record(a0, a1) }
fn f32(a0: renard_stats::Pentanomial) -> renard_stats::Pentanomial { <renard_stats::Pentanomial>::flipped(a0) }
fn f33<'this>(a0: &'this renard_stats::Pentanomial) -> u64 { <renard_stats::Pentanomial>::pairs(a0) }
fn f34<'this>(a0: &'this renard_stats::Pentanomial) -> renard_stats::Interval { <renard_stats::Pentanomial>::score(a0) }
fn f35<'this>(a0: &'this renard_stats::Pentanomial) -> renard_stats::Interval { <renard_stats::Pentanomial>::elo(a0) }
fn f36<'this>(a0: &'this renard_stats::Pentanomial) -> renard_stats::Interval { <renard_stats::Pentanomial>::normalized_elo(a0) }
fn f37<'this>(a0: &'this renard_stats::Pentanomial) -> std::option::Option<f64> { <renard_stats::Pentanomial>::los(a0) }
fn f38<'this>(x: &'this renard_stats::Pentanomial) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f39<'this>(x: &'this renard_stats::Pentanomial) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f40<'this>(x: &'this renard_stats::Pentanomial) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f41<'this>(x: &'this renard_stats::Pentanomial) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f42<'this>(x: &'this renard_stats::Pentanomial) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f43<'this>(x: &'this renard_stats::Pentanomial) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f44<'this>(x: &'this renard_stats::Pentanomial) -> &'this (impl std::marker::Copy + ?Sized) { x }
fn f45<'this>(x: &'this renard_stats::Pentanomial) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f46<'this>(x: &'this renard_stats::Pentanomial) -> &'this (impl std::default::Default + ?Sized) { x }
fn f47<'this>(x: &'this renard_stats::Pentanomial) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f48<'this>(x: &'this renard_stats::Pentanomial) -> &'this (impl std::cmp::Eq + ?Sized) { x }
fn f49<'this>(x: &'this renard_stats::Pentanomial) -> &'this (impl std::hash::Hash + ?Sized) { x }
fn f50<'this>(x: &'this renard_stats::Pentanomial) -> &'this (impl std::ops::Add<Output = renard_stats::Pentanomial> + ?Sized) { x }
fn f51<'this>(x: &'this renard_stats::Pentanomial) -> &'this (impl std::ops::AddAssign + ?Sized) { x }
fn f52<'this>(x: &'this renard_stats::Pentanomial) -> &'this (impl std::iter::Sum + ?Sized) { x }
fn f53(x: &renard_stats::RatingList) { match x { renard_stats::RatingList { .. } => { } } }
fn f54<'this>(a0: &'this renard_stats::RatingList, a1: usize, a2: renard_stats::Role) -> renard_stats::Interval { <renard_stats::RatingList>::rating(a0, a1, a2) }
fn f55<'this>(a0: &'this renard_stats::RatingList, a1: usize, a2: usize, a3: renard_stats::Role) -> renard_stats::Interval { <renard_stats::RatingList>::difference(a0, a1, a2, a3) }
fn f56<'this>(a0: &'this renard_stats::RatingList, a1: usize, a2: renard_stats::Role) -> bool { <renard_stats::RatingList>::is_linked(a0, a1, a2) }
fn f57<'this>(a0: &'this renard_stats::RatingList) -> renard_stats::Interval { <renard_stats::RatingList>::first_seat_advantage(a0) }
fn f58<'this>(a0: &'this renard_stats::RatingList, a1: usize) -> renard_stats::Interval { <renard_stats::RatingList>::first_seat_advantage_of(a0, a1) }
fn f59<'this>(x: &'this renard_stats::RatingList) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f60<'this>(x: &'this renard_stats::RatingList) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f61<'this>(x: &'this renard_stats::RatingList) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f62<'this>(x: &'this renard_stats::RatingList) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f63<'this>(x: &'this renard_stats::RatingList) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f64<'this>(x: &'this renard_stats::RatingList) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f65<'this>(x: &'this renard_stats::RatingList) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f66(x: &renard_stats::Role) { match x { renard_stats::Role::Overall {  } => { } renard_stats::Role::First {  } => { } renard_stats::Role::Second {  } => { } } }
fn f67<'this>(x: &'this renard_stats::Role) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f68<'this>(x: &'this renard_stats::Role) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f69<'this>(x: &'this renard_stats::Role) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f70<'this>(x: &'this renard_stats::Role) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f71<'this>(x: &'this renard_stats::Role) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f72<'this>(x: &'this renard_stats::Role) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f73<'this>(x: &'this renard_stats::Role) -> &'this (impl std::marker::Copy + ?Sized) { x }
fn f74<'this>(x: &'this renard_stats::Role) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f75<'this>(x: &'this renard_stats::Role) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f76<'this>(x: &'this renard_stats::Role) -> &'this (impl std::cmp::Eq + ?Sized) { x }
fn f77(x: &renard_stats::Sprt) { match x { renard_stats::Sprt { .. } => { } } }
fn f78(a0: f64, a1: f64, a2: renard_stats::Model) -> std::result::Result<renard_stats::Sprt, renard_stats::StatsError> { <renard_stats::Sprt>::new(a0, a1, a2) }
fn f79(a0: renard_stats::Sprt, a1: f64, a2: f64) -> std::result::Result<renard_stats::Sprt, renard_stats::StatsError> { <renard_stats::Sprt>::with_error_rates(a0, a1, a2) }
fn f80<'this>(a0: &'this renard_stats::Sprt) -> (f64,f64,) { <renard_stats::Sprt>::bounds(a0) }
fn f81<'this>(a0: &'this renard_stats::Sprt, a1: &renard_stats::Pentanomial) -> f64 { <renard_stats::Sprt>::llr(a0, a1) }
fn f82<'this>(a0: &'this renard_stats::Sprt, a1: &renard_stats::Pentanomial) -> std::option::Option<renard_stats::Verdict> { <renard_stats::Sprt>::verdict(a0, a1) }
fn f83<'this>(x: &'this renard_stats::Sprt) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f84<'this>(x: &'this renard_stats::Sprt) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f85<'this>(x: &'this renard_stats::Sprt) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f86<'this>(x: &'this renard_stats::Sprt) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f87<'this>(x: &'this renard_stats::Sprt) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f88<'this>(x: &'this renard_stats::Sprt) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f89<'this>(x: &'this renard_stats::Sprt) -> &'this (impl std::marker::Copy + ?Sized) { x }
fn f90<'this>(x: &'this renard_stats::Sprt) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f91<'this>(x: &'this renard_stats::Sprt) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f92(x: &renard_stats::StatsError) { match x { renard_stats::StatsError { .. } => { } } }
fn f93<'this>(x: &'this renard_stats::StatsError) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f94<'this>(x: &'this renard_stats::StatsError) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f95<'this>(x: &'this renard_stats::StatsError) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f96<'this>(x: &'this renard_stats::StatsError) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f97<'this>(x: &'this renard_stats::StatsError) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f98<'this>(x: &'this renard_stats::StatsError) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f99<'this>(x: &'this renard_stats::StatsError) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f100<'this>(x: &'this renard_stats::StatsError) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f101<'this>(x: &'this renard_stats::StatsError) -> &'this (impl std::cmp::Eq + ?Sized) { x }
fn f102<'this>(x: &'this renard_stats::StatsError) -> &'this (impl std::fmt::Display + ?Sized) { x }
fn f103<'this>(x: &'this renard_stats::StatsError) -> &'this (impl std::error::Error + ?Sized) { x }
fn f104(x: &renard_stats::Tally) { match x { renard_stats::Tally { wins: a0, draws: a1, losses: a2 } => { let _: *const (u64) = a0; let _: *const (u64) = a1; let _: *const (u64) = a2; } } }
fn f105<'this>(a0: &'this mut renard_stats::Tally, a1: u8) { <renard_stats::Tally>::record(a0, a1) }
fn f106(a0: renard_stats::Tally) -> renard_stats::Tally { <renard_stats::Tally>::flipped(a0) }
fn f107<'this>(a0: &'this renard_stats::Tally) -> u64 { <renard_stats::Tally>::games(a0) }
fn f108<'this>(a0: &'this renard_stats::Tally) -> renard_stats::Interval { <renard_stats::Tally>::win_rate(a0) }
fn f109<'this>(a0: &'this renard_stats::Tally) -> renard_stats::Interval { <renard_stats::Tally>::score(a0) }
fn f110<'this>(a0: &'this renard_stats::Tally) -> renard_stats::Interval { <renard_stats::Tally>::elo(a0) }
fn f111<'this>(x: &'this renard_stats::Tally) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f112<'this>(x: &'this renard_stats::Tally) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f113<'this>(x: &'this renard_stats::Tally) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f114<'this>(x: &'this renard_stats::Tally) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f115<'this>(x: &'this renard_stats::Tally) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f116<'this>(x: &'this renard_stats::Tally) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f117<'this>(x: &'this renard_stats::Tally) -> &'this (impl std::marker::Copy + ?Sized) { x }
fn f118<'this>(x: &'this renard_stats::Tally) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f119<'this>(x: &'this renard_stats::Tally) -> &'this (impl std::default::Default + ?Sized) { x }
fn f120<'this>(x: &'this renard_stats::Tally) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f121<'this>(x: &'this renard_stats::Tally) -> &'this (impl std::cmp::Eq + ?Sized) { x }
fn f122<'this>(x: &'this renard_stats::Tally) -> &'this (impl std::hash::Hash + ?Sized) { x }
fn f123<'this>(x: &'this renard_stats::Tally) -> &'this (impl std::ops::Add<Output = renard_stats::Tally> + ?Sized) { x }
fn f124<'this>(x: &'this renard_stats::Tally) -> &'this (impl std::ops::AddAssign + ?Sized) { x }
fn f125(x: &renard_stats::Tournament) { match x { renard_stats::Tournament { .. } => { } } }
fn f126() -> usize { const { <renard_stats::Tournament>::MAX_PLAYERS } }
fn f127(a0: usize) -> std::result::Result<renard_stats::Tournament, renard_stats::StatsError> { <renard_stats::Tournament>::new(a0) }
fn f128<'this>(a0: &'this mut renard_stats::Tournament, a1: impl std::iter::IntoIterator<Item = (usize,usize,renard_stats::Winner,)>) -> std::result::Result<(), renard_stats::StatsError> { <renard_stats::Tournament>::record_opening(a0, a1) }
fn f129<'this>(a0: &'this renard_stats::Tournament, a1: usize) -> std::result::Result<renard_stats::RatingList, renard_stats::StatsError> { <renard_stats::Tournament>::ratings(a0, a1) }
fn f130<'this>(x: &'this renard_stats::Tournament) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f131<'this>(x: &'this renard_stats::Tournament) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f132<'this>(x: &'this renard_stats::Tournament) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f133<'this>(x: &'this renard_stats::Tournament) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f134<'this>(x: &'this renard_stats::Tournament) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f135<'this>(x: &'this renard_stats::Tournament) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f136<'this>(x: &'this renard_stats::Tournament) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f137(x: &renard_stats::Verdict) { match x { renard_stats::Verdict::Passed {  } => { } renard_stats::Verdict::Failed {  } => { } } }
fn f138<'this>(x: &'this renard_stats::Verdict) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f139<'this>(x: &'this renard_stats::Verdict) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f140<'this>(x: &'this renard_stats::Verdict) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f141<'this>(x: &'this renard_stats::Verdict) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f142<'this>(x: &'this renard_stats::Verdict) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f143<'this>(x: &'this renard_stats::Verdict) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f144<'this>(x: &'this renard_stats::Verdict) -> &'this (impl std::marker::Copy + ?Sized) { x }
fn f145<'this>(x: &'this renard_stats::Verdict) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f146<'this>(x: &'this renard_stats::Verdict) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f147<'this>(x: &'this renard_stats::Verdict) -> &'this (impl std::cmp::Eq + ?Sized) { x }
fn f148(x: &renard_stats::Winner) { match x { renard_stats::Winner::First {  } => { } renard_stats::Winner::Second {  } => { } renard_stats::Winner::Neither {  } => { } } }
fn f149<'this>(x: &'this renard_stats::Winner) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f150<'this>(x: &'this renard_stats::Winner) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f151<'this>(x: &'this renard_stats::Winner) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f152<'this>(x: &'this renard_stats::Winner) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f153<'this>(x: &'this renard_stats::Winner) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f154<'this>(x: &'this renard_stats::Winner) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f155<'this>(x: &'this renard_stats::Winner) -> &'this (impl std::marker::Copy + ?Sized) { x }
fn f156<'this>(x: &'this renard_stats::Winner) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f157<'this>(x: &'this renard_stats::Winner) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f158<'this>(x: &'this renard_stats::Winner) -> &'this (impl std::cmp::Eq + ?Sized) { x }
fn f159(a0: u64) -> std::option::Option<f64> { renard_stats::detectable_elo(a0) }
fn f160(a0: f64) -> std::option::Option<f64> { renard_stats::elo_of_score(a0) }
fn f161(a0: f64) -> f64 { renard_stats::expected_score(a0) }
fn f162(a0: &[f64]) -> renard_stats::Interval { renard_stats::mean(a0) }
fn f163(a0: u64, a1: u64) -> renard_stats::Interval { renard_stats::share(a0, a1) }
