// Written by `scripts/released_api/generate.py debe586`. Never edit it to make it compile.

use renard_solve::fox as _;
use renard_solve::fox::Activity as _;
use renard_solve::fox::Checked as _;
use renard_solve::fox::Progress as _;
use renard_solve::fox::Solver as _;
use renard_solve::fox::Table as _;
use renard_solve::fox::Totals as _;
use renard_solve::fox::Value as _;
use renard_solve::fox::check as _;
use renard_solve::peg as _;
use renard_solve::peg::Answer as _;
use renard_solve::peg::Difficulty as _;
use renard_solve::peg::Effort as _;
use renard_solve::peg::Graded as _;
use renard_solve::peg::Grading as _;
use renard_solve::peg::Hint as _;
use renard_solve::peg::Layer as _;
use renard_solve::peg::Level as _;
use renard_solve::peg::Limit as _;
use renard_solve::peg::Limits as _;
use renard_solve::peg::Pagoda as _;
use renard_solve::peg::Proof as _;
use renard_solve::peg::Solutions as _;
use renard_solve::peg::Solver as _;
use renard_solve::peg::Table as _;
use renard_solve::peg::Undo as _;
use renard_solve::peg::Watch as _;
use renard_solve::peg::grade as _;
use renard_solve::peg::measure as _;
fn f1(x: &renard_solve::fox::Activity) { match x { renard_solve::fox::Activity::Waiting {  } => { } renard_solve::fox::Activity::Checking {  } => { } renard_solve::fox::Activity::Reading {  } => { } renard_solve::fox::Activity::Solving {  } => { } renard_solve::fox::Activity::Joining {  } => { } _ => {} } }
fn f2<'this>(x: &'this renard_solve::fox::Activity) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f3<'this>(x: &'this renard_solve::fox::Activity) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f4<'this>(x: &'this renard_solve::fox::Activity) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f5<'this>(x: &'this renard_solve::fox::Activity) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f6<'this>(x: &'this renard_solve::fox::Activity) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f7<'this>(x: &'this renard_solve::fox::Activity) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f8<'this>(x: &'this renard_solve::fox::Activity) -> &'this (impl std::marker::Copy + ?Sized) { x }
fn f9<'this>(x: &'this renard_solve::fox::Activity) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f10<'this>(x: &'this renard_solve::fox::Activity) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f11<'this>(x: &'this renard_solve::fox::Activity) -> &'this (impl std::cmp::Eq + ?Sized) { x }
fn f12(x: &renard_solve::fox::Checked) { match x { renard_solve::fox::Checked { positions: a0, wrong: a1, example: a2, .. } => { let _: *const (u64) = a0; let _: *const (u64) = a1; let _: *const (std::option::Option<renard_rules::fox::Position>) = a2; } } }
fn f13<'this>(x: &'this renard_solve::fox::Checked) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f14<'this>(x: &'this renard_solve::fox::Checked) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f15<'this>(x: &'this renard_solve::fox::Checked) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f16<'this>(x: &'this renard_solve::fox::Checked) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f17<'this>(x: &'this renard_solve::fox::Checked) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f18<'this>(x: &'this renard_solve::fox::Checked) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f19<'this>(x: &'this renard_solve::fox::Checked) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f20<'this>(x: &'this renard_solve::fox::Checked) -> &'this (impl std::default::Default + ?Sized) { x }
fn f21<'this>(x: &'this renard_solve::fox::Checked) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f22<'this>(x: &'this renard_solve::fox::Checked) -> &'this (impl std::cmp::Eq + ?Sized) { x }
fn f23(x: &renard_solve::fox::Progress) { match x { renard_solve::fox::Progress { activity: a0, hens: a1, done: a2, total: a3, .. } => { let _: *const (renard_solve::fox::Activity) = a0; let _: *const (u32) = a1; let _: *const (u64) = a2; let _: *const (u64) = a3; } } }
fn f24<'this>(x: &'this renard_solve::fox::Progress) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f25<'this>(x: &'this renard_solve::fox::Progress) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f26<'this>(x: &'this renard_solve::fox::Progress) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f27<'this>(x: &'this renard_solve::fox::Progress) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f28<'this>(x: &'this renard_solve::fox::Progress) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f29<'this>(x: &'this renard_solve::fox::Progress) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f30<'this>(x: &'this renard_solve::fox::Progress) -> &'this (impl std::marker::Copy + ?Sized) { x }
fn f31<'this>(x: &'this renard_solve::fox::Progress) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f32<'this>(x: &'this renard_solve::fox::Progress) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f33<'this>(x: &'this renard_solve::fox::Progress) -> &'this (impl std::cmp::Eq + ?Sized) { x }
fn f34(x: &renard_solve::fox::Solver) { match x { renard_solve::fox::Solver { .. } => { } } }
fn f35(a0: &std::path::Path) -> renard_solve::fox::Solver { <renard_solve::fox::Solver>::new(a0) }
fn f36(a0: renard_solve::fox::Solver, a1: u32) -> renard_solve::fox::Solver { <renard_solve::fox::Solver>::hens(a0, a1) }
fn f37(a0: renard_solve::fox::Solver, a1: bool) -> renard_solve::fox::Solver { <renard_solve::fox::Solver>::distance(a0, a1) }
fn f38(a0: renard_solve::fox::Solver, a1: u64) -> renard_solve::fox::Solver { <renard_solve::fox::Solver>::memory(a0, a1) }
fn f39<'this>(a0: &'this renard_solve::fox::Solver, a1: impl std::ops::FnMut(renard_solve::fox::Progress) -> bool + std::marker::Send) -> renard_store::Result<std::vec::Vec<renard_solve::fox::Totals>> { <renard_solve::fox::Solver>::solve(a0, a1) }
fn f40<'this>(x: &'this renard_solve::fox::Solver) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f41<'this>(x: &'this renard_solve::fox::Solver) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f42<'this>(x: &'this renard_solve::fox::Solver) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f43<'this>(x: &'this renard_solve::fox::Solver) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f44<'this>(x: &'this renard_solve::fox::Solver) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f45<'this>(x: &'this renard_solve::fox::Solver) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f46<'this>(x: &'this renard_solve::fox::Solver) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f47(x: &renard_solve::fox::Table) { match x { renard_solve::fox::Table { .. } => { } } }
fn f48(a0: &std::path::Path) -> renard_solve::fox::Table { <renard_solve::fox::Table>::open(a0) }
fn f49<'this>(a0: &'this renard_solve::fox::Table) -> std::option::Option<u32> { <renard_solve::fox::Table>::most_hens(a0) }
fn f50<'this>(a0: &'this renard_solve::fox::Table, a1: u32) -> bool { <renard_solve::fox::Table>::has_distances(a0, a1) }
fn f51<'this>(a0: &'this renard_solve::fox::Table, a1: u32) -> renard_store::Result<()> { <renard_solve::fox::Table>::require(a0, a1) }
fn f52<'this>(a0: &'this renard_solve::fox::Table) -> renard_store::Result<std::vec::Vec<renard_solve::fox::Totals>> { <renard_solve::fox::Table>::totals(a0) }
fn f53<'this>(a0: &'this renard_solve::fox::Table, a1: &renard_rules::fox::Position) -> renard_store::Result<renard_solve::fox::Value> { <renard_solve::fox::Table>::probe(a0, a1) }
fn f54<'this>(a0: &'this renard_solve::fox::Table, a1: &renard_rules::fox::Position) -> renard_store::Result<bool> { <renard_solve::fox::Table>::hens_win(a0, a1) }
fn f55<'this>(x: &'this renard_solve::fox::Table) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f56<'this>(x: &'this renard_solve::fox::Table) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f57<'this>(x: &'this renard_solve::fox::Table) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f58<'this>(x: &'this renard_solve::fox::Table) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f59<'this>(x: &'this renard_solve::fox::Table) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f60<'this>(x: &'this renard_solve::fox::Table) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f61(x: &renard_solve::fox::Totals) { match x { renard_solve::fox::Totals { .. } => { } } }
fn f62<'this>(a0: &'this renard_solve::fox::Totals) -> u32 { <renard_solve::fox::Totals>::hens(a0) }
fn f63<'this>(a0: &'this renard_solve::fox::Totals) -> u64 { <renard_solve::fox::Totals>::positions(a0) }
fn f64<'this>(a0: &'this renard_solve::fox::Totals) -> u64 { <renard_solve::fox::Totals>::hens_win_hens_to_move(a0) }
fn f65<'this>(a0: &'this renard_solve::fox::Totals) -> u64 { <renard_solve::fox::Totals>::hens_win_fox_to_move(a0) }
fn f66<'this>(a0: &'this renard_solve::fox::Totals) -> std::option::Option<(u32,renard_rules::fox::Position,)> { <renard_solve::fox::Totals>::longest_win(a0) }
fn f67<'this>(x: &'this renard_solve::fox::Totals) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f68<'this>(x: &'this renard_solve::fox::Totals) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f69<'this>(x: &'this renard_solve::fox::Totals) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f70<'this>(x: &'this renard_solve::fox::Totals) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f71<'this>(x: &'this renard_solve::fox::Totals) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f72<'this>(x: &'this renard_solve::fox::Totals) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f73<'this>(x: &'this renard_solve::fox::Totals) -> &'this (impl std::marker::Copy + ?Sized) { x }
fn f74<'this>(x: &'this renard_solve::fox::Totals) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f75<'this>(x: &'this renard_solve::fox::Totals) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f76<'this>(x: &'this renard_solve::fox::Totals) -> &'this (impl std::cmp::Eq + ?Sized) { x }
fn f77(x: &renard_solve::fox::Value) { match x { renard_solve::fox::Value { .. } => { } } }
fn f78<'this>(a0: &'this renard_solve::fox::Value) -> bool { <renard_solve::fox::Value>::hens_win(a0) }
fn f79<'this>(a0: &'this renard_solve::fox::Value) -> std::option::Option<u32> { <renard_solve::fox::Value>::moves_to_win(a0) }
fn f80<'this>(a0: &'this renard_solve::fox::Value, a1: &renard_rules::fox::Position) -> std::option::Option<bool> { <renard_solve::fox::Value>::hens_win_in_time(a0, a1) }
fn f81<'this>(x: &'this renard_solve::fox::Value) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f82<'this>(x: &'this renard_solve::fox::Value) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f83<'this>(x: &'this renard_solve::fox::Value) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f84<'this>(x: &'this renard_solve::fox::Value) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f85<'this>(x: &'this renard_solve::fox::Value) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f86<'this>(x: &'this renard_solve::fox::Value) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f87<'this>(x: &'this renard_solve::fox::Value) -> &'this (impl std::marker::Copy + ?Sized) { x }
fn f88<'this>(x: &'this renard_solve::fox::Value) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f89<'this>(x: &'this renard_solve::fox::Value) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f90<'this>(x: &'this renard_solve::fox::Value) -> &'this (impl std::cmp::Eq + ?Sized) { x }
fn f91(a0: &renard_solve::fox::Table, a1: u32, a2: u64, a3: u64, a4: impl std::ops::FnMut(u64) -> bool + std::marker::Send) -> renard_store::Result<renard_solve::fox::Checked> { renard_solve::fox::check(a0, a1, a2, a3, a4) }
fn f92(x: &renard_solve::peg::Answer) { match x { renard_solve::peg::Answer::Solvable { 0: a0 } => { let _: *const (std::vec::Vec<renard_rules::peg::Jump>) = a0; } renard_solve::peg::Answer::Unsolvable { 0: a0 } => { let _: *const (renard_solve::peg::Proof) = a0; } renard_solve::peg::Answer::Unknown { 0: a0 } => { let _: *const (renard_solve::peg::Limit) = a0; } } }
fn f93<'this>(x: &'this renard_solve::peg::Answer) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f94<'this>(x: &'this renard_solve::peg::Answer) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f95<'this>(x: &'this renard_solve::peg::Answer) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f96<'this>(x: &'this renard_solve::peg::Answer) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f97<'this>(x: &'this renard_solve::peg::Answer) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f98<'this>(x: &'this renard_solve::peg::Answer) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f99<'this>(x: &'this renard_solve::peg::Answer) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f100<'this>(x: &'this renard_solve::peg::Answer) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f101<'this>(x: &'this renard_solve::peg::Answer) -> &'this (impl std::cmp::Eq + ?Sized) { x }
fn f102(x: &renard_solve::peg::Difficulty) { match x { renard_solve::peg::Difficulty { layers: a0, solutions: a1, random_success: a2, survival: a3, players: a4, solution: a5, .. } => { let _: *const (std::vec::Vec<renard_solve::peg::Layer>) = a0; let _: *const (renard_solve::peg::Solutions) = a1; let _: *const (renard_store::findings::Estimate) = a2; let _: *const (std::vec::Vec<renard_store::findings::Estimate>) = a3; let _: *const (std::vec::Vec<(u32,renard_store::findings::Estimate,)>) = a4; let _: *const (std::option::Option<std::vec::Vec<renard_rules::peg::Jump>>) = a5; } } }
fn f103<'this>(x: &'this renard_solve::peg::Difficulty) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f104<'this>(x: &'this renard_solve::peg::Difficulty) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f105<'this>(x: &'this renard_solve::peg::Difficulty) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f106<'this>(x: &'this renard_solve::peg::Difficulty) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f107<'this>(x: &'this renard_solve::peg::Difficulty) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f108<'this>(x: &'this renard_solve::peg::Difficulty) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f109<'this>(x: &'this renard_solve::peg::Difficulty) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f110<'this>(x: &'this renard_solve::peg::Difficulty) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f111(x: &renard_solve::peg::Effort) { match x { renard_solve::peg::Effort { look_aheads: a0, games: a1, positions: a2, memory: a3, seed: a4, .. } => { let _: *const (std::vec::Vec<u32>) = a0; let _: *const (u32) = a1; let _: *const (u64) = a2; let _: *const (u64) = a3; let _: *const (u64) = a4; } } }
fn f112<'this>(a0: &'this renard_solve::peg::Effort) -> renard_store::Result<()> { <renard_solve::peg::Effort>::check(a0) }
fn f113<'this>(x: &'this renard_solve::peg::Effort) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f114<'this>(x: &'this renard_solve::peg::Effort) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f115<'this>(x: &'this renard_solve::peg::Effort) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f116<'this>(x: &'this renard_solve::peg::Effort) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f117<'this>(x: &'this renard_solve::peg::Effort) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f118<'this>(x: &'this renard_solve::peg::Effort) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f119<'this>(x: &'this renard_solve::peg::Effort) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f120<'this>(x: &'this renard_solve::peg::Effort) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f121<'this>(x: &'this renard_solve::peg::Effort) -> &'this (impl std::cmp::Eq + ?Sized) { x }
fn f122<'this>(x: &'this renard_solve::peg::Effort) -> &'this (impl std::default::Default + ?Sized) { x }
fn f123(x: &renard_solve::peg::Graded) { match x { renard_solve::peg::Graded { start: a0, solutions: a1, random_success: a2, .. } => { let _: *const (renard_rules::peg::Position) = a0; let _: *const (u128) = a1; let _: *const (f64) = a2; } } }
fn f124<'this>(x: &'this renard_solve::peg::Graded) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f125<'this>(x: &'this renard_solve::peg::Graded) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f126<'this>(x: &'this renard_solve::peg::Graded) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f127<'this>(x: &'this renard_solve::peg::Graded) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f128<'this>(x: &'this renard_solve::peg::Graded) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f129<'this>(x: &'this renard_solve::peg::Graded) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f130<'this>(x: &'this renard_solve::peg::Graded) -> &'this (impl std::marker::Copy + ?Sized) { x }
fn f131<'this>(x: &'this renard_solve::peg::Graded) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f132<'this>(x: &'this renard_solve::peg::Graded) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f133(x: &renard_solve::peg::Grading) { match x { renard_solve::peg::Grading { puzzles: a0, candidates: a1, most_pegs: a2, .. } => { let _: *const (u32) = a0; let _: *const (u32) = a1; let _: *const (u32) = a2; } } }
fn f134<'this>(a0: &'this renard_solve::peg::Grading) -> renard_store::Result<()> { <renard_solve::peg::Grading>::check(a0) }
fn f135<'this>(x: &'this renard_solve::peg::Grading) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f136<'this>(x: &'this renard_solve::peg::Grading) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f137<'this>(x: &'this renard_solve::peg::Grading) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f138<'this>(x: &'this renard_solve::peg::Grading) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f139<'this>(x: &'this renard_solve::peg::Grading) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f140<'this>(x: &'this renard_solve::peg::Grading) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f141<'this>(x: &'this renard_solve::peg::Grading) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f142<'this>(x: &'this renard_solve::peg::Grading) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f143<'this>(x: &'this renard_solve::peg::Grading) -> &'this (impl std::cmp::Eq + ?Sized) { x }
fn f144<'this>(x: &'this renard_solve::peg::Grading) -> &'this (impl std::default::Default + ?Sized) { x }
fn f145(x: &renard_solve::peg::Hint) { match x { renard_solve::peg::Hint { answer: a0, nodes: a1, table_probes: a2, table_hits: a3, .. } => { let _: *const (renard_solve::peg::Answer) = a0; let _: *const (u64) = a1; let _: *const (u64) = a2; let _: *const (u64) = a3; } } }
fn f146<'this>(x: &'this renard_solve::peg::Hint) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f147<'this>(x: &'this renard_solve::peg::Hint) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f148<'this>(x: &'this renard_solve::peg::Hint) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f149<'this>(x: &'this renard_solve::peg::Hint) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f150<'this>(x: &'this renard_solve::peg::Hint) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f151<'this>(x: &'this renard_solve::peg::Hint) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f152<'this>(x: &'this renard_solve::peg::Hint) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f153<'this>(x: &'this renard_solve::peg::Hint) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f154<'this>(x: &'this renard_solve::peg::Hint) -> &'this (impl std::cmp::Eq + ?Sized) { x }
fn f155(x: &renard_solve::peg::Layer) { match x { renard_solve::peg::Layer { reachable: a0, winnable: a1, distinct_reachable: a2, distinct_winnable: a3, .. } => { let _: *const (u64) = a0; let _: *const (u64) = a1; let _: *const (u64) = a2; let _: *const (u64) = a3; } } }
fn f156<'this>(x: &'this renard_solve::peg::Layer) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f157<'this>(x: &'this renard_solve::peg::Layer) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f158<'this>(x: &'this renard_solve::peg::Layer) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f159<'this>(x: &'this renard_solve::peg::Layer) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f160<'this>(x: &'this renard_solve::peg::Layer) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f161<'this>(x: &'this renard_solve::peg::Layer) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f162<'this>(x: &'this renard_solve::peg::Layer) -> &'this (impl std::marker::Copy + ?Sized) { x }
fn f163<'this>(x: &'this renard_solve::peg::Layer) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f164<'this>(x: &'this renard_solve::peg::Layer) -> &'this (impl std::default::Default + ?Sized) { x }
fn f165<'this>(x: &'this renard_solve::peg::Layer) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f166<'this>(x: &'this renard_solve::peg::Layer) -> &'this (impl std::cmp::Eq + ?Sized) { x }
fn f167(x: &renard_solve::peg::Level) { match x { renard_solve::peg::Level { puzzles: a0, players: a1, .. } => { let _: *const (std::vec::Vec<renard_solve::peg::Graded>) = a0; let _: *const (std::vec::Vec<(u32,renard_store::findings::Estimate,)>) = a1; } } }
fn f168<'this>(x: &'this renard_solve::peg::Level) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f169<'this>(x: &'this renard_solve::peg::Level) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f170<'this>(x: &'this renard_solve::peg::Level) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f171<'this>(x: &'this renard_solve::peg::Level) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f172<'this>(x: &'this renard_solve::peg::Level) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f173<'this>(x: &'this renard_solve::peg::Level) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f174<'this>(x: &'this renard_solve::peg::Level) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f175<'this>(x: &'this renard_solve::peg::Level) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f176(x: &renard_solve::peg::Limit) { match x { renard_solve::peg::Limit::Nodes {  } => { } renard_solve::peg::Limit::Memory {  } => { } _ => {} } }
fn f177<'this>(x: &'this renard_solve::peg::Limit) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f178<'this>(x: &'this renard_solve::peg::Limit) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f179<'this>(x: &'this renard_solve::peg::Limit) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f180<'this>(x: &'this renard_solve::peg::Limit) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f181<'this>(x: &'this renard_solve::peg::Limit) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f182<'this>(x: &'this renard_solve::peg::Limit) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f183<'this>(x: &'this renard_solve::peg::Limit) -> &'this (impl std::marker::Copy + ?Sized) { x }
fn f184<'this>(x: &'this renard_solve::peg::Limit) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f185<'this>(x: &'this renard_solve::peg::Limit) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f186<'this>(x: &'this renard_solve::peg::Limit) -> &'this (impl std::cmp::Eq + ?Sized) { x }
fn f187(x: &renard_solve::peg::Limits) { match x { renard_solve::peg::Limits { nodes: a0, memory: a1, .. } => { let _: *const (u64) = a0; let _: *const (u64) = a1; } } }
fn f188<'this>(x: &'this renard_solve::peg::Limits) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f189<'this>(x: &'this renard_solve::peg::Limits) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f190<'this>(x: &'this renard_solve::peg::Limits) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f191<'this>(x: &'this renard_solve::peg::Limits) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f192<'this>(x: &'this renard_solve::peg::Limits) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f193<'this>(x: &'this renard_solve::peg::Limits) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f194<'this>(x: &'this renard_solve::peg::Limits) -> &'this (impl std::marker::Copy + ?Sized) { x }
fn f195<'this>(x: &'this renard_solve::peg::Limits) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f196<'this>(x: &'this renard_solve::peg::Limits) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f197<'this>(x: &'this renard_solve::peg::Limits) -> &'this (impl std::cmp::Eq + ?Sized) { x }
fn f198<'this>(x: &'this renard_solve::peg::Limits) -> &'this (impl std::default::Default + ?Sized) { x }
fn f199(x: &renard_solve::peg::Pagoda) { match x { renard_solve::peg::Pagoda { .. } => { } } }
fn f200<'this>(a0: &'this renard_solve::peg::Pagoda, a1: renard_rules::peg::Hole) -> i32 { <renard_solve::peg::Pagoda>::weight(a0, a1) }
fn f201<'this>(a0: &'this renard_solve::peg::Pagoda, a1: renard_rules::peg::Position) -> i32 { <renard_solve::peg::Pagoda>::total(a0, a1) }
fn f202<'this>(a0: &'this renard_solve::peg::Pagoda) -> i32 { <renard_solve::peg::Pagoda>::needed(a0) }
fn f203<'this>(x: &'this renard_solve::peg::Pagoda) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f204<'this>(x: &'this renard_solve::peg::Pagoda) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f205<'this>(x: &'this renard_solve::peg::Pagoda) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f206<'this>(x: &'this renard_solve::peg::Pagoda) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f207<'this>(x: &'this renard_solve::peg::Pagoda) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f208<'this>(x: &'this renard_solve::peg::Pagoda) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f209<'this>(x: &'this renard_solve::peg::Pagoda) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f210<'this>(x: &'this renard_solve::peg::Pagoda) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f211<'this>(x: &'this renard_solve::peg::Pagoda) -> &'this (impl std::cmp::Eq + ?Sized) { x }
fn f212(x: &renard_solve::peg::Proof) { match x { renard_solve::peg::Proof::Class {  } => { } renard_solve::peg::Proof::Pagoda { 0: a0 } => { let _: *const (renard_solve::peg::Pagoda) = a0; } renard_solve::peg::Proof::Search {  } => { } renard_solve::peg::Proof::Table {  } => { } _ => {} } }
fn f213<'this>(a0: &'this renard_solve::peg::Proof) -> &'static str { <renard_solve::peg::Proof>::name(a0) }
fn f214<'this>(x: &'this renard_solve::peg::Proof) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f215<'this>(x: &'this renard_solve::peg::Proof) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f216<'this>(x: &'this renard_solve::peg::Proof) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f217<'this>(x: &'this renard_solve::peg::Proof) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f218<'this>(x: &'this renard_solve::peg::Proof) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f219<'this>(x: &'this renard_solve::peg::Proof) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f220<'this>(x: &'this renard_solve::peg::Proof) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f221<'this>(x: &'this renard_solve::peg::Proof) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f222<'this>(x: &'this renard_solve::peg::Proof) -> &'this (impl std::cmp::Eq + ?Sized) { x }
fn f223(x: &renard_solve::peg::Solutions) { match x { renard_solve::peg::Solutions::Exact { 0: a0 } => { let _: *const (u128) = a0; } renard_solve::peg::Solutions::Sampled { 0: a0 } => { let _: *const (renard_store::findings::Estimate) = a0; } } }
fn f224<'this>(x: &'this renard_solve::peg::Solutions) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f225<'this>(x: &'this renard_solve::peg::Solutions) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f226<'this>(x: &'this renard_solve::peg::Solutions) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f227<'this>(x: &'this renard_solve::peg::Solutions) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f228<'this>(x: &'this renard_solve::peg::Solutions) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f229<'this>(x: &'this renard_solve::peg::Solutions) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f230<'this>(x: &'this renard_solve::peg::Solutions) -> &'this (impl std::marker::Copy + ?Sized) { x }
fn f231<'this>(x: &'this renard_solve::peg::Solutions) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f232<'this>(x: &'this renard_solve::peg::Solutions) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f233(x: &renard_solve::peg::Solver) { match x { renard_solve::peg::Solver { .. } => { } } }
fn f234(a0: &renard_rules::peg::Puzzle) -> renard_solve::peg::Solver { <renard_solve::peg::Solver>::new(a0) }
fn f235(a0: renard_solve::peg::Table) -> renard_solve::peg::Solver { <renard_solve::peg::Solver>::from_table(a0) }
fn f236(a0: renard_solve::peg::Solver, a1: renard_solve::peg::Limits) -> renard_solve::peg::Solver { <renard_solve::peg::Solver>::with_limits(a0, a1) }
fn f237<'this>(a0: &'this renard_solve::peg::Solver, a1: renard_rules::peg::Position, a2: renard_solve::peg::Watch<'_>) -> renard_store::Result<renard_solve::peg::Hint> { <renard_solve::peg::Solver>::hint(a0, a1, a2) }
fn f238<'this>(a0: &'this renard_solve::peg::Solver, a1: renard_rules::peg::Position, a2: &[renard_rules::peg::Jump], a3: renard_solve::peg::Watch<'_>) -> renard_store::Result<renard_solve::peg::Undo> { <renard_solve::peg::Solver>::undo(a0, a1, a2, a3) }
fn f239<'this>(x: &'this renard_solve::peg::Solver) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f240<'this>(x: &'this renard_solve::peg::Solver) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f241<'this>(x: &'this renard_solve::peg::Solver) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f242<'this>(x: &'this renard_solve::peg::Solver) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f243<'this>(x: &'this renard_solve::peg::Solver) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f244(x: &renard_solve::peg::Table) { match x { renard_solve::peg::Table { .. } => { } } }
fn f245(a0: &renard_rules::peg::Puzzle, a1: &std::path::Path, a2: u64, a3: renard_solve::peg::Watch<'_>) -> renard_store::Result<renard_solve::peg::Table> { <renard_solve::peg::Table>::build(a0, a1, a2, a3) }
fn f246(a0: &renard_rules::peg::Puzzle, a1: &std::path::Path) -> renard_store::Result<std::option::Option<renard_solve::peg::Table>> { <renard_solve::peg::Table>::open(a0, a1) }
fn f247<'this>(a0: &'this renard_solve::peg::Table) -> u64 { <renard_solve::peg::Table>::solvable_positions(a0) }
fn f248<'this>(a0: &'this renard_solve::peg::Table) -> &'this std::path::Path { <renard_solve::peg::Table>::file(a0) }
fn f249<'this>(a0: &'this renard_solve::peg::Table) -> u64 { <renard_solve::peg::Table>::size(a0) }
fn f250<'this>(a0: &'this renard_solve::peg::Table, a1: renard_rules::peg::Position) -> renard_store::Result<bool> { <renard_solve::peg::Table>::is_solvable(a0, a1) }
fn f251<'this>(x: &'this renard_solve::peg::Table) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f252<'this>(x: &'this renard_solve::peg::Table) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f253<'this>(x: &'this renard_solve::peg::Table) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f254<'this>(x: &'this renard_solve::peg::Table) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f255<'this>(x: &'this renard_solve::peg::Table) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f256(x: &renard_solve::peg::Undo) { match x { renard_solve::peg::Undo::Exactly { 0: a0 } => { let _: *const (usize) = a0; } renard_solve::peg::Undo::AtMost { 0: a0 } => { let _: *const (usize) = a0; } renard_solve::peg::Undo::Never {  } => { } renard_solve::peg::Undo::Unknown {  } => { } } }
fn f257<'this>(x: &'this renard_solve::peg::Undo) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f258<'this>(x: &'this renard_solve::peg::Undo) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f259<'this>(x: &'this renard_solve::peg::Undo) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f260<'this>(x: &'this renard_solve::peg::Undo) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f261<'this>(x: &'this renard_solve::peg::Undo) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f262<'this>(x: &'this renard_solve::peg::Undo) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f263<'this>(x: &'this renard_solve::peg::Undo) -> &'this (impl std::marker::Copy + ?Sized) { x }
fn f264<'this>(x: &'this renard_solve::peg::Undo) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f265<'this>(x: &'this renard_solve::peg::Undo) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f266<'this>(x: &'this renard_solve::peg::Undo) -> &'this (impl std::cmp::Eq + ?Sized) { x }
fn f267<'a>(x: renard_solve::peg::Watch<'a>) -> &'a (dyn std::ops::Fn(f64) -> bool + std::marker::Sync) { x }
fn f268(a0: &renard_rules::peg::Puzzle, a1: &renard_solve::peg::Grading, a2: &renard_solve::peg::Effort, a3: renard_solve::peg::Watch<'_>) -> renard_store::Result<std::vec::Vec<renard_solve::peg::Level>> { renard_solve::peg::grade(a0, a1, a2, a3) }
fn f269(a0: &renard_rules::peg::Puzzle, a1: &renard_solve::peg::Effort, a2: renard_solve::peg::Watch<'_>) -> renard_store::Result<renard_solve::peg::Difficulty> { renard_solve::peg::measure(a0, a1, a2) }
