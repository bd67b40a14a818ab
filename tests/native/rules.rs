//! The rule shell, on bases that have nothing to do with careers.

use pandemonium::engine::rules::check::{Flaw, check};
use pandemonium::engine::rules::inference::{Answers, Halt, Inference, Verdict};
use pandemonium::engine::rules::{Base, Value, parse};
use pandemonium::engine::slip::Fault;
use pandemonium::experiment::hybrids::Subject;
use pandemonium::text::Lang;
use pandemonium::text::rule_form::RuleForm;
use pandemonium::text::rules::built_in;

fn base(text: &str) -> Base {
    parse::base(&parse::modules(text, "first"), &[]).unwrap()
}

fn answers(given: &[(&str, Option<f64>)]) -> Answers {
    given.iter().map(|(key, answer)| (key.to_string(), *answer)).collect()
}

fn find(base: &Base, fact: &str, given: &[(&str, Option<f64>)]) -> Result<Option<Value>, Halt> {
    Inference::new(base, &answers(given)).find(fact)
}

#[test]
fn the_houseplant_base_asks_only_what_it_needs_and_says_why() {
    let modules = built_in(Subject::Plants, Lang::En);
    let plants = parse::base(&modules, &[]).unwrap();
    assert_eq!((plants.goals(), check(&plants, &[])), (vec!["advice"], vec![]));
    // Entries 0 to 3 are the questions, 4 is the first diagnosis and 11 the first advice.
    assert_eq!(find(&plants, "advice", &[]), Err(Halt::Asks { entry: 0, chain: vec![11, 4] }));
    assert_eq!(find(&plants, "advice", &[("leaves", Some(3.0))]), Err(Halt::Asks { entry: 3, chain: vec![11, 8] }));
    let given = answers(&[("leaves", Some(1.0)), ("soil", Some(3.0))]);
    let mut inference = Inference::new(&plants, &given);
    assert_eq!(inference.find("Advice"), Ok(Some(Value::of_word("repot it in dry soil"))));
    assert_eq!(inference.memory.finding("trouble").unwrap().because, [5]);
    assert!(inference.memory.trace.contains(&(1, 4, Verdict::Failed(1))));
    assert_eq!(find(&parse::base(&modules, &[1]).unwrap(), "advice", &[]), Ok(None));
    assert_eq!(parse::modules(&parse::file(&modules), ""), modules);
}

#[test]
fn a_skipped_answer_leaves_unknown_only_what_depends_on_it() {
    let own =
        base("a: A? = no | yes\nb: B?\nIF a = yes AND b = yes THEN n += 2\nIF b = no THEN n += 5\nm = n - b + 10");
    assert_eq!(find(&own, "m", &[("a", None), ("b", Some(1.0))]), Ok(Some(Value::of_number(14.0))));
    let given = answers(&[("a", None), ("b", Some(2.0))]);
    let mut inference = Inference::new(&own, &given);
    assert_eq!(inference.find("m"), Ok(None));
    assert_eq!(inference.memory.finding("n").unwrap().missing, ["a"]);
}

#[test]
fn the_manuals_example_runs() {
    let example = base(include_str!("../../docs/labs.md").split("```").nth(1).unwrap().trim_start_matches("text"));
    assert_eq!(find(&example, "need", &[("soil", Some(1.0)), ("tray", Some(1.0))]), Ok(Some(Value::of_word("high"))));
    assert_eq!(find(&example, "need", &[("soil", Some(1.0)), ("tray", Some(2.0))]), Ok(None));
}

#[test]
fn a_cycle_or_an_endless_chain_stops_the_run() {
    assert_eq!(
        find(&base("IF b = 1 THEN a = 1\nIF c = 1 THEN b = 1\nIF b = 1 THEN c = 1"), "a", &[]),
        Err(Halt::Cycle(vec![1, 2]))
    );
    assert_eq!(find(&base("a += a"), "a", &[]), Err(Halt::Cycle(vec![0])));
    let long = base(&(0..999).map(|n| format!("x{n} = x{} + x{0}\n", n + 1)).collect::<String>());
    assert_eq!(find(&long, "x0", &[]), Err(Halt::TooDeep));
    assert_eq!(check(&long, &[]).len(), 50);
}

#[test]
fn the_check_finds_a_planted_fault_of_each_kind() {
    let sound = "n: N? = one | two | three\ns = n + n\nIF s < 4 THEN size = small\nIF s ≥ 4 THEN size = big\n";
    let flaws = |planted: &str| check(&base(&format!("{sound}{planted}")), &["size"]);
    let never = |rule, fact: &str| Flaw::NeverFires { rule, fact: fact.into() };
    assert_eq!(flaws(""), []);
    assert_eq!(check(&base(sound), &["colour"]), [Flaw::Missing("colour".into())]);
    assert_eq!(flaws("IF s > 6 THEN x = 1\nIF x = 1 THEN y = 1"), [never(4, "s"), never(5, "x")]);
    assert_eq!(flaws("IF size = huge THEN x = 1"), [never(4, "size")]);
    assert_eq!(flaws("IF n = one AND n > 1 THEN x = 1"), [never(4, "n")]);
    assert_eq!(flaws("IF typo = 1 THEN x = 1"), [never(4, "typo")]);
    assert_eq!(flaws("IF s > 5 THEN size = huge"), [Flaw::Contradiction([3, 4])]);
    assert_eq!(flaws("IF y = 1 THEN x = 1\nIF x = 1 THEN y = 1"), [Flaw::Cycle(vec![4, 5])]);
}

#[test]
fn a_slip_is_pointed_at() {
    let crowded = format!("q: Well? = {}z", "a|".repeat(20));
    for (line, fault, at) in [
        ("IF a = 1 OR b = 2 THEN c = 3", Fault::NeedsThen, "OR"),
        ("IF a = 1 THEN c > 3", Fault::NeedsEquals, ">"),
        ("IF a THEN c = 3", Fault::NeedsRelation, "THEN"),
        ("c = a +", Fault::NeedsValue, ""),
        (crowded.as_str(), Fault::TooManyParts(20), crowded.as_str()),
        ("q: Well?", Fault::NeedsOptions, ""),
        ("a = 1 AND b = 2 THEN c = 3", Fault::Surplus, "AND"),
    ] {
        let (module, slip) = parse::base(&parse::modules(&format!("[a]\n[b]\n# note\n{line}"), ""), &[]).unwrap_err();
        assert_eq!((module, slip.line, slip.fault, &line[slip.span]), (1, 1, fault, at));
    }
}

#[test]
fn every_rule_survives_the_form() {
    for lang in Lang::ALL {
        let careers = parse::base(&built_in(Subject::Careers, lang), &[]).unwrap();
        let odd = base("IF \"a & b\" ≠ \"if\" AND x > -0,5 THEN \"c = d\" = \"1 - 2\"\nn += - \"a + b\" + 2\nc = + a");
        for (_, rule) in careers.rules().chain(odd.rules()) {
            assert_eq!(parse::single_rule(&RuleForm::of(rule).line(lang)).as_ref(), Some(rule));
        }
    }
}

#[test]
fn no_text_makes_the_shell_panic() {
    let pieces = [
        "IF", "AND", "THEN", "a", "b", "Ё", "=", "+=", "<", "≥", "+", "-", ":", "|", "\"", "1", "1e30", "\n", "\n",
        "[m]", "TEST x",
    ];
    let (mut random, mut sound) = (fastrand::Rng::with_seed(1), 0);
    for _ in 0..20_000 {
        let text = (0..random.usize(1..9)).map(|_| *random.choice(&pieces).unwrap()).collect::<Vec<_>>().join(" ");
        if let Ok(own) = parse::base(&parse::modules(&format!("a = b + 1\n{text}"), ""), &[]) {
            let is_cyclic = matches!(find(&own, "a", &[]), Err(Halt::Cycle(_)));
            assert!(!is_cyclic || check(&own, &[]).iter().any(|flaw| matches!(flaw, Flaw::Cycle(_))), "{text}");
            sound += 1;
        }
    }
    assert!(sound > 200);
}
