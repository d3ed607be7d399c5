"""The hooks that pytest loads in every project. They import nothing more until a run has use for it."""

from __future__ import annotations

from collections.abc import Callable, Generator
from functools import cached_property
from typing import TYPE_CHECKING, Any

import pytest

from revision.plugin.options import OPTIONS, dest, given

if TYPE_CHECKING:
    from revision.plugin.controller import Controller
    from revision.plugin.suite import Suite

MARKERS = {
    "each_revision": "run as `case` each document, participant and condition other than `none`",
    "each_summary": "run as `case` each document and participant under the condition `none`",
    "each_rule_example": "run as `rule` and `example` each example of each revision rule",
}


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("revision", "revising summaries and gating on their facts")
    group.addoption("--revision-report", dest="revision_report", action="store_true", help="print the report")
    for name, spec in OPTIONS.items():
        group.addoption(f"--revision-{name}", dest=dest(name), **spec)
    group.addoption(
        "--revision-project",
        dest="revision_project",
        metavar="DIR",
        help="look for settings from this folder",
    )


def pytest_configure(config: pytest.Config) -> None:
    for name, meaning in MARKERS.items():
        config.addinivalue_line("markers", f"{name}: {meaning}")
    config.pluginmanager.register(Watcher(config), "revision-watcher")


class Watcher:
    """Starts the suite's side where tests are collected, and the controller's where their reports arrive."""

    def __init__(self, config: pytest.Config) -> None:
        self.config = config
        self.is_worker = hasattr(config, "workerinput")

    @cached_property
    def suite(self) -> Suite:
        from revision.plugin.suite import Suite

        if self.is_worker:
            self.config.workeroutput["revision"] = True  # type: ignore[attr-defined]
        else:
            _ = self.controller
        self.config.pluginmanager.register(suite := Suite(self.config))
        return suite

    @cached_property
    def controller(self) -> Controller:
        from revision.plugin.controller import Controller
        from revision.plugin.progress import Progress

        self.config.pluginmanager.register(Progress())
        self.config.pluginmanager.register(controller := Controller(self.config))
        return controller

    @pytest.hookimpl(wrapper=True)
    def pytest_sessionstart(self) -> Generator[None]:
        yield  # so that workers start while the controller loads
        asked = given(self.config.option).keys() - {"rules", "disable"}  # these serve rule examples too
        if not self.is_worker and (self.config.option.revision_report or asked):
            self.controller.expects_cases = True

    def pytest_generate_tests(self, metafunc: pytest.Metafunc) -> None:
        for marker in metafunc.definition.iter_markers():
            if marker.name in MARKERS:
                self.suite.parametrize(metafunc, marker.name)

    @pytest.hookimpl(wrapper=True)
    def pytest_make_collect_report(self) -> Generator[None, pytest.CollectReport, pytest.CollectReport]:
        report = yield
        if "suite" in vars(self):
            report.result = [node for node in report.result if not self.suite.is_placeholder(node)]
        return report

    @pytest.fixture
    def record_case(self, request: pytest.FixtureRequest) -> Callable[..., Any]:
        """record_case(case, revision=None): score a case, for the report and the gate."""
        return self.suite.recorder(request.node)

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_logreport(self, report: pytest.TestReport) -> Generator[None]:
        # A wrapper, so that the gate has spoken before the terminal, JUnit and the exit code see the report.
        if not self.is_worker and hasattr(report, "revision"):
            self.controller.receive(report)
        return (yield)

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        if not self.is_worker and hasattr(report, "revision"):
            self.controller.receive(report)

    @pytest.hookimpl(optionalhook=True)
    def pytest_testnodedown(self, node: Any) -> None:
        if getattr(node, "workeroutput", {}).get("revision"):
            _ = self.controller
