from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError

from metadata.catalog.models import Resource
from metadata.exchange.export.files import FORMATS, export
from metadata.exchange.export.rows import Selection
from oerdash.management.base import SiteCommand


class Command(SiteCommand):
    help = "Writes records with their scores and open flags to a CSV, XLSX or JSON-LD file."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar="FILE", type=Path, help="its ending gives the format")
        parser.add_argument("--format", choices=FORMATS, help="for a file with another ending")
        parser.add_argument("--source", default="", help="only this source's records")
        parser.add_argument("--videos", action="store_true", help="only videos")
        parser.add_argument("--flagged", action="store_true", help="only those with open flags")
        parser.add_argument("--below", type=float, metavar="SCORE", help="only lower normal scores")
        parser.add_argument("--json", action="store_true", help="print the outcome as JSON")

    def handle(self, *args: Any, **options: Any) -> None:
        path, source = options["file"], options["source"]
        ending = path.suffix.lower().lstrip(".")
        form = options["format"] or ("jsonld" if ending == "json" else ending)
        if form not in FORMATS:
            raise CommandError("end the file's name in .csv, .xlsx or .jsonld, or give --format")
        self.prepare()
        if source and not Resource.objects.filter(source=source).exists():
            sources = Resource.objects.order_by("source").values_list("source", flat=True)
            some = "; ".join(sources.distinct()[:30])
            raise CommandError(f"there is no source called {source!r}; there are: {some}")
        selection = Selection(source, options["videos"], options["flagged"], options["below"])
        count = selection.resources().count()
        with path.open("wb") as file:
            file.writelines(export(selection, form))
        if options["json"]:
            self.print_json({"records": count, "file": str(path)})
        else:
            self.stdout.write(f"Wrote {count:,} records to {path}")
