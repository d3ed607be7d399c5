"""The experiment that a pytest command line and the project's settings ask for."""

from pathlib import Path

import pytest

from revision.errors import InputError
from revision.experiment.cases import Accept, Experiment
from revision.experiment.settings import Settings, load_settings
from revision.plugin.options import given
from revision.report.files import KINDS

_EXPERIMENT = pytest.StashKey[Experiment]()


def experiment_of(config: pytest.Config) -> Experiment:
    if _EXPERIMENT not in config.stash:
        config.stash[_EXPERIMENT] = _configured(config)
    return config.stash[_EXPERIMENT]


def outputs(config: pytest.Config) -> dict[str, Path]:
    options, here = given(config.option), config.invocation_params.dir
    return {name: here / Path(options[name]).expanduser() for name in KINDS if name in options}


def _configured(config: pytest.Config) -> Experiment:
    options, here = given(config.option), config.invocation_params.dir
    for name, value in options.items():
        if value == "" or (isinstance(value, list) and "" in value):  # as an unset shell variable gives
            raise InputError(f"--revision-{name} is empty. Give it a value, or leave it out.")
    if "accept" in options and "accept-gains" in options:
        raise InputError("--revision-accept and --revision-accept-gains exclude each other. Choose one.")
    values = {name: value for name, value in options.items() if name in Settings.model_fields}
    if "conditions" in options:
        values["conditions"] = [name.strip() for name in options["conditions"].split(",")]
    values["participants"] = dict(map(_named, options.get("participant", ())))
    start = config.option.revision_project or next(iter(config.args), "").partition("::")[0]
    settings = load_settings(here / start, otherwise=here).overridden(values, here)
    accept: Accept | None = "all" if "accept" in options else "gains" if "accept-gains" in options else None
    experiment = Experiment(settings, accept)
    for name, path in outputs(config).items():
        if path.resolve() in (experiment.baseline_path, settings.corpus):
            raise InputError(
                f"--revision-{name} would overwrite {path}, which the run reads. Name another file."
            )
    return experiment


def _named(participant: str) -> tuple[str, str]:
    name, _, target = participant.rpartition("=")
    return name or target.rpartition(":")[2], target
