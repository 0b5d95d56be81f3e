import runpy

from support import ROOT, run

from generator.rules import catalogue


def test_the_rules_page_is_what_make_docs_would_write():
    script = runpy.run_path(str(ROOT / "scripts" / "generate_rules_page.py"))
    assert (ROOT / "docs" / "rules.md").read_text(encoding="utf-8") == script["rules_page"]()


def test_explain_gives_the_reason_and_both_examples():
    out = run("explain", "stat-sum").out
    for part in ("stat-sum (warning)", "in balance", "Fails:", "Nerve: +1", "Passes:", "Nerve: -1"):
        assert part in out


def test_explain_alone_lists_every_rule():
    assert [line.split()[0] for line in run("explain").out.splitlines()] == list(catalogue())


def test_explain_suggests_the_nearest_rule():
    result = run("explain", "nearmiss")
    assert result.code == 2
    assert "Did you mean 'near-miss'?" in result.err
