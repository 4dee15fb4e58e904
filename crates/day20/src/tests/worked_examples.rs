//! The worked examples of the page about this day.
