//! The adviser's advice: the professions checked, the network's ranking, and the traits behind both.

use crate::engine::adviser::Consultation;
use crate::engine::adviser::careers::{CLIENTS_EACH, Careers, Name, place_among};
use crate::engine::cell::Cell;
use crate::engine::coding::words::Code;
use crate::text::adviser::{name, title};
use crate::text::{Grid, rules as words};
use crate::ui::prelude::*;
use crate::ui::rules::dialogue::Grounds;

const WEAK_OUTPUT: f64 = 0.2;

fn verdict(profession: usize, careers: &Careers, grounds: &Grounds) -> Option<usize> {
    place_among(
        &careers.verdicts,
        grounds.memory.value(careers.professions[profession].name.within(&grounds.written.base)),
    )
}

pub fn view(consultation: &Consultation, careers: &Careers, grounds: &Grounds) -> AnyView {
    let Consultation { grades, ranking, checked, .. } = consultation;
    let mut shown = checked.clone();
    if grades.is_empty() {
        shown.sort_by_key(|&own| verdict(own, careers, grounds).unwrap_or(usize::MAX));
    }
    let verdicts = vec![
        text("prompt", tr(if grades.is_empty() { say::FITNESS_FOUND } else { say::BEST_MATCHES })),
        when(ranking.first().is_some_and(|(_, output)| *output < WEAK_OUTPUT), || note(tr(say::WEAK_MATCHES))),
        group("cards advice", shown.into_iter().map(|own| profession(own, consultation, careers, grounds)).collect()),
    ]
    .into_any();
    if grades.is_empty() {
        return verdicts;
    }
    if ranking.is_empty() {
        return group("empty", vec![note(tr(say::NOTHING_KNOWN))]);
    }
    let row = |(&(own, _), place): (&(usize, f64), u32)| {
        vec![format!("{place}. {}", title(&careers.professions[own].name, lang())), String::new()]
    };
    let output =
        |at: usize, cells: &mut Vec<AnyView>| cells[1] = bar(ranking[at].1, numbers::rounded(ranking[at].1, 3, lang()));
    let table = grid_with(
        say::NETWORK_RANKING,
        Grid::new(&[say::PROFESSION, say::OUTPUT], lang(), ranking.iter().zip(1..).map(row)),
        &output,
    );
    let method = fill(say::RECONSTRUCTED, &[&fill(say::HYBRID_HINT, &[&grades.len(), &CLIENTS_EACH])]);

    let book = Code::Thermometer.for_values(careers.grades.len());
    let coded = |(own, grade): (&Name, &Cell)| {
        let word = grade.index().map(|rank| numbers::bits(book.word(rank), book.bits));
        grounds.fact(own.within(&grounds.written.base), text("bits note", word.unwrap_or("½½".into())))
    };
    let traits = group("scroller", careers.traits.iter().zip(grades).map(coded).collect());
    let unknown = careers.traits.iter().zip(grades).filter(|(_, grade)| grade.known().is_none());
    let unknown: Vec<&str> = unknown.map(|(own, _)| name(own, lang())).collect();
    let cards = vec![
        card(say::NETWORK_RANKING, vec![table, note(method)]),
        card(say::GRADED_TRAITS, vec![note(tr(say::GRADED_HINT)), traits]),
    ];
    vec![
        verdicts,
        when(!unknown.is_empty(), || note(fill(say::STILL_UNKNOWN, &[&unknown.join(", ")]))),
        group("cards", cards),
    ]
    .into_any()
}

fn profession(profession: usize, consultation: &Consultation, careers: &Careers, grounds: &Grounds) -> AnyView {
    let (base, own) = (&grounds.written.base, &careers.professions[profession].name);
    let (fact, ranking) = (own.within(base), &consultation.ranking);
    let finding = grounds.memory.finding(fact).cloned().unwrap_or_default();
    let class =
        verdict(profession, careers, grounds).map_or("strong", |at| ["strong good", "strong", "strong bad"][at]);
    let mut body = vec![
        text(class, fill(say::RULES_SAY, &[&words::value(finding.value.as_ref(), lang())])),
        when(finding.value.is_none(), || text("", words::unknown(base, fact, &finding, lang()))),
    ];
    let mut reasons = vec![grounds.reasons(fact)];
    if let Some(place) = ranking.iter().position(|(other, _)| *other == profession) {
        let output = numbers::rounded(ranking[place].1, 3, lang());
        body.insert(0, text("", fill(say::NETWORK_SAYS, &[&(place + 1), &ranking.len(), &output])));
        let beside_profile = |(own, grade): (usize, usize)| {
            let (class, mark) =
                if consultation.grades[own].index() == Some(grade) { ("good", "✓") } else { ("note", "≠") };
            let remark = format!("{mark} {}", fill(say::PROFILE_HAS, &[&name(&careers.grades[grade], lang())]));
            grounds.fact(careers.traits[own].within(base), text(class, remark))
        };
        reasons.extend([
            note(tr(say::NETWORK_LEARNED)),
            group("reasons", careers.profile(profession).into_iter().map(beside_profile).collect()),
        ]);
    }
    let title = title(own, lang());
    view! {
        <section class="panel card" aria-label=title.clone()>
            <h2 class="prompt">{title.clone()}</h2>
            {body}
            {disclosure(tr(say::HOW_CONCLUDED), vec![group("column", reasons)])}
        </section>
    }
    .into_any()
}
