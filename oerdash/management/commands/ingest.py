from argparse import ArgumentParser
from dataclasses import asdict
from typing import Any

from metadata.sources.ingest import ingest, require_records
from metadata.sources.lists.options import COLUMN_OPTION, VIDEO_CHOICES, Options, chosen_columns
from metadata.sources.writer import Outcome
from oerdash.management.base import SiteCommand


class Command(SiteCommand):
    help = "Adds resources from files (tables, JSON, JSON-LD, XML), packs, folders or URLs."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("paths", nargs="+", metavar="PATH", help="a file, a folder or a URL")
        parser.add_argument("--source", default="", help="the source of records that name none")
        parser.add_argument(
            "--videos",
            choices=VIDEO_CHOICES,
            default="auto",
            help="which records are videos; auto decides for each",
        )
        parser.add_argument("--column", action="append", default=[], **COLUMN_OPTION)
        parser.add_argument("--json", action="store_true", help="print the outcome as JSON")

    def handle(self, *args: Any, **options: Any) -> None:
        chosen = chosen_columns(options["column"])
        given = Options(options["source"], VIDEO_CHOICES[options["videos"]], chosen)
        self.prepare()
        with self.progress() as progress:
            outcome = ingest(options["paths"], progress, given)
        if options["json"]:
            self.print_json(asdict(outcome))
        elif outcome.accepted:
            self._summarise(outcome)
        require_records(outcome)

    def _summarise(self, outcome: Outcome) -> None:
        self.stdout.write(
            f"{outcome.created:,} created, {outcome.updated:,} updated,"
            f" {outcome.unchanged:,} unchanged, {len(outcome.rejected):,} rejected"
        )
        self.print_rejections(outcome.rejected)
        if outcome.repeats:
            self.stdout.write(f"  {outcome.repeats:,} had an earlier record's link, and joined it")
            self.print_rejections(outcome.joined)
