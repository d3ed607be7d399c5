"""Where reports arrive: gating each case, then judging the run, writing its files and printing it."""

from collections.abc import Generator
from typing import Any, Literal

import pytest

from revision.errors import InputError
from revision.experiment.findings import Finding, one_line
from revision.experiment.gate import Comparison, compare
from revision.experiment.records import CaseId
from revision.experiment.run import Run
from revision.plugin.configuration import experiment_of, outputs
from revision.plugin.suite import RECORD
from revision.report import files, terminal, verdict

NO_CASES = "no case was run, so nothing was measured or gated. Check the paths, -k and the conditions."


class Controller:
    def __init__(self, config: pytest.Config) -> None:
        self.config = config
        self.expects_cases = False  # an option asked for a report or a gate, or a case was selected
        self.refused = False  # bad input
        self.comparisons: dict[CaseId, Comparison] = {}
        self.errors: dict[str, Finding] = {}
        self.grouped: set[str] = set()  # failed tests that our summary shows, so that pytest's need not
        self.run: Run | None = None

    def receive(self, report: pytest.TestReport) -> None:
        """Take a case's record off its report, and fail the report if the gate does."""
        self.expects_cases = True
        payload = vars(report).pop("revision")
        case = experiment_of(self.config).cases[CaseId(*payload["case"])]
        if "cause" in payload:
            if any(error.cause == payload["cause"] for error in self.errors.values()):
                self.grouped.add(report.nodeid)  # one traceback for each cause is enough
            last_line = payload["error"].strip().rpartition("\n")[2]
            self.errors[report.nodeid] = Finding(str(case.id), case.document.id, payload["cause"], last_line)
        if "record" in payload:
            comparison = self.comparisons[case.id] = compare(case, RECORD.validate_json(payload["record"]))
            if comparison.fails and not report.failed:
                report.outcome, report.longrepr = "failed", verdict.failure(comparison)
                vars(report).pop("wasxfail", None)
                self.grouped.add(report.nodeid)

    def pytest_runtest_logreport(self, report: pytest.TestReport | pytest.CollectReport) -> None:
        if report.failed and report.nodeid not in self.grouped:
            self.errors.setdefault(
                report.nodeid, Finding(report.nodeid, "", "other failures", "see pytest's output")
            )

    pytest_collectreport = pytest_runtest_logreport

    @pytest.hookimpl(optionalhook=True)
    def pytest_testnodedown(self, node: Any, error: object) -> None:
        if error:
            self.errors[node.gateway.id] = Finding(node.gateway.id, "", "a crashed worker", str(error))

    @pytest.hookimpl(tryfirst=True)  # before JUnit is written
    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        option = self.config.option
        try:
            if self.refused or option.collectonly or getattr(option, "setuponly", False):
                return
            if session.exitstatus in (pytest.ExitCode.INTERNAL_ERROR, pytest.ExitCode.USAGE_ERROR):
                return
            if session.exitstatus == pytest.ExitCode.INTERRUPTED and not session.testsfailed:
                self._fail(session, "interrupted", "the run was interrupted, so nothing was accepted.")
            if self.comparisons or (self.expects_cases and self.errors):
                self._finish(session)
            elif not self.errors and (self.expects_cases or not session.testscollected):
                raise InputError(NO_CASES)
        except InputError as error:
            self.refused = True
            self._emit(session, "input", "setup", str(error))
        finally:
            if self.refused:
                session.exitstatus = pytest.ExitCode.INTERRUPTED

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_terminal_summary(self, terminalreporter: Any) -> Generator[None]:
        everything, stats = self.config.get_verbosity() > 0, terminalreporter.stats
        failed = stats.get("failed", [])
        if failed and self.run and not everything:
            stats["failed"] = [report for report in failed if report.nodeid not in self.grouped]
        yield
        if failed:
            stats["failed"] = failed  # the last line counts them all
        if self.run:
            if self.config.option.revision_report and self.run.records:
                terminalreporter.write_sep("=", "revision report")
                terminalreporter.write_line(terminal.report(self.run, everything=everything))
            terminalreporter.write_sep("=", "revision gate", red=not self.run.passed)
            terminalreporter.write_line(verdict.summary(self.run, everything=everything))

    def _finish(self, session: pytest.Session) -> None:
        experiment = experiment_of(self.config)
        if session.exitstatus == pytest.ExitCode.INTERRUPTED:
            self.errors.setdefault(
                "revision-gate::interrupted", Finding("the run", "", "an interruption", "stopped early")
            )
        comparisons = tuple(self.comparisons[case] for case in experiment.cases if case in self.comparisons)
        run = Run(experiment, comparisons, tuple(self.errors[name] for name in sorted(self.errors)))
        if run.errors and not session.testsfailed:  # a worker that crashed between tests
            self._fail(session, "workers", verdict.summary(run, everything=False))
        for check in run.checks:
            self.grouped.add(_nodeid(check.name))
            if check.passed:
                self._emit(session, check.name, "call", None)
            else:
                self._fail(session, check.name, check.message)
        run.accept()
        self.run = run
        for kind, path in outputs(self.config).items():
            files.write(kind, run, path)

    def _fail(self, session: pytest.Session, name: str, message: str) -> None:
        self._emit(session, name, "call", message)
        session.exitstatus = session.exitstatus or pytest.ExitCode.TESTS_FAILED

    def _emit(
        self, session: pytest.Session, name: str, when: Literal["setup", "call"], problem: str | None
    ) -> None:
        """Report a verdict on the run as a test, which only the controller is in a place to run."""
        session.testscollected += 1
        place: tuple[Any, ...] = _nodeid(name), ("revision-gate", None, one_line(name)), {}
        outcome = ("failed", one_line(problem)) if problem else ("passed", None)
        for rest in (*outcome, when), ("passed", None, "teardown"):
            self.config.hook.pytest_runtest_logreport(report=pytest.TestReport(*place, *rest))


def _nodeid(name: str) -> str:
    return f"revision-gate::{one_line(name)}"
