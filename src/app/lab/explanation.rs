//! The lab's right panel: the pseudocode with its current line lit, and the frontier.

use bevy::prelude::*;
use bevy_egui::egui::{self, RichText};

use super::course::Course;
use super::experiment::Experiment;
use super::story;
use crate::app::workbench::{Root, ink, remark, section};
use crate::art::palette;
use crate::pathing::{Algorithm, Trace};

/// How much of the frontier is listed.
const MOST_LISTED: usize = 48;

fn pseudocode(algorithm: Algorithm) -> [&'static str; 7] {
    let (take, neighbours) = match algorithm {
        Algorithm::Bidirectional => {
            return [
                "add the start and the goal",
                "while both sides have cells waiting:",
                "    take the cell that came first",
                "    if the sides touch: join their parents",
                "    for each neighbour not yet found:",
                "        note its parent, and add it",
                "there is no route",
            ];
        }
        Algorithm::Jump => ("    take the lowest f = steps + guess", "    for each turning place in sight:"),
        Algorithm::Bfs => ("    take the cell that came first", "    for each neighbour not yet found:"),
        Algorithm::AStar => {
            ("    take the lowest f = cost + guess", "    for each new or cheaper neighbour:")
        }
        Algorithm::Dijkstra => {
            ("    take the lowest g = cost so far", "    for each new or cheaper neighbour:")
        }
        Algorithm::Greedy => ("    take the lowest h = guess", "    for each neighbour not yet found:"),
        Algorithm::Dfs => ("    take the cell that came last", "    for each neighbour not yet taken:"),
    };
    [
        "add the start",
        "while any cell is waiting:",
        take,
        "    if it is the goal: follow parents back",
        neighbours,
        "        note its parent, and add it",
        "there is no route",
    ]
}

/// The line that did the last thing in `step`.
fn current_line(trace: &Trace, step: u32) -> usize {
    match trace.outcome() {
        _ if step == 0 => 0,
        Ok(_) if step == trace.step_count() => 3,
        Err(_) if step == trace.step_count() => 6,
        _ if trace.found(step).is_empty() => 2,
        _ => 5,
    }
}

pub(super) fn show(mut root: ResMut<Root>, lab: Res<Experiment>, course: Option<Res<Course>>) {
    // In a narrow window, the maze comes first.
    if lab.traces.len() == 1 && root.ui().available_width() > 620.0 {
        let lists_frontier = course.is_none_or(|course| course.lists_frontier);
        egui::Panel::right("explanation")
            .resizable(false)
            .exact_size(282.0)
            .show(root.ui(), |ui| explain(ui, &lab, lists_frontier));
    }
}

fn explain(ui: &mut egui::Ui, experiment: &Experiment, lists_frontier: bool) {
    let (trace, step) = (&experiment.traces[0], experiment.progress().0);
    let method = trace.method();
    section(ui, "The search");
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (number, line) in pseudocode(method.algorithm).into_iter().enumerate() {
            let is_lit = number == current_line(trace, step);
            let frame = egui::Frame::NONE
                .fill(ink(if is_lit { palette::GOLD } else { palette::GROUND }))
                .inner_margin(egui::vec2(8.0, 4.0));
            frame.show(ui, |ui| {
                ui.set_width(ui.available_width());
                ui.label(RichText::new(line).size(12.5).color(ink(if is_lit {
                    palette::GROUND
                } else {
                    palette::CREAM
                })));
            });
        }
    });
    remark(ui, method.tie_rules());

    section(ui, &format!("Step {step}"));
    let added = story::cells(trace.found(step));
    ui.label(
        trace.taken(step).map_or_else(
            || "Took nothing yet".to_owned(),
            |taken| format!("Took {}", trace.describe(&taken)),
        ),
    );
    ui.colored_label(
        ink(palette::FRONTIER),
        if added.is_empty() { "Added nothing".to_owned() } else { format!("Added {added}") },
    );

    if !lists_frontier {
        return;
    }
    let frontier = trace.frontier(step);
    section(ui, &format!("Frontier ({}): {}, next first", method.frontier_name(), frontier.len()));
    egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        for bucket in frontier[..frontier.len().min(MOST_LISTED)]
            .chunk_by(|one, other| trace.priority(one) == trace.priority(other))
        {
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().item_spacing = egui::vec2(3.0, 3.0);
                ui.spacing_mut().button_padding = egui::vec2(5.0, 2.0);
                trace.describe(&bucket[0]).split(' ').skip(1).for_each(|priority| remark(ui, priority));
                for found in bucket {
                    let color = if found.found_at == step { palette::FRONTIER } else { palette::CREAM };
                    ui.add(
                        egui::Button::new(RichText::new(found.cell.to_string()).size(12.0).color(ink(color)))
                            .sense(egui::Sense::hover()),
                    );
                }
            });
        }
        if frontier.len() > MOST_LISTED {
            remark(ui, format!("and {} more", frontier.len() - MOST_LISTED));
        }
    });
}
