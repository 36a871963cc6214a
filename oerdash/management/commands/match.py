from typing import Any

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.management.base import CommandError, CommandParser

from metadata.catalog.models import Level, Resource
from oerdash.background.progress import WorkError
from oerdash.management.base import SiteCommand
from recommender.matching.embedding import files
from recommender.matching.matcher import find_matches, match_skill
from recommender.matching.training.published import train_published
from recommender.skills.lookup import clean_name, find_skill
from recommender.skills.models import Skill

LEVELS = [level.name.lower() for level in Level]


class Command(SiteCommand):
    help = "Match the catalogue to a skill, known or new, and list the best videos first."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("skill", nargs="+", help="a skill's name or alias")
        parser.add_argument("--limit", type=int, default=20, help="videos to list (default 20)")
        parser.add_argument("--level", type=str.lower, choices=LEVELS, help="only this level")
        parser.add_argument("--json", action="store_true", help="print only JSON")

    def handle(self, *args: Any, **options: Any) -> None:
        if options["limit"] < 1:
            raise CommandError("--limit must be 1 or more")
        try:
            name = clean_name(" ".join(options["skill"]))
        except ValidationError as error:
            raise CommandError(error.messages[0]) from None
        self.prepare()
        self._get_models()
        skill = find_skill(name)
        # A new name is only tried out: nothing is stored for it.
        matches = match_skill(skill) if skill else find_matches(Skill(name=name))
        matches = [m for m in matches if options["level"] in (None, LEVELS[m.level])]
        resources = Resource.objects.shown().in_bulk(match.resource_id for match in matches)
        matches = [m for m in matches if m.resource_id in resources][: options["limit"]]
        rows = [
            {
                "url": (resource := resources[match.resource_id]).url,
                "title": resource.title,
                "fit": match.fit,
                "level": LEVELS[match.level],
                "series": str(resource.series or ""),
                "unit": resource.unit,
                "language": resource.likely_language,
                "duration": resource.duration,
            }
            for match in matches
        ]
        if options["json"]:
            self.print_json(rows)
            return
        if not rows:
            self.stdout.write(f"No video in the catalogue teaches {skill or name}.")
        for row in rows:
            place = " › ".join(str(row[key]) for key in ("series", "unit") if row[key])
            self.stdout.write(f"{row['fit']:.2f}  {row['level']:<12}  {row['title']}")
            self.stdout.write(f"{'':20}{row['url']}  {place}".rstrip())

    def _get_models(self) -> None:
        """What a worker would have done, had the site been running."""
        with self.progress() as progress:
            if settings.FIT_MODEL == "published":
                train_published(progress)
        try:
            if files.is_wanted():
                files.fetch_encoder()
        except WorkError as error:
            if files.must_wait(error):
                raise
            self.stderr.write(f"Matching by words alone: {error}")
