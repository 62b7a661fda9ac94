use std::path::Path;

use clap::Parser;
use fastrand::Rng;
use tictactoe_engine::Budget;
use tictactoe_engine::training::{LEAD_SCALE, Pupil, layout, sights};
use tictactoe_game::Game;

use crate::course::Course;
use crate::learner::{Learner, Plan};
use crate::lesson::Lesson;
use crate::model::Model;
use crate::self_play::{Record, play};
use crate::subject::Subject;
use crate::weights::Parts;

#[test]
fn a_seed_gives_the_same_weights_even_if_the_run_is_stopped() {
    let weights = |stops: &[&str], seed: &str| {
        let folder = tempfile::tempdir().unwrap();
        for rounds in stops {
            let options = ["--rounds", rounds, "--games", "12", "--nodes", "1", "--seed", seed];
            let arguments = ["train", "ultimate", folder.path().to_str().unwrap()].into_iter().chain(options);
            Course::parse_from(arguments).run().unwrap();
        }
        std::fs::read(folder.path().join("2.bin")).unwrap()
    };
    let whole = weights(&["2"], "1");
    assert!(whole == weights(&["1", "2"], "1") && whole != weights(&["2"], "2"));
}

#[test]
fn learning_lowers_both_errors() {
    let (subject, rng) = (Subject::Misere, &mut Rng::with_seed(1));
    let layout = layout(subject.example()).unwrap();
    let mut learner = Learner::new(&layout, rng);
    let weights = learner.weights.to_bytes(&layout);
    let records: Vec<Record> =
        (0..30).filter_map(|_| play("5x5k3-misere".parse().unwrap(), &weights, 100, rng)).collect();
    let [first, last] =
        [1, 20].map(|passes| learner.learn(&layout, &records, Plan { subject, passes, rate: 0.01 }, rng));
    assert!(last.share < 0.9 * first.share && last.urge < 0.9 * first.urge);
}

#[test]
fn the_engine_reads_the_weights_as_the_model_has_them() {
    for (subject, name, notation) in [
        (Subject::Lines, "lines", "gomoku:h8,i9,g9,a1"),
        (Subject::Misere, "misere", "7x7k3-misere:a1,b2,b1,g7"),
        (Subject::Ultimate, "ultimate", "ultimate:e5,d4,b2,e6"),
    ] {
        let (layout, game) = (layout(subject.example()).unwrap(), notation.parse::<Game>().unwrap());
        let mut weights = Parts::random(&layout, &mut Rng::with_seed(1));
        weights.output = weights.output.map(|weight| 10.0 * weight);
        let bytes = weights.to_bytes(&layout);
        let shipped = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../engine/weights/{name}.bin"));
        assert_eq!(shipped.metadata().unwrap().len(), bytes.len() as u64, "{name}");

        let lesson = Lesson { sight: sights(&game).pop().flatten().unwrap(), share: 0.5, liked: Vec::new() };
        let modelled = Model::new(weights.unfolded(&layout)).study(&lesson) * LEAD_SCALE as f32;
        // With no budget, the lead is the network's own.
        let (_, lead) = Pupil::new(game.rules(), &bytes).unwrap().score(
            &game.up_to(3).position(),
            1,
            0,
            Budget::nodes(0),
        )[0];
        assert!(lead.abs() > 10 && (modelled - lead as f32).abs() <= 1.0, "{name}: {modelled} and {lead}");
    }
}
