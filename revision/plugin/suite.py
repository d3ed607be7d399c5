"""Where tests are collected and run: turning cases into items, and attaching records to their reports."""

from collections.abc import Callable, Generator
from typing import Any

import pytest
from pydantic import TypeAdapter

from revision.analysis.model import ensure_model
from revision.draft.result import Revision
from revision.errors import InputError
from revision.experiment.cases import Case, Experiment
from revision.experiment.participants import SummarizerError
from revision.experiment.records import Record
from revision.plugin.configuration import experiment_of
from revision.plugin.entry import MARKERS
from revision.text.display import printable

RECORD = TypeAdapter(Record)
_RECORDED = pytest.StashKey[Record]()
_CAUSE = pytest.StashKey[str]()


class Suite:
    def __init__(self, config: pytest.Config) -> None:
        self.config = config
        self.experiment: Experiment | None = None
        self.problem: InputError | None = None
        try:
            experiment_of(config).check()
            self.experiment = experiment_of(config)
        except InputError as error:
            self.problem = error

    def parametrize(self, metafunc: pytest.Metafunc, marker: str) -> None:
        if marker == "each_rule_example":
            rules = self.experiment.rules if self.experiment else None
            pairs = [(rule, example) for rule in rules or () for example in rule.examples]
            metafunc.parametrize(("rule", "example"), pairs, ids=[f"{r.name}/{e.id}" for r, e in pairs])
        else:
            every = self.experiment.cases.values() if self.experiment else ()
            cases = [case for case in every if case.is_revised == (marker == "each_revision")]
            metafunc.parametrize("case", cases, ids=[str(case.id) for case in cases])

    def recorder(self, item: pytest.Item) -> Callable[..., Record]:
        def record_case(case: Case, revision: Revision | None = None) -> Record:
            item.stash[_RECORDED] = record = case.record(revision)
            return record

        return record_case

    @pytest.hookimpl(wrapper=True)
    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> Generator[None]:
        # With nothing to run, pytest makes a skipped item. Here nothing is skipped: it was not asked for.
        items[:] = [item for item in items if not (_marker(item) and _is_placeholder(item))]
        yield
        if not self.config.option.collectonly and any(
            _marker(i) not in (None, "each_summary") for i in items
        ):
            try:
                ensure_model()
            except InputError as error:
                self.problem = error
        if self.problem:
            # As an error of collection it reaches the terminal and JUnit, once, from any number of workers.
            items.clear()
            message = printable(str(self.problem))
            report = pytest.CollectReport("revision", "failed", message, [], revision=True)
            self.config.hook.pytest_collectreport(report=report)

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_call(self, item: pytest.Item) -> Generator[None]:
        try:
            return (yield)
        except SummarizerError as error:
            if self.config.option.usepdb:
                raise
            message = printable(str(error))
        item.stash[_CAUSE] = message.partition("\n")[0]
        pytest.fail(message, pytrace=False)

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item, call: pytest.CallInfo[None]
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        if call.when == "call" and isinstance(case := _parameters(item).get("case"), Case):
            payload: dict[str, Any] = {"case": list(case.id)}  # plain data, which a worker can send
            if record := item.stash.get(_RECORDED, None):
                payload["record"] = RECORD.dump_json(record).decode()
                del item.stash[_RECORDED]
            if report.failed and call.excinfo:
                payload["cause"] = item.stash.get(_CAUSE, f"{call.excinfo.typename} in the suite")
                payload["error"] = str(call.excinfo.value)
            vars(report)["revision"] = payload
        return report


def _marker(item: pytest.Item) -> str | None:
    return next((marker.name for marker in item.iter_markers() if marker.name in MARKERS), None)


def _parameters(item: pytest.Item) -> dict[str, object]:
    return item.callspec.params if hasattr(item, "callspec") else {}


def _is_placeholder(item: pytest.Item) -> bool:
    parameters = _parameters(item)
    return not (isinstance(parameters.get("case"), Case) or hasattr(parameters.get("example"), "id"))
