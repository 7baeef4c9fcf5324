//! Numbers, times, speeds and colours.

use std::fmt;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::grid::Cell;

/// A number in a level file. It loads with or without a decimal point, and is written with one
/// only where it needs one.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(transparent)]
pub struct Number(pub f64);

/// Even a design that holds a NaN must equal its own copy.
impl PartialEq for Number {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0 || (self.0.is_nan() && other.0.is_nan())
    }
}

impl Number {
    fn whole(self) -> Option<i32> {
        (self.0.fract() == 0.0 && self.0.abs() <= 1e9).then_some(self.0 as i32)
    }
}

impl Serialize for Number {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.whole() {
            Some(whole) => serializer.serialize_i32(whole),
            None => serializer.serialize_f64(self.0),
        }
    }
}

/// Reads a count, which may be typed as `4` or `4.0`.
pub(super) fn whole<'de, D: Deserializer<'de>>(deserializer: D) -> Result<i32, D::Error> {
    Number::deserialize(deserializer)?.whole().ok_or_else(|| D::Error::custom("not a whole number"))
}

impl<'de> Deserialize<'de> for Cell {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (x, y) = <(Number, Number)>::deserialize(deserializer)?;
        (x.whole().zip(y.whole())).map(|(x, y)| Self::new(x, y)).ok_or_else(|| D::Error::custom("not a cell"))
    }
}

/// A length of game time.
///
/// ```
/// use breadfirst::level::Ticks;
///
/// assert_eq!(Ticks::from_seconds(1.5), Ticks(90));
/// assert_eq!(Ticks(3900).to_string(), "1:05");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Ticks(pub u32);

impl Ticks {
    /// No time at all.
    pub const ZERO: Self = Self(0);
    /// The game runs this many ticks a second, whatever the display does.
    pub const PER_SECOND: u32 = 60;

    /// The nearest whole number of ticks.
    pub const fn from_seconds(seconds: f64) -> Self {
        Self((seconds * Self::PER_SECOND as f64).round() as u32)
    }

    /// The same time in seconds.
    pub fn seconds(self) -> f32 {
        self.0 as f32 / Self::PER_SECOND as f32
    }

    /// Adds one tick.
    pub const fn count_up(&mut self) {
        self.0 = self.0.saturating_add(1);
    }

    /// Takes off one tick, and tells whether there was one to take.
    pub const fn count_down(&mut self) -> bool {
        let was_running = self.0 > 0;
        self.0 = self.0.saturating_sub(1);
        was_running
    }
}

impl fmt::Display for Ticks {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let seconds = self.0 / Self::PER_SECOND;
        write!(formatter, "{}:{:02}", seconds / 60, seconds % 60)
    }
}

/// A speed in percent, which is also position units a tick. 100 is 9.375 cells a second.
///
/// ```
/// use breadfirst::level::{Number, Speed};
///
/// assert_eq!(Speed::from(Number(74.6)).scaled((2, 3)), Speed(50));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Speed(pub i32);

impl Speed {
    /// A fraction of this speed, but never a standstill.
    pub fn scaled(self, (numerator, denominator): (i32, i32)) -> Self {
        Self((self.0 * numerator / denominator).max(1))
    }

    /// This speed on floor of this `cost`.
    #[inline]
    pub fn through(self, cost: u32) -> Self {
        if cost > 1 { self.scaled((1, cost as i32)) } else { self }
    }
}

impl From<Number> for Speed {
    fn from(percent: Number) -> Self {
        Self(percent.0.round() as i32)
    }
}

/// A colour, written `"#rrggbb"`.
///
/// ```
/// use breadfirst::level::Rgb;
///
/// assert_eq!(Rgb::hex(0xff4d4d).mix(Rgb::WHITE, 1.0).to_string(), "#ffffff");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Rgb(pub [u8; 3]);

impl Rgb {
    /// Pure white.
    pub const WHITE: Self = Self([255; 3]);

    /// The colour `0xrrggbb`.
    pub const fn hex(value: u32) -> Self {
        let [_, red, green, blue] = value.to_be_bytes();
        Self([red, green, blue])
    }

    /// This colour, moved towards `other` by a share from 0 to 1.
    pub fn mix(self, other: Self, share: f32) -> Self {
        Self([0, 1, 2].map(|channel| {
            let (from, to) = (f32::from(self.0[channel]), f32::from(other.0[channel]));
            (from + (to - from) * share + 0.5) as u8
        }))
    }
}

impl TryFrom<String> for Rgb {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        (text.trim().strip_prefix('#'))
            .filter(|digits| digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit()))
            .and_then(|digits| u32::from_str_radix(digits, 16).ok())
            .map(Self::hex)
            .ok_or("not a colour")
    }
}

impl From<Rgb> for String {
    fn from(color: Rgb) -> Self {
        color.to_string()
    }
}

impl fmt::Display for Rgb {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(formatter, "#{red:02x}{green:02x}{blue:02x}")
    }
}
