"""Running one check's test over plain data. This happens in a worker, since the test may be endless."""

from typing import Any, NamedTuple

from jinja2 import StrictUndefined, TemplateSyntaxError, UndefinedError, meta

from generator.sandbox import Sandbox


class Test(NamedTuple):
    expression: str
    known_names: frozenset[str]
    cases: list[dict[str, Any]]


class Verdict(NamedTuple):
    """Each case is True, False, None if it needs something that is not there, or the reason that it crashed."""

    fault: str | None = None
    unknown_name: str | None = None
    cases: tuple[bool | str | None, ...] = ()


def run_test(test: Test) -> Verdict:
    sandbox = Sandbox(autoescape=False, undefined=StrictUndefined, optimized=False)
    try:
        evaluate = sandbox.compile_expression(test.expression, undefined_to_none=False)
        names = meta.find_undeclared_variables(sandbox.parse(f"{{{{ {test.expression} }}}}"))
    except TemplateSyntaxError as error:
        return Verdict(str(error.message))
    except (RecursionError, MemoryError, SyntaxError, ValueError):
        return Verdict("it is too complex")
    if unknown := sorted(names - test.known_names):
        return Verdict(f"it uses '{unknown[0]}', which it is not given", unknown[0])
    return Verdict(cases=tuple(_outcome(evaluate, case) for case in test.cases))


def _outcome(evaluate: Any, case: dict[str, Any]) -> bool | str | None:
    try:
        return bool(evaluate(case))
    except UndefinedError:
        return None
    except Exception as error:  # an author's expression can fail in any way
        return str(error) or type(error).__name__
