"""Precision and recall of each kind of coreference link, against GUM's annotation.

    python benchmarks/coreference.py gum_coref.jsonl [--errors]

The file has a document a line: `text`, and `clusters_gum`, each a list of [start, end] mentions.
A mention is identified by its head word. A link is right if both of its heads are in one cluster.
"""

import argparse
import json
from collections import Counter
from pathlib import Path

from tabulate import tabulate

from revision.analysis.coreference import is_mention
from revision.analysis.phrases import determiner, is_plural
from revision.analysis.pronouns import THIRD_PERSON
from revision.analysis.source import Source
from revision.analysis.tree import Word, top


def gold_clusters(source: Source, clusters: list[list[list[int]]]) -> dict[int, int]:
    """The cluster of the shortest mention that a word heads, or failing that, ends."""
    headed, ended = {}, {}
    mentions = [
        (end - start, start, end, number) for number, each in enumerate(clusters) for start, end in each
    ]
    for _, start, end, number in sorted(mentions, reverse=True):
        sentence = source.sentences[source.sentence_at(start)]
        if words := [word for word in sentence.words if word.span and start <= word.span[0] < end]:
            headed[top(words).id] = ended[words[-1].id] = number
    return ended | headed


def form(word: Word) -> str | None:
    if word.lower in THIRD_PERSON:
        return "possessive" if word.dep == "poss" else "pronoun"
    if word.pos == "PROPN":
        return "name or alias"
    if determiner(word) in ("the", "this", "these"):
        return "plural definite" if is_plural(word) else "singular definite"
    return None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("gum", type=Path)
    parser.add_argument("--errors", action="store_true", help="print each wrong link")
    args = parser.parse_args()
    made, right, wanted, found = Counter(), Counter(), Counter(), Counter()
    for line in args.gum.read_text("utf-8").splitlines():
        document = json.loads(line)
        source = Source(document["text"])
        gold, seen = gold_clusters(source, document["clusters_gum"]), set()
        for word in source.words:
            link = source.coreference.links.get(word.id)
            correct = bool(link) and word.id in gold and gold[word.id] == gold.get(link.antecedent.id)
            if link:
                made.update([link.kind, "all"])
                right.update([link.kind, "all"] * correct)
                if args.errors and not correct:
                    print(f"{link.kind}: {word.text} in {word.sentence.text!r}")
                    print(f"    -> {link.antecedent.text} in {link.antecedent.sentence.text!r}")
            if word.id in gold:
                if gold[word.id] in seen and is_mention(word) and form(word):
                    wanted.update([form(word), "all"])
                    found.update([form(word), "all"] * correct)
                seen.add(gold[word.id])
    precision = [(kind, made[kind], right[kind] / made[kind]) for kind in sorted(made)]
    recall = [(kind, wanted[kind], found[kind] / wanted[kind]) for kind in sorted(wanted)]
    print(tabulate(precision, ["kind of link", "links", "precision"], floatfmt=".3f"), end="\n\n")
    print(tabulate(recall, ["form of anaphor", "in GUM", "recall"], floatfmt=".3f"))


if __name__ == "__main__":
    main()
