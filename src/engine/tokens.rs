//! Splits a typed line of conditions into words and signs, keeping where each stood so that a slip can be pointed at.

use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Relation {
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
}

impl Relation {
    pub const ALL: [Relation; 6] =
        [Relation::Equal, Relation::Unequal, Relation::Less, Relation::AtMost, Relation::Greater, Relation::AtLeast];

    pub fn sign(self) -> &'static str {
        ["=", "≠", "<", "≤", ">", "≥"][self as usize]
    }

    pub fn holds(self, left: f64, right: f64) -> bool {
        match self {
            Relation::Equal => left == right,
            Relation::Unequal => left != right,
            Relation::Less => left < right,
            Relation::AtMost => left <= right,
            Relation::Greater => left > right,
            Relation::AtLeast => left >= right,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Token {
    /// A name, a value or a number. It can be several words.
    Word(String),
    Relation(Relation),
    Dots,
    Or,
    And,
    Colon,
    If,
    Then,
    Adds,
    Plus,
    Minus,
}

/// The longer of two signs that begin alike comes first.
const SIGNS: [(&str, Token); 22] = [
    ("+=", Token::Adds),
    ("<=", Token::Relation(Relation::AtMost)),
    (">=", Token::Relation(Relation::AtLeast)),
    ("!=", Token::Relation(Relation::Unequal)),
    ("<>", Token::Relation(Relation::Unequal)),
    ("==", Token::Relation(Relation::Equal)),
    ("=>", Token::Then),
    ("->", Token::Then),
    ("→", Token::Then),
    ("≤", Token::Relation(Relation::AtMost)),
    ("≥", Token::Relation(Relation::AtLeast)),
    ("≠", Token::Relation(Relation::Unequal)),
    ("=", Token::Relation(Relation::Equal)),
    ("<", Token::Relation(Relation::Less)),
    (">", Token::Relation(Relation::Greater)),
    ("...", Token::Dots),
    ("..", Token::Dots),
    ("…", Token::Dots),
    ("|", Token::Or),
    ("&", Token::And),
    (";", Token::And),
    (":", Token::Colon),
];

/// These count only where they stand alone, so that -5 is a number and a name can have a hyphen.
const KEYWORDS: [([&str; 2], Token); 6] = [
    (["+", "＋"], Token::Plus),
    (["-", "−"], Token::Minus),
    (["if", "если"], Token::If),
    (["then", "то"], Token::Then),
    (["and", "и"], Token::And),
    (["or", "или"], Token::Or),
];

const QUOTES: [(char, char); 3] = [('"', '"'), ('«', '»'), ('“', '”')];

/// Tokens with their bytes in the line; or where a quotation begins that never ends.
pub fn tokens(line: &str) -> Result<Vec<(Token, Range<usize>)>, Range<usize>> {
    let mut tokens: Vec<(Token, Range<usize>)> = Vec::new();
    let (mut at, mut is_in_brackets): (usize, bool) = (0, false);
    while let Some(next) = line[at..].chars().next() {
        let (rest, width) = (&line[at..], next.len_utf8());
        let (token, length): (Option<Token>, usize) =
            if let Some((sign, token)) = SIGNS.iter().find(|(sign, _)| rest.starts_with(sign)) {
                (Some(token.clone()), sign.len())
            } else if let Some((_, closing)) = QUOTES.iter().find(|(opening, _)| *opening == next) {
                let end = rest[width..].find(*closing).ok_or(at..line.len())?;
                (Some(Token::Word(rest[width..][..end].into())), width + end + closing.len_utf8())
            } else if next == ',' {
                // In brackets a comma parts values, as in X = (2, 3, 4); elsewhere it parts conditions.
                (Some(if is_in_brackets { Token::Or } else { Token::And }), 1)
            } else if next.is_whitespace() || "()".contains(next) {
                is_in_brackets = (next == '(' && matches!(tokens.last(), Some((Token::Relation(_), _))))
                    || (is_in_brackets && next != ')');
                (None, width)
            } else {
                let word = &rest[..word_length(rest, is_in_brackets)];
                let keyword = KEYWORDS.iter().find(|(names, _)| names.contains(&word.to_lowercase().as_str()));
                (Some(keyword.map_or(Token::Word(word.into()), |(_, token)| token.clone())), word.len())
            };
        match (token, tokens.last_mut()) {
            (Some(Token::Word(more)), Some((Token::Word(words), span))) => {
                (*words, span.end) = (format!("{words} {more}"), at + length)
            }
            (token, _) => tokens.extend(token.map(|token| (token, at..at + length))),
        }
        at += length;
    }
    Ok(tokens)
}

fn word_length(text: &str, is_in_brackets: bool) -> usize {
    let ends = |&(at, letter): &(usize, char)| {
        let is_digit = |letter: char| letter.is_ascii_digit();
        let is_decimal_mark =
            !is_in_brackets && text[..at].ends_with(is_digit) && text[at + letter.len_utf8()..].starts_with(is_digit);
        letter.is_whitespace()
            || "()".contains(letter)
            || (letter == ',' && !is_decimal_mark)
            || SIGNS.iter().any(|(sign, _)| text[at..].starts_with(sign))
    };
    text.char_indices().skip(1).find(ends).map_or(text.len(), |(at, _)| at)
}

/// A name as it must be typed to be read back as one word.
pub fn quoted(name: &str) -> String {
    let name = name.replace(['\n', '\r'], " ");
    match tokens(&name).as_deref() {
        Ok([(Token::Word(word), _)]) if *word == name && !name.starts_with('#') => name,
        _ => {
            let (opening, closing) =
                QUOTES.into_iter().find(|(_, closing)| !name.contains(*closing)).unwrap_or(QUOTES[0]);
            format!("{opening}{}{closing}", name.replace(closing, "'"))
        }
    }
}

/// Reads a typed number, with either decimal mark, either minus, and spaces between thousands.
pub fn number(text: &str) -> Option<f64> {
    let text = text.trim();
    let value: f64 = text.parse().ok().or_else(|| {
        let is_grouped = |group: &str| group.chars().take_while(char::is_ascii_digit).count() == 3;
        text.split(char::is_whitespace).skip(1).all(is_grouped).then_some(())?;
        let plain = |c: char| match c {
            ',' => Some('.'),
            '−' | '–' => Some('-'),
            other => (!other.is_whitespace()).then_some(other),
        };
        text.chars().filter_map(plain).collect::<String>().parse().ok()
    })?;
    (value.abs() <= super::limits::MAX_MAGNITUDE).then_some(value)
}

/// Reads one line's tokens in order.
pub struct Reader {
    tokens: Vec<(Token, Range<usize>)>,
    next: usize,
    length: usize,
}

impl Reader {
    pub fn new(line: &str) -> Result<Reader, Range<usize>> {
        Ok(Reader { tokens: tokens(line)?, next: 0, length: line.len() })
    }

    pub fn ahead(&self, by: usize) -> Option<&Token> {
        self.tokens.get(self.next + by).map(|(token, _)| token)
    }

    /// Where the next token stands, or the line's end.
    pub fn span(&self) -> Range<usize> {
        self.tokens.get(self.next).map_or(self.length..self.length, |(_, span)| span.clone())
    }

    /// From a byte to the end of the last token read.
    pub fn since(&self, start: usize) -> Range<usize> {
        start..self.tokens[..self.next].last().map_or(start, |(_, span)| span.end.max(start))
    }

    pub fn skips(&mut self, token: &Token) -> bool {
        let is_next = self.ahead(0) == Some(token);
        self.next += usize::from(is_next);
        is_next
    }

    pub fn word(&mut self) -> Option<(String, Range<usize>)> {
        let (Token::Word(word), span) = self.tokens.get(self.next)?.clone() else { return None };
        self.next += 1;
        Some((word, span))
    }

    pub fn relation(&mut self) -> Option<Relation> {
        let &Token::Relation(relation) = self.ahead(0)? else { return None };
        self.next += 1;
        Some(relation)
    }
}

/// The lines that say anything, each with its number from 0. A line that begins with # is a remark.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    text.lines().enumerate().filter(|(_, line)| !line.trim().is_empty() && !line.trim_start().starts_with('#'))
}
