//! The dialog "Export". The worker writes its files.

use std::sync::Arc;

use tictactoe_worker::{ExportRequest, ExportedFiles, Reply, Request};

use super::state::AnalysisState;
use crate::common::{Context, Job, JobResult, Location, PageEffect, WantedJob};

/// What happens in "Export".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExportEvent {
    /// Puts the link on the clipboard.
    CopyLink,
    /// Puts the notation there.
    CopyNotation,
    /// Downloads the whole tree.
    SaveSgf,
    /// Downloads the picture.
    SaveSvg,
    /// The same, in pixels.
    SavePng,
}

/// What came of the last of those.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExportStatus {
    /// It is on the clipboard.
    Copied,
    /// The clipboard is out of reach.
    CopyByHand,
    /// A file was handed to the browser.
    Saved,
    /// The worker could not run, so there are no files.
    NoFiles,
}

/// "Export".
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ExportView {
    /// It opens every line and note, at the position on show.
    pub link: String,
    /// The moves up to that position.
    pub notation: String,
    /// The game has an SGF form.
    pub has_sgf: bool,
    /// `None` until they are written.
    pub files: Option<Arc<ExportedFiles>>,
    /// What there is to say.
    pub status: Option<ExportStatus>,
}

#[derive(Clone, Debug)]
pub(crate) struct ExportDialog {
    pub(crate) view: ExportView,
    /// `None` once it is answered.
    request: Option<ExportRequest>,
    copying: Option<String>,
}

impl ExportDialog {
    /// `None` unless the analysis board has something to export.
    pub(crate) fn new(analysis: &AnalysisState, cx: &Context) -> Option<Self> {
        let board = analysis.board.as_ref().filter(|board| board.is_free())?;
        let (analysis, fragment) = (&board.analysis, board.tree().link(&board.line));
        let view = ExportView {
            link: cx.history.link_to(&Location::Named(fragment.clone()))?,
            notation: board.session.series().link().to_string(),
            has_sgf: board.rules_on_show().gomoku_rule().is_some(),
            files: None,
            status: None,
        };
        let request = ExportRequest {
            link: fragment,
            players: analysis.players.clone(),
            result: analysis.stated_result(),
            is_turned_over: analysis.is_turned_over && !board.rules_on_show().is_ultimate(),
        };
        Some(Self { view, request: Some(request), copying: None })
    }

    pub(crate) fn update(&mut self, event: ExportEvent, cx: &mut Context) {
        let (files, name) =
            (self.view.files.as_deref(), |kind: &str| format!("tictactoe-{}.{kind}", cx.clock.today()));
        let file = |kind: &str, media_type, text| PageEffect::SaveFile { name: name(kind), media_type, text };
        let effect = match event {
            ExportEvent::CopyLink => return self.copy(self.view.link.clone()),
            ExportEvent::CopyNotation => return self.copy(self.view.notation.clone()),
            ExportEvent::SaveSgf => {
                files.and_then(|files| Some(file("sgf", "application/x-go-sgf", files.sgf.clone()?)))
            }
            ExportEvent::SaveSvg => files.map(|files| file("svg", "image/svg+xml", files.svg.clone())),
            ExportEvent::SavePng => {
                files.map(|files| PageEffect::SavePng { name: name("png"), svg: files.svg.clone() })
            }
        };
        if let Some(effect) = effect {
            cx.effects.push(effect);
            self.view.status = Some(ExportStatus::Saved);
        }
    }

    fn copy(&mut self, text: String) {
        (self.copying, self.view.status) = (Some(text), None);
    }

    pub(crate) fn jobs(&self) -> Vec<WantedJob> {
        let writing = self.request.clone().map(|request| Job::Search(Request::Export(Box::new(request))));
        writing.into_iter().chain(self.copying.clone().map(Job::Copy)).map(WantedJob::from).collect()
    }

    pub(crate) fn finish_job(&mut self, job: &Job, result: JobResult) {
        match (job, result) {
            (Job::Copy(_), result) => {
                let status =
                    if result == JobResult::Done { ExportStatus::Copied } else { ExportStatus::CopyByHand };
                (self.copying, self.view.status) = (None, Some(status));
            }
            (_, JobResult::Replied(Reply::Export(Some(files)))) => {
                (self.request, self.view.files) = (None, Some(Arc::new(files)))
            }
            _ => (self.request, self.view.status) = (None, Some(ExportStatus::NoFiles)),
        }
    }
}
