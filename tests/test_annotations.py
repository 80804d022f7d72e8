"""From Python 3.14 on, annotations are evaluated late, when a class's own names hide the module's."""

import ast

from tests.support import ROOT


def hidden_types(cls):
    members = set()
    annotations = []
    for node in cls.body:
        if isinstance(node, ast.AnnAssign):
            members.add(node.target.id)
            annotations.append(node.annotation)
        elif isinstance(node, ast.FunctionDef):
            members.add(node.name)
            annotations += [arg.annotation for arg in ast.walk(node.args) if isinstance(arg, ast.arg)]
            annotations.append(node.returns)
    nodes = [node for annotation in annotations if annotation for node in ast.walk(annotation)]
    return members & {node.id for node in nodes if isinstance(node, ast.Name)}


def test_no_annotation_names_a_member_of_its_own_class():
    modules = [ast.parse(path.read_text("utf-8")) for path in (ROOT / "generator").rglob("*.py")]
    classes = [node for module in modules for node in ast.walk(module) if isinstance(node, ast.ClassDef)]
    assert len(classes) > 100
    assert [cls.name for cls in classes if hidden_types(cls)] == []
