"""Matching the catalogue to a skill."""

from collections.abc import Iterator
from itertools import groupby

from django.db import transaction

from recommender.matching.company import credible
from recommender.matching.course import in_context
from recommender.matching.fit import THRESHOLD, Fit, fit, similarity
from recommender.matching.level import Placement, place_course, place_talk
from recommender.matching.models import Match
from recommender.matching.reading import Reading
from recommender.matching.signals import skill_matched
from recommender.matching.subject import SkillTerms, TopicTerms, Video
from recommender.skills.models import Skill


def find_matches(skill: Skill, reading: Reading | None = None) -> list[Match]:
    """Unsaved matches, best first. The skill need not be stored."""
    topics = [TopicTerms(t.pk, t.level, t.terms) for t in skill.topics.all()] if skill.pk else []
    keywords = skill.keywords or _parts(skill)
    terms = SkillTerms(skill.names, keywords, skill.context, topics, skill.description)
    videos = (reading or Reading()).candidates(skill.names, keywords)
    placed = sorted(
        _judged(terms, videos),
        key=lambda row: (-round(row[1].chance, 2), row[2].level, *row[0].place),
    )
    return [
        Match(
            resource_id=video.id,
            fit=round(result.chance, 2),
            similarity=round(similarity(terms, video), 3),
            level=placement.level,
            topic_id=placement.topic_id,
        )
        for video, result, placement in placed
    ]


def match_skill(skill: Skill, reading: Reading | None = None) -> list[Match]:
    """Find and store a skill's matches."""
    reading = reading or Reading()
    started, matches = reading.started, find_matches(skill, reading)
    with transaction.atomic():
        current = Skill.objects.select_for_update().filter(pk=skill.pk)
        stored = current.first()
        # A run that started later has seen a newer catalogue, or a newer edit of the skill.
        if stored is None or (stored.matched_at and stored.matched_at > started):
            return matches
        for match in matches:
            match.skill = skill
        skill.matches.all().delete()
        Match.objects.bulk_create(matches)
        current.update(matched_at=started, video_count=len(matches))
        skill_matched.send(Skill, skill=stored)
    skill.matched_at, skill.video_count = started, len(matches)
    return matches


def _parts(skill: Skill) -> list[str]:
    """A name such as Physics is a whole field, and the skills in that field are its keywords."""
    if skill.field:
        return []
    names = Skill.objects.filter(listed=True, field__iexact=skill.name).values_list(
        "name", flat=True
    )
    # One word, such as Go, would need its own skill's context.
    return [name for name in names if " " in name]


def _judged(terms: SkillTerms, videos: list[Video]) -> Iterator[tuple[Video, Fit, Placement]]:
    judged = [(video, fit(terms, video)) for video in videos if not video.in_course]
    for lessons in _courses(videos):
        fits = in_context(terms, lessons, [fit(terms, lesson) for lesson in lessons])
        judged += zip(lessons, fits, strict=True)
    kept = credible(terms, [pair for pair in judged if pair[1].chance >= THRESHOLD])
    fit_of = {video.id: result for video, result in judged}
    videos = [video for video in videos if video.id in kept]
    for video in videos:
        if not video.in_course:
            yield video, fit_of[video.id], place_talk(terms, video, fit_of[video.id])
    for lessons in _courses(videos):
        fits = [fit_of[lesson.id] for lesson in lessons]
        yield from zip(lessons, fits, place_course(terms, lessons, fits), strict=True)


def _courses(videos: list[Video]) -> list[list[Video]]:
    lessons = (video for video in videos if video.in_course)
    return [list(group) for _series, group in groupby(lessons, key=lambda v: v.series_id)]
