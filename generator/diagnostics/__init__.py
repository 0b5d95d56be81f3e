"""What playpress tells an author: a place in a file, a message and a fix."""

from generator.diagnostics.diagnostic import CannotRun, Diagnostic, Refusal, Severity
from generator.diagnostics.span import NOWHERE, Span

__all__ = ["NOWHERE", "CannotRun", "Diagnostic", "Refusal", "Severity", "Span"]
