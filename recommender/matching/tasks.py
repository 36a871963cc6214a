"""The models are imported late: the web process imports every task."""

from collections.abc import Sequence
from datetime import timedelta
from pathlib import Path
from typing import Any

from django.conf import settings
from django.db.models import Count
from django.dispatch import receiver
from django.utils import timezone

from metadata.catalog.models import OF_SHOWN, Unavailable
from metadata.catalog.signals import availability_changed, catalog_changed, resources_saved
from metadata.crawling.models import Run
from metadata.crawling.tasks import announce_crawls
from metadata.sources.models import LoadedFile
from metadata.sources.tasks import load_pack
from oerdash.background.models import Queue
from oerdash.background.progress import Progress, is_resumed
from oerdash.background.work import open_tasks, work
from recommender.matching import listing
from recommender.matching.embedding import files
from recommender.matching.models import Embedding, Match
from recommender.skills.models import Skill

MOST_AT_ONCE = 20
# Says which method the matches were made by. It is gone while an edit has yet to be matched.
_STAMP = "matching"


@work(Queue.QUICK)
def match_one(progress: Progress, skill_id: int) -> None:
    from recommender.matching.matcher import match_skill

    if skill := Skill.objects.filter(pk=skill_id).first():
        match_skill(skill)


@work(Queue.BULK)
def match_all(progress: Progress) -> None:
    from recommender.matching.training.published import train_published

    try:
        if settings.FIT_MODEL == "published":
            train_published(progress)
    finally:
        # If it cannot be trained the task says so, and the default model stands in.
        _match_each(progress)


def _match_each(progress: Progress) -> None:
    from recommender.matching.matcher import match_skill
    from recommender.matching.reading import Reading

    reading = Reading()
    # Those that are likeliest to have videos come first, so that a new site fills at once.
    skills = Skill.objects.alias(parts=Count("topics")).order_by("-video_count", "-parts", "key")
    ids = list(skills.values_list("pk", flat=True))
    for done, pk in enumerate(ids):
        progress("Matching videos to skills", done, len(ids))
        # Read in its turn, since a curator may have changed it meanwhile.
        if skill := Skill.objects.filter(pk=pk).first():
            match_skill(skill, reading)


# On a timer too, so that a model hub that could not be reached is tried again.
@work(Queue.BULK, every=timedelta(hours=6))
def embed_catalogue(progress: Progress, after: int = 0, embedded: int = 0) -> None:
    from recommender.matching.embedding.catalogue import embed_some

    if not files.is_wanted():
        return
    # One thread, so that learners keep the other cores.
    count, last = embed_some(after, files.fetch_encoder(), progress, threads=1)
    if last is not None:
        embed_catalogue.enqueue(str(last), after=last, embedded=embedded + count)
    elif embedded + count or is_resumed.get():
        match_all.enqueue()


@work(Queue.BULK, every=timedelta(hours=1))
def retrain_matching(progress: Progress) -> None:
    from recommender.matching.training.fitting import RECIPES
    from recommender.matching.training.retraining import retrain

    if [name for name in RECIPES if retrain(name, progress)] or is_resumed.get():
        match_all.enqueue()


@work(Queue.BULK, every=timedelta(hours=1))
def list_common_words(progress: Progress, words: list[str] | None = None) -> None:
    if rest := listing.list_words(words or listing.choose_words(), progress):
        list_common_words.enqueue("rest", words=rest)


@work(Queue.BULK, every=timedelta(minutes=10))
def list_filters(progress: Progress) -> None:
    listing.list_filters(progress)


def list_soon() -> None:
    if listing.is_large():
        list_filters.enqueue()
        list_common_words.enqueue()


def match_soon(skill: Skill) -> None:
    match_one.enqueue(str(skill.pk), skill_id=skill.pk)


def catch_up() -> None:
    """Queue what a new release, a changed setting or curators' edits call for."""
    from recommender.matching.in_use import release

    # No folders: machines that keep the same model in different ones would undo each other's stamp.
    glove, embeddings = Path(settings.GLOVE_FILE).name, "hub" if files.is_wanted() else "off"
    method = f"{release()} {settings.FIT_MODEL} {glove} {embeddings}"
    changed = LoadedFile.if_new(_STAMP, method.encode())
    if changed or Skill.objects.filter(matched_at=None).exists():
        match_all.enqueue()
    if changed:
        changed.save()
        _embed_soon()
    if listing.lacks_words():
        list_soon()


@work(Queue.BULK, every=timedelta(minutes=10))
def follow_edits(progress: Progress) -> None:
    catch_up()


def _embed_soon() -> None:
    if files.is_wanted():
        embed_catalogue.enqueue()


def being_matched() -> set[int]:
    """The ids of the skills whose own match is waiting or running."""
    return set(map(int, open_tasks(match_one).values_list("key", flat=True)))


# Later apps add theirs.
BRINGS_VIDEOS = [load_pack, match_all, announce_crawls]


def catalogue_is_growing() -> bool:
    """Whether there are videos on their way that no skill has been matched to yet."""
    # A crawl that has taken this long is waiting out a quota.
    lately = timezone.now() - timedelta(minutes=5)
    searches = Run.objects.filter(state=Run.State.RUNNING, urgent=True, created_at__gt=lately)
    return open_tasks(*BRINGS_VIDEOS).exists() or searches.exists()


@receiver(availability_changed)
def forget_borrowed(ids: Sequence[int], **kwargs: Any) -> None:
    Embedding.objects.filter(resource__in=ids, resource__unavailable=Unavailable.EXPIRED).delete()


@receiver(availability_changed)
def recount_videos(ids: Sequence[int], **kwargs: Any) -> None:
    """A new count also makes each web process load the skill's videos again."""
    affected = Match.objects.filter(resource__in=ids).values("skill")
    # In one order, and with no lock on the key, so that it cannot deadlock with a rating.
    skills = Skill.objects.filter(pk__in=affected).order_by("pk").select_for_update(no_key=True)
    for pk in list(skills.values_list("pk", flat=True)):
        count = Match.objects.filter(OF_SHOWN, skill=pk).count()
        Skill.objects.filter(pk=pk).update(video_count=count)


@receiver(resources_saved)
def drop_lists(**kwargs: Any) -> None:
    listing.drop_outdated()


@receiver(catalog_changed)
def follow_catalog(by_curator: bool = False, resources: Sequence[Any] = (), **kwargs: Any) -> None:
    if not by_curator:
        # First, or a large site would not show the new videos until every skill was matched.
        list_soon()
        match_all.enqueue()
        _embed_soon()
        return
    # An edit reaches the skills that offer its video at once, and the rest within ten minutes.
    for skill in Skill.objects.filter(matches__resource__in=resources).distinct()[:MOST_AT_ONCE]:
        match_soon(skill)
    LoadedFile.objects.filter(name=_STAMP).delete()
