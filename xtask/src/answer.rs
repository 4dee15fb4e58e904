//! The two parts of a puzzle, and what they give.

use std::fmt;

use serde_json::{Number, Value};

use crate::ui;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, clap::ValueEnum)]
pub enum Part {
    #[value(name = "1")]
    One = 1,
    #[value(name = "2")]
    Two = 2,
}

impl Part {
    pub const BOTH: [Self; 2] = [Self::One, Self::Two];
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "part {}", *self as u8)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    Number(Number),
    Text(String),
}

impl Answer {
    /// The answer as the site gets it.
    pub fn text(&self) -> String {
        match self {
            Self::Number(number) => number.to_string(),
            Self::Text(text) => text.clone(),
        }
    }

    pub fn json(&self) -> Value {
        match self {
            Self::Number(number) => number.clone().into(),
            Self::Text(text) => text.as_str().into(),
        }
    }

    pub fn from_json(value: &Value) -> Option<Self> {
        match value {
            Value::Number(number) if !number.is_f64() => Some(Self::Number(number.clone())),
            Value::String(text) => Some(Self::Text(text.clone())),
            _ => None,
        }
    }
}

/// The answer as it is safe to print.
impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&ui::printable(&self.text()))
    }
}

/// What a part may return: an integer, a text, or an `Option` of one.
pub trait IntoAnswer {
    fn into_answer(self) -> Option<Answer>;
}

impl<A: IntoAnswer> IntoAnswer for Option<A> {
    fn into_answer(self) -> Option<Answer> {
        self?.into_answer()
    }
}

macro_rules! into_answer {
    ($variant:ident: $($type:ty),*) => {$(
        impl IntoAnswer for $type {
            fn into_answer(self) -> Option<Answer> {
                Some(Answer::$variant(self.into()))
            }
        }
    )*};
}
into_answer!(Number: u8, u16, u32, u64, usize, i8, i16, i32, i64, isize);
into_answer!(Text: String, &str);
