import pytest
from support import sheet

CREW = sheet(
    "- {id: post, type: field}\n- {id: age, type: field}\n- {id: shore-leave, type: field}",
    'checks: [{id: own, of: answers, message: No., test: "TEST"}]',
)
ONE_COOK = "party | map(attribute='answers.post') | select('eq', 'Cook') | list | length <= 1"


def lint_crew(shop, test, answers_by_file):
    filled = {
        f"{file}.yaml": f"kind: filled\nsheet: crew\nname: Ada\nanswers: {{{answers}}}"
        for file, answers in answers_by_file.items()
    }
    return shop.lint(shop.pack({"crew.yaml": CREW.replace("TEST", test)} | filled))


def lone(shop, name, playbook, answers=""):
    text = f"kind: filled\ngame: the-watch\nsheet: {playbook}\nname: {name}\nanswers:\n  {answers or 'weary: 1'}\n"
    return shop.write(f"{name.lower()}.yaml", text)


def test_two_lone_files_are_one_party_with_one_corporal(shop):
    first, second = lone(shop, "Ada", "bear", "rank: Corporal"), lone(shop, "Bea", "fox", "rank: corporal")
    unranked = lone(shop, "Cai", "owl")
    assert shop.lint(first, unranked).diagnostics == []
    assert shop.lint(first, second, unranked).places == [("one-corporal", "bea.yaml", 6)]


def test_a_playbook_taken_twice_is_reported_once_on_the_second_to_take_it(shop):
    party = [lone(shop, "Ada", "bear"), lone(shop, "Bea", "bear"), lone(shop, "Cai", "owl")]
    assert shop.lint(*party).places == [("one-of-each-playbook", "bea.yaml", 1)]


def test_each_folder_of_a_pack_is_a_party_of_its_own(shop):
    assert lint_crew(shop, ONE_COOK, {"day/a": "post: Cook", "night/b": "post: Cook"}).rules == []
    assert lint_crew(shop, ONE_COOK, {"day/c": "post: Cook"}).places == [("own", "c.yaml", 1)]


def test_one_members_blank_does_not_excuse_the_others(shop):
    crew = {"a": "age: 30", "b": "post: Cook", "c": "post: Cook", "d": "post: Mate"}
    assert lint_crew(shop, ONE_COOK, crew).places == [("own", "c.yaml", 1)]


def test_a_check_may_need_the_whole_party_to_pass(shop):
    assert lint_crew(shop, "party | length >= 2", {"a": "age: 30"}).rules == ["own"]
    assert lint_crew(shop, "party | length >= 2", {"b": "age: 30"}).rules == []


@pytest.mark.parametrize(
    ("test", "answers", "rules"),
    [
        ("answers.age >= 18", "age: 17", ["own"]),
        ("answers.age >= 18", "post: Cook", []),
        ("answers.age is integer", "post: Cook", []),
        ("answers['age'] is integer", "post: Cook", []),
        ("answers.post != 'Cook' or answers.age >= 18", "post: Cook", []),
        ("answers.post != 'Cook' or answers.age >= 18", "post: Cook, age: 17", ["own"]),
        ("answers.post != 'Cook' or answers.age is defined", "post: Cook", ["own"]),
        ("answers.age + answers.shore_leave | default(0) >= 18", "age: 17", ["own"]),
        ("answers.get('age', 0) >= 18", "post: Cook", ["own"]),
    ],
)
def test_a_check_on_an_unanswered_block_is_skipped_unless_it_allows_for_that(shop, test, answers, rules):
    assert lint_crew(shop, test, {"a": answers}).rules == rules


@pytest.mark.parametrize(
    ("test", "hint"),
    [
        ("answers.psot == 'Cook'", "Did you mean 'post'?"),
        ("answers['shore-leave'] > 1", "Did you mean 'shore_leave'?"),
        ("prty | length < 5", "Did you mean 'party'?"),
        ("answers.age >", "Mend its 'test'."),
        ("answers.post + 1", "Mend its 'test'."),
    ],
)
def test_a_mistyped_check_is_reported_and_not_skipped(shop, test, hint):
    (found,) = lint_crew(shop, test, {"a": "post: Cook"}).diagnostics
    assert (found["rule"], found["file"], found["hint"]) == ("broken-check", "tides/crew.yaml", hint)
