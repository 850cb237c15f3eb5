"""Prints a table of medians, each with its lowest and highest repeat."""

import argparse
import asyncio
import gc
import statistics
from collections import defaultdict

from tests import databases
from tests.bench import measures

MEASURES = {m.__name__: m for m in (measures.load, measures.memory, measures.charts, measures.scale, measures.turns)}


def spread(values, unit):
    def short(value):
        return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"

    span = f" ({short(min(values))}–{short(max(values))})" if len(values) > 1 else ""
    return f"{short(statistics.median(values))} {unit}{span}"


async def report(names, repeats):
    print(f"On {'PostgreSQL' if databases.POSTGRES else 'SQLite'}, {repeats} repeats\n")
    print("| Measure | Ours | Against | Ratio |\n|---|---|---|---|")
    for name in names:
        samples = defaultdict(list)
        async for sample in MEASURES[name](repeats):
            samples[sample.measure, sample.unit].append(sample)
        for (measure, unit), taken in samples.items():
            ours, against = [sample.ours for sample in taken], [sample.against for sample in taken]
            ratios = [sample.ours / sample.against for sample in taken]
            print(f"| {measure} | {spread(ours, unit)} | {spread(against, unit)} | {spread(ratios, '×')} |", flush=True)
        gc.collect()


parser = argparse.ArgumentParser("python -m tests.bench", description="Set TEST_DATABASE_URL to measure PostgreSQL.")
parser.add_argument("--only", action="append", choices=MEASURES, help="take just this measure; can be repeated")
parser.add_argument("--repeats", type=int, default=5, choices=range(1, 10), metavar="1-9")
arguments = parser.parse_args()
gc.disable()  # the stand-in keeps every message, and collecting among them would show up as the bot's latency
asyncio.run(report(arguments.only or MEASURES, arguments.repeats))
