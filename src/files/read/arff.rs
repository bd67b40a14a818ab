//! Weka's ARFF: declared attributes, then rows that are dense or sparse.

use super::fault::{Fault, Notes};
use super::grid::{Declared, EXTRA_COLUMNS, Grid};
use crate::engine::limits::Limit;
use crate::engine::table::Kind;
use crate::files::reading::{DecimalMark, Role};
use crate::text::say;

/// The lines that are neither empty nor comments, each with its number.
fn statements(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = text.split_terminator(if text.contains('\n') { '\n' } else { '\r' }).map(str::trim);
    (1..).zip(lines).filter(|(_, line)| !line.is_empty() && !line.starts_with('%'))
}

fn after_keyword<'a>(statement: &'a str, keyword: &str) -> Option<&'a str> {
    statement
        .split_at_checked(keyword.len())
        .filter(|(start, _)| start.eq_ignore_ascii_case(keyword))
        .map(|(_, rest)| rest)
}

pub fn is_arff(text: &str) -> bool {
    statements(text)
        .take(3)
        .any(|(_, line)| after_keyword(line, "@relation").or(after_keyword(line, "@attribute")).is_some())
}

#[derive(PartialEq)]
enum Token {
    Word(String),
    Open,
    Close,
    Comma,
}

/// Splits a line at commas, braces and spaces outside quotes. `None` if a quote is left open.
fn tokens(line: &str) -> Option<Vec<Token>> {
    let mut tokens: Vec<Token> = Vec::new();
    let mut chars = line.chars().peekable();
    while let Some(first) = chars.next() {
        let mut word = String::new();
        match first {
            '%' => break,
            '{' => tokens.push(Token::Open),
            '}' => tokens.push(Token::Close),
            ',' => tokens.push(Token::Comma),
            '\'' | '"' => {
                loop {
                    match chars.next()? {
                        '\\' => word.push(chars.next()?),
                        quote if quote == first => break,
                        other => word.push(other),
                    }
                }
                tokens.push(Token::Word(word));
            }
            _ if first.is_whitespace() => {}
            _ => {
                word.push(first);
                word.extend(std::iter::from_fn(|| chars.next_if(|c| !c.is_whitespace() && !"{},".contains(*c))));
                tokens.push(Token::Word(word));
            }
        }
    }
    Some(tokens)
}

/// The values of a list. In one with commas, words with only spaces between them are one value.
fn values(tokens: &[Token]) -> Option<Vec<String>> {
    let word = |token: &Token| match token {
        Token::Word(word) => Some(word.clone()),
        _ => None,
    };
    if !tokens.contains(&Token::Comma) {
        return tokens.iter().map(word).collect();
    }
    let value = |words: &[Token]| Some(words.iter().map(word).collect::<Option<Vec<String>>>()?.join(" "));
    tokens.split(|token| *token == Token::Comma).map(value).collect()
}

fn attribute(declaration: &str) -> Option<(String, Declared)> {
    let declared = |kind: Kind, values: Vec<String>| Declared { kind: Some(kind), values, ..Declared::default() };
    match tokens(declaration)?.as_slice() {
        [Token::Word(name), Token::Open, list @ .., Token::Close] => {
            Some((name.clone(), declared(Kind::Category, values(list)?)))
        }
        [Token::Word(name), Token::Word(kind), ..] => match kind.to_ascii_lowercase().as_str() {
            "numeric" | "real" | "integer" => Some((name.clone(), declared(Kind::Number, Vec::new()))),
            "string" => Some((name.clone(), Declared::default())),
            "date" => Some((name.clone(), Declared { role: Some(Role::Name), ..Declared::default() })),
            _ => None,
        },
        _ => None,
    }
}

/// A row's cells, and whether it carries a weight.
fn row(line: &str, declared: &[Declared]) -> Option<(Vec<String>, bool)> {
    let tokens = tokens(line)?;
    let (tokens, weighted) = match tokens.as_slice() {
        [rest @ .., Token::Comma, Token::Open, Token::Word(_), Token::Close]
        | [rest @ .., Token::Open, Token::Word(_), Token::Close] => (rest, true),
        all => (all, false),
    };
    let [Token::Open, pairs @ .., Token::Close] = tokens else { return Some((values(tokens)?, weighted)) };
    // What a sparse row leaves out is zero, or a category's first value.
    let mut cells: Vec<String> =
        declared.iter().map(|column| column.values.first().map_or("0", String::as_str).into()).collect();
    for pair in pairs.split(|token| *token == Token::Comma).filter(|pair| !pair.is_empty()) {
        let [Token::Word(index), Token::Word(value)] = pair else { return None };
        cells.get_mut(index.parse::<usize>().ok()?)?.clone_from(value);
    }
    Some((cells, weighted))
}

pub fn read(text: &str, notes: &mut Notes) -> Result<Grid, Fault> {
    let mut grid = Grid::default();
    grid.decimal = Some(DecimalMark::Point);
    let mut names: Vec<String> = Vec::new();
    let mut statements = statements(text);
    for (line, statement) in statements.by_ref() {
        if let Some(declaration) = after_keyword(statement, "@attribute") {
            let (name, declared) = attribute(declaration).ok_or(Fault::BadArffLine { line })?;
            names.push(name);
            grid.declared.push(declared);
            Limit::Features.check(names.len().saturating_sub(EXTRA_COLUMNS))?;
        } else if after_keyword(statement, "@data").is_some() {
            grid.push(line, names.iter(), true)?;
            break;
        } else if after_keyword(statement, "@relation").is_none() {
            return Err(Fault::BadArffLine { line });
        }
    }
    let mut any_weighted = false;
    for (line, statement) in statements {
        let (cells, weighted) = row(statement, &grid.declared).ok_or(Fault::BadArffLine { line })?;
        if cells.len() != names.len() {
            return Err(Fault::Ragged { line, found: cells.len(), expected: names.len() });
        }
        any_weighted |= weighted;
        grid.push(line, cells.iter(), true)?;
    }
    if any_weighted {
        notes.add(say::NOTE_WEIGHTS, &[]);
    }
    Ok(grid)
}
