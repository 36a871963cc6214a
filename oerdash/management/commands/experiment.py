from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from metadata.quality import authors
from metadata.quality.fitting import published_experiment
from metadata.quality.judging import LEAST_LABELS, Result, is_enough
from metadata.quality.serializers import HeldOutSerializer
from oerdash.background.progress import WorkError
from oerdash.management.base import SiteCommand

THEIR_FIGURE = "The authors report 94.6% on their 8,887 records."
NOT_LOADED = (
    "The authors' Data-set.csv is not on this site. `start` fetches it as a pack;"
    " or give the path of a copy."
)


class Command(SiteCommand):
    help = "Reruns the authors' experiment on predicting quality control. It changes nothing."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "file", nargs="?", type=Path, help="a Data-set.csv to use instead of the pack"
        )
        parser.add_argument("--seed", type=int, default=0, help="of the split and the forest")
        parser.add_argument("--json", action="store_true", help="print only JSON")

    def handle(self, *args: Any, **options: Any) -> None:
        if not 0 <= options["seed"] < 2**32:
            raise WorkError(f"--seed must be between 0 and {2**32 - 1}")
        if not (data := self._data(options["file"])):
            if options["json"]:
                return self.print_json({"available": False, "reason": NOT_LOADED})
            return self.stdout.write(NOT_LOADED)
        if not is_enough(data.examples):
            first = "".join(f" ({each.where}: {each.reason})" for each in data.rejected[:1])
            raise WorkError(f"it takes {LEAST_LABELS} readable records of each class{first}")
        result, importances = published_experiment(data.examples, options["seed"])
        if options["json"]:
            return self.print_json(
                {
                    "available": True,
                    "records": len(data.examples),
                    "held_out": HeldOutSerializer(result).data,
                    "importances": importances,
                    "rejected": [{"where": r.where, "reason": r.reason} for r in data.rejected],
                }
            )
        self.stdout.write(f"{len(data.examples):,} records read, {len(data.rejected):,} rejected")
        self.print_rejections(data.rejected)
        self._print(result, importances)

    def _data(self, path: Path | None) -> authors.DataSet | None:
        if path:
            return authors.read_data_set(path, str(path))
        self.prepare()
        return authors.from_pack()

    def _print(self, result: Result, importances: dict[str, float]) -> None:
        ranked = sorted(importances.items(), key=lambda pair: -pair[1])
        lines = [
            f"Accuracy {result.accuracy:.1%} on {result.records:,} held out. {THEIR_FIGURE}",
            f"{'':18}{'said with':>11}{'said without':>14}{'F1':>8}",
            f"{'with control':18}{result.good_as_good:11,}{result.good_as_poor:14,}"
            f"{result.f1_good:8.3f}",
            f"{'without control':18}{result.poor_as_good:11,}{result.poor_as_poor:14,}"
            f"{result.f1_poor:8.3f}",
            f"Importances: {', '.join(f'{name} {share:.2f}' for name, share in ranked)}",
        ]
        self.stdout.write("\n".join(lines))
