use std::io::{BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::process::Child;

use serde_json::{Value, json};

use crate::desk::Desk;

/// A `renard play` that ends with the test.
struct Playing {
    child: Child,
    host: String,
}

impl Playing {
    fn start(desk: &Desk, flags: &[&str]) -> Self {
        let child = desk.command(&[&["play", "--port", "0", "--json"], flags].concat()).spawn().unwrap();
        let (mut playing, mut line) = (Self { child, host: String::new() }, String::new());
        BufReader::new(playing.child.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        let printed: Value = serde_json::from_str(&line).unwrap();
        playing.host = printed["url"].as_str().unwrap().replace("http://", "").replace('/', "");
        playing
    }

    fn ask(&self, path: &str, body: Value) -> Value {
        let (mut stream, body) = (TcpStream::connect(&self.host).unwrap(), body.to_string());
        let head = format!("Host: {}\r\nContent-Type: application/json\r\nConnection: close", self.host);
        write!(stream, "POST /api/{path} HTTP/1.1\r\n{head}\r\nContent-Length: {}\r\n\r\n{body}", body.len()).unwrap();
        let response = std::io::read_to_string(stream).unwrap();
        assert!(response.starts_with("HTTP/1.1 200"), "{response}");
        serde_json::from_str(response.split_once("\r\n\r\n").unwrap().1).unwrap()
    }
}

impl Drop for Playing {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

#[test]
fn a_game_against_a_player_file_becomes_a_run_that_other_commands_take() {
    let desk = Desk::new();
    desk.write("mine.toml", "name = 'Mine'\ngame = 'fox'\ndepth = 2");
    let playing = Playing::start(&desk, &["--player", "mine.toml", "--name", "Alix"]);
    assert!(playing.host.starts_with("127.0.0.1:"));
    let game = playing.ask("game/new", json!({ "game": "fox", "opponent": "given:0" }));
    let game = playing.ask("game/move", json!({ "id": game["id"], "version": game["version"], "move": "a3-a4" }));
    let end = playing.ask("game/resign", json!({ "id": game["id"], "version": game["version"] }));

    let run = end["storedIn"].as_str().unwrap();
    assert_eq!(desk.object(&["runs"])["complete"], true);
    assert_eq!(desk.object(&["verify", run])["ok"], true);
    let game = desk.object(&["export", run, "--format", "json"]);
    assert_eq!([&game["hens"], &game["fox"], &game["result"]], ["Alix", "Mine", "fox"]);
    let page = std::fs::read_to_string(desk.path(desk.object(&["report", run])["report"].as_str().unwrap())).unwrap();
    assert!(page.contains("Against Mine, Alix scored 0%"));
}

#[test]
fn a_missing_file_or_a_taken_port_ends_play_with_an_error() {
    let desk = Desk::new();
    assert!(desk.refusal(&["play", "--port", "0", "--player", "gone.toml"]).contains("gone.toml"));
    assert!(desk.refusal(&["play", "--port", "0", "--board", "gone.txt"]).contains("gone.txt"));
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let output = desk.output(&["play", "--port", &taken.local_addr().unwrap().port().to_string()]);
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("choose another port"));
}
