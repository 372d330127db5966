//! The boards that a Reversi program prints are a game, and each must follow from the one before.

use boardcheck::notation::GameRecord;
use boardcheck::solver::Size;
use boardcheck::solver::reversi::{Board, Color, Game, Status};
use fastrand::Rng;
use serde_json::json;

use crate::client::post;
use crate::pasted::play;

type Rows = Vec<String>;

const OPENING: &str = "....\n.WB.\n.BW.\n....\n";
const AFTER_B1: &str = ".B..\n.BB.\n.BW.\n....\n";
const AFTER_A1: &str = "WB..\n.WB.\n.BW.\n....\n";
const AFTER_A2: &str = "WB..\nBBB.\n.BW.\n....\n";

/// Each board of a random game, and its moves.
fn random_game(side: u32, rng: &mut Rng) -> (Vec<Rows>, Vec<String>) {
    let size = Size::new(side, side).unwrap();
    let mut game = Game::new(Board::opening(size).unwrap(), Color::Black);
    let (mut boards, mut moves) = (vec![rows(game.board())], Vec::new());
    while let Status::Playing { turn, .. } = game.status() {
        let square = rng.choice(Vec::from_iter(game.board().moves(turn))).unwrap().square();
        game.play(square).unwrap();
        boards.push(rows(game.board()));
        moves.push(format!("{}{}", char::from(b'a' + square.col as u8), square.row + 1));
    }
    (boards, moves)
}

fn rows(board: &Board) -> Rows {
    let mark = |square| match board.disc(square) {
        Some(Color::Black) => 'X',
        Some(Color::White) => 'O',
        None => '.',
    };
    let marks = Vec::from_iter(board.size().squares().map(mark));
    marks.chunks(board.size().cols() as usize).map(String::from_iter).collect()
}

const STYLES: usize = 4;

fn drawn(rows: &Rows, style: usize) -> String {
    let side = rows.len();
    let parted = |row: &str, gap| Vec::from_iter(row.chars().map(String::from)).join(gap);
    let header = match style {
        0 => String::new(),
        1 => format!("  {}\n", parted(&"abcdefgh"[..side], " ")),
        2 => format!("    {}\n", parted(&"12345678"[..side], "   ")),
        _ => format!("   {}\n", parted(&"12345678"[..side], "  ")),
    };
    let line = |(at, row): (usize, &String)| match (style, row.replace('.', " ")) {
        (0, _) => format!("{row}\n"),
        (1, row) => format!("{} {}", at + 1, parted(&row, " ")).trim_end().to_owned() + "\n",
        (2, row) => format!("{} | {} |\n  +{}\n", at + 1, parted(&row, " | "), "---+".repeat(side)),
        (_, row) => format!("{} ({})\n", char::from(b'a' + at as u8), parted(&row, ")(")),
    };
    header + &String::from_iter(rows.iter().enumerate().map(line))
}

fn log(boards: &[Rows], style: usize) -> String {
    let boards = Vec::from_iter(boards.iter().map(|rows| drawn(rows, style)));
    let between = "\nValid moves: a1 b2\nYour move: h8\nX: 12, O: 7\n\n";
    format!("Type a move such as d3.\n\n{}\nGame over\n", boards.join(between))
}

#[test]
fn a_log_gives_its_game_in_every_style() {
    let mut rng = Rng::with_seed(1);
    for (side, style) in [4, 6, 8].into_iter().flat_map(|it| (0..STYLES).map(move |n| (it, n))) {
        let (mut boards, moves) = random_game(side, &mut rng);
        boards.insert(2, boards[2].clone());
        play(json!({"text": log(&boards, style), "history": true}))
            .has(json!({"legal": true, "over": true, "transcript": moves.concat()}));
    }
}

#[test]
fn a_log_with_any_square_spoilt_is_never_legal() {
    let mut rng = Rng::with_seed(2);
    let mut faults = 0;
    for _ in 0..400 {
        let side = rng.choice([4, 6, 8]).unwrap();
        let (mut boards, _) = random_game(side, &mut rng);
        let at = rng.usize(1..boards.len());
        let right = boards[at].clone();
        let (row, col) = (rng.usize(..side as usize), rng.usize(..side as usize));
        let others =
            Vec::from_iter(["X", "O", "."].into_iter().filter(|&it| it != &right[row][col..=col]));
        boards[at][row].replace_range(col..=col, rng.choice(others).unwrap());
        let text = log(&boards, rng.usize(..STYLES));
        let reply = play(json!({"text": text}));
        if reply.status == 200 {
            assert_eq!(reply.json()["legal"], false, "board {at} at {row}, {col} of\n{text}");
            faults += 1;
        } else {
            reply.is_problem(422, "invalid_request");
        }
    }
    assert!(faults > 250, "only {faults} got a verdict");
}

#[test]
fn a_wrong_board_says_which_discs_are_wrong() {
    let text = [OPENING, AFTER_B1, "WB..\n.BW.\n.BW.\n....\n"].join("\n");
    let message = "Move 2 (the board on line 11): After white plays a1, b2 should be white. \
        Not flipped: b2. Wrongly flipped: c2.";
    let reply = play(json!({"text": text, "picture": "text"}));
    reply.has(json!({"legal": false, "moveCount": 1, "board": [".B..", ".BB.", ".BW.", "...."],
        "fault": {"code": "wrong_board", "step": 1, "square": [1, 1], "message": message}}));
    assert!(reply.json()["picture"].as_str().unwrap().contains("; Shown wrongly: b2, c2."));
    assert_eq!(text.parse::<GameRecord>().unwrap().replay().unwrap_err().step, 1);

    let solved = crate::client::ask("/reversi-game/solve", json!({"text": text}));
    solved.has(json!({"fault": {"code": "wrong_board"}}));
}

#[test]
fn an_illegal_new_disc_gets_the_usual_fault() {
    for (board, code) in [
        ("WB..\n.BB.\n.BW.\n....\n", "wrong_board"),
        (".B..\n.BB.\n.BW.\n...W\n", "no_good_line"),
        (".B..\n.BB.\n.BBB\n....\n", "wrong_turn"),
    ] {
        play(json!({"text": ([OPENING, AFTER_B1, board].join("\n"))}))
            .has(json!({"legal": false, "fault": {"code": code, "step": 1}}));
    }
}

#[test]
fn boards_may_be_two_moves_apart_or_have_their_moves_written() {
    for text in [
        format!("{OPENING}\n{AFTER_A1}\n{AFTER_A2}"),
        format!("{OPENING}\nb1 a1 a2\n\n{AFTER_A2}"),
        format!("b1 a1 a2\n\n{AFTER_A2}"),
        format!("{OPENING}\n{AFTER_B1}\nMoves: a1 a2"),
    ] {
        play(json!({"text": text, "history": true}))
            .has(json!({"legal": true, "transcript": "b1a1a2"}));
    }
    play(json!({"text": "b1 a1 a2\n\nWB..\nBWB.\n.BW.\n....\n"}))
        .has(json!({"fault": {"code": "wrong_board", "step": 2, "square": [1, 1]}}));
}

#[test]
fn hints_are_empty_squares_with_a_legend() {
    for hint in ["*", "?"] {
        let text = format!(". * . .\n* O X .\n. X O *\n. . * .\n\n{}", "*X*.\n.XX.\n*XO.\n....");
        let legend = json!({"B": "X", "W": "O", "empty": [".", hint]});
        play(json!({"text": text.replace('*', hint), "legend": legend}))
            .has(json!({"legal": true, "moveCount": 1}));
    }
}

#[test]
fn a_banner_is_prose_but_a_board_that_cannot_be_read_is_not() {
    let (boards, moves) = random_game(8, &mut Rng::with_seed(3));
    let banner = "*****************\n*   O T H E L L O   *\n*****************\n\n";
    play(json!({"text": banner.to_owned() + &log(&boards, 1)}))
        .has(json!({"legal": true, "moveCount": moves.len()}));
    let mut ragged = boards;
    ragged[9][4].pop();
    play(json!({"text": log(&ragged, 0)})).is_invalid("/text").says("7 cells");
}

#[test]
fn boards_that_make_no_game_are_refused_by_their_cause() {
    for (boards, cause) in [
        ([OPENING, AFTER_A2], "3 new discs since line 1"),
        ([AFTER_B1, OPENING], "fewer discs"),
        ([OPENING, "....\n.BB.\n.BW.\n....\n"], "no new disc"),
        (["c1 b1", "....\n.WB.\n.BW.\n.BW.\n"], "usual opening"),
    ] {
        play(json!({"text": boards.join("\n\n")})).is_invalid("/text").says(cause);
    }
    let text = format!("{OPENING}\n..W.\n.WW.\n.BW.\n....\n");
    play(json!({"text": text})).is_invalid("/turn").says("White places the first disc");
    play(json!({"text": text, "turn": "W"})).has(json!({"legal": true, "moveCount": 1}));
}

#[test]
fn a_file_has_an_item_for_each_game_of_a_log() {
    let mut rng = Rng::with_seed(4);
    let games = [8, 6, 8].map(|side| random_game(side, &mut rng));
    let logs = games.each_ref().map(|(boards, _)| log(boards, 2));
    let results = post("/reversi-game/file?history=true", logs.concat()).verdict();
    assert_eq!(results.as_array().unwrap().len(), 3);
    assert_eq!(results[1]["line"], logs[0].lines().count() + 3);
    for (at, (_, moves)) in games.iter().enumerate() {
        assert_eq!(results[at]["transcript"], moves.concat());
    }

    let unknown = log(&games[0].0, 0).replace('X', "#");
    let results = post("/reversi-game/file", unknown).verdict();
    assert_eq!(results.as_array().unwrap().len(), 1);
    assert_eq!(results[0]["error"]["advice"]["field"], "legend");
}

#[test]
fn spaces_keep_their_columns_after_a_blank_line_or_a_prompt_with_no_line_end() {
    let (boards, moves) = random_game(6, &mut Rng::with_seed(1));
    for between in ["", "\n", "Your move: "] {
        let text = Vec::from_iter(boards.iter().map(|rows| drawn(rows, 1))).join(between);
        play(json!({"text": text})).has(json!({"legal": true, "moveCount": moves.len()}));
    }
}

#[test]
fn a_first_board_that_is_not_read_is_not_skipped() {
    let (boards, _) = random_game(6, &mut Rng::with_seed(1));
    let labels_below = |rows| {
        let diagram = drawn(rows, 1);
        let (labels, rows) = diagram.split_once('\n').unwrap();
        format!("{rows}{labels}\nNext\n")
    };
    let text = String::from_iter(boards.iter().map(labels_below));
    play(json!({"text": text})).is_invalid("/text").says("space");
}

#[test]
fn the_moves_that_made_the_last_board_are_not_played_again() {
    for boards in [format!("{OPENING}\n{AFTER_B1}\n{AFTER_A1}"), AFTER_A1.into()] {
        let text = format!("{boards}Moves: b1 a1");
        play(json!({"text": text})).is_invalid("/text").says("its history");
    }
}
