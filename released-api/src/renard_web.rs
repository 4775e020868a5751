// Written by `scripts/released_api/generate.py debe586`. Never edit it to make it compile.

use renard_web::Options as _;
use renard_web::Server as _;
fn f1(x: &renard_web::Options) { match x { renard_web::Options { .. } => { } } }
fn f2() -> u16 { const { <renard_web::Options>::DEFAULT_PORT } }
fn f3(a0: impl std::convert::Into<std::path::PathBuf>) -> renard_web::Options { <renard_web::Options>::new(a0) }
fn f4(a0: renard_web::Options, a1: u16) -> renard_web::Options { <renard_web::Options>::port(a0, a1) }
fn f5(a0: renard_web::Options, a1: std::net::IpAddr) -> renard_web::Options { <renard_web::Options>::host(a0, a1) }
fn f6(a0: renard_web::Options, a1: impl std::convert::Into<std::string::String>) -> renard_web::Options { <renard_web::Options>::host_name(a0, a1) }
fn f7(a0: renard_web::Options, a1: impl std::convert::Into<std::string::String>) -> renard_web::Options { <renard_web::Options>::player(a0, a1) }
fn f8(a0: renard_web::Options, a1: impl std::convert::Into<std::path::PathBuf>) -> renard_web::Options { <renard_web::Options>::peg_board(a0, a1) }
fn f9(a0: renard_web::Options, a1: impl std::convert::Into<std::path::PathBuf>) -> renard_web::Options { <renard_web::Options>::ants_rules(a0, a1) }
fn f10(a0: renard_web::Options, a1: impl std::convert::Into<std::string::String>) -> renard_web::Options { <renard_web::Options>::person(a0, a1) }
fn f11(a0: renard_web::Options, a1: u64) -> renard_web::Options { <renard_web::Options>::seed(a0, a1) }
fn f12(a0: renard_web::Options, a1: usize) -> renard_web::Options { <renard_web::Options>::searches(a0, a1) }
fn f13(a0: renard_web::Options, a1: impl std::ops::Fn(&str) + std::marker::Send + std::marker::Sync + 'static) -> renard_web::Options { <renard_web::Options>::on_log(a0, a1) }
fn f14<'this>(x: &'this renard_web::Options) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f15<'this>(x: &'this renard_web::Options) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f16<'this>(x: &'this renard_web::Options) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f17<'this>(x: &'this renard_web::Options) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f18(x: &renard_web::Server) { match x { renard_web::Server { .. } => { } } }
fn f19(a0: &renard_web::Options) -> renard_store::Result<renard_web::Server> { <renard_web::Server>::bind(a0) }
fn f20<'this>(a0: &'this renard_web::Server) -> std::string::String { <renard_web::Server>::url(a0) }
fn f21(a0: renard_web::Server, a1: impl std::ops::Fn() -> bool) -> renard_store::Result<()> { <renard_web::Server>::run_until(a0, a1) }
fn f22<'this>(x: &'this renard_web::Server) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f23<'this>(x: &'this renard_web::Server) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f24<'this>(x: &'this renard_web::Server) -> &'this (impl std::marker::Unpin + ?Sized) { x }
