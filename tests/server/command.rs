use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;

use crate::harness::{BINARY, Server, command};

/// Whether the command succeeds, and what it prints.
fn run(arguments: &str) -> (bool, String) {
    let output = command(BINARY).args(arguments.split_whitespace()).output().unwrap();
    (output.status.success(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[test]
fn it_tells_its_version() {
    assert_eq!(run("--version"), (true, format!("boardcheck {}\n", env!("CARGO_PKG_VERSION"))));
}

#[test]
fn the_manual_has_every_flag_and_variable_of_the_help() {
    let (manual, (_, help)) =
        (std::fs::read_to_string("docs/deployment.md").unwrap(), run("--help"));
    let names = help
        .split([' ', '=', '\n'])
        .filter(|word| word.starts_with("--") || word.contains("CHECK_"));
    let names = Vec::from_iter(names.filter(|name| !["--help", "--version"].contains(name)));
    assert!(
        names.len() > 20 && names.iter().all(|name| manual.contains(&format!("`{name}`"))),
        "{names:?}"
    );
}

#[test]
fn a_port_in_use_gets_one_line() {
    let server = Server::start("");
    let (succeeds, text) = run(&format!("--port {}", server.port));
    assert!(!succeeds && text.lines().count() == 1, "{text}");
    assert!(text.contains(&format!("cannot listen on 127.0.0.1:{}", server.port)), "{text}");
}

#[test]
fn a_bad_setting_names_its_cause() {
    for (flags, cause) in [
        ("--cors-origin game.example", "not an origin"),
        ("--idle-timeout 0", "more than 0"),
        ("--body-timeout 30s", "a number of seconds"),
        ("--port 0 --body-limit 200", "cannot hold one body"),
    ] {
        let (succeeds, text) = run(flags);
        assert!(!succeeds && text.contains(cause), "{text}");
    }
}

#[test]
fn an_empty_variable_is_unset() {
    let names = ["HOST", "CORS_ORIGIN", "ACCESS_LOG", "BODY_LIMIT", "LOG_FORMAT"];
    let server =
        Server::spawn(command(BINARY).envs(names.map(|it| (format!("BOARDCHECK_{it}"), ""))));
    assert_eq!(server.get("/healthz").header("access-control-allow-origin"), Some("*"));
}

#[test]
fn only_listed_origins_may_read_replies() {
    for (setting, allowed) in
        [("https://a.example, https://B.example:443/", [true, false]), ("none", [false; 2])]
    {
        let server = Server::spawn(command(BINARY).env("BOARDCHECK_CORS_ORIGIN", setting));
        for (origin, is_allowed) in
            ["https://b.example", "https://c.example"].into_iter().zip(allowed)
        {
            let reply = server.connect().get("/healthz", &format!("Origin: {origin}\r\n")).reply();
            assert_eq!(reply.header("access-control-allow-origin"), is_allowed.then_some(origin));
            assert_eq!(reply.header("vary"), allowed[0].then_some("origin"));
        }
    }
}

#[test]
fn the_health_check_passes_only_for_a_healthy_server() {
    let server = Server::start("");
    assert_eq!(run(&format!("healthcheck --port {}", server.port)), (true, String::new()));

    let sick = TcpListener::bind("127.0.0.1:0").unwrap();
    let check = format!("healthcheck --port {}", sick.local_addr().unwrap().port());
    std::thread::spawn(move || {
        let (mut stream, _) = sick.accept().unwrap();
        BufReader::new(&stream).read_line(&mut String::new()).unwrap();
        stream.write_all(b"HTTP/1.1 500 Internal Server Error\r\n\r\n").unwrap();
    });
    let (succeeds, text) = run(&check);
    assert!(!succeeds && text.contains("500"), "{text}");
}
