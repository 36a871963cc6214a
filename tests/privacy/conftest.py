"""Two people who have each done everything, in words that are theirs alone."""

import pytest
from allauth.account.models import EmailAddress
from allauth.socialaccount.models import SocialAccount
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from metadata.crawling.models import Run, Source
from metadata.exchange import imports
from metadata.quality.models import Refit
from metadata.review import decisions, reports
from oerdash.accounts.models import Role, User
from recommender.jobs.models import Job
from recommender.learning import feedback, watching
from recommender.learning.goals import add_goal
from recommender.learning.paths.assessment import place
from recommender.matching.judging import judge
from recommender.paths import checks
from recommender.suggesting import suggestions
from recommender.suggesting.models import Suggestion
from recommender.tagging import exercises, moderation
from recommender.tagging.entries import Entry
from recommender.tagging.sheets import Notes, Tags
from recommender.travelwell import endorsing
from tests import builders
from tests.conftest import PASSWORD


def person(word, country):
    user = User.objects.create_user(
        f"{word}@example.org",
        PASSWORD,
        name=f"{word} name",
        occupation=f"{word} trade",
        region=f"{word} valley",
        country=country,
        role=Role.ADMIN,
    )
    user.word = word
    EmailAddress.objects.create(user=user, email=user.email)
    SocialAccount.objects.create(user=user, provider="sso", uid=word, extra_data={"sub": word})
    Client().post("/accounts/login/", {"login": user.email, "password": PASSWORD})
    builders.api_of(user)
    return user


def learn(user, skill, lessons):
    word, goal = user.word, add_goal(user, skill, target=2)[0]
    add_goal(user, f"{word} craft")
    Job.objects.get_or_create(name="Potter", key="potter")[0].learners.add(user)
    place(goal, [skill.topics.first().pk])
    for lesson in lessons[:3]:
        feedback.rate(user, lesson, 5, finished=True)
    feedback.skip(user, goal, lessons[3], "too_long")
    watching.set_bookmark(user, lessons[1], True)
    attempt = checks.open_check(user, skill, 0).attempt
    checks.mark(attempt, [each["right"] for each in attempt.asked])
    checks.open_check(user, skill, 1)
    Notes(user, lessons[0]).save(Entry(5, f"{word} note", f"{word} thought"))
    Tags(user, lessons[0]).save(Entry(0, f"{word} tag"))
    reports.report(user, lessons[0], "other", f"{word} complaint")
    url = f"https://example.org/{word}.mp4"
    made = Suggestion.objects.create(user=user, url=url, key=url, note=f"{word} tip")
    Suggestion.objects.filter(pk=made.pk).update(state="waiting")


def curate(user, other, skill, lessons):
    video = lessons[4 + user.pk % 2]
    moderation.report(user, tag := other.tags.get(start=0))
    spam = Tags(other, tag.resource).save(Entry(60, f"{other.word} spam"))
    moderation.decide(user, spam, "remove")
    suggestions.decline(user, other.suggestions.get(), "Not open")
    decisions.edit(user, [video.pk], {"creator": "Bea Potter"})
    decisions.decide(user, [video.pk], "approve")
    judge(user, skill, video, "yes")
    endorsing.endorse(user, video, "Clear without sound")
    Refit.objects.create(author=user, importance={}, norms={}, records=1)
    rows = f"url,title\nhttps://example.org/a.mp4,{user.word} row\n"
    imports.receive(SimpleUploadedFile(f"{user.word}.csv", rows.encode()), user)
    Run.objects.create(source=Source.objects.get_or_create(kind="tib", name="TIB")[0], user=user)
    builders.edit(builders.browser_of(user), f"/admin/accounts/user/{other.pk}/change/")


def teach(user, student, video):
    exercise = exercises.create(user, video, "Week one", instructions=f"Ask {user.word}")
    exercises.sheet_of(user, exercise).save(Entry(0, "Welcome"))
    exercise.taggers.create(imported_name=f"{user.word} pupil")
    exercises.join(student, exercise)
    exercises.sheet_of(student, exercise).save(Entry(9, f"{student.word} answer"))


@pytest.fixture
def people(lessons):
    skill = builders.skill("Pottery", [(0, "Clay"), (0, "Coils")])
    for level in (0, 1):
        skill.questions.create(
            level=level, text="Why?", answer="So", wrong=["No"], explanation="As"
        )
    pair = person("zanzibar", "FI"), person("quokka", "HU")
    for user in pair:
        learn(user, skill, lessons)
    for user, other in (pair, pair[::-1]):
        curate(user, other, skill, lessons)
        teach(user, other, lessons[2])
    return pair
