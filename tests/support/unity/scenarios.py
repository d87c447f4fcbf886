"""Runs many `.sharq` cases at once: our compiler, then Roslyn, then Mono with the double of Unity.

Each case has a directory and a C# namespace of its own, so a batch is one assembly and one process. A case that does
not compile is set aside and the rest are built again; after a crash the process restarts at the next case.
"""

import re
import subprocess
import textwrap
import traceback
from base64 import b64decode
from dataclasses import dataclass, field, replace
from pathlib import Path

import pytest

from bridge.live.plan import make_plan
from bridge.sharq.compiler import compile_component
from bridge.sharq.component import Component
from bridge.sharq.names import to_string_literal
from bridge.sharq.results import Options
from tests.support.toolchain import mono
from tests.support.unity import assemblies

_USINGS = [
    *("System", "System.Collections.Generic", "System.Linq", "UnityEngine", "UnityEngine.UIElements"),
    *("Sharq.Core", "UnityDouble"),
    *(f"static UnityDouble.{name}" for name in ("Check", "Frames", "Stage", "Tree", "User")),
]
_HEADER = " ".join(f"using {name};" for name in _USINGS)
_MAIN = "static class Program { static void Main() => UnityDouble.Stage.Serve(typeof(Program).Assembly); }"
_RUNTIME_RESOURCES = assemblies.RUNTIME / "Resources"
_TIMEOUT_SECONDS = 240
_BUILD_METHOD = re.compile(r"protected override void Build\(\)\s*\{")
_COMPILED_BUILD_GUARD = 'if (this != null) throw new InvalidOperationException("The compiled Build method ran.");'


@dataclass(eq=False)
class Scenario:
    source: str | None = None
    """Demo.sharq."""
    steps: str = ""
    """C# statements."""
    components: dict[str, str] = field(default_factory=dict)
    support: str = ""
    """C# types for the case's namespace."""
    csharp_errors: list[tuple] | None = None
    """The file, line, code and optionally column of each error that Roslyn must report."""
    warnings: list[str] | None = None
    """The codes of our compiler's warnings; None leaves them unchecked."""
    options: dict = field(default_factory=dict)
    """Fields of the compiler's `Options`."""
    files: dict[str, str] = field(default_factory=dict)
    """More files, by path in the case's directory: whole C# sources, or sheets under `Resources/`."""
    expected_output: str | None = None
    """The text that the steps must print; None leaves it unchecked."""
    is_live: bool = False
    """Build each component from its hot-reload plan. With `csharp_errors`, the plan must be rejected at the first."""


@dataclass
class Outcome:
    failure: str | None = None
    output: str = ""


def create_scenario_test(*arguments, **options):
    """A pytest test that runs one `Scenario`."""
    case = Scenario(*arguments, **options)

    def test(request):
        _run_and_assert(request, case)

    test.scenario = case
    return test


def create_scenario_tests(cases):
    """A pytest test with a parameter for each `Scenario` in a dictionary."""

    @pytest.mark.parametrize("scenario", cases.values(), ids=list(cases))
    def test(request, scenario):
        _run_and_assert(request, scenario)

    return test


def create_compiled_and_live_tests(cases):
    """Like `create_scenario_tests`, but each `Scenario` runs both compiled and from its hot-reload plan."""
    return create_scenario_tests(
        {
            f"{name}-{mode}": replace(case, is_live=mode == "live")
            for name, case in cases.items()
            for mode in ("compiled", "live")
        }
    )


def create_csharp_tests(*paths, defines=assemblies.EDITOR, version=assemblies.DEFAULT_VERSION):
    """A pytest test with a parameter for each `public static void Name()` in some C# files."""
    names = [name for path in paths for name in _find_test_methods(path.read_text(encoding="utf-8"))]
    outcomes = {}

    @pytest.mark.parametrize("name", names, ids=[".".join(name).rsplit(".", 2)[-1] for name in names])
    def test(name, tmp_path_factory):
        if not outcomes:
            try:
                program = _build_program(tmp_path_factory.mktemp("csharp"), paths, defines, version)
                results = _execute_requests(program, [(*name, _RUNTIME_RESOURCES) for name in names])
            except mono.CompileError as error:
                results = [Outcome(error.output)] * len(names)
            outcomes.update(zip(names, results, strict=True))
        _assert_passed(outcomes[name])

    return test


def _find_test_methods(text):
    namespace = owner = ""
    for kind, name in re.findall(
        r"^\s*(namespace|public static class|public static void(?= \w+\(\))) ([\w.]+)", text, re.M
    ):
        if kind == "namespace":
            namespace = f"{name}."
        elif kind.endswith("class"):
            owner = name
        else:
            yield namespace + owner, name


_OUTCOMES = pytest.StashKey[dict]()


def _run_and_assert(request, case):
    outcomes = request.session.stash.setdefault(_OUTCOMES, {})
    if case not in outcomes:
        batch = [
            found for item in request.session.items if item.path == request.path and (found := _find_scenario(item))
        ]
        directory = request.getfixturevalue("tmp_path_factory").mktemp(request.path.stem)
        outcomes.update(zip(batch, run_scenarios(batch, directory), strict=True))
    _assert_passed(outcomes[case])


def _find_scenario(item):
    parameters = item.callspec.params if hasattr(item, "callspec") else {}
    case = parameters.get("scenario", getattr(item.function, "scenario", None))
    return case if isinstance(case, Scenario) else None


def _assert_passed(outcome):
    print(outcome.output, end="")
    if outcome.failure is not None:
        pytest.fail(outcome.failure, pytrace=False)


def run_scenarios(cases, directory, defines=assemblies.EDITOR, version=assemblies.DEFAULT_VERSION):
    """Returns an `Outcome` for each case. `directory` keeps the sources and what was made from them."""
    # Without Mono, raise before the batch is compiled: each of its tests would repeat that work.
    mono.get_executable()
    cases_by_directory = {Path(directory).resolve() / f"Case{index}": case for index, case in enumerate(cases)}
    outcomes = {}
    for case_directory, case in cases_by_directory.items():
        try:
            _write_case(case_directory, case)
        except AssertionError as error:
            outcomes[case_directory] = Outcome(str(error))
        except Exception:
            outcomes[case_directory] = Outcome(traceback.format_exc())

    while remaining := [case_directory for case_directory in cases_by_directory if case_directory not in outcomes]:
        try:
            program = _build_program(remaining[0].parent, mono.list_sources(*remaining), defines, version)
        except mono.CompileError as error:
            errors_by_case = _group_errors_by_case(error, remaining)
            outcomes |= {
                case_directory: _compare_errors(cases_by_directory[case_directory], errors)
                for case_directory, errors in errors_by_case.items()
            }
            continue
        requests = [
            (f"{case_directory.name}.Steps", "Run", _RUNTIME_RESOURCES, case_directory / "Resources")
            for case_directory in remaining
        ]
        for case_directory, outcome in zip(remaining, _execute_requests(program, requests), strict=True):
            outcomes[case_directory] = _check_outcome(cases_by_directory[case_directory], outcome)
    return [outcomes[case_directory] for case_directory in cases_by_directory]


def _check_outcome(case, outcome):
    if case.csharp_errors and not case.is_live:
        return _compare_errors(case, [])
    if outcome.failure is None and case.expected_output not in (None, outcome.output.removesuffix("\n")):
        return Outcome(f"Expected the output:\n{case.expected_output}\nbut got:\n{outcome.output}")
    return outcome


def _write_case(case_directory, case):
    sources = ({} if case.source is None else {"Demo": case.source}) | case.components
    options = {"namespace": case_directory.name} | case.options
    generated_files = _compile_components(sources, options, case.warnings) if sources else {}
    steps = textwrap.dedent(case.steps).strip()
    if case.is_live and case.csharp_errors:
        steps = _prepare_rejected_plan(case, sources, options, generated_files)
    elif case.is_live:
        steps = "".join(_prepare_plan(name, generated_files) for name in sources) + steps
    files = {
        "Steps.cs": f"{_HEADER} namespace {case_directory.name} {{ static class Steps {{ public static void Run() {{"
        f" {steps}\n}} }} }}",
        "Support.cs": f"{_HEADER} namespace {case_directory.name} {{ {case.support}\n}}",
        **case.files,
        **generated_files,
    }
    for path, text in files.items():
        (case_directory / path).parent.mkdir(parents=True, exist_ok=True)
        (case_directory / path).write_text(text, encoding="utf-8")


def _format_plan_installation(name, generated_files):
    plan = make_plan(generated_files[f"{name}.g.cs"], f"{name}.sharq")
    assert isinstance(plan, str), str(plan)
    return f"SusRuntimeHotReload.ApplyTemplate(null, {to_string_literal(plan)}); "


def _prepare_plan(name, generated_files):
    """Return the C# that installs the plan of `name`, and make its compiled Build method throw."""
    installation = _format_plan_installation(name, generated_files)
    code, count = _BUILD_METHOD.subn(rf"\g<0> {_COMPILED_BUILD_GUARD}", generated_files[f"{name}.g.cs"])
    assert count == 1
    generated_files[f"{name}.g.cs"] = code
    return installation + 'Equal("", string.Join("\\n", Logs.Take())); '


def _prepare_rejected_plan(case, sources, options, generated_files):
    """Compile the invalid component with an empty template. Return the C# that checks the rejection of its plan."""
    path, line, *_ = min(case.csharp_errors)
    name = path.removesuffix(".sharq")
    installation = _format_plan_installation(name, generated_files)
    empty_source = re.sub(r"(?s)<template>.*</template>", "<template><VisualElement/></template>", sources[name])
    code = _compile_components(sources | {name: empty_source}, options, None)[f"{name}.g.cs"]
    generated_files[f"{name}.g.cs"] = "#pragma warning disable CS0169, CS0414, CS0649\n" + code
    return f'{installation}Contains("{path}({line},1): warning", Logs.Take().Single());'


class _Library:
    def __init__(self, components):
        self.components = components

    def find_interface(self, name):
        return self.components[name].interface if name in self.components else None

    def find_similar_names(self, name):
        return self.components


def compile_sources(sources, options):
    """Return the `Component` and the `Compiled` of each entry of `sources`, by name."""
    components = {name: Component(f"{name}.sharq", text, Options(**options)) for name, text in sources.items()}
    return {name: (each, compile_component(each, _Library(components))) for name, each in components.items()}


def _compile_components(sources, options, expected_warnings):
    files, diagnostics = {}, []
    for name, (component, compiled) in compile_sources(sources, options).items():
        diagnostics += compiled.diagnostics
        files |= {f"{name}.sharq": sources[name], f"{name}.g.cs": compiled.code or ""}
        files |= {
            f"Resources/SusRuntime/{component.qualified_name}{suffix}": sheet.text
            for suffix, sheet in compiled.sheets.items()
        }
    listing = "\n".join(f"{diagnostic}\n    {diagnostic.excerpt.strip()}" for diagnostic in diagnostics)
    if any(diagnostic.severity == "error" for diagnostic in diagnostics):
        raise AssertionError(listing)
    warnings = [diagnostic.code for diagnostic in diagnostics if diagnostic.severity == "warning"]
    if expected_warnings not in (None, warnings):
        raise AssertionError(f"Expected the warnings {expected_warnings}, but got:\n{listing}")
    return files


def _build_program(directory, sources, defines, version):
    references = [assemblies.build_engine(version), assemblies.build_runtime(defines, version)]
    main = directory / "Program.cs"
    main.write_text(_MAIN, encoding="utf-8")
    mono.copy_references(references, directory)
    return mono.compile_to(directory / "Cases.exe", [main, *sources], references, defines)


def _group_errors_by_case(error, cases_by_directory):
    errors_by_case = {}
    for diagnostic in error.diagnostics:
        for case_directory in set(Path(diagnostic.path).parents).intersection(cases_by_directory):
            errors_by_case.setdefault(case_directory, []).append(diagnostic)
    # An error outside every case, as in the runtime, is everyone's.
    return errors_by_case or dict.fromkeys(
        cases_by_directory, error.diagnostics or [mono.CSharpDiagnostic("", 0, 0, "", error.output)]
    )


def _compare_errors(case, errors):
    field_count = len(case.csharp_errors[0]) if case.csharp_errors else 3
    found = sorted({(Path(error.path).name, error.line, error.code, error.column)[:field_count] for error in errors})
    if found == sorted(case.csharp_errors or []) and not case.is_live:
        return Outcome()
    expectation = f"Expected the C# errors {case.csharp_errors}, but got:\n" if case.csharp_errors else ""
    return Outcome(expectation + "\n".join(map(str, errors[:20])))


def _execute_requests(program, requests):
    outcomes = []
    while waiting := requests[len(outcomes) :]:
        script = "".join("\t".join(map(str, request)) + "\n" for request in waiting)
        try:
            result = mono.run_program(program, input=script, timeout=_TIMEOUT_SECONDS)
            stdout, ending = result.stdout, f"Mono exited with {result.returncode}:\n{result.stderr[:3000]}"
        except subprocess.TimeoutExpired as timeout:
            stdout, ending = (timeout.stdout or b"").decode(errors="replace"), "The case did not finish."
        replies = re.findall(r"^case:(.*):(.*)$", stdout, re.MULTILINE)
        outcomes += [
            Outcome(_trim_stack_trace(b64decode(failure).decode()), b64decode(out).decode()) for failure, out in replies
        ]
        if len(replies) < len(waiting):
            outcomes.append(Outcome(ending))
    return outcomes


def _trim_stack_trace(failure):
    """Leaves the driver's own frames out of a stack trace."""
    return re.sub(r"\n +at UnityDouble\.(Check|Stage)\b.*", "", failure) or None
