// Written by `scripts/released_api/generate.py debe586`. Never edit it to make it compile.

use renard_report::Report as _;
use renard_report::compare as _;
use renard_report::plain_table as _;
fn f1(x: &renard_report::Report) { match x { renard_report::Report { title: a0, subtitle: a1, notices: a2, sections: a3, facts: a4, commands: a5, sources: a6, .. } => { let _: *const (std::string::String) = a0; let _: *const (std::string::String) = a1; let _: *const (std::vec::Vec<std::string::String>) = a2; let _: *const (std::vec::Vec<renard_store::findings::Findings>) = a3; let _: *const (std::vec::Vec<(std::string::String,std::string::String,)>) = a4; let _: *const (std::vec::Vec<std::string::String>) = a5; let _: *const (std::vec::Vec<(std::string::String,std::string::String,)>) = a6; } } }
fn f2(a0: &renard_store::run::StoredRun) -> renard_store::Result<renard_report::Report> { <renard_report::Report>::of(a0) }
fn f3<'this>(a0: &'this renard_report::Report, a1: &std::path::Path) -> renard_store::Result<std::path::PathBuf> { <renard_report::Report>::write(a0, a1) }
fn f4<'this>(x: &'this renard_report::Report) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f5<'this>(x: &'this renard_report::Report) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f6<'this>(x: &'this renard_report::Report) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f7<'this>(x: &'this renard_report::Report) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f8<'this>(x: &'this renard_report::Report) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f9<'this>(x: &'this renard_report::Report) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f10<'this>(x: &'this renard_report::Report) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f11<'this>(x: &'this renard_report::Report) -> &'this (impl std::default::Default + ?Sized) { x }
fn f12(a0: &[(std::string::String,std::vec::Vec<renard_store::findings::Findings>,)]) -> std::vec::Vec<renard_store::findings::Findings> { renard_report::compare(a0) }
fn f13(a0: &renard_store::findings::Table) -> std::string::String { renard_report::plain_table(a0) }
