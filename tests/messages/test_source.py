"""Rules for how messages are written, held over the whole source, since no test shows every message."""

import ast
import re

import pytest

from tests.messages import source, template

WORDED_IN_BOT = ("bot/language/", "bot/proof.py", "bot/charts/", "bot/endurance/charts/", "bot/survival/charts/")
READS_AS_ENGLISH = re.compile(r"(?<![\w/.-])[A-Z][a-z]+\b|\b[A-Za-z]+ [a-z]+\b|^ [a-z]+\b|\b[a-z]+:? $")
NOT_SHOWN = re.compile(
    r"log\.\w+|re\.\w+|getattr|TypeVar|ValueError|(\w+\.)*(command|describe|ContextMenu|require\w*|_require_host)"
)


def placeholders(message):
    """Each as it is written between its braces."""
    return set(re.findall(r"\{([^{}]*)\}", message.replace("{{", "").replace("}}", "")))


def refuse(places, advice):
    if places := list(places):
        pytest.fail("\n".join([advice, *places]), pytrace=False)


def functions_around(node):
    """The functions whose body holds a node. A default argument is not in the body."""
    holders = list(source.around(node))
    functions = (each for each in holders if isinstance(each, ast.FunctionDef | ast.AsyncFunctionDef))
    return [function for function in functions if any(statement in holders for statement in function.body)]


def is_a_string(node):
    """Whether an expression can be seen to be a `str`. A local name is followed to what it was given."""
    if isinstance(node, ast.Name):
        inside = [each for function in functions_around(node) for each in ast.walk(function)]
        given = (each.value for each in inside if isinstance(each, ast.Assign) and _is_named(each.targets[0], node))
        typed = (each.annotation for each in inside if isinstance(each, ast.arg) and each.arg == node.id)
        return any(map(is_a_string, given)) or "str" in map(ast.unparse, filter(None, typed))
    if isinstance(node, ast.Call):
        return ast.unparse(node.func).rpartition(".")[2] in ("_", "plural", "str", "format", "join") and (
            ast.unparse(node.func) != "Text.plural"
        )
    if isinstance(node, ast.IfExp):
        return is_a_string(node.body) or is_a_string(node.orelse)
    return isinstance(node, ast.JoinedStr | ast.BinOp) or (isinstance(node, ast.Constant) and node.value is not None)


def _is_named(target, name):
    return isinstance(target, ast.Name) and target.id == name.id


def test_a_message_is_a_literal():
    def is_given_a_text(call):
        return call.function == "Refusal" and not call.node.keywords and not is_a_string(call.node.args[0])

    built = (call for call in source.calls() if not (call.forms or is_given_a_text(call)))
    refuse(
        (call.where for call in built if not call.path.startswith(("bot/language/", "bot/errors.py"))),
        'Write the message as a literal, and give its values by name: _("{kin} ran.", kin=kin)',
    )


def test_a_message_names_each_of_its_values_and_does_not_format_them():
    wrong = []
    for call in filter(lambda call: call.forms, source.calls()):
        used = set().union(*map(placeholders, call.forms)) - ({"count"} if len(call.forms) > 1 else set())
        given = {keyword.arg for keyword in call.node.keywords}
        gets_more_later = call.function == "Text" and not source.looks_up(call.node.parent)
        if not (all(map(str.isidentifier, used)) and (given <= used if gets_more_later else given == used)):
            wrong.append(f"{call.where} uses {sorted(used)} and is given {sorted(given)}")
    refuse(wrong, "Give each {name} its value. For separators and decimals, give a Number.")


def test_a_message_is_not_half_of_one():
    refuse(
        (call.where for call in source.calls() for form in call.forms if form != form.strip() or form[0] in ",;:."),
        "Write the whole sentence as one message, with no space at either end.",
    )


def test_nothing_is_worded_while_a_module_is_imported():
    def runs_later(node):
        return functions_around(node) or any(isinstance(each, ast.Lambda) for each in source.around(node))

    worded = (call for call in source.calls() if call.function in ("_", "plural"))
    refuse((call.where for call in worded if not runs_later(call.node)), "Make it a Text, or it stays in English.")


def test_the_games_leave_their_messages_unworded():
    worded = (call for call in source.calls() if call.function in ("_", "plural") and call.path.startswith("bot/"))
    refuse(
        (call.where for call in worded if not call.path.startswith(WORDED_IN_BOT + source.IN_ENGLISH)),
        "Make it a Text, which the cog words in its reader's language.",
    )


def english_outside_messages(folder):
    descriptions = {text for _, text in template.descriptions()}
    for path, (_, tree) in source.modules().items():
        literals = (node for node in ast.walk(tree) if isinstance(node, ast.Constant) and isinstance(node.value, str))
        for node in literals if path.startswith(folder) else ():
            words = re.sub(r"`/[^`]*`|\{\w*\}", "", node.value)
            if READS_AS_ENGLISH.search(words) and node.value not in descriptions and _may_be_shown(node):
                yield f"{path}:{node.lineno}: {node.value[:70]!r}"


def _may_be_shown(node):
    if isinstance(node.parent, ast.Expr) or (source.looks_up(node.parent) and node in node.parent.args):
        return False
    for holder in source.around(node):
        if isinstance(holder, ast.Call) and NOT_SHOWN.fullmatch(ast.unparse(holder.func)):
            return False
        if node in ast.walk(getattr(holder, "annotation", None) or getattr(holder, "returns", None) or ast.Pass()):
            return False
    return True


def test_the_cogs_have_no_english_outside_their_messages():
    refuse(english_outside_messages("cogs/"), "Put what people read in _(), or in Text() if it is a constant.")


def test_the_referees_messages_fit_any_theme():
    of_the_forest = re.compile(r"(?i)forest|\bfire|burn|\btree|🌲|🔥|🌿")
    refuse(
        (
            call.where
            for call in source.calls()
            if "/referee/" in call.path and of_the_forest.search(" ".join(call.forms or ()))
        ),
        "Word it so that it needs no theme, or make it a line of the theme.",
    )
