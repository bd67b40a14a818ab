//! The matrix as a heat-mapped table of old + change = new, or as equations.

use web_sys::Element;

use super::figures;
use crate::engine::influence::{NEEDLESS_SHARE, reach};
use crate::experiment::moment::Moment;
use crate::text::numbers::Figures;
use crate::text::sums;
use crate::ui::prelude::*;

/// An equation and its key name this many inputs; the matrix and its export have them all.
const MOST_IN_EQUATIONS: usize = 200;

pub fn panel(lab: Lab) -> AnyView {
    let equations = lab.watch(|view| view.equations);
    let switch = move || {
        let button = |label, shown: bool| {
            Button::new(label)
                .class("small")
                .current(equations.get() == shown)
                .on(move || lab.look(|view| view.equations = shown))
        };
        group("segments", vec![button(say::WEIGHTS, false), button(say::EQUATIONS, true)])
    };
    let change = move || {
        let moment = lab.moment.get();
        text(
            "aside",
            match (moment.correction, &moment.before) {
                _ if equations.get() => String::new(),
                (Some(correction), _) => {
                    fill(say::OLD_CHANGE_NEW, &[&labels::row(moment.table(), correction.row as usize, lang())])
                }
                (None, Some(_)) => tr(say::OLD_CLIPPED_NEW).into(),
                (None, None) => String::new(),
            },
        )
    };
    let body =
        move || if equations.get_untracked() { live(move || equation_list(&lab.moment.get())) } else { weights(lab) };
    crate::ui::widgets::panel(
        "matrix-panel",
        say::MATRIX,
        vec![live(change), live(switch)],
        vec![remount(move || equations.get().into(), body)],
    )
}

/// Lights up whatever stands for the weight under the pointer or the focus, here and among the demons.
pub fn lighting(lab: Lab, content: AnyView) -> AnyView {
    let light = move |event: &web_sys::Event| {
        let weight = event_target::<Element>(event).closest("[data-input][data-class]").ok().flatten();
        let index = |name: &str| weight.as_ref()?.get_attribute(name)?.parse::<usize>().ok();
        lab.lit.set(index("data-input").zip(index("data-class")));
    };
    view! {
        <div class="fill" on:pointerover=move |event| light(&event) on:focusin=move |event| light(&event)
            on:pointerleave=move |event| if event.pointer_type() == "mouse" { lab.lit.set(None) }
            on:focusout=move |_| lab.lit.set(None) on:keydown=|event| move_in_grid(&event)>
            {content}
        </div>
    }
    .into_any()
}

fn weights(lab: Lab) -> AnyView {
    let lesson = lab.lesson();
    let scale = Memo::new(move |_| (figures(&lab.moment.read()), lab.moment.read().matrix.largest_weight()));
    let widest = Memo::new(move |_| {
        (0..lab.moment.read().matrix.inputs()).map(|input| reach(&lab.moment.read().matrix, input)).fold(0.0, f64::max)
    });
    let head = move || {
        let table = &lesson.get().table;
        let heading =
            |class: usize| view! { <th scope="col" data-class=class>{class_tag(table, Some(class))}</th> }.into_any();
        view! { <tr><th scope="col">{text("unseen", tr(say::INPUT))}</th>{(0..table.classes.len()).map(heading).collect::<Vec<AnyView>>()}</tr> }.into_any()
    };
    let row = move |input: usize| {
        let name = move || {
            let lesson = lesson.get();
            let Some(name) = lesson.coding.inputs.get(input).map(|&input| labels::input(&lesson, input, lang())) else {
                return ().into_any();
            };
            let is_product = input >= lesson.coding.linear_inputs();
            let needless = is_product && reach(&lab.moment.read().matrix, input) < NEEDLESS_SHARE * widest.get();
            let title = if needless { format!("{name}: {}", tr(say::NEEDLESS)) } else { name.clone() };
            view! { <th scope="row" data-input=input title=title>{text("symbol", if needless { "≈0".into() } else { sums::symbol(input) })}{name}</th> }
                .into_any()
        };
        let cells = move || {
            let (moment, (figures, largest)) = (lab.moment.get(), scale.get());
            let classes = if input < moment.matrix.inputs() { moment.matrix.classes() } else { 0 };
            (0..classes).map(|class| cell(&moment, input, class, figures, largest)).collect::<Vec<AnyView>>().into_any()
        };
        vec![live(name), live(cells)].into_any()
    };
    let rows = Rows {
        class: "matrix",
        label: tr(say::MATRIX),
        height: 23.0,
        head: view! { <thead>{live(head)}</thead> }.into_any(),
        count: Arc::new(move || lesson.read().coding.inputs.len()),
        follow: Arc::new(|| None),
        row: Arc::new(row),
    };
    let rule = move || {
        lab.lit.get().map(|(input, class)| {
            format!("[data-input='{input}'][data-class='{class}'],th[data-input='{input}'],th[data-class='{class}']{{outline:2px solid var(--accent);outline-offset:-1px}}")
        })
    };
    vec![lighting(lab, rows.view()), view! { <style>{rule}</style> }.into_any()].into_any()
}

fn cell(moment: &Moment, input: usize, class: usize, figures: Figures, largest: f64) -> AnyView {
    let weight = moment.matrix.weight(input, class);
    // The change shown is that between the rounded weights, so the sum shown is always true.
    let old = moment.before.as_ref().map(|before| figures.round(before.weight(input, class)));
    let change = old.map(|old| (old, figures.round(figures.round(weight) - old))).filter(|(_, change)| *change != 0.0);
    let working = change.map_or(String::new(), |(old, change)| {
        format!("{}{}=", figures.text(old), figures.signed(change).replace(' ', ""))
    });
    let heat = if largest > 0.0 { (weight.abs() / largest * 100.0) as u32 } else { 0 };
    let style = format!("--heat:{heat}%;--hue:var({})", if weight < 0.0 { "--minus" } else { "--plus" });
    view! {
        <td style=style tabindex="-1" data-input=input data-class=class data-place=format!("{input},{class}")>
            <small>{working}</small><b>{figures.text(weight)}</b>
        </td>
    }
    .into_any()
}

fn equation_list(moment: &Moment) -> AnyView {
    let (table, figures, all) = (moment.table(), figures(moment), &moment.lesson.coding.inputs);
    let shown = all.len().min(MOST_IN_EQUATIONS);
    let equation = |class: usize| {
        let terms = sums::equation(&moment.matrix.column(class)[..shown], all, figures);
        vec![
            class_tag(table, Some(class)),
            text(
                "formula",
                format!("{} = {terms}{}", sums::demon_symbol(class), if shown < all.len() { " + …" } else { "" }),
            ),
        ]
    };
    let inputs = all[..shown.min(moment.lesson.coding.free_inputs())].iter().enumerate();
    let key: Vec<String> = inputs
        .map(|(index, &input)| {
            format!("{}\u{a0}=\u{a0}{}", sums::symbol(index), sums::definition(&moment.lesson, input, lang()))
        })
        .collect();
    let mut rows: Vec<Vec<AnyView>> = (0..table.classes.len()).map(equation).collect();
    rows.push(vec![text("", tr(say::WHERE)), note(key.join("; "))]);
    crate::ui::widgets::table(
        "equations headless",
        tr(say::EQUATIONS),
        vec![text("", tr(say::CLASS)), text("", tr(say::EQUATIONS))],
        rows,
    )
}
