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
from revision.plugin.suite import RECORD, News
from revision.report import files, terminal, verdict
from revision.text.display import printable

NO_CASES = "no case was run, so nothing was measured or gated. Check the paths, -k and the conditions."

Report = pytest.TestReport | pytest.CollectReport


class Controller:
    def __init__(self, config: pytest.Config) -> None:
        self.config = config
        self.expects_cases = False  # an option asked for a report or a gate, or a case was selected
        self.refusal: str | None = None  # bad input
        self.comparisons: dict[CaseId, Comparison] = {}
        self.errors: dict[str, Finding] = {}
        self.grouped: set[str] = set()  # failed tests that our summary shows, so that pytest's need not
        self.run: Run | None = None

    def receive(self, report: Report) -> None:
        """Take a case's record off its report, and fail the report if the gate does."""
        news: News = vars(report)["revision"]
        if "refusal" in news:
            self.refusal = self.refusal or news["refusal"]
            self.grouped.add(report.nodeid)
        elif "case" in news:
            self.expects_cases = True
            case = experiment_of(self.config).cases[CaseId(*news["case"])]
            if "cause" in news:
                if any(error.cause == news["cause"] for error in self.errors.values()):
                    self.grouped.add(report.nodeid)  # one traceback for each cause is enough
                self.errors[report.nodeid] = Finding(
                    str(case.id), case.document.id, news["cause"], news["headline"]
                )
            if "record" in news:
                self._gate(report, compare(case, RECORD.validate_json(news.pop("record"))))

    def pytest_runtest_logreport(self, report: Report) -> None:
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
        is_broken = session.exitstatus in (pytest.ExitCode.INTERNAL_ERROR, pytest.ExitCode.USAGE_ERROR)
        if not (self.refusal or is_broken or self._is_dry()):
            try:
                self._finish(session)
            except InputError as error:
                self.refusal = printable(str(error))
                self._emit(session, "input", "setup", self.refusal)
        if self.refusal:
            session.exitstatus = pytest.ExitCode.INTERRUPTED

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_terminal_summary(self, terminalreporter: Any) -> Generator[None]:
        everything, stats = self.config.get_verbosity() > 0, terminalreporter.stats
        whole = {kind: stats[kind] for kind in ("failed", "error") if kind in stats}
        if self.refusal or self.run:
            for kind, reports in whole.items():
                stats[kind] = [report for report in reports if report.nodeid not in self.grouped]
        yield
        stats.update(whole)  # the last line counts them all
        if self.refusal:
            terminalreporter.write_sep("=", "revision: bad input", red=True)
            terminalreporter.write_line(self.refusal)
        elif self.run:
            if self.config.option.revision_report and self.run.records:
                terminalreporter.write_sep("=", "revision report")
                terminalreporter.write_line(terminal.report(self.run, everything=everything))
            terminalreporter.write_sep("=", "revision gate", red=not self.run.passed)
            terminalreporter.write_line(verdict.summary(self.run, everything=everything))
        elif not self._is_dry():
            terminalreporter.write_line("revision: no case was run, so nothing was gated.")

    def _is_dry(self) -> bool:
        option = vars(self.config.option)
        return any(map(option.get, ("collectonly", "setuponly", "showfixtures", "show_fixtures_per_test")))

    def _gate(self, report: Report, comparison: Comparison) -> None:
        if comparison.fails or comparison.now.id not in self.comparisons:  # a second try hides no failure
            self.comparisons[comparison.now.id] = comparison
        if comparison.fails and not report.failed:
            report.outcome, report.longrepr = "failed", verdict.failure(comparison)
            vars(report).pop("wasxfail", None)
            self.grouped.add(report.nodeid)

    def _finish(self, session: pytest.Session) -> None:
        if session.exitstatus == pytest.ExitCode.INTERRUPTED and (self.comparisons or self.expects_cases):
            if 0 < (self.config.option.maxfail or 0) <= session.testsfailed:
                session.exitstatus = pytest.ExitCode.TESTS_FAILED  # xdist calls -x an interruption
            else:
                self.errors["~"] = Finding("the run", "", "an interruption", "stopped before its end")
        if self.comparisons or (self.expects_cases and self.errors):
            self._judge(session)
        elif not self.errors and (self.expects_cases or not session.testscollected):
            raise InputError(NO_CASES)

    def _judge(self, session: pytest.Session) -> None:
        experiment = experiment_of(self.config)
        comparisons = tuple(self.comparisons[case] for case in experiment.cases if case in self.comparisons)
        run = Run(experiment, comparisons, tuple(self.errors[name] for name in sorted(self.errors)))
        if run.errors and not session.testsfailed:  # an interruption, or a worker that crashed between tests
            self._emit(session, "completed", "call", "; ".join(error.cause for error in run.errors))
        for check in run.checks:
            self._emit(session, check.name, "call", None if check.passed else check.message)
        if not run.passed:
            session.exitstatus = session.exitstatus or pytest.ExitCode.TESTS_FAILED
        for kind, path in outputs(self.config).items():
            files.write(kind, run, path)
        run.accept()  # last, so that a run which ends in an error has accepted nothing
        self.run = run

    def _emit(
        self, session: pytest.Session, name: str, when: Literal["setup", "call"], problem: str | None
    ) -> None:
        """Report a verdict on the run as a test, which only the controller is in a place to run."""
        session.testscollected += 1
        nodeid = f"revision-gate::{one_line(name)}"
        self.grouped.add(nodeid)
        place: tuple[Any, ...] = nodeid, ("revision-gate", None, one_line(name)), {}
        outcome = ("failed", one_line(problem)) if problem else ("passed", None)
        for rest in (*outcome, when), ("passed", None, "teardown"):
            self.config.hook.pytest_runtest_logreport(report=pytest.TestReport(*place, *rest))
