from support import EXAMPLES, run


def explained(topic):
    result = run("explain", topic)
    assert result.code == 0
    return " ".join(result.out.split())


def test_a_form_shows_its_keys_rules_and_answers():
    text = explained("the-watch/playbook")
    keys, rules, answers = (text.index(heading) for heading in ("Keys:", "Rules:", "Answers, in a filled sheet:"))
    assert "Required. Range: -3 to 3. They add up to 1." in text[keys:rules]
    assert "one-blank-a-tie Each tie needs one blank" in text[rules:answers]
    assert all(words in text[answers:] for words in ("'Corporal'", "Add 1 to the printed values.", "one-corporal"))


def test_a_sheet_shows_what_its_answers_may_pick():
    assert "Choose 1. From 'Thrifty Flame', 'Jury-Rig' or 'Second Nature'." in explained(f"{EXAMPLES}/lantern/wickie")


def test_a_deck_shows_its_cards_form():
    text = explained(f"{EXAMPLES}/lantern/omens")
    assert "card: omen" in text
    assert "A deck has each hour from 1 to 4 once." in text


def test_a_mistyped_form_gets_a_suggestion():
    result = run("explain", f"{EXAMPLES}/lantern/playbok")
    assert result.code == 2
    assert "Did you mean 'playbook'?" in result.err


def test_long_notes_wrap_to_the_terminal(monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    assert max(map(len, run("explain", f"{EXAMPLES}/lantern/playbook").out.splitlines())) <= 80
