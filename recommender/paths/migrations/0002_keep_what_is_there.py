"""Learners keep the levels that they have, and curators the topics that they wrote."""

from typing import Any

from django.db import migrations, models


def keep(apps: Any, schema_editor: Any) -> None:
    clearance = apps.get_model("paths", "Clearance")
    risen = apps.get_model("learning", "Goal").objects.filter(level__gt=models.F("start_level"))
    clearance.objects.bulk_create(
        (
            clearance(user_id=user, skill_id=skill, level=level)
            for user, skill, level in risen.values_list("user", "skill", "level")
        ),
        batch_size=500,
        ignore_conflicts=True,
    )
    skills = apps.get_model("skills", "Skill").objects
    skills.filter(bundled_as="", topics__isnull=False).update(path_curated=True)
    # Topics are derived when a skill is matched, so those without any are due again.
    skills.filter(topics=None, video_count__gt=0).update(matched_at=None)


class Migration(migrations.Migration):
    dependencies = [("paths", "0001_initial"), ("learning", "0002_credit_for_earlier_study")]

    operations = [migrations.RunPython(keep, migrations.RunPython.noop)]
