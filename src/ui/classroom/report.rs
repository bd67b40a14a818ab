//! The report: who it is by, its files, and the print layout.

use web_sys::{Blob, Url};

use crate::engine::analysis::study::settings_for;
use crate::engine::limits::Limit;
use crate::engine::selection;
use crate::experiment::document::{from_json, to_json};
use crate::experiment::methods::{check_fit, plans};
use crate::experiment::pages::StudyPlan;
use crate::experiment::sections::Sections;
use crate::experiment::stage::Stage;
use crate::experiment::view::Tab;
use crate::files::hand_in::Student;
use crate::files::report::methods::Finding;
use crate::files::report::{self, Block, Material, Report};
use crate::jobs::analysis::{Diagnose, StudySteps};
use crate::jobs::classroom::WriteReport;
use crate::jobs::features::RunRace;
use crate::jobs::methods::{Cluster, Compare, FindVector, GrowTree, KeepCases, TrainNetwork};
use crate::platform::{browser, store, transfer};
use crate::text::{Lang, Phrase};
use crate::ui::prelude::*;
use crate::ui::shell::navigation;

const DOCX: &str = "application/vnd.openxmlformats-officedocument.wordprocessingml.document";

pub fn student() -> Student {
    store::get_for_tab("student").and_then(|json| from_json(json.as_bytes()).ok()).unwrap_or_default()
}

pub fn change_student(change: impl FnOnce(&mut Student)) {
    let mut student = student();
    change(&mut student);
    store::set_for_this_tab("student", &to_json(&student));
}

/// A page's work, done anew on the final table.
async fn finding(lab: Lab, tab: Tab, stage: &Stage, sections: &Sections) -> Outcome<Finding> {
    let (table, seed) = (stage.table().clone(), stage.settings.seed);
    Ok(match tab {
        Tab::Tree => Finding::Tree(lab.work(GrowTree { table, plan: sections.get() }).await?),
        Tab::Network => Finding::Network(lab.work(TrainNetwork { table, plan: sections.get(), seed }).await?),
        Tab::Cases => Finding::Cases(lab.work(KeepCases { table, plan: sections.get() }).await?),
        Tab::Clusters => Finding::Clusters(
            lab.work(Cluster::new(Arc::new(stage.lesson.points()?), &table, sections.get(), seed)).await?,
        ),
        Tab::Selection => {
            let plan: selection::Plan = sections.get();
            let task = plan.task(&table, stage.settings);
            Finding::Selection(
                lab.work(RunRace { table, task, methods: [task.quick(), plan.slow(task)].concat() }).await?,
            )
        }
        Tab::Vector => Finding::Vector(lab.work(FindVector { table, plan: sections.get() }).await?),
        _ => Finding::Comparison(
            lab.work(Compare { table, plans: plans(sections, stage.settings), damage: sections.get() }).await?,
        ),
    })
}

/// Which pages beyond the assignment get a section.
fn extra_sections(lab: Lab) -> AnyView {
    let (reported, hidden) =
        (lab.watch(|view| view.reported.clone()), lab.session.read_untracked().cover.rules.hidden.clone());
    live(move || {
        let offer = |tab: Tab| {
            check(tr(navigation::title(tab)), reported.read().contains(&tab), move |on| {
                lab.look(|view| {
                    view.reported.retain(|own| *own != tab);
                    view.reported.extend(on.then_some(tab));
                })
            })
        };
        let offers: Vec<AnyView> =
            Tab::REPORTED.into_iter().filter(|&tab| !navigation::is_hidden(tab, &hidden)).map(offer).collect();
        when(!offers.is_empty(), || {
            vec![text("strong", tr(say::IN_THE_REPORT)), group("actions wide", offers)].into_any()
        })
    })
}

async fn compose(lab: Lab, lang: Lang) -> Outcome<Report> {
    let (session, view) = (lab.session.get_untracked(), lab.view.get_untracked());
    let (history, sections) = (session.history(), &session.cover.sections);
    let (stage, is_trainable) = (history.stage(), history.stage().check_trainable().is_ok());
    let diagnosis = if is_trainable && stage.is_taught() && stage.verdicts.errors > 0 {
        Some(lab.work(Diagnose::new(history, lang)).await?)
    } else {
        None
    };
    let study = match sections.get::<StudyPlan>().0.filter(|_| is_trainable) {
        Some(plan) => Some(
            lab.work(StudySteps { table: stage.table().clone(), settings: settings_for(stage.settings, 0, 1.0), plan })
                .await?,
        ),
        None => None,
    };
    let year = js_sys::Date::new_0().get_full_year();
    let mut methods: Vec<Finding> = Vec::new();
    for tab in Tab::REPORTED.into_iter().filter(|&tab| view.reported.contains(&tab) && check_fit(tab, stage).is_ok()) {
        methods.push(finding(lab, tab, stage, sections).await?);
    }
    let link = lab.link().ok();
    let material =
        Material { session: &session, view: &view, student: &student(), year, link, diagnosis, study, methods };
    Ok(report::write(&material, &png, async || browser::pause(0).await, lang).await)
}

pub async fn docx(lab: Lab, lang: Lang) -> Outcome<Blob> {
    let _working = lab.begin(say::WRITING)?;
    let report = Some(compose(lab, lang).await?);
    Ok(transfer::blob_of(&lab.work(WriteReport { report, student: student(), document: lab.document() }).await??, DOCX))
}

async fn hand_in(lab: Lab) -> Outcome<Blob> {
    let _working = lab.begin(say::WRITING)?;
    Ok(transfer::blob_of(
        &lab.work(WriteReport { report: None, student: student(), document: lab.document() }).await??,
        "application/json",
    ))
}

fn save(lab: Lab, file: &Blob, ending: &str) {
    transfer::download(
        file,
        format!("{} {}", student().name.chars().take(60).collect::<String>(), lab.file_name(ending)).trim(),
    );
}

pub fn tab(lab: Lab) -> AnyView {
    let (language, preview, edited): (RwSignal<Lang>, RwSignal<Option<Arc<Report>>>, Trigger) =
        (RwSignal::new(lang()), RwSignal::new(None), Trigger::new());
    let field = |label: Phrase, part: fn(&mut Student) -> &mut String| {
        let value = move || {
            edited.track();
            part(&mut student()).clone()
        };
        labelled(
            tr(label),
            Field::new(label).bind(lab, value, move |typed| {
                Limit::NameLength.check(typed.chars().count())?;
                change_student(|student| *part(student) = typed.trim().into());
                edited.notify();
                Ok(())
            }),
        )
    };
    let languages = Lang::ALL.map(|lang| String::from(say::LANGUAGE_NAME.of(lang))).into();
    let print = move || {
        let lang = language.get_untracked();
        lab.spawn(async move {
            let report = Arc::new(async { (lab.begin(say::WRITING)?, compose(lab, lang).await).1 }.await?);
            preview.try_set(Some(report));
            // The pictures need a moment to appear before the page is printed.
            browser::pause(300).await;
            let _ = window().print();
            Ok(())
        });
    };
    let topic = Field::new(say::TOPIC).bind(
        lab,
        move || lab.session.read().cover.name.clone(),
        move |name| lab.rename(&lab.open_id(), name),
    );
    let form = group(
        "form",
        vec![
            labelled(tr(say::TOPIC), topic),
            field(say::YOUR_NAME, |student| &mut student.name),
            field(say::GROUP, |student| &mut student.group),
            field(say::TEACHER, |student| &mut student.teacher),
            field(say::INSTITUTION, |student| &mut student.institution),
            labelled(
                tr(say::REPORT_LANGUAGE),
                choice(tr(say::REPORT_LANGUAGE), languages, lang() as usize, move |at| language.set(Lang::ALL[at])),
            ),
        ],
    );
    let download = move || {
        let lang = language.get_untracked();
        lab.spawn(async move { docx(lab, lang).await.map(|file| save(lab, &file, ".docx")) });
    };
    let list = super::checklist::memo(lab);
    let missing = move || {
        list.read().next().map_or(().into_any(), |item| {
            text("cause", fill(say::STILL_TO_DO, &[&tr(crate::text::checklist::title(item.step))]))
        })
    };
    let files = vec![
        live(missing),
        group(
            "actions",
            vec![
                Button::new(say::DOWNLOAD_REPORT).with(Icon::DOWNLOAD).class("primary").on(download),
                Button::new(say::PRINT_REPORT).on(print),
                Button::new(say::HAND_IN_FILE)
                    .on(move || lab.spawn(async move { hand_in(lab).await.map(|file| save(lab, &file, ".json")) })),
            ],
        ),
        note(tr(say::REPORT_HINT)),
        extra_sections(lab),
    ];
    let cards =
        group("cards", vec![card(say::TITLE_PAGE, vec![form, note(tr(say::NAME_HINT))]), card(say::REPORT, files)]);
    page(
        lab,
        say::REPORT_INTRO,
        &[],
        vec![cards, live(move || preview.get().map_or(().into_any(), |report| print_layout(&report)))],
    )
}

fn print_layout(report: &Report) -> AnyView {
    let paragraph = |class: &'static str, words: &String| view! { <p class=class>{words.clone()}</p> }.into_any();
    let cells = |row: &Vec<String>| row.iter().map(|cell| text("", cell)).collect::<Vec<AnyView>>();
    let block = |block: &Block| match block {
        Block::Heading(words) => view! { <h3>{words.clone()}</h3> }.into_any(),
        Block::Text(words) => paragraph("", words),
        Block::Formula(words) => paragraph("formula", words),
        Block::Table { caption, rows } => vec![
            paragraph("table-caption", caption),
            table("", caption, cells(&rows[0]), rows[1..].iter().map(cells).collect()),
        ]
        .into_any(),
        Block::Figure { caption, png, size } => {
            let address = Url::create_object_url_with_blob(&transfer::blob_of(png, "image/png")).unwrap_or_default();
            let revoked = address.clone();
            on_cleanup(move || drop(Url::revoke_object_url(&revoked)));
            view! { <figure><img src=address alt="" width=size[0].to_string() /><figcaption>{caption.clone()}</figcaption></figure> }.into_any()
        }
        Block::Link(address) => {
            view! { <p class="address"><a href=address.clone()>{address.clone()}</a></p> }.into_any()
        }
    };
    let cover = &report.cover;
    let lines = |lines: &[String]| lines.iter().map(|line| paragraph("", line)).collect::<Vec<AnyView>>();
    let title = [paragraph("strong", &cover.title)].into_iter().chain(lines(&cover.subtitles)).collect();
    let cover = group(
        "title-page",
        vec![
            paragraph("", &cover.institution),
            group("", title),
            group("people", lines(&cover.people)),
            paragraph("", &cover.year),
        ],
    );
    view! { <article class="report" lang=report.lang.tag()>{cover}{report.blocks.iter().map(block).collect::<Vec<AnyView>>()}</article> }.into_any()
}
