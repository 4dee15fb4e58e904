//! The client for adventofcode.com.

mod pause;
mod reply;
mod token;

use std::net::IpAddr;
use std::time::{Duration, SystemTime};
use std::{env, thread};

use anyhow::{Context, Result, anyhow, bail, ensure};
use ureq::http::{Response, Uri};
use ureq::tls::{RootCerts, TlsConfig};
use ureq::{Agent, Body, Proxy};

use crate::laps::Part;
use crate::{files, ui};
pub use reply::{Reply, is_page};
use token::Token;

const ADDRESS: &str = "https://adventofcode.com";
const YEAR: u16 = 2024;
const TIMEOUT: Duration = Duration::from_secs(15);

pub struct Site {
    agent: Agent,
    address: String,
    is_loopback: bool,
    token: Token,
}

impl Site {
    pub fn new() -> Result<Self> {
        Self::if_logged_in()?.with_context(|| format!("no session token is set.\n{}", token::HELP))
    }

    /// `None` if the user has no token.
    pub fn if_logged_in() -> Result<Option<Self>> {
        let Some(token) = Token::find()? else { return Ok(None) };
        let address = variable("AOC_BASE_URL").unwrap_or_else(|| ADDRESS.to_owned());
        let Channel { is_https, is_loopback } = Channel::to(&address)?;
        let contact =
            variable("AOC_CONTACT").map(|contact| format!(" ({})", contact.escape_default()));
        let config = Agent::config_builder()
            .user_agent(format!(
                "aoc-2024-xtask/{}{}",
                env!("CARGO_PKG_VERSION"),
                contact.unwrap_or_default()
            ))
            .tls_config(TlsConfig::builder().root_certs(RootCerts::PlatformVerifier).build())
            // A proxy could read plain HTTP.
            .proxy(Proxy::try_from_env().filter(|_| is_https))
            .timeout_global(Some(TIMEOUT))
            .max_redirects(0)
            .http_status_as_error(false);
        let address = address.trim_end_matches('/').to_owned();
        Ok(Some(Self { agent: config.build().into(), address, is_loopback, token }))
    }

    /// The user's input, byte for byte.
    pub fn input(&self, day: u8) -> Result<Vec<u8>> {
        let request = self.agent.get(format!("{}/{YEAR}/day/{day}/input", self.address));
        let response = self.send(|| request.header("Cookie", self.token.cookie()).call())?;
        let has_length = ["content-length", "transfer-encoding"]
            .iter()
            .any(|&name| response.headers().contains_key(name));
        let bytes = response.into_body();
        let text = files::decode(&bytes);
        if is_page(&text) {
            return Err(self
                .token
                .refused("the site sent a login or error page instead of the input"));
        }
        // With no length to go by, only its shape tells a whole map from one cut after a row.
        let is_square = text.lines().next().map(str::len) == Some(text.lines().count());
        ensure!(has_length || is_square, "the site's reply seems to have broken off");
        Ok(bytes)
    }

    pub fn submit(&self, day: u8, part: Part, answer: u64) -> Result<Reply> {
        let request = self.agent.post(format!("{}/{YEAR}/day/{day}/answer", self.address));
        let form = [("level", (part as u8).to_string()), ("answer", answer.to_string())];
        let response =
            self.send(|| request.header("Cookie", self.token.cookie()).send_form(form))?;
        let page = files::decode(response.body());
        match Reply::read(&page) {
            Some(reply) => Ok(reply),
            None if page.contains("[Log In]") => Err(self.token.refused("it has expired")),
            None => bail!("the site's reply holds no verdict; look at the puzzle's page"),
        }
    }

    /// A whole reply with status 200. No message quotes a reply, which might hold the token.
    fn send(
        &self,
        request: impl FnOnce() -> Result<Response<Body>, ureq::Error>,
    ) -> Result<Response<Vec<u8>>> {
        if !self.is_loopback {
            thread::sleep(pause::book(&files::inputs_dir()?, SystemTime::now())?);
        }
        let response = ui::with_progress(true, "asking the site", request)
            .map_err(|error| anyhow!("no reply from the site: {error}"))?;
        let (head, body) = response.into_parts();
        match head.status.as_u16() {
            200 => files::read_bytes(body.into_reader())
                .map(|bytes| Response::from_parts(head, bytes))
                .map_err(|error| anyhow!("the site's reply broke off: {error}")),
            400 => Err(self.token.refused("it is wrong or has expired (status 400)")),
            302 => Err(self.token.refused("it seems malformed (status 302, a redirect)")),
            500 => {
                Err(self.token.refused("it seems malformed, unless the site is down (status 500)"))
            }
            404 => bail!("the day is not unlocked yet, or does not exist (status 404)"),
            status => bail!("the site replied with status {status}; try again later"),
        }
    }
}

/// How the token would travel to an address.
struct Channel {
    is_https: bool,
    is_loopback: bool,
}

impl Channel {
    fn to(address: &str) -> Result<Self> {
        let uri: Uri = address.parse().context("AOC_BASE_URL is not an address")?;
        let host = uri.host().unwrap_or_default().trim_matches(['[', ']']);
        let is_loopback =
            host == "localhost" || host.parse().is_ok_and(|ip: IpAddr| ip.is_loopback());
        let is_https = uri.scheme_str() == Some("https");
        ensure!(
            is_https || (is_loopback && uri.scheme_str() == Some("http")),
            "AOC_BASE_URL must be HTTPS or loopback, or others could read the token"
        );
        Ok(Self { is_https, is_loopback })
    }
}

/// An environment variable, unless it is unset or blank.
fn variable(name: &str) -> Option<String> {
    Some(env::var_os(name)?.to_string_lossy().trim().to_owned()).filter(|value| !value.is_empty())
}

#[test]
fn only_loopback_may_be_plain_http() {
    let is_loopback = |address| Channel::to(address).ok().map(|channel| channel.is_loopback);
    assert_eq!(is_loopback(ADDRESS), Some(false));
    for address in ["http://localhost:1", "http://127.0.0.2/", "http://[::1]:1"] {
        assert_eq!(is_loopback(address), Some(true), "{address}");
    }
    for address in ["http://127.0.0.1.invalid", "http://localhost@a.invalid", "http://192.0.2.1"] {
        assert_eq!(is_loopback(address), None, "{address}");
    }
}
