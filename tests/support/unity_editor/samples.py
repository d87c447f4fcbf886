"""Small sources for the editor's tests."""

import json
import shutil

SOURCE = "Assets/SusUI/Counter.sharq"
CODE = "Assets/SusUI/Generated/Counter.g.cs"
SHEET = "Assets/SusUI/Generated/Resources/SusRuntime/Counter_scoped.g.uss"

COUNTER = """<template>
  <VisualElement class="counter">
    <Label :text="Count" />
    <Button text="Add" @click="Count.Value++" />
  </VisualElement>
</template>
<script>
public Prop<int> Count = new(0);
</script>
<style scoped>
.counter { opacity: 0.5; }
</style>
"""
BROKEN = COUNTER.replace('<Label :text="Count" />', '<Label v-else :text="Count" />')

ROUTES = ("embedded", "child")


def add_file(project, path=SOURCE, text=COUNTER):
    (project / path).parent.mkdir(parents=True, exist_ok=True)
    (project / path).write_text(text, encoding="utf-8", newline="")
    return project


def add_package(project, name, component):
    """An embedded package with one component. A define constraint excludes its assembly, so no C# is compiled."""
    definition = {"name": name, "references": ["UiBridge.Sharq.Runtime"], "defineConstraints": ["NEVER_DEFINED"]}
    add_file(project, f"Packages/{name}/Kit.asmdef", json.dumps(definition))
    add_file(project, f"Packages/{name}/package.json", json.dumps({"name": name, "version": "1.0.0"}))
    add_file(project, f"Packages/{name}/sharq.gen.json", json.dumps({"sources": ["UI"], "generated": "Generated"}))
    add_file(project, f"Packages/{name}/UI/{component}.sharq")
    return project / f"Packages/{name}/Generated/{component}.g.cs"


def get_file_stats(project):
    """Returns the modification time and the inode of each file under Assets."""
    return {
        path: (path.stat().st_mtime_ns, path.stat().st_ino)
        for path in (project / "Assets").rglob("*")
        if path.is_file()
    }


def patch_python_sources(project, module, appended_code):
    """Gives the project a copy of the Python sources, with `appended_code` at the end of `module`."""
    link = project / "Packages/com.uibridge.sharq/Python~/bridge"
    checkout = link.resolve()
    link.unlink()
    shutil.copytree(checkout, link)
    with open(link / module, "a", encoding="utf-8") as file:
        file.write(f"\n{appended_code}\n")
