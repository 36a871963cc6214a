import json
from argparse import ArgumentParser
from collections.abc import Iterable, Iterator
from functools import lru_cache, partial
from tempfile import TemporaryFile
from typing import Any

from django.db import connection

from metadata.exchange.scoring import Scored, score_file
from metadata.quality.benchmarks import in_use
from metadata.quality.models import Refit
from metadata.quality.scores import PUBLISHED
from metadata.sources.lists.options import COLUMN_OPTION, chosen_columns
from metadata.sources.record import Rejection
from oerdash.management.base import SiteCommand


class Command(SiteCommand):
    help = "Scores the metadata of a file's records, without storing them."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar="FILE", help="a table, JSON, JSON-LD or XML")
        parser.add_argument("--column", action="append", default=[], **COLUMN_OPTION)
        parser.add_argument("--json", action="store_true", help="print the scores as JSON")

    def handle(self, *args: Any, **options: Any) -> None:
        # Setting a new site up would take longer than the scoring, and give the same benchmark.
        is_set_up = Refit._meta.db_table in connection.introspection.table_names()
        benchmark = in_use() if is_set_up else PUBLISHED
        path, columns = options["file"], chosen_columns(options["column"])
        rejected: list[Rejection] = []
        scored = self._counted(score_file(path, path, benchmark, columns, rejected))
        # Held back until the end, so that a damaged file does not leave half a list.
        with TemporaryFile("w+", encoding="utf-8") as held:
            held.writelines(_as_json(scored) if options["json"] else _as_table(scored))
            held.seek(0)
            for block in iter(partial(held.read, 2**20), ""):
                self.stdout.write(block, ending="")
        for rejection in rejected:
            self.stderr.write(f"{rejection.where}: {rejection.reason}")

    def _counted(self, scored: Iterable[Scored]) -> Iterator[Scored]:
        with self.progress() as progress:
            for count, each in enumerate(scored):
                if count % 5000 == 0:
                    progress("Scoring", count)
                yield each


def _as_json(scored: Iterable[Scored]) -> Iterator[str]:
    before, number = "[\n", lru_cache(maxsize=4096)(repr)
    for title, availability, normal, where in scored:
        yield (
            f'{before}{{"title": {json.dumps(title)}, "availability_score": {number(availability)},'
            f' "normal_score": {number(normal)}, "where": {json.dumps(where)}}}'
        )
        before = ",\n"
    yield "\n]\n"


def _as_table(scored: Iterable[Scored]) -> Iterator[str]:
    yield "Availability  Normal  Title\n"
    count, availabilities, normals = 0, 0.0, 0.0
    for title, availability, normal, where in scored:
        count, availabilities, normals = count + 1, availabilities + availability, normals + normal
        yield f"{availability:12.3f}  {normal:6.3f}  {title or f'({where}, no title)'}\n"
    yield f"{availabilities / count:12.3f}  {normals / count:6.3f}  (mean of {count:,})\n"
