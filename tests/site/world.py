"""A small site with something behind every route, and markup in all that anyone can write.

Each text holds its own label, so a test can tell where it came out. `zq` is the name of the
element, attribute or link that it would become if it did not stay text.
"""

import csv
import io
from dataclasses import dataclass, replace

import pytest
from django.contrib import admin as admin_site
from django.contrib.contenttypes.models import ContentType
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone

from metadata.crawling import runs
from metadata.crawling.models import Run, Source
from metadata.exchange import imports
from metadata.links.models import Health
from metadata.review import decisions, reports
from metadata.sources.lists.options import USUAL
from metadata.sources.tasks import load_pack
from metadata.transcripts.tasks import transcribe_video
from oerdash.accounts.models import Role, User
from oerdash.background.models import Task
from oerdash.background.progress import silent
from recommender.jobs.models import Job, JobTitle, LabelSet, Term, Training
from recommender.jobs.uploads import queue_upload
from recommender.jobs.vacancies import mine_stored, save_vacancies
from recommender.learning import feedback
from recommender.learning.goals import add_goal
from recommender.learning.watching import set_bookmark
from recommender.matching.judging import judge
from recommender.mining.advert import Origin
from recommender.paths import checks
from recommender.paths.editing import set_prerequisites
from recommender.paths.models import Question
from recommender.skills.models import Article
from recommender.suggesting.models import Suggestion
from recommender.suggesting.suggestions import suggest
from recommender.tagging import exercises, moderation
from recommender.tagging.entries import Entry
from recommender.tagging.sheets import Notes, Tags
from recommender.travelwell.endorsing import endorse
from tests import adverts, builders
from tests.conftest import PASSWORD

SCRIPT = "javascript:zq"
LINK = "https://example.org/\"zq=1'zq=1><zq>"


def text(label):
    return f"{SCRIPT} {label} zq=1 \"zq=1 'zq=1 ><zq>[a](//zq)"


@dataclass
class World:
    people: dict[str, User | None]
    names: dict[str, object]  # what stands for each {name} in an address

    def address(self, pattern):
        return "/" + pattern.format_map(self.names).removeprefix("/")


@pytest.fixture
def world(db, settings):
    settings.RATE_LIMITS = {}
    people = _people()
    videos = _videos()
    made = _learning(people, videos) | _tagging(people, videos[0])
    made |= _curating(people, videos, made["skill"]) | _jobs() | _operating(people, videos[0])
    for model in admin_site.site._registry:
        made[f"a_{model._meta.model_name}"] = model.objects.order_by("pk").first()
    made |= {"video": videos[0], "twin": videos[1], "series": videos[0].series}
    made["resource_type"] = ContentType.objects.get_for_model(videos[0])
    return World(people, {name: getattr(each, "pk", each) for name, each in made.items()})


def _people():
    roles = {"learner": Role.LEARNER, "other": Role.LEARNER, "teacher": Role.TEACHER}
    roles |= {"curator": Role.CURATOR, "admin": Role.ADMIN}
    return {"visitor": None} | {
        name: User.objects.create_user(
            f"{name}'s@example.org",
            PASSWORD,
            role=role,
            name=text(f"{name}name"),
            occupation=text(f"{name}occupation"),
            region=text(f"{name}region"),
            country="FI" if role == Role.LEARNER else "PT",
        )
        for name, role in roles.items()
    }


def _videos():
    fields = {name: text(name) for name in ("creator", "source", "unit", "licence", "kind")}
    fields |= {name: [text(name)] for name in ("subjects", "accessibility")}
    fields |= {
        "description": f"Pottery. {text('description')} </script></textarea><zq>",
        "duration": 1800,
        "stated_level": text("Beginner"),
        "captions": {"en": [(0, 4000, text("caption")), (60_000, 64_000, "Pottery --> &lt;zq>")]},
        "chapters": [(0, text("chapter")), (600, "Drying"), (1200, "Firing")],
        "invalid": {"published": text("invalid")},
        "series": text("Pottery series"),
    }
    records = []
    for n, link in enumerate([SCRIPT, LINK, "data:text/html,zq", f" \t{SCRIPT.upper()}"], 1):
        links = dict.fromkeys(["page_url", "thumbnail_url", "media_url"], link)
        title, own = text(f"Pottery title {n}"), f"{LINK}.webm" if n == 2 else None
        records.append(builders.record(title, own, position=n, **fields, **links))
    dubbed = builders.record(text("dubbed"), dubs=["fr", "de"], origin="PT", licence=SCRIPT)
    return builders.store([*records, dubbed])


def _learning(people, videos):
    learner, video = people["learner"], videos[0]
    about = {"description": text("skilldescription"), "field": text("field")}
    topics = [(0, text("topic")), (0, "title")]
    skill = builders.skill(text("skillname"), topics, aliases=["Pottery", text("alias")], **about)
    needed = builders.skill(text("needed"))
    set_prerequisites(skill, [needed])
    Article.objects.create(skill=skill, title=text("article"), text=text("extract"), url=LINK)
    asked = {name: text(name) for name in ("text", "answer", "explanation")}
    for n in range(6):
        question = Question.objects.create(skill=skill, level=0, wrong=[text(n), "No"], **asked)
    goal = add_goal(learner, skill, target=2)[0]
    for each in filter(None, people.values()):
        feedback.rate(each, video, 4, finished=True)
        set_bookmark(each, video, True)
    feedback.skip(learner, goal, videos[3], "off_topic")
    return {
        "skill": skill,
        "needed": needed,
        "question": question,
        "goal": goal,
        "check": checks.open_check(learner, skill, 0).attempt,
        "own_skill": add_goal(learner, text("ownskill"))[0].skill,
    }


def _tagging(people, video):
    learner, teacher = people["learner"], people["teacher"]

    def entry(start, label):
        return Entry(start, text(label), text(f"{label}description"))

    Tags(teacher, video).save(entry(0, "teachertag"))
    tag = Tags(learner, video).save(entry(30, "learnertag"))
    moderation.report(people["other"], tag)
    exercise = exercises.create(teacher, video, text("exercise"), instructions=text("instructions"))
    exercises.sheet_of(teacher, exercise).save(entry(90, "expertanswer"))
    student = exercises.join(learner, exercise)
    answer = exercises.sheet_of(learner, exercise).save(entry(95, "studentanswer"))
    exercises.hand_in(student)
    exercise.taggers.create(imported_name=text("importedname"))
    note = Notes(learner, video).save(entry(45, "privatenote"))
    return {"tag": tag, "note": note, "code": exercise.code, "student": student, "answer": answer}


def _file(*rows):
    csv.writer(table := io.StringIO()).writerows(rows)
    return SimpleUploadedFile(f"{text('file')}.csv".replace("/", ""), table.getvalue().encode())


def _curating(people, videos, skill):
    learner, curator, video = people["learner"], people["curator"], videos[0]
    for each in (curator, people["admin"]):
        endorse(each, video, text("endorsement"))
    judge(curator, skill, video, "yes", 0)
    hidden = builders.video(text("hiddenvideo"), hidden=True, is_exported=True)
    rows = [("url", "title", text("column")), (f"{LINK}1", text("row"), "x"), (SCRIPT, "Bad", "")]
    imports.start(imported := imports.receive(_file(*rows), curator), USUAL)
    upload = queue_upload("taxonomy", _file(["preferredLabel"], [text("taxonomy")]))
    builders.run_tasks()
    change = decisions.edit(curator, [video.pk], {"creator": text("edited")})
    reports.report(learner, video, "other", text("reportnote"))
    suggestion = suggest(learner, f"{LINK}2", text("suggestedtitle"), skill, text("suggestednote"))
    details = {name: text(f"suggested{name}") for name in ("creator", "licence", "description")}
    Suggestion.objects.update(state="waiting", details=details)
    said = dict.fromkeys(["host", "detail", "failure"], text("health"))
    said |= {"url": video.url, "checked_at": timezone.now(), "finding": "gone", "failures": 1}
    Health.objects.update_or_create(resource=video, defaults=said)
    return {
        "hidden": hidden,
        "change": change,
        "flag": video.flags.first(),
        "imported": imported,
        "previewed": imports.receive(_file(*rows), curator),
        "upload": upload,
        "suggestion": suggestion,
    }


def _jobs():
    builders.skill("SQL")
    wishes = [f"Strong SQL skills {text('advert')}", "Experience with Zorbleflux <zq> is required"]
    found = [
        replace(adverts.advert(n, *wishes), employer=text(n), url=[SCRIPT, LINK][n % 2])
        for n in range(12)
    ]
    save_vacancies(found, Origin(text("board"), 2024, LINK))
    mine_stored(silent)
    Job.objects.update(name=text("job"), aliases=[text("jobalias")])
    JobTitle.objects.create(title=text("jobtitle"), job=text("job"))
    LabelSet.objects.create(name=text("labels"), size=0, rows=[])
    Training.objects.create(method="ours", scores={}, scores_before={}, promoted=False)
    return {"job": Job.objects.get(), "term": Term.objects.filter(state="suggested").first()}


def _operating(people, video):
    """No worker runs from here on, so the crawl asks nobody."""
    source = Source.objects.create(kind="oai", name=text("crawled"), address=LINK, enabled=True)
    run = runs.start(source, {}, people["admin"])
    problems = [[text("where"), text("reason")]]
    Run.objects.update(pages_failed=1, rejected=1, rejections=problems, remark=text("remark"))
    run.pages.update(state="failed", label=text("page"), error=text("error"))
    failed = {"state": "failed", "error": text("packerror"), "queue": "bulk"}
    task = Task.objects.create(name=load_pack.name, key="pyvideo/data", **failed)
    Task.objects.create(
        name=transcribe_video.name, key=video.pk, **failed | {"error": text("whisper")}
    )
    return {"source": source, "run": run, "pack_task": task}
