//! Prints the tables of `docs/performance.md`. Every ratio comes from this one run.
//!
//! `cargo bench -- pathing` runs one part: `pathing`, `ticks`, `agents`, `scale` or `window`.

mod agents;
mod pathing;
mod scale;
mod ticks;
#[cfg(all(feature = "desktop", target_os = "linux"))]
mod window;

use std::time::{Duration, Instant};

fn main() {
    agents::run_as_agent_if_asked();
    #[cfg(all(feature = "desktop", target_os = "linux"))]
    window::run_as_subject_if_asked();

    let wanted: Vec<String> =
        std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let parts: &[(&str, fn())] = &[
        ("pathing", pathing::report),
        ("ticks", ticks::report),
        ("agents", agents::report),
        ("scale", scale::report),
        #[cfg(all(feature = "desktop", target_os = "linux"))]
        ("window", window::report),
    ];
    for (name, report) in parts {
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            report();
        }
    }
}

/// The seconds that each contestant takes at its best. They take turns, so that a busy moment of
/// the machine falls on all alike.
fn race<const N: usize>(mut contestants: [&mut dyn FnMut(); N]) -> [f64; N] {
    let (mut best, start) = ([f64::INFINITY; N], Instant::now());
    for round in 0.. {
        if round >= 3 && start.elapsed() > Duration::from_millis(1200) {
            break;
        }
        for (contestant, best) in contestants.iter_mut().zip(&mut best) {
            let lap = Instant::now();
            contestant();
            *best = best.min(lap.elapsed().as_secs_f64());
        }
    }
    best
}

fn table(columns: &[&str]) {
    println!("\n| {} |\n|{}", columns.join(" | "), " --- |".repeat(columns.len()));
}
