"""Running a rule's examples, and explaining one that fails."""

from collections.abc import Iterator

from tabulate import tabulate

from revision.analysis.phrases import core
from revision.analysis.source import Source, analyse
from revision.analysis.tree import Sentence, text_of
from revision.draft.render import render
from revision.draft.version import Version
from revision.rules.engine import Engine, splices_of
from revision.rules.loader import builtin_rules
from revision.rules.pattern import matches
from revision.rules.rule import Example, Rule, RuleSet


def failure(rule: Rule, example: Example) -> str | None:
    """None if the example holds. A counterexample holds only if the rule fires once its guard is waived."""
    source = analyse("\n\n".join([example.earlier, example.draft, example.source]))
    start = len(example.earlier) + 2
    draft = [
        index for index, span in enumerate(source.spans) if start <= span[0] < start + len(example.draft)
    ]
    result = _run(rule, source, draft)
    if example.blocked_by is None:
        if result is not None and result.split() == (example.becomes or "").split():
            return None
        problem = f"expected: {example.becomes}\n     got: {result or '(the rule did not fire)'}"
    elif result is not None:
        problem = f"{example.blocked_by} should stop the rule, which gave: {result}"
    elif _run(rule, source, draft, example.blocked_by) is None:
        problem = f"the rule does not fire even without {example.blocked_by}, so that is not what stops it"
    else:
        return None
    report = [
        f"{rule.path}: {example.id}",
        problem,
        *_matches(rule, source, draft),
        *map(_parse, source.sentences),
    ]
    return "\n\n".join(report)


def _engine(rule: Rule, source: Source, waived: str | None = None) -> Engine:
    return Engine(source, RuleSet((*builtin_rules().of("commentator"), rule)), waived)


def _run(rule: Rule, source: Source, draft: list[int], waived: str | None = None) -> str | None:
    """The draft after the rule's first edit, or the speakers that it finds; None if it does not fire."""
    engine = _engine(rule, source, waived)
    summary: list[Version] = [engine.originals[index] for index in draft]
    if rule.marks:
        found = [
            source.words[each] for version in summary for each in engine.speakers(rule, version.sentence)
        ]
        return "; ".join(text_of(core(word)) for word in found) or None
    for at, version in enumerate(summary):
        for proposal in engine.proposals(rule, version.sentence):
            if proposal.suits(summary) and (edited := engine.apply(proposal, version)):
                return render([*summary[:at], edited, *summary[at + 1 :]])[0]
    return None


def _matches(rule: Rule, source: Source, draft: list[int]) -> Iterator[str]:
    """Each match of the patterns, with all that stops it."""
    engine, lines = _engine(rule, source), []
    summary = [engine.originals[index] for index in draft]
    for sentence in (version.sentence for version in summary):
        others = [
            each
            for other in source.sentences
            if other is not sentence
            for each in matches(rule.source, other)
        ]
        for binding in (
            {**host, **lent}
            for host in matches(rule.draft, sentence)
            for lent in (others if rule.source else [{}])
        ):
            stops = [
                guard.expression.text
                for guard in rule.guards
                if not guard.allows(
                    binding, **({"summary": summary} if guard.expression.reads_summary else {})
                )
            ]
            if splices := splices_of(rule, binding):
                stops += engine.harms(rule, sentence, binding, splices)
                stops += [] if splices[0].applies_to(sentence) else ["its words, which are not side by side"]
            elif not rule.marks:
                stops.append("a selector that finds nothing")
            nodes = ", ".join(f"{name}={word.text}" for name, word in binding.items())
            lines.append(f"match {nodes}: " + (f"blocked by {', '.join(stops)}" if stops else "allowed"))
    yield "\n".join(lines) or "the pattern matches nowhere"


def _parse(sentence: Sentence) -> str:
    rows = [
        (each.text, each.lemma, each.pos, each.tag, each.entity, each.dep, each.head.text)
        for each in sentence.words
    ]
    return tabulate(rows, ["word", "lemma", "pos", "tag", "entity", "dep", "child of"], disable_numparse=True)
