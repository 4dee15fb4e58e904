//! The client for adventofcode.com.

mod agent;
mod pause;
mod reply;
mod token;
mod variable;

use std::path::PathBuf;
use std::thread;
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result, anyhow, bail};
use ureq::http::Response;
use ureq::{Agent, Body};

use crate::answer::{Answer, Part};
use crate::{files, ui};
use agent::Channel;
pub use reply::{Reply, Verdict, is_page};
use token::Token;
pub use token::{holds_token, is_token_variable, without_tokens};
use variable::variable;

const ADDRESS: &str = "https://adventofcode.com";
const YEAR: u16 = 2024;
const TIMEOUT: Duration = Duration::from_secs(15);

pub struct Site {
    agent: Agent,
    channel: Channel,
    token: Token,
    /// Where the time of the last request is kept.
    folder: PathBuf,
}

pub struct Download {
    pub bytes: Vec<u8>,
    /// Whether the site said how long its reply is. If not, nothing shows that it broke off.
    pub has_length: bool,
}

impl Site {
    pub fn new(folder: PathBuf) -> Result<Self> {
        let site = Self::if_logged_in(folder)?;
        site.with_context(|| format!("no session token is set.\n{}", token::HELP))
    }

    /// `None` if the user has no token.
    pub fn if_logged_in(folder: PathBuf) -> Result<Option<Self>> {
        let Some(token) = Token::find()? else { return Ok(None) };
        let channel = Channel::to(variable("AOC_BASE_URL").as_deref().unwrap_or(ADDRESS))?;
        Ok(Some(Self { agent: channel.agent(TIMEOUT)?, channel, token, folder }))
    }

    /// The user's input, byte for byte.
    pub fn input(&self, day: u8) -> Result<Download> {
        let request = self.agent.get(format!("{}/{YEAR}/day/{day}/input", self.channel.address));
        let request = request.header("Cookie", self.token.cookie());
        let download = self.send(|| request.call(), "it seems malformed")?;
        let text = aoc_input::decode(&download.bytes);
        if is_page(&text) || self.token.is_in(&text) {
            bail!(self.token.refused("the site sent a login or error page instead of the input"));
        }
        Ok(download)
    }

    pub fn submit(&self, day: u8, part: Part, answer: &Answer) -> Result<Reply> {
        let request = self.agent.post(format!("{}/{YEAR}/day/{day}/answer", self.channel.address));
        let request = request.header("Cookie", self.token.cookie());
        let form = [("level", (part as u8).to_string()), ("answer", answer.text())];
        let download = self.send(|| request.send_form(form), "it has expired")?;
        let page = aoc_input::decode(&download.bytes);
        match Reply::read(&page) {
            Some(reply) => Ok(reply),
            None if page.contains("[Log In]") => Err(self.token.refused("it has expired")),
            None => bail!("the site's reply holds no verdict; look at the puzzle's page"),
        }
    }

    /// A whole reply with status 200. `redirect` is what a redirect says about the token on this
    /// page. No message quotes a reply, which might hold the token.
    fn send(
        &self,
        request: impl FnOnce() -> Result<Response<Body>, ureq::Error>,
        redirect: &str,
    ) -> Result<Download> {
        files::create_folder(&self.folder)?;
        if !self.channel.is_loopback {
            thread::sleep(pause::book(&self.folder, SystemTime::now())?);
        }
        let response = ui::with_progress(true, "asking the site", request)
            .map_err(|error| anyhow!("no reply from the site: {error}"))?;
        let has = |header| response.headers().contains_key(header);
        let has_length = has("content-length") || has("transfer-encoding");
        match response.status().as_u16() {
            200 => files::read_bytes(response.into_body().into_reader())
                .map(|bytes| Download { bytes, has_length })
                .map_err(|error| anyhow!("the site's reply broke off: {error}")),
            400 => Err(self.token.refused("it is wrong or has expired (status 400)")),
            302 => Err(self.token.refused(&format!("{redirect} (status 302, a redirect)"))),
            500 => {
                Err(self.token.refused("it seems malformed, unless the site is down (status 500)"))
            }
            404 => bail!("the day is not unlocked yet, or does not exist (status 404)"),
            status => bail!("the site replied with status {status}; try again later"),
        }
    }
}

#[test]
fn gives_up_on_a_silent_site() -> Result<()> {
    let listener = std::net::TcpListener::bind("127.0.0.1:0")?;
    let folder = tempfile::tempdir()?;
    let channel = Channel::to(&format!("http://{}", listener.local_addr()?))?;
    let agent = channel.agent(Duration::from_millis(50))?;
    let token = Token::new("abc", "a test".to_owned())?;
    let error = Site { agent, channel, token, folder: folder.path().into() }.input(6).err();
    insta::assert_snapshot!(error.context("it did not give up")?, @"no reply from the site: timeout: global");
    Ok(())
}
