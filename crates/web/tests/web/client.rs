use std::io::{Read, Write};
use std::net::TcpStream;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};

use renard_web::{Options, Server};
use serde_json::{Value, json};

/// A server on a free port of loopback, which stops when this is dropped.
pub(crate) struct Client {
    pub(crate) host: String,
    stop: Arc<AtomicBool>,
    server: Option<JoinHandle<()>>,
}

impl Client {
    pub(crate) fn of(options: Options) -> Self {
        let (server, stop) = (Server::bind(&options.port(0)).unwrap(), Arc::new(AtomicBool::new(false)));
        let (host, stopped) = (server.url().replace("http://", "").replace('/', ""), stop.clone());
        let server = thread::spawn(move || server.run_until(|| stopped.load(Ordering::Relaxed)).unwrap());
        Self { host, stop, server: Some(server) }
    }

    pub(crate) fn send(&self, request: impl AsRef<[u8]>) -> TcpStream {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        stream.write_all(request.as_ref()).unwrap();
        stream
    }

    pub(crate) fn get(&self, path: &str, headers: &str) -> (u16, String) {
        receive(self.send(format!("GET {path} HTTP/1.1\r\n{headers}\r\nConnection: close\r\n\r\n")))
    }

    pub(crate) fn post(&self, path: &str, body: &[u8]) -> TcpStream {
        let (host, length) = (&self.host, body.len());
        let head = format!(
            "POST /api/{path} HTTP/1.1\r\nHost: {host}\r\nOrigin: http://{host}\r\nContent-Type: application/json\r\n\
             Content-Length: {length}\r\nConnection: close\r\n\r\n"
        );
        self.send([head.as_bytes(), body].concat())
    }

    pub(crate) fn answer(&self, path: &str, body: &Value) -> (u16, Value) {
        let (status, text) = receive(self.post(path, body.to_string().as_bytes()));
        (status, serde_json::from_str(text.split_once("\r\n\r\n").unwrap().1).unwrap())
    }

    pub(crate) fn ask(&self, path: &str, body: Value) -> Value {
        let (status, answer) = self.answer(path, &body);
        assert_eq!(status, 200, "{path} {body}: {answer}");
        answer
    }

    /// The status and the message of a request that must be refused.
    pub(crate) fn refusal(&self, path: &str, body: Value) -> String {
        let (status, answer) = self.answer(path, &body);
        format!("{status} {}", answer["error"].as_str().unwrap_or_else(|| panic!("{path} {body} was granted")))
    }

    pub(crate) fn play(&self, game: &Value, text: &str) -> Value {
        self.ask("game/move", with_move(game, text))
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
        _ = self.server.take().map(JoinHandle::join);
    }
}

/// The status, and the whole response.
pub(crate) fn receive(mut stream: TcpStream) -> (u16, String) {
    let mut text = String::new();
    stream.read_to_string(&mut text).unwrap();
    (text[9..12].parse().unwrap(), text)
}

pub(crate) fn at(game: &Value) -> Value {
    json!({ "id": game["id"], "version": game["version"] })
}

pub(crate) fn with_move(game: &Value, text: &str) -> Value {
    let mut request = at(game);
    request["move"] = text.into();
    request
}
