// Written by `scripts/released_api/generate.py debe586`. Never edit it to make it compile.

use renard_store::Error as _;
use renard_store::ErrorKind as _;
use renard_store::Result as _;
use renard_store::blocks as _;
use renard_store::blocks::Block as _;
use renard_store::blocks::Fault as _;
use renard_store::blocks::FaultKind as _;
use renard_store::blocks::Lock as _;
use renard_store::blocks::MAX_BLOCK_LEN as _;
use renard_store::blocks::Reader as _;
use renard_store::blocks::Writer as _;
use renard_store::blocks::ensure_space as _;
use renard_store::findings as _;
use renard_store::findings::Axis as _;
use renard_store::findings::Block as _;
use renard_store::findings::Cell as _;
use renard_store::findings::Chart as _;
use renard_store::findings::ChartKind as _;
use renard_store::findings::Drawing as _;
use renard_store::findings::Estimate as _;
use renard_store::findings::Figure as _;
use renard_store::findings::Findings as _;
use renard_store::findings::Gallery as _;
use renard_store::findings::Mark as _;
use renard_store::findings::Paint as _;
use renard_store::findings::Sample as _;
use renard_store::findings::SavedPlayer as _;
use renard_store::findings::Series as _;
use renard_store::findings::Shape as _;
use renard_store::findings::Table as _;
use renard_store::run as _;
use renard_store::run::Forfeit as _;
use renard_store::run::GameRecord as _;
use renard_store::run::Manifest as _;
use renard_store::run::Source as _;
use renard_store::run::StoredRun as _;
use renard_store::run::find as _;
use renard_store::run::list as _;
use renard_store::run::path_of as _;
use renard_store::text as _;
use renard_store::text::LIST_LIMIT as _;
use renard_store::text::SETTINGS_LIMIT as _;
use renard_store::text::entries as _;
use renard_store::text::file_name as _;
use renard_store::text::read as _;
use renard_store::text::spreadsheet_text as _;
use renard_store::text::write as _;
fn f1(x: &renard_store::Error) { match x { renard_store::Error { .. } => { } } }
fn f2(a0: impl std::fmt::Display) -> renard_store::Error { <renard_store::Error>::bad_input(a0) }
fn f3(a0: impl std::fmt::Display) -> renard_store::Error { <renard_store::Error>::failed(a0) }
fn f4() -> renard_store::Error { <renard_store::Error>::interrupted() }
fn f5(a0: &str, a1: &std::path::Path, a2: &std::io::Error) -> renard_store::Error { <renard_store::Error>::io(a0, a1, a2) }
fn f6<'a>(a0: &str, a1: &str, a2: impl std::iter::IntoIterator<Item = &'a str>) -> renard_store::Error { <renard_store::Error>::unknown(a0, a1, a2) }
fn f7(a0: renard_store::Error, a1: impl std::convert::Into<std::string::String>) -> renard_store::Error { <renard_store::Error>::help(a0, a1) }
fn f8(a0: renard_store::Error, a1: &std::path::Path) -> renard_store::Error { <renard_store::Error>::in_file(a0, a1) }
fn f9(a0: renard_store::Error, a1: &std::path::Path, a2: usize) -> renard_store::Error { <renard_store::Error>::at_line(a0, a1, a2) }
fn f10<'this>(a0: &'this renard_store::Error) -> renard_store::ErrorKind { <renard_store::Error>::kind(a0) }
fn f11<'this>(x: &'this renard_store::Error) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f12<'this>(x: &'this renard_store::Error) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f13<'this>(x: &'this renard_store::Error) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f14<'this>(x: &'this renard_store::Error) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f15<'this>(x: &'this renard_store::Error) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f16<'this>(x: &'this renard_store::Error) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f17<'this>(x: &'this renard_store::Error) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f18<'this>(x: &'this renard_store::Error) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f19<'this>(x: &'this renard_store::Error) -> &'this (impl std::cmp::Eq + ?Sized) { x }
fn f20<'this>(x: &'this renard_store::Error) -> &'this (impl std::fmt::Display + ?Sized) { x }
fn f21<'this>(x: &'this renard_store::Error) -> &'this (impl std::error::Error + ?Sized) { x }
fn f22(x: &renard_store::ErrorKind) { match x { renard_store::ErrorKind::BadInput {  } => { } renard_store::ErrorKind::Failed {  } => { } renard_store::ErrorKind::Interrupted {  } => { } _ => {} } }
fn f23<'this>(x: &'this renard_store::ErrorKind) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f24<'this>(x: &'this renard_store::ErrorKind) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f25<'this>(x: &'this renard_store::ErrorKind) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f26<'this>(x: &'this renard_store::ErrorKind) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f27<'this>(x: &'this renard_store::ErrorKind) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f28<'this>(x: &'this renard_store::ErrorKind) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f29<'this>(x: &'this renard_store::ErrorKind) -> &'this (impl std::marker::Copy + ?Sized) { x }
fn f30<'this>(x: &'this renard_store::ErrorKind) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f31<'this>(x: &'this renard_store::ErrorKind) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f32<'this>(x: &'this renard_store::ErrorKind) -> &'this (impl std::cmp::Eq + ?Sized) { x }
fn f33<T>(x: renard_store::Result<T>) -> std::result::Result<T, renard_store::Error> { x }
fn f34(x: &renard_store::blocks::Block) { match x { renard_store::blocks::Block { .. } => { } } }
fn f35(a0: &[u8], a1: i32) -> renard_store::Result<renard_store::blocks::Block> { <renard_store::blocks::Block>::compress(a0, a1) }
fn f36<'this>(x: &'this renard_store::blocks::Block) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f37<'this>(x: &'this renard_store::blocks::Block) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f38<'this>(x: &'this renard_store::blocks::Block) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f39<'this>(x: &'this renard_store::blocks::Block) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f40<'this>(x: &'this renard_store::blocks::Block) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f41<'this>(x: &'this renard_store::blocks::Block) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f42<'this>(x: &'this renard_store::blocks::Block) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f43(x: &renard_store::blocks::Fault) { match x { renard_store::blocks::Fault { .. } => { } } }
fn f44<'this>(a0: &'this renard_store::blocks::Fault) -> renard_store::blocks::FaultKind { <renard_store::blocks::Fault>::kind(a0) }
fn f45<'this>(a0: &'this renard_store::blocks::Fault) -> bool { <renard_store::blocks::Fault>::calls_for_building(a0) }
fn f46<'this>(a0: &'this renard_store::blocks::Fault, a1: &str) -> renard_store::Error { <renard_store::blocks::Fault>::advise(a0, a1) }
fn f47<'this>(x: &'this renard_store::blocks::Fault) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f48<'this>(x: &'this renard_store::blocks::Fault) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f49<'this>(x: &'this renard_store::blocks::Fault) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f50<'this>(x: &'this renard_store::blocks::Fault) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f51<'this>(x: &'this renard_store::blocks::Fault) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f52<'this>(x: &'this renard_store::blocks::Fault) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f53<'this>(x: &'this renard_store::blocks::Fault) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f54<'this>(x: &'this renard_store::blocks::Fault) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f55<'this>(x: &'this renard_store::blocks::Fault) -> &'this (impl std::cmp::Eq + ?Sized) { x }
fn f56<'this>(x: &'this renard_store::blocks::Fault) -> &'this (impl std::fmt::Display + ?Sized) { x }
fn f57<'this>(x: &'this renard_store::blocks::Fault) -> &'this (impl std::error::Error + ?Sized) { x }
fn f58(x: &renard_store::blocks::FaultKind) { match x { renard_store::blocks::FaultKind::Missing {  } => { } renard_store::blocks::FaultKind::Damaged {  } => { } renard_store::blocks::FaultKind::Later {  } => { } renard_store::blocks::FaultKind::Unreadable {  } => { } _ => {} } }
fn f59<'this>(x: &'this renard_store::blocks::FaultKind) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f60<'this>(x: &'this renard_store::blocks::FaultKind) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f61<'this>(x: &'this renard_store::blocks::FaultKind) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f62<'this>(x: &'this renard_store::blocks::FaultKind) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f63<'this>(x: &'this renard_store::blocks::FaultKind) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f64<'this>(x: &'this renard_store::blocks::FaultKind) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f65<'this>(x: &'this renard_store::blocks::FaultKind) -> &'this (impl std::marker::Copy + ?Sized) { x }
fn f66<'this>(x: &'this renard_store::blocks::FaultKind) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f67<'this>(x: &'this renard_store::blocks::FaultKind) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f68<'this>(x: &'this renard_store::blocks::FaultKind) -> &'this (impl std::cmp::Eq + ?Sized) { x }
fn f69(x: &renard_store::blocks::Lock) { match x { renard_store::blocks::Lock { .. } => { } } }
fn f70(a0: &std::path::Path) -> renard_store::Result<std::option::Option<renard_store::blocks::Lock>> { <renard_store::blocks::Lock>::try_take(a0) }
fn f71<'this>(x: &'this renard_store::blocks::Lock) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f72<'this>(x: &'this renard_store::blocks::Lock) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f73<'this>(x: &'this renard_store::blocks::Lock) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f74<'this>(x: &'this renard_store::blocks::Lock) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f75<'this>(x: &'this renard_store::blocks::Lock) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f76<'this>(x: &'this renard_store::blocks::Lock) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f77() -> usize { const { renard_store::blocks::MAX_BLOCK_LEN } }
fn f78(x: &renard_store::blocks::Reader) { match x { renard_store::blocks::Reader { .. } => { } } }
fn f79(a0: &std::path::Path, a1: &str, a2: u32) -> std::result::Result<renard_store::blocks::Reader, renard_store::blocks::Fault> { <renard_store::blocks::Reader>::open(a0, a1, a2) }
fn f80<'this>(a0: &'this renard_store::blocks::Reader) -> u32 { <renard_store::blocks::Reader>::version(a0) }
fn f81<'this>(a0: &'this renard_store::blocks::Reader) -> &'this [u8] { <renard_store::blocks::Reader>::metadata(a0) }
fn f82<'this>(a0: &'this renard_store::blocks::Reader) -> usize { <renard_store::blocks::Reader>::blocks(a0) }
fn f83<'this>(a0: &'this renard_store::blocks::Reader) -> u64 { <renard_store::blocks::Reader>::size(a0) }
fn f84<'this>(a0: &'this renard_store::blocks::Reader, a1: usize, a2: usize) -> std::result::Result<std::vec::Vec<u8>, renard_store::blocks::Fault> { <renard_store::blocks::Reader>::read(a0, a1, a2) }
fn f85<'this>(a0: &'this renard_store::blocks::Reader, a1: usize) -> std::result::Result<renard_store::blocks::Block, renard_store::blocks::Fault> { <renard_store::blocks::Reader>::read_compressed(a0, a1) }
fn f86<'this>(a0: &'this renard_store::blocks::Reader) -> std::result::Result<(), renard_store::blocks::Fault> { <renard_store::blocks::Reader>::verify(a0) }
fn f87<'this>(a0: &'this renard_store::blocks::Reader, a1: impl std::fmt::Display) -> renard_store::blocks::Fault { <renard_store::blocks::Reader>::damaged(a0, a1) }
fn f88<'this>(x: &'this renard_store::blocks::Reader) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f89<'this>(x: &'this renard_store::blocks::Reader) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f90<'this>(x: &'this renard_store::blocks::Reader) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f91<'this>(x: &'this renard_store::blocks::Reader) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f92<'this>(x: &'this renard_store::blocks::Reader) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f93<'this>(x: &'this renard_store::blocks::Reader) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f94(x: &renard_store::blocks::Writer) { match x { renard_store::blocks::Writer { .. } => { } } }
fn f95(a0: &std::path::Path, a1: &str, a2: u32) -> renard_store::Result<renard_store::blocks::Writer> { <renard_store::blocks::Writer>::create(a0, a1, a2) }
fn f96<'this>(a0: &'this mut renard_store::blocks::Writer, a1: &renard_store::blocks::Block) -> renard_store::Result<()> { <renard_store::blocks::Writer>::push(a0, a1) }
fn f97(a0: renard_store::blocks::Writer, a1: &[u8]) -> renard_store::Result<u64> { <renard_store::blocks::Writer>::finish(a0, a1) }
fn f98<'this>(x: &'this renard_store::blocks::Writer) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f99<'this>(x: &'this renard_store::blocks::Writer) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f100<'this>(x: &'this renard_store::blocks::Writer) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f101<'this>(x: &'this renard_store::blocks::Writer) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f102<'this>(x: &'this renard_store::blocks::Writer) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f103<'this>(x: &'this renard_store::blocks::Writer) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f104(a0: &std::path::Path, a1: u64) -> renard_store::Result<()> { renard_store::blocks::ensure_space(a0, a1) }
fn f105(x: &renard_store::findings::Axis) { match x { renard_store::findings::Axis { label: a0, logarithmic: a1, shares: a2, categories: a3, .. } => { let _: *const (std::string::String) = a0; let _: *const (bool) = a1; let _: *const (bool) = a2; let _: *const (std::vec::Vec<std::string::String>) = a3; } } }
fn f106(a0: impl std::convert::Into<std::string::String>) -> renard_store::findings::Axis { <renard_store::findings::Axis>::linear(a0) }
fn f107(a0: impl std::convert::Into<std::string::String>) -> renard_store::findings::Axis { <renard_store::findings::Axis>::logarithmic(a0) }
fn f108(a0: impl std::convert::Into<std::string::String>) -> renard_store::findings::Axis { <renard_store::findings::Axis>::shares(a0) }
fn f109(a0: impl std::convert::Into<std::string::String>, a1: impl std::iter::IntoIterator<Item = impl std::convert::Into<std::string::String>>) -> renard_store::findings::Axis { <renard_store::findings::Axis>::categories(a0, a1) }
fn f110<'this>(x: &'this renard_store::findings::Axis) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f111<'this>(x: &'this renard_store::findings::Axis) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f112<'this>(x: &'this renard_store::findings::Axis) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f113<'this>(x: &'this renard_store::findings::Axis) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f114<'this>(x: &'this renard_store::findings::Axis) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f115<'this>(x: &'this renard_store::findings::Axis) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f116<'this>(x: &'this renard_store::findings::Axis) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f117<'this>(x: &'this renard_store::findings::Axis) -> &'this (impl std::default::Default + ?Sized) { x }
fn f118<'this>(x: &'this renard_store::findings::Axis) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f119<'this>(x: &'this renard_store::findings::Axis) -> &'this (impl serde::Serialize + ?Sized) { x }
fn f120<'de, 'this>(x: &'this renard_store::findings::Axis) -> &'this (impl serde::Deserialize<'de> + ?Sized) where renard_store::findings::Axis: std::default::Default { x }
fn f121(x: &renard_store::findings::Block) { match x { renard_store::findings::Block::Text { 0: a0 } => { let _: *const (std::string::String) = a0; } renard_store::findings::Block::Table { 0: a0 } => { let _: *const (renard_store::findings::Table) = a0; } renard_store::findings::Block::Chart { 0: a0 } => { let _: *const (renard_store::findings::Chart) = a0; } renard_store::findings::Block::Gallery { 0: a0 } => { let _: *const (renard_store::findings::Gallery) = a0; } _ => {} } }
fn f122<'this>(x: &'this renard_store::findings::Block) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f123<'this>(x: &'this renard_store::findings::Block) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f124<'this>(x: &'this renard_store::findings::Block) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f125<'this>(x: &'this renard_store::findings::Block) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f126<'this>(x: &'this renard_store::findings::Block) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f127<'this>(x: &'this renard_store::findings::Block) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f128<'this>(x: &'this renard_store::findings::Block) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f129<'this>(x: &'this renard_store::findings::Block) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f130<'this>(x: &'this renard_store::findings::Block) -> &'this (impl serde::Serialize + ?Sized) { x }
fn f131<'de, 'this>(x: &'this renard_store::findings::Block) -> &'this (impl serde::Deserialize<'de> + ?Sized) { x }
fn f132<'this>(x: &'this renard_store::findings::Block) -> &'this (impl std::convert::From<std::string::String> + ?Sized) { x }
fn f133<'this>(x: &'this renard_store::findings::Block) -> &'this (impl std::convert::From<renard_store::findings::Table> + ?Sized) { x }
fn f134<'this>(x: &'this renard_store::findings::Block) -> &'this (impl std::convert::From<renard_store::findings::Chart> + ?Sized) { x }
fn f135<'this>(x: &'this renard_store::findings::Block) -> &'this (impl std::convert::From<renard_store::findings::Gallery> + ?Sized) { x }
fn f136(x: &renard_store::findings::Cell) { match x { renard_store::findings::Cell::Empty {  } => { } renard_store::findings::Cell::Text { 0: a0 } => { let _: *const (std::string::String) = a0; } renard_store::findings::Cell::Count { 0: a0 } => { let _: *const (u64) = a0; } renard_store::findings::Cell::Number { 0: a0, 1: a1 } => { let _: *const (renard_store::findings::Estimate) = a0; let _: *const (u8) = a1; } renard_store::findings::Cell::Signed { 0: a0, 1: a1 } => { let _: *const (renard_store::findings::Estimate) = a0; let _: *const (u8) = a1; } renard_store::findings::Cell::Share { 0: a0, 1: a1 } => { let _: *const (renard_store::findings::Estimate) = a0; let _: *const (u8) = a1; } _ => {} } }
fn f137<'this>(x: &'this renard_store::findings::Cell) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f138<'this>(x: &'this renard_store::findings::Cell) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f139<'this>(x: &'this renard_store::findings::Cell) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f140<'this>(x: &'this renard_store::findings::Cell) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f141<'this>(x: &'this renard_store::findings::Cell) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f142<'this>(x: &'this renard_store::findings::Cell) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f143<'this>(x: &'this renard_store::findings::Cell) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f144<'this>(x: &'this renard_store::findings::Cell) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f145<'this>(x: &'this renard_store::findings::Cell) -> &'this (impl serde::Serialize + ?Sized) { x }
fn f146<'de, 'this>(x: &'this renard_store::findings::Cell) -> &'this (impl serde::Deserialize<'de> + ?Sized) { x }
fn f147<'this>(x: &'this renard_store::findings::Cell) -> &'this (impl std::convert::From<&str> + ?Sized) { x }
fn f148<'this>(x: &'this renard_store::findings::Cell) -> &'this (impl std::convert::From<std::string::String> + ?Sized) { x }
fn f149<'this>(x: &'this renard_store::findings::Cell) -> &'this (impl std::convert::From<u64> + ?Sized) { x }
fn f150<'this>(x: &'this renard_store::findings::Cell) -> &'this (impl std::fmt::Display + ?Sized) { x }
fn f151(x: &renard_store::findings::Chart) { match x { renard_store::findings::Chart { title: a0, note: a1, kind: a2, x: a3, y: a4, colour_label: a5, series: a6, marks: a7, .. } => { let _: *const (std::string::String) = a0; let _: *const (std::string::String) = a1; let _: *const (renard_store::findings::ChartKind) = a2; let _: *const (renard_store::findings::Axis) = a3; let _: *const (renard_store::findings::Axis) = a4; let _: *const (std::string::String) = a5; let _: *const (std::vec::Vec<renard_store::findings::Series>) = a6; let _: *const (std::vec::Vec<renard_store::findings::Mark>) = a7; } } }
fn f152(a0: impl std::convert::Into<std::string::String>, a1: renard_store::findings::ChartKind, a2: renard_store::findings::Axis, a3: renard_store::findings::Axis) -> renard_store::findings::Chart { <renard_store::findings::Chart>::new(a0, a1, a2, a3) }
fn f153<'this>(x: &'this renard_store::findings::Chart) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f154<'this>(x: &'this renard_store::findings::Chart) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f155<'this>(x: &'this renard_store::findings::Chart) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f156<'this>(x: &'this renard_store::findings::Chart) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f157<'this>(x: &'this renard_store::findings::Chart) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f158<'this>(x: &'this renard_store::findings::Chart) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f159<'this>(x: &'this renard_store::findings::Chart) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f160<'this>(x: &'this renard_store::findings::Chart) -> &'this (impl std::default::Default + ?Sized) { x }
fn f161<'this>(x: &'this renard_store::findings::Chart) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f162<'this>(x: &'this renard_store::findings::Chart) -> &'this (impl serde::Serialize + ?Sized) { x }
fn f163<'de, 'this>(x: &'this renard_store::findings::Chart) -> &'this (impl serde::Deserialize<'de> + ?Sized) where renard_store::findings::Chart: std::default::Default { x }
fn f164<'this>(x: &'this renard_store::findings::Block) -> &'this (impl std::convert::From<renard_store::findings::Chart> + ?Sized) { x }
fn f165(x: &renard_store::findings::ChartKind) { match x { renard_store::findings::ChartKind::Lines {  } => { } renard_store::findings::ChartKind::Dots {  } => { } renard_store::findings::ChartKind::Bars {  } => { } renard_store::findings::ChartKind::StackedBars {  } => { } renard_store::findings::ChartKind::HeatMap {  } => { } _ => {} } }
fn f166<'this>(x: &'this renard_store::findings::ChartKind) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f167<'this>(x: &'this renard_store::findings::ChartKind) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f168<'this>(x: &'this renard_store::findings::ChartKind) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f169<'this>(x: &'this renard_store::findings::ChartKind) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f170<'this>(x: &'this renard_store::findings::ChartKind) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f171<'this>(x: &'this renard_store::findings::ChartKind) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f172<'this>(x: &'this renard_store::findings::ChartKind) -> &'this (impl std::marker::Copy + ?Sized) { x }
fn f173<'this>(x: &'this renard_store::findings::ChartKind) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f174<'this>(x: &'this renard_store::findings::ChartKind) -> &'this (impl std::default::Default + ?Sized) { x }
fn f175<'this>(x: &'this renard_store::findings::ChartKind) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f176<'this>(x: &'this renard_store::findings::ChartKind) -> &'this (impl std::cmp::Eq + ?Sized) { x }
fn f177<'this>(x: &'this renard_store::findings::ChartKind) -> &'this (impl serde::Serialize + ?Sized) { x }
fn f178<'de, 'this>(x: &'this renard_store::findings::ChartKind) -> &'this (impl serde::Deserialize<'de> + ?Sized) { x }
fn f179(x: &renard_store::findings::Drawing) { match x { renard_store::findings::Drawing { caption: a0, shapes: a1, .. } => { let _: *const (std::string::String) = a0; let _: *const (std::vec::Vec<renard_store::findings::Shape>) = a1; } } }
fn f180(a0: impl std::convert::Into<std::string::String>, a1: std::vec::Vec<renard_store::findings::Shape>) -> renard_store::findings::Drawing { <renard_store::findings::Drawing>::new(a0, a1) }
fn f181<'this>(x: &'this renard_store::findings::Drawing) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f182<'this>(x: &'this renard_store::findings::Drawing) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f183<'this>(x: &'this renard_store::findings::Drawing) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f184<'this>(x: &'this renard_store::findings::Drawing) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f185<'this>(x: &'this renard_store::findings::Drawing) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f186<'this>(x: &'this renard_store::findings::Drawing) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f187<'this>(x: &'this renard_store::findings::Drawing) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f188<'this>(x: &'this renard_store::findings::Drawing) -> &'this (impl std::default::Default + ?Sized) { x }
fn f189<'this>(x: &'this renard_store::findings::Drawing) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f190<'this>(x: &'this renard_store::findings::Drawing) -> &'this (impl serde::Serialize + ?Sized) { x }
fn f191<'de, 'this>(x: &'this renard_store::findings::Drawing) -> &'this (impl serde::Deserialize<'de> + ?Sized) where renard_store::findings::Drawing: std::default::Default { x }
fn f192(x: &renard_store::findings::Estimate) { match x { renard_store::findings::Estimate { value: a0, low: a1, high: a2, .. } => { let _: *const (std::option::Option<f64>) = a0; let _: *const (std::option::Option<f64>) = a1; let _: *const (std::option::Option<f64>) = a2; } } }
fn f193(a0: f64) -> renard_store::findings::Estimate { <renard_store::findings::Estimate>::exact(a0) }
fn f194(a0: std::option::Option<f64>, a1: std::option::Option<f64>, a2: std::option::Option<f64>) -> renard_store::findings::Estimate { <renard_store::findings::Estimate>::new(a0, a1, a2) }
fn f195<'this>(x: &'this renard_store::findings::Estimate) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f196<'this>(x: &'this renard_store::findings::Estimate) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f197<'this>(x: &'this renard_store::findings::Estimate) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f198<'this>(x: &'this renard_store::findings::Estimate) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f199<'this>(x: &'this renard_store::findings::Estimate) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f200<'this>(x: &'this renard_store::findings::Estimate) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f201<'this>(x: &'this renard_store::findings::Estimate) -> &'this (impl std::marker::Copy + ?Sized) { x }
fn f202<'this>(x: &'this renard_store::findings::Estimate) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f203<'this>(x: &'this renard_store::findings::Estimate) -> &'this (impl std::default::Default + ?Sized) { x }
fn f204<'this>(x: &'this renard_store::findings::Estimate) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f205<'this>(x: &'this renard_store::findings::Estimate) -> &'this (impl serde::Serialize + ?Sized) { x }
fn f206<'de, 'this>(x: &'this renard_store::findings::Estimate) -> &'this (impl serde::Deserialize<'de> + ?Sized) where renard_store::findings::Estimate: std::default::Default { x }
fn f207(x: &renard_store::findings::Figure) { match x { renard_store::findings::Figure { name: a0, estimate: a1, .. } => { let _: *const (std::string::String) = a0; let _: *const (renard_store::findings::Estimate) = a1; } } }
fn f208(a0: impl std::convert::Into<std::string::String>, a1: renard_store::findings::Estimate) -> renard_store::findings::Figure { <renard_store::findings::Figure>::new(a0, a1) }
fn f209<'this>(x: &'this renard_store::findings::Figure) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f210<'this>(x: &'this renard_store::findings::Figure) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f211<'this>(x: &'this renard_store::findings::Figure) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f212<'this>(x: &'this renard_store::findings::Figure) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f213<'this>(x: &'this renard_store::findings::Figure) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f214<'this>(x: &'this renard_store::findings::Figure) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f215<'this>(x: &'this renard_store::findings::Figure) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f216<'this>(x: &'this renard_store::findings::Figure) -> &'this (impl std::default::Default + ?Sized) { x }
fn f217<'this>(x: &'this renard_store::findings::Figure) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f218<'this>(x: &'this renard_store::findings::Figure) -> &'this (impl serde::Serialize + ?Sized) { x }
fn f219<'de, 'this>(x: &'this renard_store::findings::Figure) -> &'this (impl serde::Deserialize<'de> + ?Sized) where renard_store::findings::Figure: std::default::Default { x }
fn f220(x: &renard_store::findings::Findings) { match x { renard_store::findings::Findings { title: a0, summary: a1, warnings: a2, blocks: a3, figures: a4, players: a5, .. } => { let _: *const (std::string::String) = a0; let _: *const (std::vec::Vec<std::string::String>) = a1; let _: *const (std::vec::Vec<std::string::String>) = a2; let _: *const (std::vec::Vec<renard_store::findings::Block>) = a3; let _: *const (std::vec::Vec<renard_store::findings::Figure>) = a4; let _: *const (std::vec::Vec<renard_store::findings::SavedPlayer>) = a5; } } }
fn f221(a0: impl std::convert::Into<std::string::String>) -> renard_store::findings::Findings { <renard_store::findings::Findings>::new(a0) }
fn f222<'this>(a0: &'this mut renard_store::findings::Findings, a1: impl std::convert::Into<renard_store::findings::Block>) { <renard_store::findings::Findings>::show(a0, a1) }
fn f223<'this>(a0: &'this renard_store::findings::Findings, a1: &str) -> std::option::Option<&'this renard_store::findings::Figure> { <renard_store::findings::Findings>::figure(a0, a1) }
fn f224<'this>(x: &'this renard_store::findings::Findings) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f225<'this>(x: &'this renard_store::findings::Findings) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f226<'this>(x: &'this renard_store::findings::Findings) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f227<'this>(x: &'this renard_store::findings::Findings) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f228<'this>(x: &'this renard_store::findings::Findings) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f229<'this>(x: &'this renard_store::findings::Findings) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f230<'this>(x: &'this renard_store::findings::Findings) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f231<'this>(x: &'this renard_store::findings::Findings) -> &'this (impl std::default::Default + ?Sized) { x }
fn f232<'this>(x: &'this renard_store::findings::Findings) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f233<'this>(x: &'this renard_store::findings::Findings) -> &'this (impl serde::Serialize + ?Sized) { x }
fn f234<'de, 'this>(x: &'this renard_store::findings::Findings) -> &'this (impl serde::Deserialize<'de> + ?Sized) where renard_store::findings::Findings: std::default::Default { x }
fn f235(x: &renard_store::findings::Gallery) { match x { renard_store::findings::Gallery { title: a0, note: a1, drawings: a2, .. } => { let _: *const (std::string::String) = a0; let _: *const (std::string::String) = a1; let _: *const (std::vec::Vec<renard_store::findings::Drawing>) = a2; } } }
fn f236(a0: impl std::convert::Into<std::string::String>, a1: std::vec::Vec<renard_store::findings::Drawing>) -> renard_store::findings::Gallery { <renard_store::findings::Gallery>::new(a0, a1) }
fn f237<'this>(x: &'this renard_store::findings::Gallery) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f238<'this>(x: &'this renard_store::findings::Gallery) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f239<'this>(x: &'this renard_store::findings::Gallery) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f240<'this>(x: &'this renard_store::findings::Gallery) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f241<'this>(x: &'this renard_store::findings::Gallery) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f242<'this>(x: &'this renard_store::findings::Gallery) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f243<'this>(x: &'this renard_store::findings::Gallery) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f244<'this>(x: &'this renard_store::findings::Gallery) -> &'this (impl std::default::Default + ?Sized) { x }
fn f245<'this>(x: &'this renard_store::findings::Gallery) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f246<'this>(x: &'this renard_store::findings::Gallery) -> &'this (impl serde::Serialize + ?Sized) { x }
fn f247<'de, 'this>(x: &'this renard_store::findings::Gallery) -> &'this (impl serde::Deserialize<'de> + ?Sized) where renard_store::findings::Gallery: std::default::Default { x }
fn f248<'this>(x: &'this renard_store::findings::Block) -> &'this (impl std::convert::From<renard_store::findings::Gallery> + ?Sized) { x }
fn f249(x: &renard_store::findings::Mark) { match x { renard_store::findings::Mark { label: a0, x: a1, y: a2, .. } => { let _: *const (std::string::String) = a0; let _: *const (std::option::Option<f64>) = a1; let _: *const (std::option::Option<f64>) = a2; } } }
fn f250(a0: impl std::convert::Into<std::string::String>, a1: std::option::Option<f64>, a2: std::option::Option<f64>) -> renard_store::findings::Mark { <renard_store::findings::Mark>::new(a0, a1, a2) }
fn f251<'this>(x: &'this renard_store::findings::Mark) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f252<'this>(x: &'this renard_store::findings::Mark) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f253<'this>(x: &'this renard_store::findings::Mark) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f254<'this>(x: &'this renard_store::findings::Mark) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f255<'this>(x: &'this renard_store::findings::Mark) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f256<'this>(x: &'this renard_store::findings::Mark) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f257<'this>(x: &'this renard_store::findings::Mark) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f258<'this>(x: &'this renard_store::findings::Mark) -> &'this (impl std::default::Default + ?Sized) { x }
fn f259<'this>(x: &'this renard_store::findings::Mark) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f260<'this>(x: &'this renard_store::findings::Mark) -> &'this (impl serde::Serialize + ?Sized) { x }
fn f261<'de, 'this>(x: &'this renard_store::findings::Mark) -> &'this (impl serde::Deserialize<'de> + ?Sized) where renard_store::findings::Mark: std::default::Default { x }
fn f262(x: renard_store::findings::Paint) -> [u8; 3] { x }
fn f263(x: &renard_store::findings::Sample) { match x { renard_store::findings::Sample { x: a0, y: a1, .. } => { let _: *const (f64) = a0; let _: *const (renard_store::findings::Estimate) = a1; } } }
fn f264<'this>(x: &'this renard_store::findings::Sample) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f265<'this>(x: &'this renard_store::findings::Sample) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f266<'this>(x: &'this renard_store::findings::Sample) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f267<'this>(x: &'this renard_store::findings::Sample) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f268<'this>(x: &'this renard_store::findings::Sample) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f269<'this>(x: &'this renard_store::findings::Sample) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f270<'this>(x: &'this renard_store::findings::Sample) -> &'this (impl std::marker::Copy + ?Sized) { x }
fn f271<'this>(x: &'this renard_store::findings::Sample) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f272<'this>(x: &'this renard_store::findings::Sample) -> &'this (impl std::default::Default + ?Sized) { x }
fn f273<'this>(x: &'this renard_store::findings::Sample) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f274<'this>(x: &'this renard_store::findings::Sample) -> &'this (impl serde::Serialize + ?Sized) { x }
fn f275<'de, 'this>(x: &'this renard_store::findings::Sample) -> &'this (impl serde::Deserialize<'de> + ?Sized) where renard_store::findings::Sample: std::default::Default { x }
fn f276(x: &renard_store::findings::SavedPlayer) { match x { renard_store::findings::SavedPlayer { name: a0, settings: a1, .. } => { let _: *const (std::string::String) = a0; let _: *const (std::string::String) = a1; } } }
fn f277(a0: impl std::convert::Into<std::string::String>, a1: impl std::convert::Into<std::string::String>) -> renard_store::findings::SavedPlayer { <renard_store::findings::SavedPlayer>::new(a0, a1) }
fn f278<'this>(x: &'this renard_store::findings::SavedPlayer) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f279<'this>(x: &'this renard_store::findings::SavedPlayer) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f280<'this>(x: &'this renard_store::findings::SavedPlayer) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f281<'this>(x: &'this renard_store::findings::SavedPlayer) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f282<'this>(x: &'this renard_store::findings::SavedPlayer) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f283<'this>(x: &'this renard_store::findings::SavedPlayer) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f284<'this>(x: &'this renard_store::findings::SavedPlayer) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f285<'this>(x: &'this renard_store::findings::SavedPlayer) -> &'this (impl std::default::Default + ?Sized) { x }
fn f286<'this>(x: &'this renard_store::findings::SavedPlayer) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f287<'this>(x: &'this renard_store::findings::SavedPlayer) -> &'this (impl serde::Serialize + ?Sized) { x }
fn f288<'de, 'this>(x: &'this renard_store::findings::SavedPlayer) -> &'this (impl serde::Deserialize<'de> + ?Sized) where renard_store::findings::SavedPlayer: std::default::Default { x }
fn f289(x: &renard_store::findings::Series) { match x { renard_store::findings::Series { name: a0, samples: a1, .. } => { let _: *const (std::string::String) = a0; let _: *const (std::vec::Vec<renard_store::findings::Sample>) = a1; } } }
fn f290(a0: impl std::convert::Into<std::string::String>, a1: impl std::iter::IntoIterator<Item = (f64,renard_store::findings::Estimate,)>) -> renard_store::findings::Series { <renard_store::findings::Series>::new(a0, a1) }
fn f291<'this>(x: &'this renard_store::findings::Series) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f292<'this>(x: &'this renard_store::findings::Series) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f293<'this>(x: &'this renard_store::findings::Series) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f294<'this>(x: &'this renard_store::findings::Series) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f295<'this>(x: &'this renard_store::findings::Series) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f296<'this>(x: &'this renard_store::findings::Series) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f297<'this>(x: &'this renard_store::findings::Series) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f298<'this>(x: &'this renard_store::findings::Series) -> &'this (impl std::default::Default + ?Sized) { x }
fn f299<'this>(x: &'this renard_store::findings::Series) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f300<'this>(x: &'this renard_store::findings::Series) -> &'this (impl serde::Serialize + ?Sized) { x }
fn f301<'de, 'this>(x: &'this renard_store::findings::Series) -> &'this (impl serde::Deserialize<'de> + ?Sized) where renard_store::findings::Series: std::default::Default { x }
fn f302(x: &renard_store::findings::Shape) { match x { renard_store::findings::Shape::Disc { centre: a0, radius: a1, paint: a2 } => { let _: *const ([f32; 2]) = a0; let _: *const (f32) = a1; let _: *const (renard_store::findings::Paint) = a2; } renard_store::findings::Shape::Polygon { corners: a0, paint: a1 } => { let _: *const (std::vec::Vec<[f32; 2]>) = a0; let _: *const (renard_store::findings::Paint) = a1; } renard_store::findings::Shape::Line { through: a0, width: a1, paint: a2 } => { let _: *const (std::vec::Vec<[f32; 2]>) = a0; let _: *const (f32) = a1; let _: *const (renard_store::findings::Paint) = a2; } renard_store::findings::Shape::Label { centre: a0, size: a1, text: a2, paint: a3 } => { let _: *const ([f32; 2]) = a0; let _: *const (f32) = a1; let _: *const (std::string::String) = a2; let _: *const (renard_store::findings::Paint) = a3; } _ => {} } }
fn f303<'this>(x: &'this renard_store::findings::Shape) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f304<'this>(x: &'this renard_store::findings::Shape) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f305<'this>(x: &'this renard_store::findings::Shape) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f306<'this>(x: &'this renard_store::findings::Shape) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f307<'this>(x: &'this renard_store::findings::Shape) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f308<'this>(x: &'this renard_store::findings::Shape) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f309<'this>(x: &'this renard_store::findings::Shape) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f310<'this>(x: &'this renard_store::findings::Shape) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f311<'this>(x: &'this renard_store::findings::Shape) -> &'this (impl serde::Serialize + ?Sized) { x }
fn f312<'de, 'this>(x: &'this renard_store::findings::Shape) -> &'this (impl serde::Deserialize<'de> + ?Sized) { x }
fn f313(x: &renard_store::findings::Table) { match x { renard_store::findings::Table { title: a0, note: a1, columns: a2, rows: a3, headline: a4, .. } => { let _: *const (std::string::String) = a0; let _: *const (std::string::String) = a1; let _: *const (std::vec::Vec<std::string::String>) = a2; let _: *const (std::vec::Vec<std::vec::Vec<renard_store::findings::Cell>>) = a3; let _: *const (bool) = a4; } } }
fn f314(a0: impl std::convert::Into<std::string::String>, a1: impl std::iter::IntoIterator<Item = impl std::convert::Into<std::string::String>>) -> renard_store::findings::Table { <renard_store::findings::Table>::new(a0, a1) }
fn f315<'this>(x: &'this renard_store::findings::Table) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f316<'this>(x: &'this renard_store::findings::Table) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f317<'this>(x: &'this renard_store::findings::Table) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f318<'this>(x: &'this renard_store::findings::Table) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f319<'this>(x: &'this renard_store::findings::Table) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f320<'this>(x: &'this renard_store::findings::Table) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f321<'this>(x: &'this renard_store::findings::Table) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f322<'this>(x: &'this renard_store::findings::Table) -> &'this (impl std::default::Default + ?Sized) { x }
fn f323<'this>(x: &'this renard_store::findings::Table) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f324<'this>(x: &'this renard_store::findings::Table) -> &'this (impl serde::Serialize + ?Sized) { x }
fn f325<'de, 'this>(x: &'this renard_store::findings::Table) -> &'this (impl serde::Deserialize<'de> + ?Sized) where renard_store::findings::Table: std::default::Default { x }
fn f326<'this>(x: &'this renard_store::findings::Block) -> &'this (impl std::convert::From<renard_store::findings::Table> + ?Sized) { x }
fn f327(x: &renard_store::run::Forfeit) { match x { renard_store::run::Forfeit { last_lines: a0, .. } => { let _: *const (std::vec::Vec<std::string::String>) = a0; } } }
fn f328<'this>(x: &'this renard_store::run::Forfeit) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f329<'this>(x: &'this renard_store::run::Forfeit) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f330<'this>(x: &'this renard_store::run::Forfeit) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f331<'this>(x: &'this renard_store::run::Forfeit) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f332<'this>(x: &'this renard_store::run::Forfeit) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f333<'this>(x: &'this renard_store::run::Forfeit) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f334<'this>(x: &'this renard_store::run::Forfeit) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f335<'this>(x: &'this renard_store::run::Forfeit) -> &'this (impl std::default::Default + ?Sized) { x }
fn f336<'this>(x: &'this renard_store::run::Forfeit) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f337<'this>(x: &'this renard_store::run::Forfeit) -> &'this (impl std::cmp::Eq + ?Sized) { x }
fn f338<'this>(x: &'this renard_store::run::Forfeit) -> &'this (impl bincode::enc::Encode + ?Sized) { x }
fn f339<'this, __Context>(x: &'this renard_store::run::Forfeit) -> &'this (impl bincode::de::Decode<__Context> + ?Sized) { x }
fn f340<'__de, 'this, __Context>(x: &'this renard_store::run::Forfeit) -> &'this (impl bincode::de::BorrowDecode<'__de, __Context> + ?Sized) { x }
fn f341(x: &renard_store::run::GameRecord) { match x { renard_store::run::GameRecord { opening: a0, moves: a1, seed: a2, first_player: a3, winner: a4, reason: a5, forfeit: a6, micros: a7, .. } => { let _: *const (std::string::String) = a0; let _: *const (std::string::String) = a1; let _: *const (u64) = a2; let _: *const (u8) = a3; let _: *const (std::option::Option<u8>) = a4; let _: *const (std::string::String) = a5; let _: *const (std::option::Option<renard_store::run::Forfeit>) = a6; let _: *const ([u64; 2]) = a7; } } }
fn f342<'this>(a0: &'this renard_store::run::GameRecord, a1: usize) -> usize { <renard_store::run::GameRecord>::seat_of(a0, a1) }
fn f343<'this>(a0: &'this renard_store::run::GameRecord, a1: usize) -> usize { <renard_store::run::GameRecord>::half_points(a0, a1) }
fn f344<'this>(a0: &'this renard_store::run::GameRecord) -> impl std::iter::Iterator<Item = &'this str> { <renard_store::run::GameRecord>::each_move(a0) }
fn f345<'this>(x: &'this renard_store::run::GameRecord) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f346<'this>(x: &'this renard_store::run::GameRecord) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f347<'this>(x: &'this renard_store::run::GameRecord) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f348<'this>(x: &'this renard_store::run::GameRecord) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f349<'this>(x: &'this renard_store::run::GameRecord) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f350<'this>(x: &'this renard_store::run::GameRecord) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f351<'this>(x: &'this renard_store::run::GameRecord) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f352<'this>(x: &'this renard_store::run::GameRecord) -> &'this (impl std::default::Default + ?Sized) { x }
fn f353<'this>(x: &'this renard_store::run::GameRecord) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f354<'this>(x: &'this renard_store::run::GameRecord) -> &'this (impl std::cmp::Eq + ?Sized) { x }
fn f355<'this>(x: &'this renard_store::run::GameRecord) -> &'this (impl bincode::enc::Encode + ?Sized) { x }
fn f356<'this, __Context>(x: &'this renard_store::run::GameRecord) -> &'this (impl bincode::de::Decode<__Context> + ?Sized) { x }
fn f357<'__de, 'this, __Context>(x: &'this renard_store::run::GameRecord) -> &'this (impl bincode::de::BorrowDecode<'__de, __Context> + ?Sized) { x }
fn f358(x: &renard_store::run::Manifest) { match x { renard_store::run::Manifest { id: a0, plan: a1, name: a2, game: a3, game_title: a4, seats: a5, variants: a6, rules: a7, seed: a8, program: a9, engine: a10, created: a11, stages: a12, clocked: a13, notices: a14, sources: a15, .. } => { let _: *const (std::string::String) = a0; let _: *const (std::string::String) = a1; let _: *const (std::string::String) = a2; let _: *const (std::string::String) = a3; let _: *const (std::string::String) = a4; let _: *const ([std::string::String; 2]) = a5; let _: *const (std::vec::Vec<std::string::String>) = a6; let _: *const (std::option::Option<renard_store::run::Source>) = a7; let _: *const (u64) = a8; let _: *const (std::string::String) = a9; let _: *const (std::string::String) = a10; let _: *const (u64) = a11; let _: *const (u32) = a12; let _: *const (bool) = a13; let _: *const (std::vec::Vec<std::string::String>) = a14; let _: *const (std::vec::Vec<renard_store::run::Source>) = a15; } } }
fn f359<'this>(a0: &'this renard_store::run::Manifest) -> std::vec::Vec<std::string::String> { <renard_store::run::Manifest>::warnings(a0) }
fn f360<'this>(x: &'this renard_store::run::Manifest) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f361<'this>(x: &'this renard_store::run::Manifest) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f362<'this>(x: &'this renard_store::run::Manifest) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f363<'this>(x: &'this renard_store::run::Manifest) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f364<'this>(x: &'this renard_store::run::Manifest) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f365<'this>(x: &'this renard_store::run::Manifest) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f366<'this>(x: &'this renard_store::run::Manifest) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f367<'this>(x: &'this renard_store::run::Manifest) -> &'this (impl std::default::Default + ?Sized) { x }
fn f368<'this>(x: &'this renard_store::run::Manifest) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f369<'this>(x: &'this renard_store::run::Manifest) -> &'this (impl serde::Serialize + ?Sized) { x }
fn f370<'de, 'this>(x: &'this renard_store::run::Manifest) -> &'this (impl serde::Deserialize<'de> + ?Sized) where renard_store::run::Manifest: std::default::Default { x }
fn f371(x: &renard_store::run::Source) { match x { renard_store::run::Source { name: a0, text: a1, .. } => { let _: *const (std::string::String) = a0; let _: *const (std::string::String) = a1; } } }
fn f372(a0: impl std::convert::Into<std::string::String>, a1: impl std::convert::Into<std::string::String>) -> renard_store::run::Source { <renard_store::run::Source>::new(a0, a1) }
fn f373<'this>(x: &'this renard_store::run::Source) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f374<'this>(x: &'this renard_store::run::Source) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f375<'this>(x: &'this renard_store::run::Source) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f376<'this>(x: &'this renard_store::run::Source) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f377<'this>(x: &'this renard_store::run::Source) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f378<'this>(x: &'this renard_store::run::Source) -> &'this (impl std::clone::Clone + ?Sized) { x }
fn f379<'this>(x: &'this renard_store::run::Source) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f380<'this>(x: &'this renard_store::run::Source) -> &'this (impl std::default::Default + ?Sized) { x }
fn f381<'this>(x: &'this renard_store::run::Source) -> &'this (impl std::cmp::PartialEq + ?Sized) { x }
fn f382<'this>(x: &'this renard_store::run::Source) -> &'this (impl std::cmp::Eq + ?Sized) { x }
fn f383<'this>(x: &'this renard_store::run::Source) -> &'this (impl serde::Serialize + ?Sized) { x }
fn f384<'de, 'this>(x: &'this renard_store::run::Source) -> &'this (impl serde::Deserialize<'de> + ?Sized) where renard_store::run::Source: std::default::Default { x }
fn f385(x: &renard_store::run::StoredRun) { match x { renard_store::run::StoredRun { .. } => { } } }
fn f386(a0: &std::path::Path) -> renard_store::Result<renard_store::run::StoredRun> { <renard_store::run::StoredRun>::open(a0) }
fn f387<'this>(a0: &'this renard_store::run::StoredRun) -> &'this std::path::Path { <renard_store::run::StoredRun>::path(a0) }
fn f388<'this>(a0: &'this renard_store::run::StoredRun) -> &'this renard_store::run::Manifest { <renard_store::run::StoredRun>::manifest(a0) }
fn f389<'this>(a0: &'this renard_store::run::StoredRun) -> bool { <renard_store::run::StoredRun>::is_complete(a0) }
fn f390<'this>(a0: &'this renard_store::run::StoredRun) -> u64 { <renard_store::run::StoredRun>::games(a0) }
fn f391<'this>(a0: &'this renard_store::run::StoredRun, a1: impl std::ops::FnMut(&renard_store::run::GameRecord, [&str; 2]) -> renard_store::Result<()>) -> renard_store::Result<()> { <renard_store::run::StoredRun>::each_game(a0, a1) }
fn f392<'this>(a0: &'this renard_store::run::StoredRun) -> std::string::String { <renard_store::run::StoredRun>::digest(a0) }
fn f393<'this>(a0: &'this renard_store::run::StoredRun) -> renard_store::Result<std::vec::Vec<renard_store::findings::Findings>> { <renard_store::run::StoredRun>::findings(a0) }
fn f394<'this>(a0: &'this renard_store::run::StoredRun) -> std::vec::Vec<std::string::String> { <renard_store::run::StoredRun>::problems(a0) }
fn f395<'this>(x: &'this renard_store::run::StoredRun) -> &'this (impl std::marker::Send + ?Sized) { x }
fn f396<'this>(x: &'this renard_store::run::StoredRun) -> &'this (impl std::marker::Sync + ?Sized) { x }
fn f397<'this>(x: &'this renard_store::run::StoredRun) -> &'this (impl std::marker::Unpin + ?Sized) { x }
fn f398<'this>(x: &'this renard_store::run::StoredRun) -> &'this (impl std::panic::UnwindSafe + ?Sized) { x }
fn f399<'this>(x: &'this renard_store::run::StoredRun) -> &'this (impl std::panic::RefUnwindSafe + ?Sized) { x }
fn f400<'this>(x: &'this renard_store::run::StoredRun) -> &'this (impl std::fmt::Debug + ?Sized) { x }
fn f401(a0: &std::path::Path, a1: &str) -> renard_store::Result<renard_store::run::StoredRun> { renard_store::run::find(a0, a1) }
fn f402(a0: &std::path::Path) -> renard_store::Result<std::vec::Vec<(std::path::PathBuf,renard_store::Result<renard_store::run::Manifest>,)>> { renard_store::run::list(a0) }
fn f403(a0: &std::path::Path, a1: &str) -> std::path::PathBuf { renard_store::run::path_of(a0, a1) }
fn f404() -> u64 { const { renard_store::text::LIST_LIMIT } }
fn f405() -> u64 { const { renard_store::text::SETTINGS_LIMIT } }
fn f406(a0: &str) -> impl std::iter::Iterator<Item = (usize,&str,)> { renard_store::text::entries(a0) }
fn f407(a0: &str) -> std::string::String { renard_store::text::file_name(a0) }
fn f408(a0: &std::path::Path, a1: u64) -> renard_store::Result<std::string::String> { renard_store::text::read(a0, a1) }
fn f409(a0: &str) -> std::borrow::Cow<'_, str> { renard_store::text::spreadsheet_text(a0) }
fn f410(a0: &std::path::Path, a1: impl std::convert::AsRef<[u8]>) -> renard_store::Result<()> { renard_store::text::write(a0, a1) }
