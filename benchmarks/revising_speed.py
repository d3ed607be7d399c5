"""What revising costs, as ratios of times that are measured side by side. Needs Linux or macOS.

    python benchmarks/revising_speed.py ARTICLES CORPUS [--parts api experiment growth memory] [--size N]

api         `joint` on unseen ARTICLES against a bare spaCy parse, with the models loaded on both sides
experiment  the default experiment on CORPUS: cold, warm, on two workers, one document; and the command
growth      ten times the ARTICLES, and one document ten times as long
memory      the peak of the default experiment on ARTICLES
"""

import argparse
import json
import os
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import replace
from multiprocessing import get_context
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory, TemporaryFile
from time import perf_counter
from typing import NamedTuple, TypeVar

from tabulate import tabulate
from workload import bare_parser, cpu_seconds, empty_cache, reviser, spread, summaries_of, topic_of

from revision.corpus.load import load_corpus
from revision.corpus.model import Corpus

ROOT = Path(__file__).resolve().parents[1]
HEADERS = ["", "seconds", "against", "seconds", "ratio"]
Job = tuple[str, str, str]  # a source, a summary of it, its topic
Result = TypeVar("Result")


class Cost(NamedTuple):
    """Of a command and its workers."""

    cpu: float
    wall: float
    megabytes: float  # the peak of its largest process


def run(*arguments: object) -> Cost:
    """Run a Python module in the checkout. One that fails has no time worth reporting."""
    command = [sys.executable, "-m", *map(str, arguments)]
    with TemporaryFile("w+") as output:
        start = perf_counter()
        process = subprocess.Popen(command, cwd=ROOT, stdout=output, stderr=output)
        _, status, usage = os.wait4(process.pid, 0)
        wall = perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            output.seek(0)
            sys.exit(f"{output.read()[-3000:]}\n{' '.join(command)} failed.")
    unit = 1 if sys.platform == "darwin" else 1024
    return Cost(usage.ru_utime + usage.ru_stime, wall, usage.ru_maxrss * unit / 1e6)


def evaluate(corpus: Corpus, *options: str) -> Cost:
    return run("pytest", "evaluation/", "-q", "--report", f"--revision-corpus={corpus.path}", *options)


def afresh(work: Callable[..., Result], *arguments: object) -> Result:
    """In a new process with an empty cache, so that nothing is remembered from another measurement."""
    with empty_cache(), ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(work, *arguments).result()


@contextmanager
def part_of(corpus: Corpus, size: int | None) -> Iterator[Corpus]:
    """A corpus on disk with at most `size` of the documents."""
    documents = spread(corpus.documents, size)
    if len(documents) == len(corpus.documents):
        yield corpus
        return
    topics = [vars(topic) for topic in corpus.topics]
    files = {"topics.json": [topics], "documents.jsonl": []}
    for each in documents:
        answers = [passage._asdict() for passage in each.key.passages]
        record = {"id": each.id, "topic": each.topic.id, "text": each.text, "questions": each.questions}
        files["documents.jsonl"].append(record | {"answers": answers})
    for name, summaries in corpus.summaries.items():
        files[f"summaries/{name}.jsonl"] = [
            {"id": each.id, "summary": summaries[each.id]} for each in documents
        ]
    with TemporaryDirectory() as folder:
        Path(folder, "summaries").mkdir()
        for name, records in files.items():
            Path(folder, name).write_text("".join(json.dumps(record) + "\n" for record in records))
        yield replace(corpus, path=Path(folder), documents=tuple(documents))


def jobs_of(corpus: Corpus) -> list[Job]:
    """One for each document. The participants take turns."""
    jobs = []
    for at, document in enumerate(corpus.documents):
        summaries = list(summaries_of(corpus, document).values())
        jobs.append((document.text, summaries[at % len(summaries)], topic_of(document)))
    return jobs


def joined(jobs: Sequence[Job]) -> Job:
    sources, summaries, topics = zip(*jobs, strict=True)
    return "\n\n".join(sources), "\n\n".join(summaries), topics[0]


def revising_and_parsing(jobs: Sequence[Job]) -> list[tuple[float, float]]:
    """The two take turns, so that a busy machine slows them alike."""
    revise, parse = reviser(), bare_parser()
    return [(cpu_seconds(revise, *job), cpu_seconds(parse, job[0])) for job in jobs]


def revising(jobs: Sequence[Job], condition: str) -> float:
    revise = reviser(condition)
    return mean(cpu_seconds(revise, *job) for job in jobs)


def parsing(corpus: Corpus) -> float:
    parse = bare_parser()
    return sum(cpu_seconds(parse, document.text) for document in corpus.documents)


def show(title: str, rows: Sequence[tuple[str, float, str, float]]) -> None:
    table = tabulate(
        [(*row, row[1] / row[3]) for row in rows], HEADERS, floatfmt=("", ".3f", "", ".3f", ".2f")
    )
    print(f"{title}\n{table}\n", flush=True)


def api(articles: Corpus, _: Corpus) -> None:
    ours, bare = zip(*afresh(revising_and_parsing, jobs_of(articles)), strict=True)
    rows = [
        (f"joint, {kind.__name__}", kind(ours), "a bare parse", kind(bare)) for kind in (mean, median, max)
    ]
    show(f"CPU time of an unseen article, over {len(ours)}", rows)


def experiment(_: Corpus, corpus: Corpus) -> None:
    document = corpus.documents[len(corpus.documents) // 2]
    with empty_cache():
        parallel = evaluate(corpus, "-n", "2")
    with empty_cache():
        cold, warm = evaluate(corpus), evaluate(corpus)
        parse = afresh(parsing, corpus)
        one = evaluate(corpus, "-k", f"{document.topic.id}/{document.id}/")
    with TemporaryDirectory() as folder, empty_cache():
        article = Path(folder, "article.txt")
        article.write_text(document.text, encoding="utf-8")
        command = "revision", "revise", article, "--topic", topic_of(document)
        unseen, seen = run(*command), run(*command)
    start = run("pytest", "--version", "--version")  # given twice, it loads the plugins
    cpu = [("cold", cold.cpu, "a bare parse", parse), ("warm", warm.cpu, "a bare parse", parse)]
    show(f"CPU time of the default experiment on {len(corpus.documents)} documents", cpu)
    wall = [
        ("-n 2, cold", parallel.wall, "serial, cold", cold.wall),
        ("-k one document, warm", one.wall, "starting pytest", start.wall),
        ("revision revise, unseen article", unseen.wall, "the same, seen before", seen.wall),
    ]
    show(f"Wall time, on {os.cpu_count()} cores", wall)


def growth(articles: Corpus, _: Corpus) -> None:
    tenth = min(len(articles.documents) // 10, 20)
    if not tenth:
        sys.exit("Growth needs at least ten articles.")
    times = []
    for size in 10 * tenth, tenth:
        with part_of(articles, size) as corpus, empty_cache():
            times.append(evaluate(corpus).cpu)
    rows = [(f"cold experiment, {10 * tenth} documents", times[0], f"{tenth} of them", times[1])]
    jobs = jobs_of(articles)
    for size in (size for size in (1, 10) if size <= tenth):
        tenths = [joined(jobs[at : at + size]) for at in range(0, 10 * size, size)]
        for condition in "joint", "A+E":
            long, short = afresh(revising, [joined(tenths)], condition), afresh(revising, tenths, condition)
            rows.append((f"{condition}, {10 * size} articles as one", long, "a tenth of it", short))
    show("CPU time of ten times the input. The experiment's includes its start.", rows)


def memory(articles: Corpus, _: Corpus) -> None:
    with empty_cache():
        cost = evaluate(articles)
    print(
        f"The cold experiment on {len(articles.documents)} documents peaks at {cost.megabytes:,.0f} MB, "
        f"and takes {cost.cpu:.0f} s of CPU time.\n"
    )


def main() -> None:
    parts = {part.__name__: part for part in (api, experiment, growth, memory)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("articles", type=Path, metavar="ARTICLES", help="a corpus of many articles")
    parser.add_argument("corpus", type=Path, metavar="CORPUS", help="a corpus for the experiment")
    parser.add_argument("--parts", nargs="+", choices=parts, default=list(parts))
    parser.add_argument("--size", type=int, metavar="N", help="take at most N documents of each")
    args = parser.parse_args()
    with (
        part_of(load_corpus(args.articles.resolve()), args.size) as articles,
        part_of(load_corpus(args.corpus.resolve()), args.size) as corpus,
    ):
        for name in args.parts:
            parts[name](articles, corpus)


if __name__ == "__main__":
    main()
