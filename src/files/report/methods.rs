//! The report's sections on the other learners.

use std::sync::Arc;

use super::writer::MOST_ROWS;
use super::{Material, Writer};
use crate::charts::map::Map;
use crate::charts::palette::Palette;
use crate::charts::scatter::Scatter;
use crate::charts::tree::{Drawing, Marks};
use crate::charts::{features, methods as charts, net};
use crate::engine::cell::Cell;
use crate::engine::learners::Learner;
use crate::engine::learners::cases::{self, Cases};
use crate::engine::learners::clusters::NearestCentre;
use crate::engine::learners::compare::Comparison;
use crate::engine::learners::decision_vector::{Obstacle, Search};
use crate::engine::learners::kmeans::Clustering;
use crate::engine::learners::network::course::Course;
use crate::engine::learners::tree::Tree;
use crate::engine::selection::Race;
use crate::engine::table::Table;
use crate::experiment::stage::Lesson;
use crate::text::methods::{self as words, network::Working};
use crate::text::{Phrase, labels, numbers, say, selection};

pub enum Finding {
    Tree(Tree),
    Network(Course),
    Cases(Arc<Cases>),
    Clusters(Clustering),
    Vector(Result<Search, Obstacle>),
    Comparison(Comparison),
    Selection(Race),
}

struct Author<'a, 'w> {
    writer: &'a mut Writer<'w>,
    lesson: &'a Lesson,
    table: &'a Table,
    scatter: Option<Arc<Scatter>>,
    /// The object that each method examines: the student's, or else the first example.
    name: String,
    cells: Vec<Cell>,
    row: Option<usize>,
}

pub async fn write(
    writer: &mut Writer<'_>,
    Material { session, view, methods, .. }: &Material<'_>,
    rest: impl AsyncFn(),
) {
    let (chapter, lang) = (session.history().last(), writer.lang);
    let (lesson, table) = (&chapter.stage.lesson, chapter.stage.table());
    let Some(first) = table.rows.first().filter(|_| !methods.is_empty()) else { return };
    let chosen = view.plane.clone().filter(|plane| plane.fits(&lesson.coding, table.rows.len()));
    let scatter = chosen
        .or_else(|| chapter.best_planes().into_iter().next())
        .map(|plane| Arc::new(Scatter::new(plane, lesson, lang)));
    let (name, cells) = match view.object.values.is_empty() {
        true => (labels::row(table, 0, lang), first.cells.clone()),
        false => (labels::object(&view.object, lang), view.object.cells(table)),
    };
    let mut author =
        Author { writer, lesson, table, scatter, name, cells, row: view.object.values.is_empty().then_some(0) };
    for finding in methods {
        rest().await;
        match finding {
            Finding::Tree(tree) => author.tree(tree),
            Finding::Network(course) => author.network(course),
            Finding::Cases(cases) => author.cases(cases, &session.cover.sections.get()),
            Finding::Clusters(clustering) => author.clusters(clustering),
            Finding::Vector(search) => author.vector(search),
            Finding::Comparison(comparison) => author.comparison(comparison),
            Finding::Selection(race) => author.selection(race),
        }
    }
}

impl Author<'_, '_> {
    fn begin(&mut self, title: Phrase, intro: Phrase) {
        self.writer.heading(title);
        self.writer.say(intro, &[]);
    }

    fn regions(&mut self, title: Phrase, learner: Arc<dyn Learner>) {
        let Some(scatter) = self.scatter.clone() else { return };
        let caption = format!("{}: {}", title.of(self.writer.lang), say::REGIONS.of(self.writer.lang).to_lowercase());
        self.writer.map(caption, &Map::new(scatter, self.lesson.decoded(learner), None));
    }

    fn verdict(&mut self, class: Option<usize>, reason: &str) {
        self.writer.paragraphs(&format!(
            "{} → {}. {reason}",
            self.name,
            labels::verdict(self.table, class, self.writer.lang)
        ));
    }

    fn tree(&mut self, tree: &Tree) {
        let (table, lang) = (self.table, self.writer.lang);
        self.begin(say::TREE, say::TREE_INTRO);
        self.writer.formula(words::tree::entropy(&tree.nodes[0], lang));
        self.writer.grid(say::GAINS, words::tree::gains(&tree.nodes[0], table, lang));
        let mut figure = Drawing::new(tree, &[], &[]).figure(
            tree,
            table,
            &Marks::default(),
            Writer::FIGURE[0],
            Palette::LIGHT,
            lang,
        );
        figure.add_legend(table.classes.iter().map(|class| class.name.as_str()));
        self.writer.figure(words::tree::summary(tree, lang), &figure);
        self.writer.grid(say::RULES, words::tree::rules(tree, table, lang));
        self.verdict(tree.verdict(&self.cells), &words::tree::path(tree, &self.cells, table, lang).join(" → "));
        self.regions(say::TREE, Arc::new(tree.clone()));
    }

    fn network(&mut self, course: &Course) {
        let (table, lang, trained) = (self.table, self.writer.lang, &course.last);
        self.begin(say::NETWORK, say::NETWORK_INTRO);
        self.writer.paragraphs(&words::network::summary(course, course.end(), lang));
        let diagram = net::figure(
            &charts::diagram(trained, &self.cells, table, lang),
            true,
            Writer::FIGURE,
            Palette::LIGHT,
            lang,
        );
        self.writer.figure(say::DIAGRAM.of(lang).into(), &diagram);
        self.writer.lines(say::LEARNING_CURVE.of(lang).into(), &charts::curves(course, None, lang));
        self.writer.say(say::DELTA_HINT, &[]);
        let working = Working::new(trained, course.rate, table, Some(0), &table.rows[0].cells, lang);
        let (title, grid) =
            (format!("{}: {}", say::ONE_EXAMPLE.of(lang), labels::row(table, 0, lang)), working.neurons());
        self.writer.table(title, grid.head, grid.rows.into_iter());
        match trained.outputs.value(trained.listen(&self.cells).answer()) {
            Some(value) => self.writer.paragraphs(&format!("{} → {}", self.name, numbers::brief(value, lang))),
            None => {
                self.verdict(trained.verdict(&self.cells), "");
                self.regions(say::NETWORK, Arc::new(trained.clone()));
            }
        }
    }

    fn cases(&mut self, cases: &Cases, plan: &cases::Plan) {
        let (table, lang, target) = (self.table, self.writer.lang, self.table.target(plan.target));
        self.begin(say::CASES, say::CASES_INTRO);
        self.writer.say(say::RECONSTRUCTED, &[&say::LIKENESS_FORMULA.of(lang)]);
        let mut alternatives = cases.alternatives(&self.cells, f64::from(plan.threshold) / 100.0);
        alternatives.retain(|own| Some(own.row) != self.row);
        self.writer.paragraphs(&format!(
            "{}. {}",
            self.name,
            words::cases::adaptation(&alternatives, table, target, lang)
        ));
        self.writer.grid(say::CASES, words::cases::alternatives(&alternatives, table, target, lang));
        if let Some(best) = alternatives.first() {
            self.writer.grid(say::LIKENESS, words::cases::comparison(cases, &self.cells, best.row, table, lang));
        }
        if target.is_none() {
            self.regions(say::CASES, Arc::new(cases.for_map()));
        }
    }

    fn clusters(&mut self, clustering: &Clustering) {
        let (lang, Some(last)) = (self.writer.lang, clustering.rounds.last()) else { return };
        self.begin(say::CLUSTERS, say::CLUSTERS_INTRO);
        self.writer.paragraphs(&words::clusters::summary(clustering, lang));
        self.writer.grid(say::CENTRES, words::clusters::centres(last, &last.sizes, self.lesson, lang));
        if let Some(scatter) = &self.scatter {
            let scatter = Arc::new(charts::clustered(scatter, clustering.count(), Some(&last.centres), lang));
            self.writer.map(
                say::CLUSTERS.of(lang).into(),
                &Map::new(scatter, Arc::new(NearestCentre(last.centres.clone())), None),
            );
        }
        if self.table.classes.len() > 1 {
            let (counts, purity) = words::clusters::agreement(clustering, self.table, lang);
            self.writer.grid(say::AGAINST_CLASSES, counts);
            self.writer.paragraphs(&purity);
        }
    }

    fn vector(&mut self, search: &Result<Search, Obstacle>) {
        let (table, lang) = (self.table, self.writer.lang);
        self.begin(say::VECTOR, say::VECTOR_INTRO);
        match search {
            Err(obstacle) => self.writer.paragraphs(&words::vector::obstacle(*obstacle, table, lang)),
            Ok(search) => {
                let log = words::vector::trace(search, MOST_ROWS, table, lang);
                let counts = [search.entities.rows.len(), table.examples().len(), log.rows.len(), search.events.len()];
                self.writer.say(say::VECTOR_EXTENT, &counts.each_ref().map(|count| count as _));
                self.writer.grid(say::TRAINING_LOG, log);
                self.writer.paragraphs(&words::vector::ending(search, table, lang));
                let (class, reason) = words::vector::recognition(search, &search.r, &self.cells, table, lang);
                self.verdict(class, &reason);
            }
        }
    }

    fn selection(&mut self, race: &Race) {
        let lang = self.writer.lang;
        self.begin(say::SELECTION, say::SELECTION_INTRO);
        self.writer.grid(say::THE_RACE, selection::standings(race, self.table, lang));
        self.writer.say(say::RACE_HINT, &[]);
        self.writer.lines(say::THE_RACE.of(lang).into(), &features::race(race, lang));
    }

    fn comparison(&mut self, comparison: &Comparison) {
        let lang = self.writer.lang;
        self.writer.heading(say::COMPARE);
        self.writer.paragraphs(&words::compare::method(comparison, self.table, lang));
        self.writer.grid(say::COMPARE, words::compare::standings(comparison, None, lang));
        self.writer.say(say::DISPUTES_COUNT, &[&comparison.disputed]);
    }
}
