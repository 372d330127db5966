//! Measures boardcheck beside other servers, on the loads named or on all. With the argument
//! `memory`, it measures boardcheck's memory under abuse instead.
//!
//! The servers share one core and are loaded at the same moment, so a noisy machine slows them
//! alike. It needs Linux, two cores, curl and wrk, and sends nothing beyond loopback.

mod abuse;
mod answers;
mod baseline;
mod load;
mod server;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, thread};

use anyhow::{Result, anyhow, ensure};

use load::Load;
use server::Server;

/// boardcheck's allocator, so that a ratio compares the rest.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const ROUNDS: usize = 7;
const BATCH_ITEMS: usize = 1000;

fn main() -> Result<()> {
    let arguments = Vec::from_iter(env::args().skip(1));
    match Vec::from_iter(arguments.iter().map(String::as_str))[..] {
        ["memory"] => abuse::measure(&Server::on_all_cores(build()?, "--port=0")?),
        ["usual"] => Ok(baseline::serve_axum(baseline::usual())?),
        ["axum"] => Ok(baseline::serve_axum(baseline::bare())?),
        ["actix"] => Ok(baseline::serve_actix()?),
        [] => compare(&load::NAMES),
        ref names => compare(names),
    }
}

/// Builds boardcheck as `cargo run --release` does, and gives the binary's path.
fn build() -> Result<PathBuf> {
    let project = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let build = ["build", "--release", "--target-dir", "target"];
    ensure!(Command::new(env!("CARGO")).args(build).current_dir(&project).status()?.success());
    Ok(project.join("target/release/boardcheck"))
}

fn compare(names: &[&str]) -> Result<()> {
    let binary = build()?;
    let boardcheck = || Server::start(&binary, "--port=0");
    let baseline = |name| Server::start(env::current_exe()?, name);

    println!(
        "| Load | Body, bytes | Requests per CPU-second | ÷ usual | ÷ axum | ÷ actix-web | Peak, MiB | usual's |"
    );
    println!("| --- |{}", " ---: |".repeat(7));
    for name in names {
        let load = Load::named(name, &boardcheck()?)?;
        let servers = [boardcheck()?, baseline("usual")?, baseline("axum")?, baseline("actix")?];
        let answer = |server: &Server| Ok(server.ask(&load.route, &load.body)?[load.answer].take());
        let answers = servers.iter().map(answer).collect::<Result<Vec<_>>>()?;
        ensure!(answers.iter().all(|it| *it == answers[0]), "the answers differ: {answers:?}");
        let (peak, usual_peak) = (servers[0].peak_mib()?, servers[1].peak_mib()?);
        let [rate, usual, axum, actix] = race(servers.map(|server| (server, &load)))?;
        let bytes = load.body.len();
        println!(
            "| `{name}` | {bytes} | {rate:.0} | {usual:.2} | {axum:.2} | {actix:.2} | {peak:.0} | {usual_peak:.0} |"
        );
    }

    let single = Load::named("move8", &boardcheck()?)?;
    let figures = race([(boardcheck()?, &single.batch(BATCH_ITEMS)), (boardcheck()?, &single)])?;
    let [rate, gain] = figures.map(|figure| figure * BATCH_ITEMS as f64);
    println!(
        "\n`move8` in batches of {BATCH_ITEMS}: {rate:.0} verdicts per CPU-second, {gain:.1} times as many."
    );
    Ok(())
}

/// Loads all servers at once. Gives the first one's rate, and then its ratio to each of the others':
/// the median of some rounds.
fn race<const N: usize>(entrants: [(Server, &Load); N]) -> Result<[f64; N]> {
    let mut figures = [const { Vec::new() }; N];
    for _ in 0..ROUNDS {
        let rates = thread::scope(|scope| {
            let running =
                entrants.each_ref().map(|(server, load)| scope.spawn(|| server.rate(load)));
            let finish =
                running.into_iter().map(|it| it.join().map_err(|_| anyhow!("a load panicked"))?);
            finish.collect::<Result<Vec<_>>>()
        })?;
        figures[0].push(rates[0]);
        (1..N).for_each(|other| figures[other].push(rates[0] / rates[other]));
    }
    Ok(figures.map(|mut rounds| *rounds.select_nth_unstable_by(ROUNDS / 2, f64::total_cmp).1))
}
