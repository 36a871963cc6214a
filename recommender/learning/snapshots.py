"""A rated video as the rankers saw it, which is what preferences are learned from."""

from collections.abc import Sequence
from dataclasses import replace

from oerdash.accounts.models import User
from recommender.learning import signals
from recommender.learning.history import History, profile_of
from recommender.learning.models import Goal, Rating
from recommender.learning.pooling import features_outside_pools
from recommender.learning.pools import pool_of
from recommender.learning.preferences import DEFAULT
from recommender.learning.published import PUBLISHED
from recommender.learning.situation import judged
from recommender.learning.weights import RECENT_RATINGS
from recommender.skills.models import Skill


def take(user: User, rating: Rating, goals: Sequence[Goal]) -> None:
    """Describe a rating's video, before it is saved, for the first of these goals that has it."""
    for goal in goals:
        pool = pool_of(goal.skill)
        if (row := pool.row_of.get(rating.resource_id)) is not None:
            verdicts = History(user, [goal.skill_id]).verdicts(goal.skill_id)
            learner = replace(profile_of(user, DEFAULT.default), verdicts=verdicts)
            rating.skill_id = goal.skill_id
            rating.features = DEFAULT.by_name(signals.features(pool, learner, goal.level, row))
            rating.published_features = PUBLISHED.by_name(pool.published[row])
            return
    rating.features, rating.published_features = features_outside_pools(rating.resource), {}
    rating.skill_id = None


def revise_after(user: User, changed: Rating) -> None:
    """Later ratings were described in the light of this one, which must now leave no trace."""
    later = Rating.objects.filter(
        user=user,
        withdrawn=False,
        created_at__gt=changed.created_at,
        skill__matches__resource=changed.resource_id,
    ).order_by("-created_at")[:RECENT_RATINGS]
    skill_ids = list({rating.skill_id for rating in later if rating.skill_id})
    history, revised = History(user, skill_ids), []
    for skill in Skill.objects.filter(pk__in=skill_ids):
        pool = pool_of(skill)
        verdicts = judged(pool, history.verdicts(skill.pk))
        turns = {verdict.video: turn for turn, (_, verdict) in enumerate(verdicts) if verdict.stars}
        for rating in later:
            if rating.skill_id == skill.pk and (turn := turns.get(rating.resource_id)) is not None:
                columns = signals.of_history(pool, verdicts[:turn]).items()
                now = {name: round(float(values[verdicts[turn][0]]), 5) for name, values in columns}
                if not now.items() <= rating.features.items():
                    rating.features |= now
                    revised.append(rating)
    Rating.objects.bulk_update(revised, ["features"])
