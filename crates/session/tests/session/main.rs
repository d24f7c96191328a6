//! The session, driven as a browser would drive it.

mod advice;
mod battles;
mod display;
mod downloads;
mod games;
mod harness;
mod navigation;
mod odds;
mod parts;
mod picker;
mod quick_entry;
mod random_play;
mod real_dice;
mod rounds;
mod samples;
mod slips;
mod storage;
mod table;
mod verdicts;
mod what_if;
mod widget;
