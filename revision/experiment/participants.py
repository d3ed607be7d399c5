"""Who summarizes: stored summaries, the user's callables, or else the built-in participants."""

import traceback
from collections.abc import Callable, Mapping
from functools import partial

from revision.corpus.model import Corpus, Document
from revision.corpus.participants import BUILT_IN
from revision.errors import InputError
from revision.experiment.settings import Settings
from revision.text.length import check_size

Participant = Callable[[Document], str]


class SummarizerError(Exception):
    """A user's callable gave no summary. The first line is the same for every document that it hits."""

    @property
    def headline(self) -> str:
        return repr(self.__cause__) if self.__cause__ else "no summary"


def participants(corpus: Corpus, settings: Settings) -> Mapping[str, Participant]:
    """By name, in order. No callable is imported until it is called."""
    found: dict[str, Participant] = {name: partial(_stored, each) for name, each in corpus.summaries.items()}
    for name in settings.participants:
        if name in found:
            raise InputError(f"{corpus.path} stores summaries by {name!r}. Give the callable another name.")
        if not name or "/" in name:
            raise InputError(f"{name!r} cannot name a participant. Choose a name without a slash.")
        found[name] = partial(_called, name, settings)
    return dict(sorted((found or BUILT_IN).items()))


def summarizer(name: str, settings: Settings) -> Callable[[str], object]:
    target = settings.participants[name]
    module, _, attribute = target.partition(":")
    function = getattr(settings.module(module), attribute, None) if module and attribute else None
    if not callable(function):
        raise InputError(
            f'the participant {name} is "{target}", which is no callable. Write "module:function".'
        )
    return function  # type: ignore[no-any-return]


def _stored(summaries: Mapping[str, str], document: Document) -> str:
    return summaries[document.id]


def _called(name: str, settings: Settings, document: Document) -> str:
    function = summarizer(name, settings)
    try:
        summary = function(document.text)
    except KeyboardInterrupt:
        raise
    except BaseException as error:  # an exit or a skip inside a summarizer must not pass for success
        theirs = error.__traceback__ and error.__traceback__.tb_next
        trace = "".join(traceback.format_exception(type(error), error, theirs)).rstrip()
        raise SummarizerError(f"the summarizer {name} raised {type(error).__name__}\n{trace}") from error
    if not isinstance(summary, str):
        raise SummarizerError(f"the summarizer {name} returned {type(summary).__name__}, and not a string")
    check_size(summary, f"the summary of {document.id} by {name}")
    return summary.encode(errors="replace").decode()  # half a surrogate pair cannot be written to any file
