"""Loading the prerequisites and questions in `data/`. What a curator has edited is left alone."""

import hashlib

from django.db import transaction

from metadata.catalog.models import Level
from metadata.sources.models import LoadedFile
from recommender.paths import entries
from recommender.paths.models import Prerequisite, Question
from recommender.paths.prerequisites import store_prerequisites
from recommender.skills.entries import FILES as SKILL_FILES
from recommender.skills.models import Skill, Topic
from recommender.skills.terms import normal


def load_paths() -> None:
    # Questions name their topics, so new skills files count as a new version too.
    data = b"".join(path.read_bytes() for path in [*entries.FILES, *SKILL_FILES])
    if version := LoadedFile.if_new("paths", data):
        with transaction.atomic():
            skills = _bundled_skills()
            Prerequisite.objects.filter(derived=False, skill__path_curated=False).delete()
            for key in entries.written_prerequisites():
                if key in skills and not skills[key].path_curated:
                    load_prerequisites(skills[key])
            load_questions()
            version.save()


def load_prerequisites(skill: Skill) -> None:
    keys = entries.written_prerequisites().get(skill.bundled_key, [])
    ids = dict(Skill.objects.filter(bundled_key__in=keys).values_list("bundled_key", "pk"))
    store_prerequisites(skill, [ids[key] for key in keys if key in ids])


def _bundled_skills() -> dict[str, Skill]:
    return {skill.bundled_key: skill for skill in Skill.objects.exclude(bundled_key="")}


def load_questions() -> None:
    skills = _bundled_skills()
    stored = {each.bundled_key: each for each in Question.objects.exclude(bundled_key="")}
    topics = {(topic.skill_id, topic.name): topic for topic in Topic.objects.all()}
    for entry in entries.written_questions():
        key = hashlib.sha256(f"{entry['skill']}|{entry['ask']}".encode()).hexdigest()
        question = stored.pop(key, None) or Question(bundled_key=key, model_written=True)
        skill = skills.get(normal(entry["skill"]))
        if skill and question.model_written and not question.retired:
            question.skill, question.level = skill, Level[entry["level"].upper()]
            question.topic = topics.get((skill.pk, entry["topic"]), question.topic)
            question.text, question.explanation = entry["ask"], entry["why"]
            question.answer, question.wrong = entry["answer"], entry["wrong"]
            question.save()
    Question.objects.filter(bundled_key__in=stored, model_written=True).delete()
