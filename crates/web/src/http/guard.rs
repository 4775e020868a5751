//! Keeps other sites' pages out, even those whose name has been pointed at this machine.

use std::net::IpAddr;

use hyper::HeaderMap;
use hyper::header::{HOST, ORIGIN};
use hyper::http::uri::Authority;

use crate::error::{ApiError, ApiResult, Code};

/// Any port will do, since a tunnel may change it: it is the name that gives another site away.
pub(super) fn check(headers: &HeaderMap, local_address: IpAddr, names: &[String]) -> ApiResult<()> {
    let forbidden = |message| ApiError::new(Code::Forbidden, message);
    let mut hosts = headers.get_all(HOST).iter();
    let host = hosts.next().filter(|_| hosts.next().is_none()).and_then(|host| host.to_str().ok());
    let host = host.filter(|host| is_ours(host, local_address, names)).ok_or_else(|| {
        forbidden("the Host header does not name this server; use the address that it printed, or `--allow-host`")
    })?;
    let own_origin = format!("http://{host}");
    if headers.get_all(ORIGIN).iter().all(|origin| origin.as_bytes().eq_ignore_ascii_case(own_origin.as_bytes())) {
        Ok(())
    } else {
        Err(forbidden("the Origin header names another site"))
    }
}

fn is_ours(host: &str, local_address: IpAddr, names: &[String]) -> bool {
    let Some(authority) = host.parse::<Authority>().ok().filter(|_| !host.contains('@')) else { return false };
    let name = authority.host().trim_matches(['[', ']']);
    let by_address = name.parse::<IpAddr>().is_ok_and(|ip| ip.is_loopback() || ip == local_address.to_canonical());
    by_address || names.iter().map(String::as_str).chain(["localhost"]).any(|ours| ours.eq_ignore_ascii_case(name))
}
