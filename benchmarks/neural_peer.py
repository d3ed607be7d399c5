"""LLMLingua-2 as a peer: what it keeps of the answers in a draft's length, and what that costs.

    pip install -e ".[neural-peer]"
    python benchmarks/neural_peer.py CORPUS [--size N] [--time-only] [--model NAME]

The peer compresses the source to the length of each draft. It is given a rate in tokens, so the rate is
corrected a few times, and the longest text that fits the draft is scored. Only the first call is timed.

The llmlingua package fetches tiktoken's data when it starts. `--time-only` does without the package: it
times one pass of the model over each article, which is the least that a compression costs. It gives
no scores.
"""

import argparse
from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import mean

from tabulate import tabulate
from workload import WARM_UP, bare_parser, cpu_seconds, empty_cache, reviser, spread, summaries_of, topic_of

import revision
from revision.corpus.load import load_corpus
from revision.corpus.model import Corpus, Document
from revision.text.length import length

MODEL = "microsoft/llmlingua-2-bert-base-multilingual-cased-meetingbank"
RATE = 0.25
TRIES = 4
Compress = Callable[[str, float], str]


def compressor(model: str) -> Compress:
    from llmlingua import PromptCompressor

    peer = PromptCompressor(model, "cpu", {"trust_remote_code": False}, use_llmlingua2=True)
    # Sentence ends are kept, as in its authors' examples. Without them the whole text would count as one
    # sentence, in which a passage's words could be found far apart.
    kept = ["\n", ".", "?", "!"]
    return lambda text, rate: peer.compress_prompt(text, rate=rate, force_tokens=kept)["compressed_prompt"]


def model_pass(model: str) -> Callable[[str, float], None]:
    """Every token goes through the model once, without padding."""
    import torch
    from transformers import AutoModelForTokenClassification, AutoTokenizer

    tokenizer = AutoTokenizer.from_pretrained(model)
    classifier = AutoModelForTokenClassification.from_pretrained(model).eval()

    def classify(text: str, _: float) -> None:
        windows = tokenizer(text, max_length=512, truncation=True, return_overflowing_tokens=True)
        with torch.inference_mode():
            for window in windows["input_ids"]:
                classifier(torch.tensor([window]))

    return classify


def within(limit: int, source: str, compress: Compress) -> str:
    """The longest of a few compressions that fits the limit, or else the shortest."""
    rate, texts = limit / length(source), []
    for _ in range(TRIES):
        texts.append(compress(source, min(rate, 1)))
        if 0.98 * limit <= length(texts[-1]) <= limit:
            break
        rate *= 0.99 * limit / max(length(texts[-1]), 1)
    return max((text for text in texts if length(text) <= limit), key=length, default=min(texts, key=length))


def times(
    corpus: Corpus, documents: Sequence[Document], name: str, peer: Callable[[str, float], object]
) -> str:
    """The three take turns, so that a busy machine slows them alike."""
    parse, revise = bare_parser(), reviser()
    peer(WARM_UP, RATE)
    seconds = defaultdict(list)
    for each in documents:
        summary = next(iter(summaries_of(corpus, each).values()))
        seconds["a bare parse"].append(cpu_seconds(parse, each.text))
        seconds["joint"].append(cpu_seconds(revise, each.text, summary, topic_of(each)))
        seconds[name].append(cpu_seconds(peer, each.text, RATE))
    parsing, joint, _ = means = [mean(each) for each in seconds.values()]
    rows = [[name, each, each / parsing, each / joint] for name, each in zip(seconds, means, strict=True)]
    headers = [f"CPU time of an unseen article, over {len(documents)}", "seconds", "× parse", "× joint"]
    return tabulate(rows, headers, floatfmt=("", ".3f", ".2f", ".2f"))


def scores(corpus: Corpus, documents: Sequence[Document], compress: Compress) -> str:
    cases = defaultdict(list)
    for each in documents:
        for summary in summaries_of(corpus, each).values():
            joint = revision.revise(each.text, summary, topic=topic_of(each))
            peer = within(length(joint.draft), each.text, compress)
            for name, text in {"draft": joint.draft, "joint": joint.text, "LLMLingua-2": peer}.items():
                cases[name].append(revision.score(each.key, text))
    rows = [[name] for name in cases]
    for metric in "v7", "coverage", "length":
        means = [mean(getattr(each, metric) for each in scored) for scored in cases.values()]
        for row, value in zip(rows, means, strict=True):
            row += [value, value / means[0] - 1]
    headers = [f"{len(cases['draft'])} cases", "V7", "change", "coverage", "change", "length", "change"]
    return tabulate(rows, headers, floatfmt=("", ".3f", "+.1%", ".3f", "+.1%", ".0f", "+.1%"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("corpus", type=Path, metavar="CORPUS")
    parser.add_argument("--size", type=int, metavar="N", help="take at most N documents")
    parser.add_argument("--time-only", action="store_true", help="time the model alone, and give no scores")
    parser.add_argument("--model", default=MODEL, metavar="NAME", help=f"default: {MODEL}")
    args = parser.parse_args()
    corpus = load_corpus(args.corpus)
    documents = spread(corpus.documents, args.size)
    import torch

    torch.set_num_threads(1)  # threads that wait for each other would count against the peer
    print(f"Model: {args.model}\n")
    with empty_cache():
        if args.time_only:
            print(times(corpus, documents, "one pass of the model", model_pass(args.model)))
        else:
            compress = compressor(args.model)
            print(times(corpus, documents, "LLMLingua-2", compress), flush=True)
            print(f"\n{scores(corpus, documents, compress)}")


if __name__ == "__main__":
    main()
