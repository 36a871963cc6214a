from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from oerdash.management.base import SiteCommand
from recommender.matching.training.building import build_models


class Command(SiteCommand):
    help = "Remakes the bundled fit and level models. Load all packs first."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("levels", type=Path, help="talks with their programmes' levels")

    def handle(self, *args: Any, **options: Any) -> None:
        self.prepare()
        with self.progress() as progress:
            self.print_json(build_models(options["levels"], progress))
