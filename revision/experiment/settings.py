"""A project's settings: the table [tool.revision], checked and with its paths resolved."""

from __future__ import annotations

import re
import sys
import tomllib
from collections.abc import Mapping
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    ValidationInfo,
    model_validator,
)

import revision
from revision.control.conditions import CONDITIONS
from revision.errors import InputError
from revision.scoring.scores import METRICS
from revision.text.files import read_text

if TYPE_CHECKING:
    from revision.rules.rule import RuleSet

AS_IT_STANDS = "none"
"""The condition that scores a participant's summary without revising it."""
ALL_CONDITIONS = (AS_IT_STANDS, *CONDITIONS)
DEFAULT_CONDITIONS = ("E", "A", "A+E", "joint")
SUITE_SETTINGS = Path("evaluation/revision.toml")
"""The same keys without the table. `revision init` writes it, so as to leave pyproject.toml alone."""


def _one_of(kind: str, names: tuple[str, ...]) -> AfterValidator:
    def check(name: str) -> str:
        if name not in names:
            raise ValueError(f"there is no {kind} {name!r}. Choose from {', '.join(names)}")
        return name

    return AfterValidator(check)


def _not_empty(path: object) -> object:
    if path == "":
        raise ValueError("is empty. Give a path, or leave the key out")
    return path


def _from_base(path: Path, info: ValidationInfo) -> Path:
    return Path(info.context or "", path.expanduser()).resolve()


Place = Annotated[Path, BeforeValidator(_not_empty), AfterValidator(_from_base)]
Metric = Annotated[str, _one_of("metric", METRICS)]
Amount = Annotated[float, Field(ge=0, strict=True)]
Share = Annotated[float, Field(ge=0, le=1, strict=True)]


class _Table(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Gate(_Table):
    """What fails a run. docs/gate.md explains each key."""

    mode: Literal["passages", "means"] = "passages"
    max_coverage_drop: Share = 0.02
    max_growth: Amount = 0.25
    max_drop: dict[Metric, Share] = {}
    max_topic_drop: dict[Metric, Share] = {}
    floor: dict[Metric, Share] = {}
    max_rate: Share | None = None
    max_fog: Amount | None = None
    max_kincaid: Amount | None = None
    max_losses: Share | None = None

    @model_validator(mode="after")
    def _gates_something(self) -> Self:
        if self.mode == "means" and not (self.max_drop or self.max_topic_drop):
            raise ValueError('mode "means" needs a largest drop, as in max_drop = { v7 = 0.01 }')
        return self


class Settings(_Table):
    """What to run, and against what. docs/settings.md explains each key."""

    _root: Path = Path()
    corpus: Place | None = None
    baseline: Place | None = None
    conditions: Annotated[
        tuple[Annotated[str, _one_of("condition", ALL_CONDITIONS)], ...], Field(min_length=1)
    ] = DEFAULT_CONDITIONS
    participants: dict[str, str] = {}
    rules: tuple[Place, ...] = ()
    disable: tuple[str, ...] = ()
    guards: tuple[str, ...] = ()
    slack: Share = 0.05
    adjust_references: bool = False
    gate: Gate = Gate()

    def model_post_init(self, root: Path | None, /) -> None:
        self._root = root or Path.cwd()

    @property
    def root(self) -> Path:
        """The folder that the project's paths and modules start from."""
        return self._root

    def rule_set(self, *extra_folders: Path | str) -> RuleSet:
        """The built-in rules and the project's, after its guards have registered themselves."""
        for name in self.guards:
            self.module(name)
        folders = dict.fromkeys([*self.rules, *(Path(folder).resolve() for folder in extra_folders)])
        return revision.load_rules(*folders, disable=self.disable)

    def module(self, name: str) -> ModuleType:
        """Import one of the project's modules, whether or not the project is installed."""
        if str(self.root) not in sys.path:
            sys.path.insert(0, str(self.root))
        # Python trusts bytecode by its source's size and second, so a quick edit could pass the gate unseen.
        was, sys.dont_write_bytecode = sys.dont_write_bytecode, True
        try:
            return import_module(name)
        except (Exception, SystemExit) as error:
            raise InputError(
                f"the module {name} cannot be imported from {self.root}: {type(error).__name__}: {error}. "
                "Mend the module, or its name in the settings."
            ) from None
        finally:
            sys.dont_write_bytecode = was

    def overridden(self, options: Mapping[str, Any], base: Path) -> Settings:
        """With a command line's values. Its rules and participants add to ours, and the rest replace."""
        given = _checked(options, base, "the command line")
        changes = {name: getattr(given, name) for name in options}
        changes["rules"] = (*self.rules, *given.rules)
        changes["disable"] = (*self.disable, *given.disable)
        changes["participants"] = self.participants | given.participants
        if self.corpus and given.corpus not in (None, self.corpus):
            changes["baseline"] = given.baseline  # ours is of our corpus, and accepting would wipe it
        return self.model_copy(update=changes)


def load_settings(start: Path = Path(), *, otherwise: Path | None = None) -> Settings:
    """The settings of the nearest folder, from `start` upward, that has any.

    Without one the defaults hold, and the project's root is `otherwise` or `start`.
    """
    start = start.resolve()
    for folder in (start, *start.parents):
        files = folder / SUITE_SETTINGS, folder / "pyproject.toml"
        tables = _toml(files[0]), _our_table(files[1])
        if where := " or ".join(str(file) for file, table in zip(files, tables, strict=True) if table):
            return _checked(tables[0] | tables[1], folder, where)
    return Settings.model_validate({}, context=otherwise or start)


def _our_table(path: Path) -> dict[str, Any]:
    """A misnamed table is refused: unread, it would leave the bundled corpus to pass in the user's place."""
    whole = _toml(path)
    tools = whole["tool"] if isinstance(whole.get("tool"), dict) else {}
    tables = {**whole, **{f"tool.{name}": table for name, table in tools.items()}}
    for name, table in tables.items():
        is_ours = re.fullmatch(r"(tool\.)?(summary[-_])?revision", name, re.IGNORECASE)
        if is_ours and (name != "tool.revision" or not isinstance(table, dict)):
            raise InputError(f"{path}: {name} is not the table of settings. Write [tool.revision].")
    return dict(tables.get("tool.revision", {}))


def _toml(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(read_text(path)) if path.is_file() else {}
    except tomllib.TOMLDecodeError as error:
        raise InputError(f"{path}: not valid TOML: {error}.") from None


def _checked(table: Mapping[str, Any], base: Path, where: str) -> Settings:
    try:
        return Settings.model_validate(table, context=base)
    except ValidationError as error:
        fault = error.errors()[0]
        key = ".".join(part for part in fault["loc"] if isinstance(part, str) and part != "[key]")
        problem = fault["msg"].removeprefix("Value error, ").replace("valid tuple", "list")
        if fault["type"] == "extra_forbidden":
            known = (Gate if len(fault["loc"]) > 1 else Settings).model_fields
            problem = f"no such setting. Choose from {', '.join(known)}"
        raise InputError(f"{where}: {key}: {problem}.") from None
