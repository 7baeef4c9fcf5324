//! Where each player's intent comes from: a person's controller, the bot, a script or an agent.

use bevy::prelude::*;

use super::Session;
use super::agents::Consultation;
use crate::app::input::{Actions, Controllers};
use crate::app::state::{Controller, Frame, Notice, Run, Seat};
use crate::bot::{Bot, Sight, Skill};
use crate::game::{Clock, Intent, PlayerId, Role};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Bots>()
        .add_systems(PreUpdate, follow_controllers.after(Frame::Read).before(Frame::Act));
}

/// By player, for those whom the bot plays.
#[derive(Resource, Default)]
pub(crate) struct Bots(pub(crate) Vec<Option<Bot>>);

impl Bots {
    pub(super) fn of(session: &Session, seed: u64) -> Self {
        let skill_of =
            |seat: &Seat| if let Controller::Bot(skill) = seat.controller { Some(skill) } else { None };
        let skills: Vec<Option<Skill>> = match (&session.run, &session.company) {
            (Run::Interlude(..), _) => vec![Some(Skill::Expert)],
            (_, Some(company)) => company.seats.iter().map(skill_of).collect(),
            (_, None) => vec![session.bot],
        };
        Self(
            skills
                .into_iter()
                .enumerate()
                .map(|(seat, skill)| Some(Bot::new(PlayerId(seat), skill?, seed)))
                .collect(),
        )
    }
}

pub(super) fn intents(
    session: Res<Session>,
    clock: Res<Clock>,
    agents: Option<Res<Consultation>>,
    roles: Query<(&PlayerId, &Role)>,
    sight: Sight,
    mut bots: ResMut<Bots>,
    mut actions: ResMut<Actions>,
    mut controllers: ResMut<Controllers>,
) -> Vec<Intent> {
    let seats = session.company.as_ref().map_or(&[][..], |company| &company.seats);
    let intent = |(seat, bot): (usize, &mut Option<Bot>)| {
        (bot.as_mut().map(|bot| bot.steer(&sight)))
            .or_else(|| Some(session.guests.keys.as_ref()?.get(seat)?.intent_at(clock.unpaused())))
            .or_else(|| agents.as_ref()?.intent(*clock))
            .or_else(|| Some(controllers.take_intent(seats.get(seat)?.controller)))
            .unwrap_or_else(|| actions.take_intent())
    };
    let mut intents: Vec<Intent> = bots.0.iter_mut().enumerate().map(intent).collect();
    if let Some((cell, is_finger)) = controllers.pointed.take() {
        // A finger is the touch player's if there is one. Otherwise it is that of the first person with a ghost.
        let has_touch_seat = is_finger && seats.iter().any(|seat| seat.controller == Controller::Touch);
        let may_point = |seat: &Seat| {
            !seat.controller.is_bot() && (!has_touch_seat || seat.controller == Controller::Touch)
        };
        let ghosts = roles.iter().filter(|(player, role)| {
            matches!(role, Role::Ghost(_)) && seats.get(player.0).is_some_and(may_point)
        });
        if let Some(seat) = ghosts.map(|(player, _)| player.0).min() {
            intents[seat].pointed = Some(cell);
        }
    }
    intents
}

/// Says whose gamepad is lost, and gives an open seat to the first controller without one that is pressed.
fn follow_controllers(
    mut session: If<ResMut<Session>>,
    controllers: Res<Controllers>,
    mut actions: ResMut<Actions>,
    mut commands: Commands,
) {
    let Some(company) = &mut session.company else { return };
    for (number, seat) in (1..).zip(&mut company.seats) {
        if controllers.lost.contains(&seat.controller) {
            seat.is_open = true;
            commands.trigger(Notice::Warning(format!(
                "Player {number}'s gamepad is lost. Plug it in again, or press another gamepad or free keys to take the seat"
            )));
        } else if controllers.found.contains(&seat.controller)
            || controllers.pressed.contains(&seat.controller)
        {
            seat.is_open = false;
        }
    }
    for &controller in &controllers.pressed {
        let is_free = company.seats.iter().all(|seat| seat.controller != controller);
        if let Some((number, seat)) = (1..).zip(&mut company.seats).find(|(_, seat)| seat.is_open && is_free)
        {
            *seat = Seat::taken_by(controller);
            actions.swallow();
            commands.trigger(Notice::News(format!("Player {number}: {}", controller.name())));
        }
    }
}
