//! A stand-in for the site on loopback. It sends replies as raw bytes, so that they can be broken.

use std::collections::VecDeque;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;

pub struct Server {
    pub address: String,
    state: Arc<Mutex<State>>,
}

#[derive(Default)]
struct State {
    replies: VecDeque<String>,
    requests: Vec<String>,
    /// Connections that were left without a reply.
    waiting: Vec<TcpStream>,
}

impl Server {
    pub fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let server = Self {
            address: format!("http://{}", listener.local_addr().unwrap()),
            state: Arc::default(),
        };
        let state = Arc::clone(&server.state);
        thread::spawn(move || {
            for mut stream in listener.incoming().flatten() {
                let request = read_request(&stream);
                let mut state = state.lock().unwrap();
                state.requests.push(request);
                match state.replies.pop_front() {
                    Some(reply) => drop(stream.write_all(reply.as_bytes())),
                    None => state.waiting.push(stream),
                }
            }
        });
        server
    }

    /// Queues a reply. Each invites a redirect, which must not be followed.
    pub fn reply(&self, status: u16, body: &str) {
        let headers =
            format!("Location: /elsewhere\r\nConnection: close\r\nContent-Length: {}", body.len());
        self.reply_raw(format!("HTTP/1.1 {status} Status\r\n{headers}\r\n\r\n{body}"));
    }

    pub fn reply_raw(&self, reply: String) {
        self.state.lock().unwrap().replies.push_back(reply);
    }

    /// The requests since the last call.
    pub fn requests(&self) -> Vec<String> {
        std::mem::take(&mut self.state.lock().unwrap().requests)
    }
}

fn read_request(stream: &TcpStream) -> String {
    let mut reader = BufReader::new(stream);
    let mut request = String::new();
    while !request.ends_with("\r\n\r\n") && reader.read_line(&mut request).unwrap() > 0 {}
    let length =
        request.lines().find_map(|line| line.strip_prefix("content-length: ")?.parse().ok());
    reader.take(length.unwrap_or(0)).read_to_string(&mut request).unwrap();
    request
}
