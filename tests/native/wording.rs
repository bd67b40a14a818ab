//! Numbers and sums as they are shown.

use pandemonium::engine::settings::Settings;
use pandemonium::text::numbers::{self, Figures};
use pandemonium::text::sums::{self, Sum};
use pandemonium::text::{Lang, say};

use crate::support::*;

#[test]
fn numbers_have_a_true_minus_the_local_mark_and_no_negative_zero() {
    assert_eq!(numbers::rounded(-1.256, 2, Lang::Ru), "−1,26");
    assert_eq!(numbers::rounded(-0.0, 2, Lang::En), "0");
    assert_eq!(numbers::rounded(-0.001, 2, Lang::En), "0");
    assert_eq!(numbers::rounded(100.0, 0, Lang::En), "100");
    assert_eq!(numbers::count(1_234_567, Lang::En), "1,234,567");
}

#[test]
fn typed_numbers_are_read_either_way() {
    for (text, expected) in
        [("0,5", Some(0.5)), ("−2.5", Some(-2.5)), ("12\u{a0}500,5", Some(12_500.5)), ("1e-3", Some(0.001))]
    {
        assert_eq!(numbers::parse(text), expected);
    }
    for text in ["", "nan", "inf", "1e99", "10-14", "1 2", "1,2,3"] {
        assert_eq!(numbers::parse(text), None, "{text}");
    }
}

#[test]
fn russian_has_three_plurals() {
    let passes = [1, 2, 5, 11, 21, 112]
        .map(|count| say::ENDED_AT_LIMIT.with(Lang::Ru, &[&count]).rsplit(' ').next().unwrap().to_string());
    assert_eq!(passes, ["проход.", "прохода.", "проходов.", "проходов.", "проход.", "проходов."]);
}

#[test]
fn the_terms_shown_add_up_to_the_score_shown() {
    let history = trained(preset("wine"), Settings { step: 1.0 / 3.0, ..Settings::default() });
    let (matrix, examples) = (&history.stage().matrix, history.stage().lesson.examples());
    let figures = Figures::for_matrix(matrix, 1.0 / 3.0, Lang::En);
    let shown = |value: f64| numbers::parse(&figures.text(value)).unwrap();
    for (row, class) in (0..178).flat_map(|row| (0..3).map(move |class| (row, class))) {
        let sum = Sum::new(matrix, &examples.dense(row), class, figures);
        assert_near(sum.terms.iter().map(|term| shown(term.product)).sum(), shown(sum.score), 1e-9);
        assert_near(shown(sum.score), matrix.examine(&examples.dense(row)).scores[class], 0.0006);
    }
}

#[test]
fn the_equations_are_the_lectures() {
    let history = lecture();
    let figures = Figures { decimals: 2, lang: Lang::En };
    let equation = |class| {
        sums::equation(&history.stage().matrix.column(class), &history.stage().lesson.coding.inputs, figures)
            .replace('\u{a0}', " ")
    };
    assert_eq!(equation(0), "−x₁ − x₂ + x₃ − x₄ + x₅ − x₆");
    assert_eq!(equation(2), "−x₃ − x₄ − x₅ − x₆");
}
