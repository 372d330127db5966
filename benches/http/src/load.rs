//! The requests that are measured.

use std::collections::HashSet;

use anyhow::{Result, bail};
use serde_json::{Value, json};

use crate::server::Server;

pub const NAMES: [&str; 7] =
    ["move8", "tour8", "rooks500", "tour316", "tour1000", "rooks100000", "rooks1000000"];

pub struct Load {
    pub route: String,
    pub body: String,
    /// The field of the reply that every server must agree on.
    pub answer: &'static str,
}

impl Load {
    /// The load of a name such as `tour8`. `boardcheck` supplies the tours.
    pub fn named(name: &str, boardcheck: &Server) -> Result<Self> {
        let (kind, digits) = name.split_at(name.find(|c: char| c.is_ascii_digit()).unwrap_or(0));
        let (route, body, answer) = match (kind, digits.parse()) {
            ("move", Ok(8)) => ("/move-legal", legal_move(), "legal"),
            ("tour", Ok(side)) => {
                let request = json!({ "rows": side, "format": "grid" }).to_string();
                let solution = boardcheck.ask("/knight-tour/solve", &request)?;
                ("/knight-tour", json!({ "grid": solution["grid"] }), "valid")
            }
            ("rooks", Ok(count)) => ("/peaceful-board", random_rooks(count), "minMoves"),
            _ => bail!("there is no load {name:?}; try one of {NAMES:?}"),
        };
        Ok(Self { route: route.into(), body: body.to_string(), answer })
    }

    /// A batch of `count` of this load's request.
    pub fn batch(&self, count: usize) -> Self {
        let body = format!("[{}]", vec![self.body.as_str(); count].join(","));
        Self { route: format!("{}/batch", self.route), body, ..*self }
    }
}

fn legal_move() -> Value {
    let rows = "...B.... ...W.... ...W.... ...W.... WBB.WWWB ...B.... ...B.... ...W....";
    let board = Vec::from_iter(rows.split(' ').map(|row| Vec::from_iter(row.chars())));
    json!({ "board": board, "rMove": 4, "cMove": 3, "color": "B" })
}

fn random_rooks(count: usize) -> Value {
    let (mut rng, mut taken) = (fastrand::Rng::with_seed(1), HashSet::new());
    let squares = std::iter::repeat_with(|| [rng.usize(..count), rng.usize(..count)]);
    json!({ "rooks": Vec::from_iter(squares.filter(|&square| taken.insert(square)).take(count)) })
}
