//! The server, asked over real connections as the page asks it.

mod adaptive;
mod client;
mod games;
mod guards;
mod record;
mod released;
mod starts;
