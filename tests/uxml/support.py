import contextlib
import io
import re
from pathlib import Path
from typing import NamedTuple

from bridge.cli import main


class CommandResult(NamedTuple):
    exit_code: int
    messages: str
    components: dict[str, str]

    @property
    def codes(self):
        return re.findall(r"\): \w+ (UIB\d+):", self.messages)

    @property
    def body(self):
        """The content of Demo's root element, on one line."""
        content = self.components["Demo"].partition("<VisualElement>")[2].rpartition("</VisualElement>\n</template>")[0]
        return " ".join(content.split())


def make_uxml(body):
    return f'<ui:UXML xmlns:ui="UnityEngine.UIElements" xmlns:uie="UnityEditor.UIElements">\n{body}\n</ui:UXML>\n'


def write_project(root: Path, files):
    """`files` is keyed by path relative to Assets/UI."""
    (root / "ProjectSettings").mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        path = root / "Assets" / "UI" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())


def run_command(source: Path, output: Path):
    messages = io.StringIO()
    with contextlib.redirect_stderr(messages), contextlib.redirect_stdout(io.StringIO()):
        try:
            exit_code = main(["from-uxml", str(source), "-o", str(output)])
        except SystemExit as usage_error:
            exit_code = usage_error.code
    components = {path.stem: path.read_text("utf-8") for path in output.parent.glob("*.sharq") if path.is_file()}
    return CommandResult(exit_code, messages.getvalue(), components)


def convert_files(root: Path, main_text, files=None, name="Demo"):
    write_project(root, {"Main.uxml": main_text, **(files or {})})
    return run_command(root / "Assets/UI/Main.uxml", root / f"Assets/SusUI/{name}.sharq")
