//! The career adviser: its base, its network and its tests.

use std::sync::LazyLock;

use pandemonium::engine::adviser::careers::Careers;
use pandemonium::engine::adviser::trials::{Round, Trial};
use pandemonium::engine::adviser::{Consultation, Goal};
use pandemonium::engine::cell::Cell;
use pandemonium::engine::learners::Learner;
use pandemonium::engine::learners::network::course::Trained;
use pandemonium::engine::rules::check::check;
use pandemonium::engine::rules::inference::{Answers, Halt, Inference};
use pandemonium::engine::rules::{Base, Statement, parse};
use pandemonium::experiment::hybrids::Subject;
use pandemonium::text::Lang;
use pandemonium::text::adviser::careers;
use pandemonium::text::rules::built_in;

static CAREERS: LazyLock<Careers> = LazyLock::new(careers);
static NETWORK: LazyLock<Trained> = LazyLock::new(|| CAREERS.train(&mut |_| ()));

fn base(lang: Lang) -> Base {
    parse::base(&built_in(Subject::Careers, lang), &[]).unwrap()
}

fn profession(name: &str) -> usize {
    CAREERS.professions.iter().position(|own| own.name.0[0] == name).unwrap()
}

#[test]
fn the_first_option_of_every_pair_gives_the_keys_test_value() {
    let answers: Answers = (1..=20).map(|item| (format!("p{item}"), Some(1.0))).collect();
    for (lang, facts) in [
        (Lang::En, ["nature points", "technology points", "people points", "sign points", "art points"]),
        (
            Lang::Ru,
            [
                "баллы за природу",
                "баллы за технику",
                "баллы за работу с людьми",
                "баллы за знаковые системы",
                "баллы за искусство",
            ],
        ),
    ] {
        let points =
            facts.map(|fact| Inference::new(&base(lang), &answers).find(fact).unwrap().unwrap().number.unwrap());
        assert_eq!(points, [6.0, 4.0, 4.0, 2.0, 4.0]);
    }
}

#[test]
fn both_bases_are_sound_and_cover_the_list() {
    assert!(CAREERS.professions.len() >= 30);
    for (index, own) in CAREERS.professions.iter().enumerate() {
        assert_eq!(CAREERS.profile(index).len(), own.high.len() + own.low.len(), "{own:?}");
    }
    for lang in Lang::ALL {
        let base = base(lang);
        let names = CAREERS.professions.iter().map(|own| &own.name).chain(&CAREERS.traits);
        assert_eq!(check(&base, &names.map(|name| name.0[lang as usize].as_str()).collect::<Vec<_>>()), []);
        let questions = base.entries.iter().filter(|own| matches!(own.statement, Statement::Question { .. }));
        assert_eq!(questions.count(), 20 + 16 * 3 + 29 * 2);
        for entry in &base.entries {
            if let Statement::Test { procedure, .. } = &entry.statement {
                assert!(Trial::giving(procedure).is_some(), "{procedure}");
            }
        }
    }
}

#[test]
fn each_sample_client_gets_professions_of_their_type_alike_in_both_languages() {
    let types = ["nature", "technology", "people", "signs", "art"];
    assert_eq!(CAREERS.clients.len(), types.len());
    for (client, kind) in CAREERS.clients.iter().zip(types) {
        let [english, russian] = Lang::ALL
            .map(base)
            .map(|base| Consultation::choose(&base, &CAREERS, Some(&NETWORK), &client.answers_in(&base)));
        assert_eq!((&english.halt, english.checked.len()), (&None, 3));
        assert!(english.grades.iter().all(|grade| grade.known().is_some()));
        assert!(english.checked.iter().any(|&own| CAREERS.professions[own].high[0] == format!("leaning to {kind}")));
        assert_eq!((&english.ranking, &english.memory.trace.len()), (&russian.ranking, &russian.memory.trace.len()));
    }
}

#[test]
fn the_network_knows_each_profile_and_makes_do_with_the_types_alone() {
    for (index, own) in CAREERS.professions.iter().enumerate() {
        let mut cells = vec![Cell::of_index(1); CAREERS.traits.len()];
        CAREERS.profile(index).into_iter().for_each(|(own, grade)| cells[own] = Cell::of_index(grade));
        assert_eq!(NETWORK.examine(&cells).winner(), Some(index), "{own:?}");
        cells[5..].fill(Cell::UNKNOWN);
        assert_eq!(CAREERS.professions[NETWORK.examine(&cells).ranking()[0]].high[0], own.high[0]);
    }
}

#[test]
fn a_test_runs_only_when_a_rule_needs_it_and_a_skipped_one_is_named() {
    let (base, vet) = (base(Lang::En), profession("veterinarian"));
    let assess = |answers: &Answers| Consultation::assess(&base, &CAREERS, vec![vet], answers);
    let untested = |client: usize| {
        let mut answers = CAREERS.clients[client].answers_in(&base);
        answers.retain(|key, _| !key.starts_with("test"));
        answers
    };
    // The client who is always among people has no leaning to nature.
    assert_eq!(assess(&untested(2)).memory.value("veterinarian").unwrap().word.as_deref(), Some("poor fit"));
    let mut answers = untested(0);
    let Some((Goal::Profession(_), Halt::Asks { entry, chain })) = assess(&answers).halt else { panic!() };
    assert_eq!(base.entries[entry].statement.fact(), Some("hand-eye coordination points"));
    assert_eq!(
        chain.iter().map(|&rule| base.rule(rule).unwrap().fact.as_str()).collect::<Vec<_>>(),
        ["veterinarian", "hand-eye coordination"]
    );
    for (score, verdict) in [(Some(49.0), Some("doubtful")), (Some(50.0), Some("good fit")), (None, None)] {
        answers.insert("test coordination".into(), score);
        let finding = assess(&answers).memory.finding("veterinarian").cloned().unwrap();
        assert_eq!(finding.value.and_then(|value| value.word).as_deref(), verdict);
        assert_eq!(finding.missing == ["hand-eye coordination"], score.is_none());
    }
}

#[test]
fn tests_score_the_share_of_right_picks() {
    let round = Round { wanted: vec![3, 1, 4, 5], in_order: true, ..Round::default() };
    assert_eq!(
        [&[3, 1, 4, 5][..], &[5, 4, 1, 3], &[1, 4, 5], &[]].map(|picks| round.share(picks)),
        [1.0, 0.0, 0.5, 0.0]
    );
    assert_eq!(Round { in_order: false, ..round }.share(&[5, 5, 0, 3]), 0.5);
    assert_eq!(Trial::Concentration.scores(&[1.0, 0.25, 1.0]), [75.0, 25.0]);
    for (trial, seed) in Trial::ALL.into_iter().flat_map(|trial| (0..200).map(move |seed| (trial, seed))) {
        let shares: Vec<f64> = trial.rounds(seed, "ABCDEFGH").iter().map(|round| round.share(&round.wanted)).collect();
        assert_eq!(trial.scores(&shares), vec![100.0; trial.procedures().len()]);
    }
}
