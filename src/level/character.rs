//! What the game tells a player about each mind.

use super::{Mind, Replan, SearchKind, Target};

/// A target's name and outline, what it does, and how to beat it.
struct Temper {
    title: &'static str,
    outline: &'static str,
    habit: &'static str,
    advice: &'static str,
}

impl Target {
    #[allow(
        clippy::match_wildcard_for_single_variants,
        reason = "a new target must work before it has a row"
    )]
    const fn temper(&self) -> Temper {
        let (title, outline, habit, advice) = match self {
            Self::Ahead(_) => {
                ("Ambusher", "ahead", "Aims ahead of you", "Turn round, and it lies in wait for nobody.")
            }
            Self::Flank => (
                "Flanker",
                "flank",
                "Takes your far side",
                "It closes a pincer with a friend. Leave by a side exit.",
            ),
            Self::Shy(_) => {
                ("Wallflower", "shy", "Backs off up close", "Stay near it, but keep out of its corner.")
            }
            Self::Cutoff => (
                "Blocker",
                "cutoff",
                "Races you to junctions",
                "Do not commit to a long corridor while it is near.",
            ),
            Self::Patrol(_) => {
                ("Sentry", "patrol", "Walks its rounds", "It takes no notice of you. Follow in its wake.")
            }
            Self::Wander => {
                ("Drifter", "wander", "Roams at random", "It means no harm, so watch its flag and give way.")
            }
            // Also any new target, until it is given a row of its own.
            _ => (
                "Chaser",
                "player",
                "Runs to where you are",
                "Its flag shows where it is going. Be somewhere else.",
            ),
        };
        Temper { title, outline, habit, advice }
    }

    /// The name of the body that it is drawn with.
    pub const fn outline(&self) -> &'static str {
        self.temper().outline
    }
}

impl SearchKind {
    /// The name that players see.
    pub const fn name(self) -> &'static str {
        match self.algorithm() {
            Some(algorithm) => algorithm.name(),
            None => "Arcade",
        }
    }
}

impl Mind {
    /// What ghosts of this mind are called, such as "Ambusher" or "Greedy Chaser".
    pub fn title(&self) -> String {
        let manner = match (self.search, self.replan) {
            (SearchKind::Bfs, Replan::AtEnd) => "",
            (SearchKind::Bfs, Replan::AtJunction) => "Keen ",
            (SearchKind::Bfs, Replan::EveryCell) => "Dogged ",
            (SearchKind::AStar, _) => "Star ",
            (SearchKind::Greedy, _) => "Greedy ",
            (SearchKind::Dfs, _) => "Delving ",
            (SearchKind::Dijkstra, _) => "Dainty ",
            (SearchKind::Bidirectional, _) => "Twofold ",
            (SearchKind::Arcade, _) => "Arcade ",
        };
        format!("{manner}{}", self.target.temper().title)
    }

    /// Where it goes, in a few plain words.
    pub fn habit(&self) -> &'static str {
        let commits = self.replan == Replan::AtEnd && self.search != SearchKind::Arcade;
        if commits && self.target == Target::Player {
            "Runs to where you were"
        } else {
            self.target.temper().habit
        }
    }

    /// How it searches and how often, in a few plain words.
    pub fn manner(&self) -> String {
        let when = match (self.search, self.replan) {
            (SearchKind::Arcade, _) => return "No search, just steers".to_owned(),
            (_, Replan::AtEnd) => "then commits",
            (_, Replan::AtJunction) => "at each junction",
            (_, Replan::EveryCell) => "at every step",
        };
        format!("{}, {when}", self.search.name())
    }

    /// How to beat it.
    pub fn advice(&self) -> &'static str {
        match (&self.target, self.search, self.replan) {
            (Target::Player, SearchKind::Arcade, _) => "It cannot turn back. Put a long wall between you.",
            (Target::Player, SearchKind::Dfs, _) => "It takes the long way round, and may turn up anywhere.",
            (_, SearchKind::Dijkstra, _) => {
                "It counts the cost, and walks round syrup that others wade into."
            }
            (Target::Player, SearchKind::Greedy, _) => {
                "It hugs whatever looks nearest, so walls lead it astray."
            }
            (Target::Player, _, Replan::AtJunction) => {
                "It thinks again at every fork. Move once it has chosen."
            }
            (Target::Player, _, Replan::EveryCell) => "It cannot be fooled, only outrun. Keep it behind you.",
            (target, ..) => target.temper().advice,
        }
    }
}
