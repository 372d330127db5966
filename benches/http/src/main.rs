//! Measures boardcheck beside bare axum and actix-web servers, on the loads named or on all.
//!
//! The servers share one core and are loaded at the same moment, so a noisy machine slows them
//! alike. It needs Linux, two cores, curl and wrk.

mod baseline;
mod load;
mod server;

use std::path::Path;
use std::process::Command;
use std::{env, thread};

use anyhow::{Result, anyhow, ensure};

use load::Load;
use server::Server;

const ROUNDS: usize = 7;
const BATCH_ITEMS: usize = 1000;

fn main() -> Result<()> {
    let arguments = Vec::from_iter(env::args().skip(1));
    match Vec::from_iter(arguments.iter().map(String::as_str))[..] {
        ["axum"] => Ok(baseline::serve_axum()?),
        ["actix"] => Ok(baseline::serve_actix()?),
        [] => compare(&load::NAMES),
        ref names => compare(names),
    }
}

fn compare(names: &[&str]) -> Result<()> {
    let project = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let build = ["build", "--release", "--target-dir", "target"];
    ensure!(Command::new(env!("CARGO")).args(build).current_dir(&project).status()?.success());
    let boardcheck = || Server::start(project.join("target/release/boardcheck"), "--port=0");

    let baseline = |name| Server::start(env::current_exe()?, name);

    println!(
        "| Load | Body, bytes | Requests per CPU-second | ÷ axum | ÷ actix-web | Peak, MiB | axum's |"
    );
    println!("| --- |{}", " ---: |".repeat(6));
    for name in names {
        let load = Load::named(name, &boardcheck()?)?;
        let servers = [boardcheck()?, baseline("axum")?, baseline("actix")?];
        let answer = |server: &Server| Ok(server.ask(&load.route, &load.body)?[load.answer].take());
        let answers = servers.iter().map(answer).collect::<Result<Vec<_>>>()?;
        ensure!(answers.iter().all(|it| *it == answers[0]), "the answers differ: {answers:?}");
        let (peak, axum_peak) = (servers[0].peak_mib()?, servers[1].peak_mib()?);
        let [rate, axum, actix] = race(servers.map(|server| (server, &load)))?;
        let bytes = load.body.len();
        println!(
            "| `{name}` | {bytes} | {rate:.0} | {axum:.2} | {actix:.2} | {peak:.0} | {axum_peak:.0} |"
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
