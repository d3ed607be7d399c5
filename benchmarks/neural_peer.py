"""LLMLingua-2 as a peer: what it keeps of the answers in a draft's length, and what that costs.

    pip install -e ".[neural-peer]"
    python benchmarks/neural_peer.py CORPUS [--size N]

This runs its published model, and keeps the words that the model is surest of, as its method does. It does
without the llmlingua package, which takes a rate in tokens and so cannot meet a length in characters. The
model sees each token once and no padding, so its time is the least that a compression costs.
"""

import argparse
import re
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from statistics import mean
from time import process_time

from tabulate import tabulate
from workload import WARM_UP, bare_parser, cpu_seconds, empty_cache, reviser, spread, summaries_of, topic_of

import revision
from revision.corpus.load import load_corpus
from revision.scoring.scores import Scores
from revision.text.length import length
from revision.text.sentences import sentences

MODEL = "microsoft/llmlingua-2-bert-base-multilingual-cased-meetingbank"
KEEP = 1  # the model's label
PEER = "LLMLingua-2"


def words_of(text: str) -> list[list[str]]:
    """By sentence, with the punctuation at a word's edges as words of its own."""
    return [re.findall(r"[$£€]?\w(?:\S*[\w%])?|\S", sentence) for sentence in sentences(text)]


def classifier() -> Callable[[str], list[float]]:
    """For each word of a text, the mean probability that its tokens are to be kept."""
    import torch
    from transformers import AutoModelForTokenClassification, AutoTokenizer

    torch.set_num_threads(1)  # threads that wait for each other would count against the peer
    tokenizer = AutoTokenizer.from_pretrained(MODEL)
    model = AutoModelForTokenClassification.from_pretrained(MODEL).eval()

    @torch.inference_mode()
    def classify(text: str) -> list[float]:
        words = [word for sentence in words_of(text) for word in sentence]
        tokens = tokenizer(words, is_split_into_words=True, add_special_tokens=False, verbose=False)
        ids, chances = tokens["input_ids"], []
        for start in range(0, len(ids), 510):
            window = [tokenizer.cls_token_id, *ids[start : start + 510], tokenizer.sep_token_id]
            chances += model(torch.tensor([window])).logits[0, 1:-1].softmax(-1)[:, KEEP].tolist()
        by_word = defaultdict(list)
        for word, chance in zip(tokens.word_ids(), chances, strict=True):
            by_word[word].append(chance)
        return [mean(by_word[word] or [0]) for word in range(len(words))]

    return classify


def compressed(text: str, chances: list[float], limit: int) -> str:
    """Sentences stay apart, or a passage's words could be found anywhere in the text."""
    words = [(home, word) for home, sentence in enumerate(words_of(text)) for word in sentence]
    kept = []
    for at in sorted(range(len(words)), key=lambda at: -chances[at]):
        if (limit := limit - length(words[at][1])) < 0:
            break
        kept.append(at)
    by_sentence = defaultdict(list)
    for at in sorted(kept):
        by_sentence[words[at][0]].append(words[at][1])
    return "\n\n".join(map(" ".join, by_sentence.values()))


def score_table(cases: dict[str, list[Scores]]) -> str:
    rows: list[list[object]] = [[name] for name in cases]
    for metric in "v7", "coverage", "length":
        means = [mean(getattr(each, metric) for each in scored) for scored in cases.values()]
        for row, value in zip(rows, means, strict=True):
            row += [value, value / means[0] - 1]
    headers = [f"{len(cases['draft'])} cases", "V7", "change", "coverage", "change", "length", "change"]
    return tabulate(rows, headers, floatfmt=("", ".3f", "+.1%", ".3f", "+.1%", ".0f", "+.1%"))


def time_table(seconds: dict[str, list[float]]) -> str:
    parsing, joint, _ = means = [mean(each) for each in seconds.values()]
    rows = [[name, each, each / parsing, each / joint] for name, each in zip(seconds, means, strict=True)]
    headers = ["CPU time of an unseen article", "seconds", "× parse", "× joint"]
    return tabulate(rows, headers, floatfmt=("", ".3f", ".2f", ".2f"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("corpus", type=Path, metavar="CORPUS")
    parser.add_argument("--size", type=int, metavar="N", help="take at most N documents")
    args = parser.parse_args()
    corpus, parse, revise, classify = load_corpus(args.corpus), bare_parser(), reviser(), classifier()
    classify(WARM_UP)
    seconds, cases = defaultdict(list), defaultdict(list)
    with empty_cache():
        for each in spread(corpus.documents, args.size):  # they take turns, so a busy machine slows all alike
            summaries = list(summaries_of(corpus, each).values())
            seconds["a bare parse"].append(cpu_seconds(parse, each.text))
            seconds["joint"].append(cpu_seconds(revise, each.text, summaries[0], topic_of(each)))
            start, chances = process_time(), classify(each.text)
            seconds[PEER].append(process_time() - start)
            for summary in summaries:
                joint = revise(each.text, summary, topic_of(each))
                peer = compressed(each.text, chances, length(joint.draft))
                for name, text in {"draft": joint.draft, "joint": joint.text, PEER: peer}.items():
                    cases[name].append(revision.score(each.key, text))
    print(time_table(seconds), score_table(cases), sep="\n\n")


if __name__ == "__main__":
    main()
