use std::io::Read;
use std::path::Path;
use std::sync::mpsc;
use std::thread;

use renard_store::Hash;
use renard_web::{Options, Server};
use serde_json::json;
use tempfile::tempdir;

use crate::client::{Client, at, receive, with_move};

#[test]
fn foreign_hosts_and_origins_are_refused() {
    let data = tempdir().unwrap();
    let client = Client::of(Options::new(data.path()).host_name("den.test"));
    let own = format!("Host: {}", client.host);
    for headers in [&own, "Host: LOCALHOST:9", "Host: [::1]:80", "Host: den.test\r\nOrigin: http://den.test"] {
        assert_eq!(client.get("/", headers).0, 200, "{headers}");
    }
    let hosts = ["other.test", "localhost.other.test", "127.0.0.1.other.test", "other.test@localhost", "192.0.2.1", ""];
    let origins = ["http://other.test", "null", "http://127.0.0.1:1"];
    let foreign = [
        hosts.map(|host| format!("Host: {host}")).to_vec(),
        origins.map(|origin| format!("{own}\r\nOrigin: {origin}")).to_vec(),
    ];
    for headers in foreign.concat().into_iter().chain(["Accept: */*".into(), format!("{own}\r\nHost: other.test")]) {
        assert_eq!(client.get("/", &headers).0, 403, "{headers}");
    }
}

fn files_under(directory: &Path, prefix: &str) -> Vec<String> {
    let entries = directory.read_dir().unwrap().map(|entry| entry.unwrap());
    let files = entries.flat_map(|entry| {
        let name = format!("{prefix}/{}", entry.file_name().to_string_lossy());
        if entry.path().is_dir() { files_under(&entry.path(), &name) } else { vec![name] }
    });
    files.collect()
}

#[test]
fn the_page_is_served_whole_and_no_other_file_is() {
    let data = tempdir().unwrap();
    let (client, secret) = (Client::of(Options::new(data.path())), data.path().join("player.toml"));
    std::fs::write(&secret, "depth = 1").unwrap();
    // The types are for the checker alone.
    for file in files_under(Path::new("page"), "").into_iter().filter(|file| file != "/types.js") {
        let (status, response) = client.get(&file, "Host: localhost");
        assert!(status == 200 && response.contains("content-security-policy: default-src 'none'"), "{file}");
    }
    let secret = secret.to_str().unwrap();
    for path in ["/../Cargo.toml", "/%2e%2e/Cargo.toml", "/fox/../main.js", "/player.toml", "/api/"] {
        assert_eq!(client.get(path, "Host: localhost").0, 404, "{path}");
    }
    assert!(client.refusal("game/new", json!({ "game": "fox", "opponent": secret })).starts_with("400 no opponent"));
    assert!(client.refusal("peg/show", json!({ "board": secret })).starts_with("400 no board"));
    assert!(client.refusal("runs/game", json!({ "run": secret, "number": 1 })).starts_with("404 there is no run"));
    assert!(client.refusal("game/show", json!({ "id": "../../player" })).starts_with("404 there is no such game"));
}

#[test]
fn large_and_malformed_requests_get_clear_errors() {
    let data = tempdir().unwrap();
    let client = Client::of(Options::new(data.path()));
    let head = "POST /api/game/new HTTP/1.1\r\nHost: localhost\r\nConnection: close";
    let json = "Content-Type: application/json";
    let chunked = format!("{head}\r\n{json}\r\nTransfer-Encoding: chunked\r\n\r\n4001\r\n{}", " ".repeat(0x4001));
    for (request, status, words) in [
        (format!("{head}\r\n{json}\r\nContent-Length: 1000000000\r\n\r\n"), 413, "at most 16 KiB"),
        (chunked, 413, "at most 16 KiB"),
        (format!("{head}\r\nContent-Type: text/plain\r\n\r\n"), 415, "application/json"),
        (format!("{head}\r\n{json}\r\nContent-Length: 1\r\n\r\n{{"), 400, "malformed request"),
        (format!("{}\r\n\r\n", head.replace("POST", "GET")), 405, "takes POST"),
    ] {
        let (found, response) = receive(client.send(request));
        assert!(found == status && response.contains(words), "{response}");
    }
    assert!(client.refusal("game/new", json!({ "game": "chess" })).starts_with("400 there is no game `chess`"));
    assert!(client.refusal("game/new", json!({ "game": "fox", "level": 1 })).contains("unknown field `level`"));
}

#[test]
fn a_refused_position_comes_with_its_fault_as_data() {
    let data = tempdir().unwrap();
    let client = Client::of(Options::new(data.path()));
    let fox = client.answer("game/new", &json!({ "game": "fox", "position": "3/3/7/3F3/HHHHHH/HHH/HHH h" })).1;
    let fault = json!({ "kind": "rowLength", "row": 3, "expected": 7 });
    let error = "rank 3 has 7 points, which `HHHHHH` does not match";
    assert_eq!(fox, json!({ "code": "badPosition", "fault": fault, "error": error }));
    let peg = client.answer("peg/show", &json!({ "board": "triangle5", "start": "./oo/ooo" })).1;
    assert_eq!(peg["fault"], json!({ "kind": "rowCount", "found": 3, "expected": 5 }));
}

#[test]
fn headers_past_32_kib_are_refused() {
    let data = tempdir().unwrap();
    let client = Client::of(Options::new(data.path()));
    for (bytes, status) in [(32_000, "200"), (33_000, "431"), (40_000, "431")] {
        let mut stream = client.send(format!("GET / HTTP/1.1\r\nHost: localhost\r\nX: {}\r\n\r\n", "x".repeat(bytes)));
        // The rest may be lost, since the server closes the connection without reading it all.
        let mut first_line = [0; 12];
        stream.read_exact(&mut first_line).unwrap();
        assert_eq!(String::from_utf8_lossy(&first_line), format!("HTTP/1.1 {status}"), "{bytes} bytes");
    }
}

#[test]
fn a_move_chosen_in_another_position_is_refused_even_at_the_same_ply() {
    let data = tempdir().unwrap();
    let client = Client::of(Options::new(data.path()));
    let seen = client.play(&client.ask("game/new", json!({ "game": "fox" })), "a3-a4");
    client.play(&client.ask("game/undo", at(&seen)), "g3-g4");
    assert!(client.refusal("game/move", with_move(&seen, "d4-d5")).starts_with("409 the game has moved on"));
}

#[test]
fn illegal_and_untimely_moves_are_refused_and_change_nothing() {
    let data = tempdir().unwrap();
    let client = Client::of(Options::new(data.path()));
    let game = client.ask("game/new", json!({ "game": "fox", "opponent": "beginner" }));
    assert_eq!(client.refusal("game/move", with_move(&game, "d3-d4")), "400 `d3-d4` is not a legal move: d4 is taken");
    assert_eq!(client.refusal("game/reply", at(&game)), "409 it is not the opponent's turn");
    let after = client.play(&game, "a3-a4");
    assert!(client.refusal("game/move", with_move(&game, "a3-a4")).starts_with("409 the game has moved on"));
    assert_eq!(client.refusal("game/move", with_move(&after, "d4-d5")), "409 it is the opponent's turn");
    assert_eq!(client.ask("game/show", json!({ "id": game["id"] })), after);
}

#[test]
fn mutated_requests_never_break_the_server() {
    let data = tempdir().unwrap();
    let client = Client::of(Options::new(data.path()));
    let ants = client.ask("game/new", json!({ "game": "ants" }));
    let samples = [
        (
            "game/new",
            json!({ "game": "fox", "opponent": "expert", "person": 1, "position": "3/3/7/3F3/HHHHHHH/HHH/HHH h 7" }),
        ),
        (
            "game/new",
            json!({ "game": "ants", "variants": ["product"], "position": "000000@0,0/111111@1,1 110000 111010 l" }),
        ),
        ("game/move", with_move(&ants, "000110@-1,2")),
        (
            "peg/show",
            json!({ "board": "triangle5", "start": "./oo/ooo/oooo/ooooo", "target": "a1", "jumps": ["a3-a5"] }),
        ),
        ("runs/games", json!({ "run": "0123", "number": u64::MAX })),
    ];
    for round in 0..400 {
        let (path, sample) = &samples[round % samples.len()];
        let (mut body, draw) =
            (sample.to_string().into_bytes(), Hash::of("fuzz").and_number(round as u64).number() as u32);
        let (place, alphabet) = (draw as usize % body.len(), b"0179-/,@ .oxHFf\"\\\xff");
        body.splice(place..place + (draw >> 30) as usize % 2, [alphabet[(draw >> 16) as usize % alphabet.len()]]);
        let (status, response) = receive(client.post(path, &body));
        assert!(status < 500, "{}: {response}", String::from_utf8_lossy(&body));
    }
}

#[test]
fn searches_past_the_bound_are_refused_and_abandoned_ones_end() {
    let data = tempdir().unwrap();
    let client = Client::of(Options::new(data.path()).searches(1).player("nodes=1000000000000"));
    let game = client.ask("game/new", json!({ "game": "fox", "opponent": "given:0", "person": 1 }));
    // One runs and eight wait, so the first answer of ten is a refusal.
    let streams: Vec<_> = (0..10).map(|_| client.post("game/reply", at(&game).to_string().as_bytes())).collect();
    let (sender, answers) = mpsc::channel();
    for stream in &streams {
        let (mut stream, sender) = (stream.try_clone().unwrap(), sender.clone());
        thread::spawn(move || sender.send(std::io::read_to_string(&mut stream).unwrap_or_default()));
    }
    assert!(answers.recv().unwrap().starts_with("HTTP/1.1 429"));
    assert_eq!(client.ask("game/show", json!({ "id": game["id"] })), game);

    streams.iter().for_each(|stream| _ = stream.shutdown(std::net::Shutdown::Both));
    let quick = client.ask("game/new", json!({ "game": "fox", "opponent": "beginner", "person": 1 }));
    while receive(client.post("game/reply", at(&quick).to_string().as_bytes())).0 == 429 {}
    assert_eq!(client.ask("game/show", json!({ "id": quick["id"] }))["turn"], 1);
    assert_eq!(client.ask("game/show", json!({ "id": game["id"] })), game, "an abandoned search made a move");
}

#[test]
fn a_bad_player_file_is_refused_for_its_own_fault() {
    let data = tempdir().unwrap();
    let file = data.path().join("mine.toml");
    std::fs::write(&file, "game = 'ants'\nnodez = 5").unwrap();
    let error = Server::bind(&Options::new(data.path()).port(0).player(file.to_str().unwrap())).err().unwrap();
    assert!(error.to_string().contains("mine.toml, line 2\n  did you mean `nodes`?"), "{error}");
}
