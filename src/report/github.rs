//! Diagnostics as workflow commands, which GitHub Actions shows beside the lines at fault.

use super::excerpt::inline;
use super::human;
use crate::catalogue::Finding;
use crate::files::Source;
use crate::model::Severity;

pub fn annotation(finding: &Finding, source: Option<&Source>) -> String {
    let each = &finding.diagnostic;
    let command = match each.severity {
        Severity::Error => "error",
        Severity::Warning => "warning",
        Severity::Note => "notice",
    };
    let position = |offset| source.map_or((1, 1), |source| source.position(offset));
    let ((line, column), (end_line, end_column)) =
        (position(each.span.start), position(each.span.end));
    // GitHub refuses columns on an annotation of several lines.
    let extent = if line == end_line {
        format!("col={column},endColumn={end_column}")
    } else {
        format!("endLine={end_line}")
    };
    let remarks = human::remarks(finding).map(|it| ["note: ", &it].concat());
    let help = each.help.iter().map(|it| ["help: ", it].concat());
    let parts = [each.message.clone()].into_iter().chain(remarks).chain(help);
    let message = Vec::from_iter(parts.map(|it| data(&it))).join("%0A");
    let (file, code) = (property(&each.path), each.code);
    format!("::{command} file={file},line={line},{extent},title={code}::{message}\n")
}

pub fn data(text: &str) -> String {
    inline(&text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A"))
}

pub fn property(text: &str) -> String {
    data(text).replace(':', "%3A").replace(',', "%2C")
}
