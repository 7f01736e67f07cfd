//! Checks that the frames and rows present are as many as the header says.

use super::{Check, refusal};
use crate::formats::dragonfly::document::Dialect;
use crate::formats::dragonfly::field::{Field, Key};
use crate::formats::dragonfly::tagged::BODY_END;
use crate::model::codes;
use crate::wording::counted;

impl Check<'_, '_> {
    pub fn counts(&mut self) {
        let document = self.document;
        let stated = |key| document.meant(key).zip(document.size(key));
        if document.frames.is_empty() {
            return;
        }
        if let Some((field, height)) = stated(Key::Height) {
            self.height(field, height);
        }
        let Some((field, count)) = stated(Key::Frames) else { return };
        let (drawn, rows) = (document.frames.len(), document.rows().count());
        let height = document.common_height();
        let is_simple = document.dialect == Dialect::Simple;
        // Where nothing parts the frames, a last one cut short is the same fault as their count.
        if drawn == count || (is_simple && height.is_none()) {
            return;
        }
        // The rows may as well be the stated frames at another height.
        let is_unclear =
            is_simple && (rows % count == 0 || (height == Some(1) && drawn.abs_diff(count) > 1));
        let fault = format!("the header says {} but the file has {drawn}", counted(count, "frame"));
        let mut help = format!("set the frame count to {drawn}");
        help += match (is_unclear, drawn < count) {
            (true, _) => ", or correct the height",
            (false, true) => ", or draw the rest",
            (false, false) => "",
        };
        // The count would be all that is left to show that frames were lost.
        let last_row = document.rows().last().map(str::len);
        let may_be_cut = drawn < count
            && match is_simple {
                true => height == Some(1) || last_row < document.size(Key::Width),
                false => document.tags[BODY_END].line.is_none() || document.strays.contains(&"end"),
            };
        let fix = || self.setting(field, drawn).certain_if(!may_be_cut);
        let fix = (height.is_some() && !is_unclear).then(fix);
        let error = refusal(codes::DRAGONFLY_FRAME_COUNT, self.span(field.line), &fault);
        self.report(error.help(help).fix(|| fix));
    }

    fn height(&mut self, field: &Field, height: usize) {
        let document = self.document;
        if let Some(drawn) = document.common_height().filter(|&drawn| drawn != height) {
            let frames = if document.frames.len() == 1 { "the frame" } else { "every frame" };
            let fault =
                format!("the height is {height} but {frames} has {}", counted(drawn, "row"));
            let is_certain = self.common_width().is_some()
                && document.size(Key::Frames) == Some(document.frames.len());
            let fix = is_certain.then(|| self.setting(field, drawn));
            let error = refusal(codes::DRAGONFLY_HEIGHT, self.span(field.line), &fault);
            let help =
                format!("set the height to {drawn}, or give each frame {}", counted(height, "row"));
            return self.report(error.help(help).fix(|| fix));
        }
        let advice = match document.dialect {
            Dialect::Simple => {
                "; nothing separates the frames, so the mistake may be in an earlier one"
            }
            _ => "",
        };
        for art in document.frames.iter().filter(|art| art.rows.len() != height) {
            let rows = counted(art.rows.len(), "row");
            let fault = format!("this frame has {rows} but the height is {height}");
            let error = refusal(codes::DRAGONFLY_ROW_COUNT, art.span(self.source), &fault);
            let help = format!("give every frame {}{advice}", counted(height, "row"));
            self.report(error.help(help).fold_by(""));
        }
    }
}
