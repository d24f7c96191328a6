//! Seeded game files that mix the parts, and battles of them.

use serde_json::{Value as Json, json};

pub(super) struct Random(pub(super) u64);

const TALLIES: [&str; 3] = ["hits", "points", "blocks"];

impl Random {
    pub(super) fn below(&mut self, count: usize) -> usize {
        self.0 = self
            .0
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % count
    }

    fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == 0
    }

    fn pick(&mut self, mut options: Json) -> Json {
        let index = self.below(options.as_array().unwrap().len());
        options[index].take()
    }

    /// Null, or one time in `count`, one of `options`.
    fn rarely(&mut self, count: usize, options: Json) -> Json {
        if self.one_in(count) {
            self.pick(options)
        } else {
            Json::Null
        }
    }

    fn tally(&mut self) -> &'static str {
        TALLIES[self.below(3)]
    }

    fn quantity(&mut self) -> Json {
        self.pick(json!([1, 2, "skill", "weather", "scout", {"by": "skill", "values": [2, 1, 0]}]))
    }

    fn guarded(&mut self, mut part: Json) -> Json {
        part["side"] = self.rarely(4, json!(["attacker", "defender"]));
        part["when"] = self.rarely(6, json!([["night"], ["elite"]]));
        part["unless"] = self.rarely(8, json!([["night"], ["elite"]]));
        part["enemyWhen"] = self.rarely(10, json!([["elite"]]));
        part["enemy"] = self.rarely(6, json!(["scout", "soldier"]));
        part
    }

    /// Up to `most` guarded parts, and none half of the time.
    fn some(&mut self, most: usize, make: impl Fn(&mut Random) -> Json) -> Json {
        let count = self.below(2) * (1 + self.below(most));
        let parts = (0..count).map(|_| {
            let part = make(self);
            self.guarded(part)
        });
        parts.collect()
    }

    fn rule(&mut self) -> Json {
        let mut rule = json!({"add": {self.tally(): 1 + self.below(4) / 3}});
        match self.below(5) {
            0 | 1 => rule["symbol"] = self.pick(json!(["sword", "shield"])),
            2 => rule["atLeast"] = self.quantity(),
            3 => rule["atMost"] = self.quantity(),
            _ => rule["sum"] = self.tally().into(),
        }
        if self.one_in(5) {
            rule["firstDice"] = self.quantity();
        }
        self.guarded(rule)
    }

    fn modifier(&mut self) -> Json {
        let effect = self.pick(json!([
            "add-dice",
            "remove-dice",
            "cap-dice",
            "add",
            "subtract"
        ]));
        let is_bonus = effect == "add" || effect == "subtract";
        json!({"effect": effect, "amount": self.quantity(), "tally": is_bonus.then(|| self.tally())})
    }

    fn selection(&mut self, tags: &Json) -> Json {
        json!({
            "piece": self.rarely(2, tags.clone()),
            "faces": self.rarely(2, json!([["0"], ["1", "shield"], ["blank", "0"]])),
            "upTo": self.one_in(2).then(|| self.quantity()),
        })
    }

    fn chart(&mut self, has_winners: bool) -> Json {
        let (by, columns) = match self.below(3) {
            0 => ("ratio", json!(["1:2", "1:1", "2:1"])),
            1 => ("difference", json!([-1, 0, 1])),
            _ => ("value", json!([0, 1, 2])),
        };
        let winner = |side| has_winners.then_some(side);
        let mut row = || [0; 3].map(|_| self.pick(json!(["rout", "hold", "break"])));
        let cells = [row(), row(), row()];
        json!({
            "by": by, "of": self.pick(json!(["skill", "soldier"])), "columns": columns,
            "row": self.tally(), "firstRow": self.below(2), "cells": cells,
            "eachSide": !has_winners && self.one_in(2), "runsOn": by == "ratio" && self.one_in(2),
            "results": [
                {"id": "rout", "winner": winner("defender")},
                {"id": "hold", "add": {self.tally(): 1}},
                {"id": "break", "winner": winner("attacker"), "add": {"hits": 2}},
            ],
        })
    }

    pub(super) fn game(&mut self) -> Json {
        let mut tags = json!(["scout", "soldier"]);
        let mut follow_ups = Vec::new();
        for id in &["second", "third"][..self.below(2) * (1 + self.below(4) / 3)] {
            let die = self.pick(json!(["d3", "marks"]));
            let follow_up =
                json!({"id": id, "die": die, "tally": self.tally(), "ofEnemy": self.one_in(2)});
            follow_ups.push(self.guarded(follow_up));
            tags.as_array_mut().unwrap().push(json!(id));
        }
        let mut rules: Vec<Json> = (0..2 + self.below(4)).map(|_| self.rule()).collect();
        rules[0]["piece"] = self.rarely(2, tags.clone());
        let mut file = json!({
            "format": 2, "id": "random", "name": "Random",
            "dice": [
                {"id": "d3", "faces": [0, 1, 2, 2]},
                {"id": "marks", "faces": [
                    {"id": "sword", "copies": 2, "symbols": ["sword"]},
                    {"id": "shield", "symbols": ["shield"]},
                    {"id": "blank", "symbols": []},
                ]},
            ],
            "pieces": [
                {"id": "soldier", "die": "d3", "dice": self.pick(json!([1, 1, 1, 2]))},
                {"id": "scout", "die": self.pick(json!(["d3", "marks"])), "dice": self.pick(json!([1, 1, 1, 0]))},
            ],
            "choices": [{"id": "night", "options": ["night"]}, {"id": "elite", "side": "each", "options": ["elite"]}],
            "numbers": [{"id": "skill", "side": "each", "max": 2}, {"id": "weather", "min": -1, "max": 1}],
            "tallies": [
                {"id": "hits", "loss": true, "worth": self.rarely(4, json!([2, "skill"]))},
                {"id": "points", "loss": self.one_in(4)},
                {"id": "blocks", "side": self.rarely(4, json!(["defender"]))},
            ],
            "rules": rules,
            "followUps": follow_ups,
            "modifiers": self.some(2, Random::modifier),
        });
        file["rerolls"] = self.some(2, |random| {
            let mut reroll = random.selection(&tags);
            reroll["ask"] = random.one_in(3).into();
            reroll
        });
        file["changes"] = self.some(2, |random| {
            let mut change = random.selection(&tags);
            change["to"] = random.pick(json!(["2", "sword"]));
            change
        });
        file["cancels"] = self.some(2, |random| {
            json!({"by": random.tally(), "tallies": random.pick(json!([["hits"], ["points", "hits"]]))})
        });
        if self.one_in(4) {
            let ties = self.pick(json!(["attacker", "defender", "none"]));
            file["pairs"] =
                json!({"tally": self.tally(), "ties": ties, "most": self.rarely(2, json!([1]))});
        }
        let ending = self.below(3);
        if self.one_in(3) {
            file["chart"] = self.chart(ending == 0);
        }
        if ending == 1 {
            file["verdict"] = json!({"score": ["points", "hits"], "ties": self.pick(json!(["none", "defender"]))});
        } else if ending == 2 {
            file["rounds"] = json!({
                "limit": self.pick(json!([1, 2, 2, null])), "lossOrder": self.rarely(2, json!([["scout"]])),
                "retreat": self.one_in(2), "chooseLosses": self.one_in(2),
                "undecided": self.rarely(2, json!(["attacker", "none"])),
            });
        }
        file
    }

    /// Each side has at most `most` of each piece.
    pub(super) fn battle(&mut self, game: &Json, most: usize) -> Json {
        let mut side = || {
            json!({
                "pieces": {"soldier": 1 + self.below(most), "scout": self.below(most + 1)},
                "conditions": self.rarely(2, json!([["elite"]])),
                "numbers": {"skill": self.below(3)},
            })
        };
        let (attacker, defender) = (side(), side());
        json!({
            "game": game, "attacker": attacker, "defender": defender,
            "conditions": self.rarely(2, json!([["night"]])),
            "numbers": {"weather": self.below(3) as i32 - 1},
        })
    }
}
