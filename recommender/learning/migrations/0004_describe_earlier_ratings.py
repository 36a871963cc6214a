from typing import Any

import numpy as np
from django.db import migrations

from recommender.learning.published import PUBLISHED, describe


def describe_ratings(apps: Any, schema_editor: Any) -> None:
    """Give earlier ratings the published ranker's features, so that it can learn from them."""
    matches = apps.get_model("matching", "Match").objects
    ratings = apps.get_model("learning", "Rating").objects
    skills = apps.get_model("learning", "Goal").objects.values_list("skill", flat=True)
    columns = ["resource__tally__net_likes", "fit", "resource__duration", "similarity"]
    for skill in list(skills.order_by("skill").distinct()):
        rows = list(matches.filter(skill=skill).values_list("resource", *columns))
        if not rows:
            continue
        likes, fit, seconds, similarity = np.array([row[1:] for row in rows], dtype=float).T
        features = describe(
            net_likes=np.nan_to_num(likes), fit=fit, seconds=seconds, similarity=similarity
        )
        by_video = {row[0]: PUBLISHED.by_name(x) for row, x in zip(rows, features, strict=True)}
        due = ratings.filter(skill=None, user__goals__skill=skill, resource__matches__skill=skill)
        for pk, video in list(due.values_list("pk", "resource")):
            ratings.filter(pk=pk).update(skill=skill, published_features=by_video[video])


class Migration(migrations.Migration):
    dependencies = [("learning", "0003_offers_and_two_rankers"), ("matching", "0001_initial")]

    operations = [migrations.RunPython(describe_ratings, migrations.RunPython.noop)]
