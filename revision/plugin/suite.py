"""Where tests are collected and run: turning cases into items, and attaching records to their reports."""

import gc
from collections.abc import Callable, Generator
from typing import TypedDict

import pytest
from pydantic import TypeAdapter

from revision.draft.result import Revision
from revision.errors import InputError
from revision.experiment.cases import Case, Experiment
from revision.experiment.participants import SummarizerError
from revision.experiment.records import Record
from revision.plugin.configuration import experiment_of
from revision.plugin.entry import MARKERS
from revision.text.display import printable

RECORD = TypeAdapter(Record)


class News(TypedDict, total=False):
    """What a report carries to the controller as `report.revision`: plain data, which a worker can send."""

    case: list[str]
    record: str
    cause: str  # of a failure; the same for every case that fails in this way
    headline: str
    refusal: str  # bad input, which ends the run


_NEWS = pytest.StashKey[News]()


class Suite:
    def __init__(self, config: pytest.Config) -> None:
        self.config = config
        self.experiment: Experiment | None = None
        self.refusal: str | None = None
        try:
            experiment_of(config).check()
            self.experiment = experiment_of(config)
        except InputError as error:
            self.refusal = printable(str(error))

    def parametrize(self, metafunc: pytest.Metafunc, marker: str) -> None:
        if marker == "each_rule_example":
            rules = self.experiment.rules if self.experiment else None
            pairs = [(rule, example) for rule in rules or () for example in rule.examples]
            metafunc.parametrize(("rule", "example"), pairs, ids=[f"{r.name}/{e.id}" for r, e in pairs])
        else:
            every = self.experiment.cases.values() if self.experiment else ()
            cases = [case for case in every if case.is_revised == (marker == "each_revision")]
            # -k matches substrings, and would find a bare "E" or "A" in every id.
            ids = [f"{case.id}-only" if len(case.condition) == 1 else str(case.id) for case in cases]
            metafunc.parametrize("case", cases, ids=ids)

    def is_placeholder(self, node: pytest.Item | pytest.Collector) -> bool:
        """With nothing to run, pytest makes a skipped item. Here nothing is skipped: it was not asked for."""
        if not (isinstance(node, pytest.Item) and _is_ours(node)):
            return False
        parameters = _parameters(node)
        return not (isinstance(parameters.get("case"), Case) or hasattr(parameters.get("example"), "id"))

    def recorder(self, item: pytest.Item) -> Callable[..., Record]:
        def record_case(case: Case, revision: Revision | None = None) -> Record:
            record = case.record(revision)
            _news(item).update({"case": list(case.id), "record": RECORD.dump_json(record).decode()})
            return record

        return record_case

    @pytest.hookimpl(wrapper=True)
    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> Generator[None]:
        yield
        if self.refusal:
            # As an error of collection it reaches the controller and JUnit once, from any number of workers.
            items.clear()
            news = News(refusal=self.refusal)
            report = pytest.CollectReport("revision", "failed", self.refusal, [], revision=news)
            self.config.hook.pytest_collectreport(report=report)

    def pytest_collection_finish(self) -> None:
        gc.freeze()  # the corpus and thousands of items last to the end, so the collector need not visit them

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_call(self, item: pytest.Item) -> Generator[None]:
        try:
            return (yield)
        except (SummarizerError, InputError) as error:
            if self.config.option.usepdb or not _is_ours(item):
                raise
            message = printable(str(error))
            if isinstance(error, SummarizerError):
                _news(item).update({"cause": message.partition("\n")[0], "headline": error.headline})
            else:  # such as a model that cannot be fetched
                _news(item)["refusal"] = message
                item.session.shouldfail = "bad input"
        pytest.fail(message, pytrace=False)

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item, call: pytest.CallInfo[None]
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        if (call.when == "call" or report.skipped) and (_NEWS in item.stash or _is_ours(item)):
            vars(report)["revision"] = news = _news(item)
            del item.stash[_NEWS]
            if isinstance(case := _parameters(item).get("case"), Case):
                news.setdefault("case", list(case.id))
            if report.failed and call.excinfo:
                news.setdefault("cause", f"{call.excinfo.typename} in the suite")
                news.setdefault("headline", str(call.excinfo.value).partition("\n")[0])
        return report


def _news(item: pytest.Item) -> News:
    return item.stash.setdefault(_NEWS, News())


def _is_ours(item: pytest.Item) -> bool:
    return any(marker.name in MARKERS for marker in item.iter_markers())


def _parameters(item: pytest.Item) -> dict[str, object]:
    return item.callspec.params if hasattr(item, "callspec") else {}
