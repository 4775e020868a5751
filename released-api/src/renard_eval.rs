// Written by `scripts/released_api/generate.py debe586`. Never edit it to make it compile.

use renard_eval::Weights as _;
use renard_eval::ants as _;
use renard_eval::ants::Evaluator as _;
use renard_eval::ants::FEATURES as _;
use renard_eval::ants::Feature as _;
use renard_eval::ants::UNIT as _;
use renard_eval::ants::default_weights as _;
use renard_eval::ants::greedy_weights as _;
use renard_eval::ants::values as _;
use renard_eval::fox as _;
use renard_eval::fox::Evaluator as _;
use renard_eval::fox::FEATURES as _;
use renard_eval::fox::Feature as _;
use renard_eval::fox::Share as _;
use renard_eval::fox::UNIT as _;
use renard_eval::fox::default_weights as _;
use renard_eval::fox::fox_area as _;
fn f1(x: &renard_eval::Weights) { match x { renard_eval::Weights { .. } => { } } }
fn f2() -> f64 { const { <renard_eval::Weights>::LIMIT } }
fn f3<'this>(a0: &'this renard_eval::Weights, a1: &str) -> f64 { <renard_eval::Weights>::get(a0, a1) }
fn f4<'this>(a0: &'this renard_eval::Weights) -> impl std::iter::Iterator<Item = (&'this str,f64,)> { <renard_eval::Weights>::iter(a0) }
fn f5<'this>(x: &'this renard_eval::Weights) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f6<'this>(x: &'this renard_eval::Weights) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f7<'this>(x: &'this renard_eval::Weights) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f8<'this>(x: &'this renard_eval::Weights) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f9<'this>(x: &'this renard_eval::Weights) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f10<'this>(x: &'this renard_eval::Weights) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f11<'this>(x: &'this renard_eval::Weights) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f12<'this>(x: &'this renard_eval::Weights) -> &'this (impl std::default::Default + ?Sized) { x }
fn f13<'this>(x: &'this renard_eval::Weights) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f14<'this>(x: &'this renard_eval::Weights) -> &'this (impl serde::Serialize + ?Sized) { x }
fn f15<'de, 'this>(x: &'this renard_eval::Weights) -> &'this (impl serde::Deserialize<'de> + ?Sized) { x }
fn f16<'a, 'this>(x: &'this renard_eval::Weights) -> &'this (impl std::iter::FromIterator<(&'a str,f64,)> + ?Sized) { x }
fn f17(x: &renard_eval::ants::Evaluator) { match x { renard_eval::ants::Evaluator { .. } => { } } }
fn f18() -> i32 { const { <renard_eval::ants::Evaluator>::LIMIT } }
fn f19(a0: &renard_eval::Weights, a1: renard_rules::ants::Scoring) -> std::result::Result<renard_eval::ants::Evaluator, renard_rules::RuleError> { <renard_eval::ants::Evaluator>::new(a0, a1) }
fn f20<'this>(a0: &'this renard_eval::ants::Evaluator, a1: &renard_rules::ants::Position, a2: impl std::ops::FnMut(renard_rules::ants::Move, i32)) { <renard_eval::ants::Evaluator>::rate_moves(a0, a1, a2) }
fn f21<'this>(a0: &'this renard_eval::ants::Evaluator, a1: &renard_rules::ants::Position) -> i32 { <renard_eval::ants::Evaluator>::waiting_hand(a0, a1) }
fn f22<'this>(x: &'this renard_eval::ants::Evaluator) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f23<'this>(x: &'this renard_eval::ants::Evaluator) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f24<'this>(x: &'this renard_eval::ants::Evaluator) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f25<'this>(x: &'this renard_eval::ants::Evaluator) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f26<'this>(x: &'this renard_eval::ants::Evaluator) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f27<'this>(x: &'this renard_eval::ants::Evaluator) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f28<'this>(x: &'this renard_eval::ants::Evaluator) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f29<'this>(x: &'this renard_eval::ants::Evaluator) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f30<'this>(x: &'this renard_eval::ants::Evaluator) -> &'this (impl std::cmp::Eq + ?Sized) { x }
fn f31() -> &'static [renard_eval::ants::Feature] { const { renard_eval::ants::FEATURES } }
fn f32(x: &renard_eval::ants::Feature) { match x { renard_eval::ants::Feature { name: a0, description: a1, scoring: a2, default_weight: a3, step: a4, .. } => { let _: *const (&'static str) = a0; let _: *const (&'static str) = a1; let _: *const (renard_rules::ants::Scoring) = a2; let _: *const (f64) = a3; let _: *const (f64) = a4; } } }
fn f33<'this>(x: &'this renard_eval::ants::Feature) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f34<'this>(x: &'this renard_eval::ants::Feature) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f35<'this>(x: &'this renard_eval::ants::Feature) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f36<'this>(x: &'this renard_eval::ants::Feature) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f37<'this>(x: &'this renard_eval::ants::Feature) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f38<'this>(x: &'this renard_eval::ants::Feature) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f39<'this>(x: &'this renard_eval::ants::Feature) -> &'this (impl std::marker::Copy + ?Sized) { x }
fn f40<'this>(x: &'this renard_eval::ants::Feature) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f41() -> i32 { const { renard_eval::fox::UNIT } }
fn f42() -> renard_eval::Weights { renard_eval::ants::default_weights() }
fn f43() -> renard_eval::Weights { renard_eval::ants::greedy_weights() }
fn f44(a0: &renard_rules::ants::Position, a1: renard_rules::ants::Scoring) -> std::vec::Vec<f64> { renard_eval::ants::values(a0, a1) }
fn f45(x: &renard_eval::fox::Evaluator) { match x { renard_eval::fox::Evaluator { .. } => { } } }
fn f46() -> i32 { const { <renard_eval::fox::Evaluator>::LIMIT } }
fn f47(a0: &renard_eval::Weights) -> std::result::Result<renard_eval::fox::Evaluator, renard_rules::RuleError> { <renard_eval::fox::Evaluator>::new(a0) }
fn f48<'this>(a0: &'this renard_eval::fox::Evaluator, a1: &renard_rules::fox::Position) -> i32 { <renard_eval::fox::Evaluator>::score(a0, a1) }
fn f49<'this>(a0: &'this renard_eval::fox::Evaluator, a1: &renard_rules::fox::Position) -> std::vec::Vec<renard_eval::fox::Share> { <renard_eval::fox::Evaluator>::shares(a0, a1) }
fn f50<'this>(x: &'this renard_eval::fox::Evaluator) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f51<'this>(x: &'this renard_eval::fox::Evaluator) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f52<'this>(x: &'this renard_eval::fox::Evaluator) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f53<'this>(x: &'this renard_eval::fox::Evaluator) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f54<'this>(x: &'this renard_eval::fox::Evaluator) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f55<'this>(x: &'this renard_eval::fox::Evaluator) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f56<'this>(x: &'this renard_eval::fox::Evaluator) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f57<'this>(x: &'this renard_eval::fox::Evaluator) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f58<'this>(x: &'this renard_eval::fox::Evaluator) -> &'this (impl std::cmp::Eq + ?Sized) { x }
fn f59() -> &'static [renard_eval::fox::Feature] { const { renard_eval::fox::FEATURES } }
fn f60(x: &renard_eval::fox::Feature) { match x { renard_eval::fox::Feature { name: a0, description: a1, default_weight: a2, step: a3, .. } => { let _: *const (&'static str) = a0; let _: *const (&'static str) = a1; let _: *const (f64) = a2; let _: *const (f64) = a3; } } }
fn f61<'this>(a0: &'this renard_eval::fox::Feature, a1: &renard_rules::fox::Position) -> i32 { <renard_eval::fox::Feature>::value(a0, a1) }
fn f62<'this>(x: &'this renard_eval::fox::Feature) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f63<'this>(x: &'this renard_eval::fox::Feature) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f64<'this>(x: &'this renard_eval::fox::Feature) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f65<'this>(x: &'this renard_eval::fox::Feature) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f66<'this>(x: &'this renard_eval::fox::Feature) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f67<'this>(x: &'this renard_eval::fox::Feature) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f68<'this>(x: &'this renard_eval::fox::Feature) -> &'this (impl std::marker::Copy + ?Sized) { x }
fn f69<'this>(x: &'this renard_eval::fox::Feature) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f70(x: &renard_eval::fox::Share) { match x { renard_eval::fox::Share { feature: a0, value: a1, score: a2, .. } => { let _: *const (&'static renard_eval::fox::Feature) = a0; let _: *const (i32) = a1; let _: *const (f64) = a2; } } }
fn f71<'this>(x: &'this renard_eval::fox::Share) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f72<'this>(x: &'this renard_eval::fox::Share) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f73<'this>(x: &'this renard_eval::fox::Share) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f74<'this>(x: &'this renard_eval::fox::Share) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f75<'this>(x: &'this renard_eval::fox::Share) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f76<'this>(x: &'this renard_eval::fox::Share) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f77<'this>(x: &'this renard_eval::fox::Share) -> &'this (impl std::marker::Copy + ?Sized) { x }
fn f78<'this>(x: &'this renard_eval::fox::Share) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f79() -> renard_eval::Weights { renard_eval::fox::default_weights() }
fn f80(a0: &renard_rules::fox::Position) -> renard_rules::fox::Points { renard_eval::fox::fox_area(a0) }
