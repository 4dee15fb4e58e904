//! How requests travel, so that nobody on the way can read the token.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use no_proxy::NoProxy;
use ureq::http::Uri;
use ureq::tls::{RootCerts, TlsConfig};
use ureq::{Agent, Proxy};

use super::variable::variable;

/// An address that is safe to send the token to.
pub struct Channel {
    pub address: String,
    pub is_loopback: bool,
    is_https: bool,
    host: String,
}

impl Channel {
    pub fn to(address: &str) -> Result<Self> {
        let uri: Uri = address.parse().context("AOC_BASE_URL is not an address")?;
        let host = uri.host().unwrap_or_default().trim_matches(['[', ']']);
        let is_loopback =
            host == "localhost" || host.parse().is_ok_and(|ip: IpAddr| ip.is_loopback());
        let is_https = uri.scheme_str() == Some("https");
        ensure!(
            is_https || (is_loopback && uri.scheme_str() == Some("http")),
            "AOC_BASE_URL must be HTTPS or loopback, or others could read the token"
        );
        let address = address.trim_end_matches('/').to_owned();
        Ok(Self { address, is_loopback, is_https, host: host.to_lowercase() })
    }

    pub fn agent(&self, timeout: Duration) -> Result<Agent> {
        let provider = Arc::new(rustls_graviola::default_provider());
        let tls = TlsConfig::builder()
            .root_certs(RootCerts::PlatformVerifier)
            .unversioned_rustls_crypto_provider(provider);
        let config = Agent::config_builder()
            .user_agent(user_agent(env!("CARGO_PKG_REPOSITORY"), variable("AOC_CONTACT")))
            .tls_config(tls.build())
            // A proxy could read plain HTTP.
            .proxy(if self.is_https { proxy(&self.host)? } else { None })
            .timeout_global(Some(timeout))
            .max_redirects(0)
            .http_status_as_error(false);
        Ok(config.build().into())
    }
}

/// The site's owner asks tools to say where their code lives and who maintains it.
fn user_agent(repository: &str, contact: Option<String>) -> String {
    let addresses = [repository.to_owned()].into_iter().chain(contact);
    let addresses = addresses.filter(|address| !address.is_empty()).join("; ");
    let name = concat!("aoc-2024-xtask/", env!("CARGO_PKG_VERSION"));
    match addresses.as_str() {
        "" => name.to_owned(),
        addresses => format!("{name} ({})", addresses.escape_default()),
    }
}

/// The proxy that curl would use for HTTPS to `host`. `ureq` reads the same variables in another
/// order, and would connect directly if it could not read one.
fn proxy(host: &str) -> Result<Option<Proxy>> {
    let exempt = variable("no_proxy").or_else(|| variable("NO_PROXY")).unwrap_or_default();
    // To curl, `.example.com` stands for `example.com` too.
    let exempt = exempt.split([',', ' ']).map(|entry| entry.trim_matches('.')).join(",");
    if NoProxy::from(exempt.to_lowercase()).matches(host) {
        return Ok(None);
    }
    let names = ["https_proxy", "HTTPS_PROXY", "all_proxy", "ALL_PROXY"];
    let setting = names.into_iter().find_map(|name| Some((name, variable(name)?)));
    let read = |(name, address): (&str, String)| {
        Proxy::new(&address).ok().with_context(|| {
            format!("{name} is not the address of an HTTP or SOCKS proxy, so nothing was sent")
        })
    };
    setting.map(read).transpose()
}

#[test]
fn only_loopback_may_be_plain_http() {
    let is_loopback = |address| Channel::to(address).ok().map(|channel| channel.is_loopback);
    assert_eq!(is_loopback("https://a.invalid"), Some(false));
    for address in ["http://localhost:1", "http://127.0.0.2/", "http://[::1]:1"] {
        assert_eq!(is_loopback(address), Some(true), "{address}");
    }
    for address in ["http://127.0.0.1.invalid", "http://localhost@a.invalid", "http://192.0.2.1"] {
        assert_eq!(is_loopback(address), None, "{address}");
    }
}

#[test]
fn names_the_repository_once_there_is_one() {
    assert!(user_agent("a.invalid/aoc", Some("me".to_owned())).ends_with(" (a.invalid/aoc; me)"));
    assert!(!user_agent("", None).contains('('));
}
