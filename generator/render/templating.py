"""Finding and running templates: the pack's own first, then the bundled ones."""

import signal
import threading
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from types import FrameType
from typing import Any

from jinja2 import BaseLoader, BytecodeCache, Environment, TemplateNotFound, TemplateSyntaxError
from jinja2.bccache import Bucket

from generator import bundled
from generator.diagnostics import Diagnostic, Span
from generator.model import limits
from generator.sandbox import Sandbox
from generator.templates import find_template

_TICK = 0.1


class _Loader(BaseLoader):
    """`bundled/NAME` reaches past a pack's override, so that it can build on what it replaces."""

    def __init__(self, folders: Sequence[Path]) -> None:
        self._folders = folders

    def get_source(self, environment: Environment, template: str) -> tuple[str, str, Callable[[], bool]]:
        folders = () if template.startswith("bundled/") else self._folders
        path = find_template(template.removeprefix("bundled/"), (*folders, bundled.TEMPLATES))
        if path is None:
            raise TemplateNotFound(template)
        return path.read_text("utf-8-sig"), str(path), lambda: True


class _Compiled(BytecodeCache):
    """Each document has its own environment, but compiles nothing that this process has compiled before."""

    def __init__(self) -> None:
        self._code: dict[tuple[str, str], Any] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.code = self._code.get((bucket.key, bucket.checksum))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._code[bucket.key, bucket.checksum] = bucket.code


_COMPILED = _Compiled()


def environment(folders: Sequence[Path]) -> Sandbox:
    return Sandbox(loader=_Loader(folders), bytecode_cache=_COMPILED, trim_blocks=True, lstrip_blocks=True)


def compile_bundled() -> None:
    """For a process that will fork many workers, each of which would otherwise compile them again."""
    templates = environment(())
    for path in bundled.TEMPLATES.rglob("*.html.j2"):
        name = path.relative_to(bundled.TEMPLATES).as_posix().removesuffix(".html.j2")
        if not name.startswith("preview/"):
            templates.get_template(name)
            templates.get_template(f"bundled/{name}")


@contextmanager
def time_limit(folders: Sequence[Path]) -> Iterator[None]:
    """Interrupts a pack's template that runs too long, from inside, so that the error has its line."""
    if not folders or not hasattr(signal, "setitimer") or threading.current_thread() is not threading.main_thread():
        yield
        return
    spent = 0.0

    def look_in(_: int, frame: FrameType | None) -> None:
        nonlocal spent
        files = {Path(each.f_code.co_filename) for each, _ in traceback.walk_stack(frame)}
        if any(file.is_relative_to(folder) for file in files for folder in folders):
            spent += _TICK
            if spent > limits.TEMPLATE_SECONDS:
                raise TimeoutError(f"it ran for over {limits.TEMPLATE_SECONDS} seconds")

    before = signal.signal(signal.SIGVTALRM, look_in)
    signal.setitimer(signal.ITIMER_VIRTUAL, _TICK, _TICK)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, before)


def pack_template_fault(error: BaseException, folders: Sequence[Path]) -> Diagnostic | None:
    """The error at its line in the pack's own template, if one was running."""
    places = [(frame.filename, frame.lineno or 1) for frame in traceback.extract_tb(error.__traceback__)]
    if isinstance(error, TemplateSyntaxError):
        places.append((error.filename or "", error.lineno))
    own = [(file, line) for file, line in places if any(Path(file).is_relative_to(folder) for folder in folders)]
    if not own:
        return None
    file, line = own[-1]
    lines = Path(file).read_text("utf-8-sig", "replace").split("\n")
    source = lines[min(line, len(lines)) - 1]
    span = Span(file, line, len(source) - len(source.lstrip()) + 1, len(source) + 1, (source,))
    reason = f"there is no template '{error.name}'" if isinstance(error, TemplateNotFound) else str(error)
    message = f"This template failed: {(reason or type(error).__name__).rstrip('.')}."
    return Diagnostic("template-error", span, message, "The theming page of the manual lists what templates can use.")
