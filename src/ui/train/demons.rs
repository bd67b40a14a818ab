//! The demons as a ranking, with the lead and each sum written out.

use super::{Examined, figures};
use crate::engine::demons::Demons;
use crate::experiment::moment::Moment;
use crate::text::numbers::Figures;
use crate::text::sums::Sum;
use crate::ui::prelude::*;

/// Further down the ranking, only the score is shown.
const MOST_SUMS: usize = 16;

pub fn panel(lab: Lab, examined: Memo<(Arc<Moment>, Examined)>) -> AnyView {
    let heading = move || {
        let (moment, examined) = examined.get();
        text("aside strong", verdict(&moment, &examined.name, &moment.matrix.examine(&examined.inputs)))
    };
    let body = move || {
        let (moment, examined) = examined.get();
        ranking(&moment, &examined.inputs)
    };
    crate::ui::widgets::panel(
        "demons-panel",
        say::DEMONS,
        vec![live(heading)],
        vec![super::matrix::lighting(lab, live(body))],
    )
}

pub fn verdict(moment: &Moment, name: &str, demons: &Demons) -> String {
    let table = moment.table();
    match demons.winner() {
        Some(winner) => {
            fill(say::RECOGNISED_AS, &[&name, &table.classes[winner].name, &figures(moment).text(demons.lead())])
        }
        None => {
            let leaders = demons.leaders();
            let names = leaders.iter().take(3).map(|&class| table.classes[class].name.clone()).collect();
            fill(say::TIE_BETWEEN, &[&name, &labels::list(names, leaders.len(), lang())])
        }
    }
}

fn ranking(moment: &Moment, inputs: &[f64]) -> AnyView {
    let (demons, figures) = (moment.matrix.examine(inputs), figures(moment));
    let (order, leaders) = (demons.ranking(), demons.leaders());
    // Scores are often all negative, so a dot shows each one's place between the quietest and the loudest.
    let [top, bottom] = [order.first(), order.last()].map(|class| class.map_or(0.0, |&class| demons.scores[class]));
    let line = |(rank, &class): (usize, &usize)| {
        let (sum, leads) = (Sum::new(&moment.matrix, inputs, class, figures), leaders.contains(&class));
        let place = if leads { 100.0 } else { (demons.scores[class] - bottom) / (top - bottom) * 100.0 };
        view! {
            <tr class=if leads && leaders.len() == 1 { "winner" } else { "" }>
                <th scope="row" data-class=class>{class_tag(moment.table(), Some(class))}</th>
                <td class="score">{figures.text(sum.score)}</td>
                <td class="gauge"><span style=format!("--at:{}%", place as u32) /></td>
                <td class="sum">{when(rank < MOST_SUMS, || written_out(&sum, class, figures))}</td>
            </tr>
        }
        .into_any()
    };
    let lines: Vec<AnyView> = order.iter().enumerate().map(line).collect();
    view! { <div class="scroller" tabindex="0" role="group" aria-label=tr(say::RANKING)><table class="demons"><tbody>{lines}</tbody></table></div> }.into_any()
}

fn written_out(sum: &Sum, class: usize, figures: Figures) -> AnyView {
    let term = |input: usize, words: String, is_zero: bool| {
        view! { <span class=if is_zero { "zero" } else { "" } data-input=input data-class=class>{words}</span> }
            .into_any()
    };
    let rest = sum
        .rest
        .map(|(count, total)| text("", format!(" {} ({})", figures.signed(total), fill(say::MORE_TERMS, &[&count]))));
    let mut parts: Vec<AnyView> = Vec::new();
    for (nth, own) in sum.terms.iter().enumerate() {
        parts.push(term(
            own.input,
            format!("{} {}", if nth == 0 { '=' } else { '+' }, own.factors),
            figures.round(own.product) == 0.0,
        ));
    }
    if !sum.plain {
        parts.extend(sum.rest.map(|_| text("", "+ …")));
        for (nth, own) in sum.terms.iter().enumerate() {
            parts.push(term(
                own.input,
                if nth == 0 { format!("= {}", figures.text(own.product)) } else { figures.signed(own.product) },
                false,
            ));
        }
    }
    parts.extend(rest);
    parts.into_any()
}
