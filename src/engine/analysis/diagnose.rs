//! Finds why training does not learn, and tries each cure before offering it.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::diagnosis::{Cause, CauseKind, Cure, Diagnosis, Remedy};
use super::remedies;
use super::separability::{self, Separability};
use crate::engine::coding::Coding;
use crate::engine::examination::Verdicts;
use crate::engine::examples::Examples;
use crate::engine::limits::Limit;
use crate::engine::matrix::Matrix;
use crate::engine::run::{DETAILED_ROWS, Rule, errors_by_pass};
use crate::engine::settings::{Correct, Punish, Settings};
use crate::engine::table::Table;
use crate::engine::trace::Trace;

/// The work that a patient trial may take: about half a second.
const PATIENCE: u64 = 1_500_000_000;

/// More rows than this are too many to tick by hand for a new feature, or to remove.
const MOST_MARKED: usize = 30;

/// On a large table, a trial is given up if a tenth of its passes leave more than this share of errors.
const HOPEFUL_ERRORS: f64 = 0.05;

/// About how many trials a diagnosis makes, for its progress.
const TRIALS: f64 = 24.0;

pub struct Doctor<'a> {
    pub table: &'a Table,
    pub settings: Settings,
    /// The rows that the present matrix gets wrong.
    pub wrong: Vec<usize>,
    /// The last run ended unlearned.
    pub gave_up: bool,
    /// What to call a new feature.
    pub feature_stem: &'a str,
    pub progress: &'a mut dyn FnMut(f64),
    pub trials: u32,
}

fn coded(table: &Table, settings: &Settings) -> Examples {
    Examples::code(table, &Coding::fit(table, settings, None))
}

impl Doctor<'_> {
    pub fn diagnose(mut self) -> Diagnosis {
        let as_it_is = Diagnosis { separable: Some(true), causes: Vec::new(), cures: Vec::new() };
        if self.wrong.is_empty() || (!self.gave_up && self.learns(self.table, self.settings).is_some()) {
            return as_it_is;
        }
        let (examples, wrong) = (coded(self.table, &self.settings), self.wrong.clone());
        let labelled = || examples.labelled.iter().map(|&row| row as usize);
        let zero: Vec<usize> = labelled().filter(|&row| examples.vector(row).terms.is_empty()).collect();
        let clashes = clashing_groups(&examples);
        let mut causes: Vec<Cause> =
            clashes.iter().take(5).map(|rows| Cause { kind: CauseKind::Identical, rows: rows.clone() }).collect();
        causes.extend((!zero.is_empty()).then(|| Cause { kind: CauseKind::Zero, rows: zero.clone() }));

        // What is left once those plain faults are set aside. With a constant input, scaling changes nothing but
        // the solver's accuracy.
        let mut spare: Vec<usize> = clashes.iter().flat_map(|rows| minority(&examples, rows)).collect();
        spare.sort_unstable();
        let rest: Vec<usize> = labelled().filter(|row| spare.binary_search(row).is_err()).collect();
        let helped =
            Settings { constant: if zero.is_empty() { self.settings.constant } else { Some(true) }, ..self.settings };
        let scaled = Settings { scale: helped.scale || helped.has_constant(self.table), ..helped };
        let surest =
            Settings { punish: Punish::Rivals, correct: Correct::Mistakes, clip: false, passes: None, ..scaled };
        let separability = match causes.is_empty() && self.learns(self.table, surest).is_some() {
            true => Separability::Separable,
            false => separability::decide(&coded(self.table, &scaled), &rest),
        };
        let separable = match separability {
            Separability::Conflict(_) => Some(false),
            _ if !causes.is_empty() => Some(false),
            Separability::Separable => Some(true),
            Separability::Undecided => None,
        };

        let mut cures: Vec<Cure> = Vec::new();
        if let Separability::Conflict(rows) = separability.clone() {
            causes.push(Cause { kind: CauseKind::Inseparable, rows });
        } else if clashes.is_empty() {
            cures = self.settings_cures(helped);
        }
        if separable == Some(true) {
            causes.extend(self.blame(&cures).into_iter().map(|kind| Cause { kind, rows: wrong.clone() }));
        } else if cures.is_empty() {
            let conflict = if let Separability::Conflict(rows) = separability { rows } else { Vec::new() };
            cures = self.table_cures(&conflict, spare);
        }
        Diagnosis { separable, causes, cures }
    }

    /// The passes in which a run from the start learns.
    fn learns(&mut self, table: &Table, settings: Settings) -> Option<u32> {
        self.trials += 1;
        (self.progress)(f64::from(self.trials) / (f64::from(self.trials) + TRIALS / 2.0));
        table.check().and(settings.check(table)).ok()?;
        let examples = coded(table, &settings);
        let (rule, rows) = (Rule::resolve(settings, table, &examples), examples.labelled.len());
        let has_hope = |errors: &[u32]| {
            rows <= DETAILED_ROWS
                || errors.len() <= 4.max(rule.pass_limit as usize / 10)
                || errors.iter().any(|&errors| f64::from(errors) < HOPEFUL_ERRORS * rows as f64)
        };
        let errors = errors_by_pass(&examples, rule, has_hope);
        (errors.last() == Some(&0)).then_some(errors.len() as u32 - 1)
    }

    /// The same settings with as many passes as are affordable.
    fn patient(&self, settings: Settings) -> Settings {
        let examples = coded(self.table, &settings);
        let affordable = PATIENCE / (2 * examples.rows() as u64 * examples.row_cost());
        let limit = Rule::resolve(settings, self.table, &examples)
            .pass_limit
            .max(Rule::resolve(Settings { passes: None, ..settings }, self.table, &examples).pass_limit);
        Settings {
            passes: Some(limit.max(affordable.min(5 * u64::from(limit)).min(Limit::Passes.most() as u64) as u32)),
            ..settings
        }
    }

    fn try_cure(&mut self, remedy: Remedy, table: Option<&Table>, settings: Settings) -> Option<Cure> {
        let passes = self.learns(table.unwrap_or(self.table), settings)?;
        Some(Cure { remedy, table: table.map(|table| Arc::new(table.clone())), settings, passes })
    }

    /// Each single change that works; or else the fewest of them, in order, that work together.
    fn settings_cures(&mut self, base: Settings) -> Vec<Cure> {
        let changes: [&dyn Fn(Settings) -> Settings; 6] = [
            &|settings| Settings { correct: Correct::Mistakes, ..settings },
            &|settings| Settings { clip: false, ..settings },
            &|settings| Settings {
                step: if settings.clip { (settings.step / 10.0).clamp(1e-6, 0.02) } else { settings.step },
                ..settings
            },
            &|settings| Settings { scale: true, ..settings },
            &|settings| Settings { punish: Punish::Rivals, ..settings },
            &|settings| Settings { passes: None, ..settings },
        ];
        if let Some(cure) = self.try_cure(Remedy::Settings, None, base) {
            return vec![cure];
        }
        let mut singles: Vec<Settings> =
            changes.iter().map(|change| change(base)).filter(|changed| *changed != base).collect();
        singles.push(self.patient(base));
        let cures: Vec<Cure> =
            singles.into_iter().filter_map(|settings| self.try_cure(Remedy::Settings, None, settings)).collect();
        if !cures.is_empty() {
            return cures;
        }
        let first = |count: usize| changes[..count].iter().fold(base, |settings, change| change(settings));
        let mut together: Vec<Settings> = (1..=changes.len()).map(first).collect();
        together.push(self.patient(together[changes.len() - 1]));
        together.dedup();
        together.into_iter().find_map(|settings| self.try_cure(Remedy::Settings, None, settings)).into_iter().collect()
    }

    /// On separable data, a setting is to blame if a cure had to change it.
    fn blame(&self, cures: &[Cure]) -> Vec<CauseKind> {
        let own = self.settings;
        let changed = |differs: &dyn Fn(&Settings) -> bool| cures.iter().any(|cure| differs(&cure.settings));
        let faults = [
            (
                CauseKind::Always,
                own.correct == Correct::Always && (cures.is_empty() || changed(&|cure| cure.correct != own.correct)),
            ),
            (
                CauseKind::Clipping,
                own.clip && (cures.is_empty() || changed(&|cure| !cure.clip || cure.step != own.step)),
            ),
            (CauseKind::Raw, changed(&|cure| cure.scale != own.scale)),
        ];
        let kinds: Vec<CauseKind> =
            faults.into_iter().filter(|(_, at_fault)| *at_fault).map(|(kind, _)| kind).collect();
        // The rivals rule is sure to learn in the end, so it can only be short of passes.
        let needs_time =
            own.punish == Punish::Rivals || changed(&|cure| Settings { passes: own.passes, ..*cure } == own);
        if kinds.is_empty() { vec![if needs_time { CauseKind::Passes } else { CauseKind::Stall }] } else { kinds }
    }

    fn table_cures(&mut self, conflict: &[usize], spare: Vec<usize>) -> Vec<Cure> {
        let plain = Settings {
            correct: Correct::Mistakes,
            clip: false,
            scale: true,
            passes: None,
            ..self.settings.with_constant(self.table)
        };
        let table = self.table;
        let mut cures: Vec<Cure> = Vec::new();
        if !self.settings.has_constant(table) && spare.is_empty() {
            cures.extend(self.try_either_rule(Remedy::Settings, None, plain));
        }
        let single_rows = conflict
            .iter()
            .rev()
            .filter(|_| conflict.len() <= 6 && table.rows.len() <= MOST_MARKED)
            .map(|&row| vec![vec![row]]);
        let markings: Vec<Vec<Vec<usize>>> =
            single_rows.chain(stubborn_rows(table, Settings { punish: Punish::Rivals, ..plain })).collect();
        cures.extend(markings.into_iter().find_map(|marked| {
            let mut changed = table.clone();
            marked.iter().for_each(|rows| remedies::add_feature(&mut changed, self.feature_stem, rows));
            self.try_either_rule(Remedy::AddFeatures(marked), Some(&changed), plain)
        }));
        if spare.is_empty() {
            let involved: Vec<usize> = (0..table.classes.len())
                .filter(|&class| conflict.iter().any(|&row| table.class_of(row) == Some(class)))
                .take(3)
                .collect();
            let most_parts = if table.rows.len() <= 2_000 { 4 } else { 2 };
            cures.extend(
                (2..=most_parts).flat_map(|parts| involved.iter().map(move |&class| (class, parts))).find_map(
                    |(class, parts)| {
                        let mut changed = table.clone();
                        remedies::split_class(&mut changed, class, parts).then_some(())?;
                        self.try_either_rule(Remedy::Split { class, parts }, Some(&changed), plain)
                    },
                ),
            );
            if !plain.products {
                cures.extend(self.try_either_rule(Remedy::Products, None, Settings { products: true, ..plain }));
            }
        } else if spare.len() <= MOST_MARKED {
            let mut changed = table.clone();
            spare.iter().rev().for_each(|&row| changed.remove_row(row));
            if changed.classes.len() > 1 {
                cures.extend(self.try_either_rule(Remedy::RemoveRows(spare), Some(&changed), plain));
            }
        }
        cures
    }

    /// With two classes the rules are the same.
    fn try_either_rule(&mut self, remedy: Remedy, table: Option<&Table>, settings: Settings) -> Option<Cure> {
        let differs = settings.punish == Punish::Others && table.unwrap_or(self.table).classes.len() > 2;
        let rules = [Some(settings), differs.then_some(Settings { punish: Punish::Rivals, ..settings })];
        rules.into_iter().flatten().find_map(|settings| self.try_cure(remedy.clone(), table, settings))
    }
}

/// Groups of rows with the same inputs and more than one class.
fn clashing_groups(examples: &Examples) -> Vec<Vec<usize>> {
    let mut groups: BTreeMap<Vec<(u32, u64)>, Vec<usize>> = BTreeMap::new();
    for row in examples.labelled.iter().map(|&row| row as usize) {
        groups
            .entry(examples.vector(row).terms.iter().map(|term| (term.input, f64::to_bits(term.value))).collect())
            .or_default()
            .push(row);
    }
    let mut clashes: Vec<Vec<usize>> =
        groups.into_values().filter(|rows| !minority(examples, rows).is_empty()).collect();
    clashes.sort_unstable();
    clashes
}

/// The rows that are not of the group's commonest class.
fn minority(examples: &Examples, rows: &[usize]) -> Vec<usize> {
    let size = |class: &usize| rows.iter().filter(|&&row| examples.class(row) == Some(*class)).count();
    let commonest = (0..examples.classes).rev().max_by_key(size);
    rows.iter().copied().filter(|&row| examples.class(row) != commonest).collect()
}

/// The rows that the best matrix found gets wrong, by class; a feature for each class then makes the table separable.
fn stubborn_rows(table: &Table, settings: Settings) -> Option<Vec<Vec<usize>>> {
    let examples = coded(table, &settings);
    let start = Matrix::start(examples.inputs, examples.classes, &settings);
    let rule = Rule::resolve(settings, table, &examples);
    let pass_limit = rule.pass_limit.min(if examples.rows() <= DETAILED_ROWS { 200 } else { 40 });
    let mut trace = Trace::new(start.clone(), Verdicts::of(&start, &examples), Rule { pass_limit, ..rule });
    trace.advance(&examples, None, u64::MAX);
    let verdicts = trace.result().1;
    let of_class = |class: usize| {
        verdicts.wrong_rows(&examples).filter(|&row| examples.class(row) == Some(class)).collect::<Vec<usize>>()
    };
    let groups: Vec<Vec<usize>> = (0..examples.classes).map(of_class).filter(|rows| !rows.is_empty()).collect();
    ((1..=3).contains(&groups.len()) && verdicts.errors as usize <= MOST_MARKED).then_some(groups)
}
