//! How requests travel, so that nobody on the way can read the token.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use ureq::http::Uri;
use ureq::tls::{RootCerts, TlsConfig};
use ureq::{Agent, Proxy};

use super::variable::variable;

/// An address that is safe to send the token to.
pub struct Channel {
    pub address: String,
    pub is_loopback: bool,
    is_https: bool,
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
        Ok(Self { address: address.trim_end_matches('/').to_owned(), is_loopback, is_https })
    }

    pub fn agent(&self, timeout: Duration) -> Result<Agent> {
        #[allow(deprecated, reason = "the post-quantum provider would double the first build")]
        let provider = Arc::new(rustls::crypto::ring::default_provider());
        let tls = TlsConfig::builder()
            .root_certs(RootCerts::PlatformVerifier)
            .unversioned_rustls_crypto_provider(provider);
        let config = Agent::config_builder()
            .user_agent(user_agent(env!("CARGO_PKG_REPOSITORY"), variable("AOC_CONTACT")))
            .tls_config(tls.build())
            // A proxy could read plain HTTP.
            .proxy(if self.is_https { proxy()? } else { None })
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

/// `ureq` skips a setting that it cannot read, and would then connect directly.
fn proxy() -> Result<Option<Proxy>> {
    let proxy = Proxy::try_from_env();
    let names = ["ALL_PROXY", "all_proxy", "HTTPS_PROXY", "https_proxy"];
    if let (None, Some(name)) = (&proxy, names.iter().find(|name| variable(name).is_some())) {
        bail!("{name} is not the address of an HTTP or SOCKS proxy, so nothing was sent");
    }
    Ok(proxy)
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
