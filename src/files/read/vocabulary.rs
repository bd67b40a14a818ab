//! Words in headers and cells that tell what a column is for.

/// Names of a class column, the surest first.
const CLASS_WORDS: [&[&str]; 3] = [
    &["class", "classes", "класс", "классы", "target", "label", "метка", "цель"],
    &[
        "species",
        "variety",
        "cultivar",
        "diagnosis",
        "disease",
        "prognosis",
        "outcome",
        "survived",
        "churn",
        "attrition",
        "decision",
        "result",
        "вид",
        "сорт",
        "диагноз",
        "болезнь",
        "исход",
        "решение",
        "результат",
        "ответ",
    ],
    &["type", "category", "group", "quality", "y", "тип", "категория", "группа", "качество"],
];

const NAME_WORDS: &[&str] = &[
    "id",
    "no",
    "nr",
    "n",
    "№",
    "#",
    "index",
    "row",
    "rownames",
    "unnamed",
    "name",
    "title",
    "example",
    "object",
    "номер",
    "код",
    "имя",
    "фио",
    "фамилия",
    "название",
    "наименование",
    "пример",
    "объект",
];

/// In the corner of a table, these say that its rows are features.
const FEATURE_STEMS: &[&str] = &[
    "feature",
    "attribute",
    "symptom",
    "propert",
    "trait",
    "question",
    "признак",
    "симптом",
    "свойств",
    "характеристик",
    "вопрос",
];

const TOTAL_WORDS: &[&str] = &["total", "totals", "sum", "average", "mean", "итого", "всего", "сумма", "среднее"];

/// Ordinary scales, from least to most.
const SCALES: &[&[&str]] = &[
    &["none", "never", "vlow", "low", "small", "short", "young", "cold", "cool", "rarely", "bad", "poor"],
    &["med", "medium", "middle", "mild", "normal", "average", "warm", "sometimes", "fair"],
    &["high", "big", "large", "tall", "long", "old", "hot", "often", "good", "vhigh", "always", "excellent"],
];
const RUSSIAN_SCALE_STEMS: &[&str] =
    &["нет", "низк", "мал", "слаб", "плох", "средн", "норм", "высок", "больш", "сильн", "хорош", "отличн"];

/// A header's words in lower case. `PassengerId` and `passenger_id` both give two.
fn words(header: &str) -> Vec<String> {
    let mut spaced = String::new();
    for (letter, before) in header.chars().zip([' '].into_iter().chain(header.chars())) {
        if letter.is_uppercase() && before.is_lowercase() {
            spaced.push(' ');
        }
        spaced.extend(letter.to_lowercase());
    }
    spaced
        .split(|c: char| !c.is_alphanumeric() && !"№#".contains(c))
        .filter(|word| !word.is_empty())
        .map(String::from)
        .collect()
}

/// How surely a header names the class: 0 is surest, `None` is not at all.
pub fn class_rank(header: &str) -> Option<usize> {
    let words = words(header);
    let rank = |word: &String| CLASS_WORDS.iter().position(|rank| rank.contains(&word.as_str()));
    match words.as_slice() {
        [word] => rank(word),
        // "class_type" and "тип животного" hint less than a single word would.
        several => several.iter().filter_map(rank).min().map(|rank| rank + 2),
    }
}

pub fn names_rows(header: &str) -> bool {
    let words = words(header);
    let is_name_word = |word: Option<&String>| word.is_some_and(|word| NAME_WORDS.contains(&word.as_str()));
    let is_short = |word: Option<&String>| word.is_some_and(|word| ["n", "no"].contains(&word.as_str()));
    let counts_something =
        words.len() > 1 && (is_short(words.first()) || words.last().is_some_and(|word| word == "index"));
    (is_name_word(words.first()) || is_name_word(words.last())) && !counts_something
}

pub fn names_features(corner: &str) -> bool {
    words(corner).first().is_some_and(|word| FEATURE_STEMS.iter().any(|stem| word.starts_with(stem)))
}

pub fn is_total(cell: &str) -> bool {
    matches!(words(cell).as_slice(), [word] if TOTAL_WORDS.contains(&word.as_str()))
}

/// A value's likely place on a scale: its leading number, or its place among the usual words.
pub fn scale_place(value: &str) -> Option<f64> {
    let value = value.to_lowercase();
    let digits: String =
        value.trim_start_matches(['<', '>', ' ']).chars().take_while(|c| c.is_ascii_digit() || *c == '.').collect();
    let english = || SCALES.iter().flat_map(|words| words.iter()).position(|word| *word == value);
    let russian = || RUSSIAN_SCALE_STEMS.iter().position(|stem| value.starts_with(stem));
    digits.parse().ok().or_else(|| english().or_else(russian).map(|place| place as f64))
}
