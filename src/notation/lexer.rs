//! Text to tokens.
//!
//! ```text
//! number = 4 | 04 | -1 | 4. | 4.0 | 4.0e+00 | np.int64(4) | Some(4)
//! pair   = 2,1 | (2 . 1) | row 2, col 1 | x=2,y=1 | "col": 1, "row": 2
//! names  = a8 | Na8 | a8b6c4
//! empty  = | | or ' '
//! ```
//!
//! It forgives quotes, bars, commas, backticks, and a log's date and time.

use logos::Logos;

use super::alphabet::Alphabet;
use super::cell::Cell;
use super::limits::{MAX_KEPT, MAX_SIDE};
use super::square::Name;
use super::text::{is_any, split_digits, whole_number};
use super::token::{Item, Spelling, Style, Token};
use crate::solver::reversi::Color;

/// What a piece of text looks like, whatever the puzzle.
#[derive(Logos, Clone, Copy, PartialEq)]
#[logos(skip r"[\x00-\x09\x0b\x0c\x0e-\x20`]+")]
#[logos(subpattern int = r"-?[0-9]+")]
#[logos(subpattern is = r#"[ =:"']+"#)]
#[logos(subpattern and = r#"[ "']*(,[ \t\r\n"']*)?"#)]
#[logos(subpattern letter = r"[0-9A-Za-z_\u{c0}-\u{1fff}\u{3040}-\u{d7ff}]")]
pub(super) enum Lexeme {
    #[regex(r"\r\n?|\n")]
    LineEnd,
    #[regex(r"(?i-u:row|[rxyi])(?&is)(?&int)(?&and)(?i-u:column|col|[cxyj])(?&is)(?&int)")]
    #[regex(r"(?i-u:column|col)(?&is)(?&int)(?&and)(?i-u:row)(?&is)(?&int)")]
    #[regex(r"\((?&int) \. (?&int)\)")]
    Pair,
    #[regex(r"(?&int)(\.[0-9]*)?([eE]\+[0-9]+)?", priority = 8)]
    #[regex(r"(np\.[a-z]+[0-9]+|Some)\((?&int)\)")]
    Number,
    #[regex(r"[NRK]?([A-Za-z][0-9]+)+", priority = 7)]
    Names,
    #[regex(r"([A-Ha-h][1-8]){2}(?&letter)+", priority = 6)]
    MistypedNames,
    /// A Reversi move's score, as in `F5:+2`.
    #[regex(r"([A-Za-z][0-9]+|PA|pa):[+-][0-9.]+")]
    Evaluation,
    #[regex(r"(?&letter)+(\.[0-9]+)*|[Pp]layer [12]|<-+|<=|←", priority = 5)]
    Word,
    #[regex(r"[(\[{]")]
    Open,
    #[regex(r"[)\]}]")]
    Close,
    #[regex(r"[,;]")]
    Comma,
    #[regex(r#"["'|│┃║]"#)]
    Separator,
    #[regex(r"<?-+>|=>|→|-")]
    Arrow,
    #[regex(r"\.\.\.|…")]
    Ellipsis,
    #[regex(r"[0-9]{4}[-/][0-9]{2}[-/][0-9]{2}T?|---+|<U[0-9]+", priority = 9)]
    #[regex(r"[0-9]{1,2}:[0-9]{2}:[0-9]{2}([.,][0-9]+)?(Z| ?\+[0-9]{2}:?[0-9]{2})?")]
    Symbol,
    /// Several marks with no gaps. Only the alphabet can tell.
    Packed,
}

pub(super) fn is_bar(c: char) -> bool {
    matches!(c, '|' | '│' | '┃' | '║')
}

fn ends_word(c: char) -> bool {
    matches!(c, '\0'..='"' | '\''..=')' | ',' | '/' | ':' | ';' | '=' | '?' | '[' | ']' | '`')
        || matches!(c, '{'..='}' | '’' | '\u{2500}'..='\u{257f}')
}

pub(super) struct Lexer<'a> {
    text: &'a str,
    pub(super) rest: &'a str,
    alphabet: Alphabet<'a>,
    follows_comma: bool,
}

impl<'a> Lexer<'a> {
    pub(super) fn new(text: &'a str, alphabet: Alphabet<'a>) -> Self {
        Self { text, rest: text, alphabet, follows_comma: false }
    }

    /// Adds the tokens of the next lexeme to `tokens`, and gives it with its text.
    pub(super) fn next(&mut self, tokens: &mut Vec<Token>) -> Option<(Lexeme, &'a str)> {
        let mut lexemes = Lexeme::lexer(self.rest);
        let lexeme = lexemes.next()?;
        self.rest = &self.rest[lexemes.span().start..];
        let length = lexeme.map_or(self.rest.ceil_char_boundary(1), |_| lexemes.span().len());
        let (lexeme, length) = self.push(lexeme.unwrap_or(Lexeme::Symbol), length, tokens);
        let text;
        (text, self.rest) = self.rest.split_at(length);
        self.follows_comma = text == "," || (self.follows_comma && lexeme == Lexeme::LineEnd);
        Some((lexeme, text))
    }

    /// Adds the tokens of the `lexeme` that `rest` begins with. Gives what it turns out to be.
    fn push(&self, lexeme: Lexeme, length: usize, tokens: &mut Vec<Token>) -> (Lexeme, usize) {
        let (text, after) = self.rest.split_at(length);
        let before = self.text[..self.text.len() - self.rest.len()].chars().next_back();
        let before = before.unwrap_or('\n');
        let is_reversi = self.alphabet.discs().is_some();
        let token = match lexeme {
            Lexeme::Comma if text == ";" => Token::Semicolon,
            Lexeme::Separator if let Some(length) = empty_cell(before, text, after) => {
                tokens.push(self.alphabet.token(Cell::SPACE));
                return (lexeme, length);
            }
            Lexeme::LineEnd | Lexeme::Open | Lexeme::Close | Lexeme::Comma | Lexeme::Separator => {
                return (lexeme, length);
            }
            Lexeme::Pair => Token::Item(pair(text)),
            _ if ends_word(before)
                && let Some(marks) = self.marks(lexeme, before, tokens) =>
            {
                return marks;
            }
            // In `3-4` the dash is no minus sign.
            Lexeme::Number if text.starts_with('-') && before.is_alphanumeric() => {
                return self.push(Lexeme::Arrow, 1, tokens);
            }
            Lexeme::Number
                if before != '/'
                    && let Some(length) = self.plain_pair(text, after) =>
            {
                return self.push(Lexeme::Pair, length, tokens);
            }
            Lexeme::Number => {
                let number =
                    whole_number(text.trim_end_matches(')').rsplit('(').next().unwrap_or(text));
                number.map_or(Token::DECIMAL, |it| self.alphabet.token(Cell::of_number(it)))
            }
            Lexeme::Evaluation if is_reversi => Token::Symbol,
            Lexeme::Evaluation => {
                return self.push(Lexeme::Names, text.find(':').unwrap_or(length), tokens);
            }
            Lexeme::Names
                if !(is_reversi && is_any(text, &["P1", "P2"])) && push_names(text, tokens) =>
            {
                return (lexeme, length);
            }
            Lexeme::Names => return self.push(Lexeme::Word, length, tokens),
            Lexeme::Word if is_reversi && is_any(text, &["pass", "pa", "ps"]) => {
                Token::Item(Item::Pass)
            }
            Lexeme::Word if is_any(text, &["black"]) => Token::Side(Color::Black),
            Lexeme::Word if is_any(text, &["white"]) => Token::Side(Color::White),
            Lexeme::Word if text.starts_with(['<', '←']) => Token::BACK_ARROW,
            // Labels may be written without gaps, as in `ABCDEFGH`.
            Lexeme::Word
                if length == 1
                    || (length <= MAX_SIDE
                        && text.get(..3).is_some_and(|it| is_any(it, &["abc"]))) =>
            {
                tokens.extend(text.chars().map(Token::Letter));
                return (lexeme, length);
            }
            Lexeme::Word | Lexeme::MistypedNames => Token::word(text),
            Lexeme::Arrow => Token::Arrow,
            _ if text == ":" => Token::Colon,
            Lexeme::Ellipsis | Lexeme::Symbol | Lexeme::Packed => Token::Symbol,
        };
        tokens.push(token);
        (lexeme, length)
    }

    /// Adds the marks that `rest` begins with, if a whole word consists of them.
    fn marks(
        &self,
        lexeme: Lexeme,
        before: char,
        tokens: &mut Vec<Token>,
    ) -> Option<(Lexeme, usize)> {
        let alphabet = self.alphabet;
        // A legend may make a mark of punctuation, as of `?` for a hint.
        let is_mark = |c: char| {
            matches!(c, '?' | '!' | '=')
                && alphabet.discs().is_some_and(|it| it.disc(Cell::of_mark(c)).is_some())
        };
        let end = self.rest.find(|c| ends_word(c) && !is_mark(c));
        let (word, after) = self.rest.split_at(end.unwrap_or(self.rest.len()));
        // A row's label may touch it, as in `4...OX...`.
        let (label, marks) =
            if alphabet.mixes_numbers_and_marks() { ("", word) } else { split_digits(word) };
        let cells = std::iter::successors(alphabet.split(marks), |&(_, rest)| alphabet.split(rest));
        let count = cells.clone().position(|(_, rest)| rest.is_empty()).map_or(0, |last| last + 1);
        let is_quoted = matches!(before, '"' | '\'');
        let token = match count {
            0..=2
                if !label.is_empty()
                    || (lexeme == Lexeme::Number && whole_number(word).is_some()) =>
            {
                return None;
            }
            0 if word.is_empty() => return None,
            0 => alphabet.token(alphabet.cell(word, is_quoted)?),
            // A mark before a colon heads what follows it.
            1 if after.starts_with([':', '=']) => alphabet.disc(alphabet.split(word)?.0)?,
            1 => alphabet.token(alphabet.split(word)?.0),
            // A word such as `Bob` has letters in both cases.
            _ if word.starts_with(char::is_uppercase)
                && word.chars().skip(1).all(char::is_lowercase) =>
            {
                return None;
            }
            _ => {
                tokens.extend(
                    whole_number(label).map(|label| alphabet.token(Cell::of_number(label))),
                );
                tokens
                    .extend(cells.take(MAX_KEPT).map(|(cell, _)| Token::Cell(cell, Style::Packed)));
                tokens.push(Token::Symbol);
                let is_ellipsis = word == "..." && !is_quoted;
                return Some((
                    if is_ellipsis { Lexeme::Ellipsis } else { Lexeme::Packed },
                    word.len(),
                ));
            }
        };
        tokens.push(token);
        Some((Lexeme::Number, word.len()))
    }

    /// The length of a pair such as `2,1`, if it begins with `first` and is no part of a longer row.
    fn plain_pair(&self, first: &str, after: &str) -> Option<usize> {
        let second = after.strip_prefix(',').filter(|_| !self.follows_comma)?;
        let (digits, rest) = split_digits(second.strip_prefix('-').unwrap_or(second));
        let goes_on = rest.trim_start_matches(' ').starts_with(',')
            || rest.strip_prefix('.').unwrap_or(rest).starts_with(char::is_alphanumeric);
        let is_pair = first.parse::<i64>().is_ok() && !digits.is_empty() && !goes_on;
        (is_pair && self.alphabet.has_pairs()).then_some(self.rest.len() - rest.len())
    }
}

/// The length of the empty cell that the bar or the quote `first` begins, if it does.
fn empty_cell(before: char, first: &str, after: &str) -> Option<usize> {
    let rest = after.trim_start_matches(' ');
    let length = first.len() + after.len() - rest.len();
    if first.starts_with(is_bar) {
        return (length > first.len() && rest.starts_with(is_bar)).then_some(length);
    }
    // A quote that touches the word before it is the closing one.
    let opens = matches!(before, '\0'..=' ' | ',' | '(' | '[' | '{');
    (opens && rest.starts_with(first)).then_some(length + 1)
}

/// The two numbers in `text`. One that is too large for any board becomes the largest.
fn pair(text: &str) -> Item {
    let mut numbers =
        text.split(|c: char| c != '-' && !c.is_ascii_digit()).filter(|it| !it.is_empty());
    let [one, other] =
        [(); 2].map(|()| numbers.next().and_then(|it| it.parse().ok()).unwrap_or(i32::MAX));
    match text.as_bytes()[0] {
        b'c' | b'C' => Item::Pair([other, one], Spelling::Keyed),
        b'A'.. => Item::Pair([one, other], Spelling::Keyed),
        b'(' => Item::Pair([one, other], Spelling::InBrackets),
        _ => Item::Pair([one, other], Spelling::Plain),
    }
}

/// Adds the names that `text` is made of, without a piece's letter. Tells whether it has any.
fn push_names(text: &str, tokens: &mut Vec<Token>) -> bool {
    let first = Name::split(text).or_else(|| Name::split(&text[1..]));
    let names = std::iter::successors(first, |&(_, rest)| Name::split(rest));
    tokens.extend(names.take(MAX_KEPT).map(|(name, _)| Token::Item(Item::Name(name))));
    first.is_some()
}
