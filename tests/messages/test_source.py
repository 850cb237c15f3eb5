"""Rules for how messages are written, held over the whole source, since no test shows every message."""

import ast
import re
from string import Formatter

from tests.messages import source, template

WORDED_IN_BOT = ("bot/language/", "bot/proof.py", "bot/charts/", "bot/endurance/charts/", "bot/survival/charts/")
READS_AS_ENGLISH = re.compile(r"(?<![\w/.-])[A-Z][a-z]+\b|\b[A-Za-z]+ [a-z]+\b|^ [a-z]+\b|\b[a-z]+:? $")
NOT_SHOWN = re.compile(
    r"log\.\w+|re\.\w+|getattr|TypeVar|ValueError|(\w+\.)*(command|describe|ContextMenu|require\w*|_require_host)"
)


def placeholders(message):
    return {(name, spec, conversion) for _, name, spec, conversion in Formatter().parse(message) if name is not None}


def test_a_message_is_a_literal():
    def may_be_a_text(call):
        is_built = isinstance(call.node.args[0], ast.JoinedStr | ast.BinOp)
        return call.function == "Refusal" and not is_built and not call.node.keywords

    built = [call for call in source.calls() if not (call.forms or may_be_a_text(call))]
    assert not [
        call.where for call in built if not call.path.startswith("bot/language/") and call.path != "bot/errors.py"
    ]


def test_a_message_names_each_of_its_values_and_does_not_format_them():
    wrong = []
    for call in filter(lambda call: call.forms, source.calls()):
        used = set().union(*map(placeholders, call.forms))
        given = {(keyword.arg, "", None) for keyword in call.node.keywords}
        if len(call.forms) > 1:
            used.discard(("count", "", None))
        is_plain = all(name.isidentifier() and not spec and not conversion for name, spec, conversion in used)
        if not (is_plain and (given <= used if call.function == "Text" else given == used)):
            wrong.append(call.where)
    assert not wrong


def test_a_message_is_not_half_of_one():
    halves = [call.where for call in source.calls() for form in call.forms if form != form.strip() or form[0] in ",;:."]
    assert not halves


def test_nothing_is_worded_while_a_module_is_imported():
    def is_in_a_body(node):
        holders = list(source.around(node))
        functions = (ast.FunctionDef, ast.AsyncFunctionDef)
        bodies = [statement for each in holders if isinstance(each, functions) for statement in each.body]
        return any(each in bodies or isinstance(each, ast.Lambda) for each in holders)

    worded = (call for call in source.calls() if call.function in ("_", "plural"))
    assert not [call.where for call in worded if not is_in_a_body(call.node)]


def test_the_games_leave_their_messages_unworded():
    worded = (call for call in source.calls() if call.function in ("_", "plural") and call.path.startswith("bot/"))
    assert not [call.where for call in worded if not call.path.startswith(WORDED_IN_BOT + source.IN_ENGLISH)]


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
    assert not list(english_outside_messages("cogs/"))
