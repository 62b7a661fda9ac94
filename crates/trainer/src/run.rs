//! Rounds of self-play and training. Each is saved as it ends, so a stopped run can resume.

use std::error::Error;
use std::fs;
use std::path::PathBuf;

use clap::Parser;
use fastrand::Rng;
use rayon::prelude::*;
use tictactoe_engine::training::layout;

use crate::fit::{Schedule, fit};
use crate::model::Model;
use crate::network_kind::NetworkKind;
use crate::self_play::{Record, play};

/// Trains one of the engine's networks by self-play. Round N leaves its weights in FOLDER/N.bin.
#[derive(Parser)]
pub(crate) struct TrainingRun {
    network: NetworkKind,
    /// Where each round's games and weights are kept
    folder: PathBuf,
    /// The round to stop after
    #[arg(long)]
    rounds: u64,
    /// Games in a round
    #[arg(long)]
    games: u64,
    /// Nodes searched for each move
    #[arg(long)]
    nodes: u64,
    /// A weights file that plays the games, in place of the weights that are being trained
    #[arg(long)]
    player: Option<PathBuf>,
    /// How many of the latest rounds' games to learn from
    #[arg(long, default_value_t = 4)]
    window: u64,
    /// How many epochs a round trains on those games
    #[arg(long, default_value_t = 1)]
    passes: usize,
    /// The learning rate at the start of a round
    #[arg(long, default_value_t = 0.003)]
    rate: f32,
    /// The same seed and options give the same weights, on any number of cores
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl TrainingRun {
    pub(crate) fn run(&self) -> Result<(), Box<dyn Error>> {
        let layout = layout(self.network.example_rules()).ok_or("the engine has no network for that")?;
        fs::create_dir_all(&self.folder)?;
        let finished = (1..=self.rounds).rfind(|&round| self.file(round, "bin").exists());
        let mut model = match finished {
            Some(round) => Model::from_json(&fs::read(self.file(round, "model.json"))?, &layout)?,
            None => Model::random(&layout, &mut Rng::with_seed(self.seed)),
        };
        for round in finished.unwrap_or(0) + 1..=self.rounds {
            let mut rng = Rng::with_seed(self.seed ^ round << 32);
            let seeds: Vec<u64> = (0..self.games).map(|_| rng.u64(..)).collect();
            if !self.file(round, "games.json").exists() {
                let player = self.player.as_ref().map_or_else(|| Ok(model.to_bytes(&layout)), fs::read)?;
                let records = self.play(&seeds, &player);
                self.save(round, "games.json", &serde_json::to_vec(&records)?)?;
            }
            let mut records: Vec<Record> = Vec::new();
            for earlier in round.saturating_sub(self.window) + 1..=round {
                records.extend(serde_json::from_slice::<Vec<Record>>(&fs::read(
                    self.file(earlier, "games.json"),
                )?)?);
            }
            let losses = fit(
                &mut model,
                &layout,
                &records,
                Schedule { network: self.network, passes: self.passes, rate: self.rate },
                &mut rng,
            );
            self.save(round, "model.json", &serde_json::to_vec(&model)?)?;
            self.save(round, "bin", &model.to_bytes(&layout))?;
            let [value, policy] =
                [losses.value, losses.policy].map(|sum| sum / f64::from(losses.samples.max(1)));
            println!(
                "Round {round}: {} positions, loss {value:.4} in value and {policy:.4} in policy",
                losses.samples
            );
        }
        Ok(())
    }

    fn play(&self, seeds: &[u64], weights: &[u8]) -> Vec<Record> {
        let game = |&seed: &u64| {
            let rng = &mut Rng::with_seed(seed);
            play(self.network.random_rules(rng), weights, self.nodes, rng)
        };
        seeds.par_iter().filter_map(game).collect()
    }

    fn file(&self, round: u64, ending: &str) -> PathBuf {
        self.folder.join(format!("{round}.{ending}"))
    }

    /// Writes atomically, so a stopped run leaves no partial file.
    fn save(&self, round: u64, ending: &str, contents: &[u8]) -> std::io::Result<()> {
        fs::write(self.file(round, "part"), contents)?;
        fs::rename(self.file(round, "part"), self.file(round, ending))
    }
}
