from collections import Counter
from graphlib import TopologicalSorter

from metadata.sources.ingest import ingest
from metadata.sources.packs.pinned import PACKS
from metadata.sources.starter import load_starter
from recommender.jobs.bundled import load_jobs
from recommender.matching.matcher import match_skill
from recommender.matching.reading import Reading
from recommender.paths.bundled import load_paths
from recommender.paths.entries import written_prerequisites, written_questions
from recommender.paths.gaps import job_shares
from recommender.paths.models import Prerequisite, Question
from recommender.paths.quiz import LENGTH
from recommender.skills.bundled import load_skills
from recommender.skills.models import Skill

LEAST_LESSONS = 5
# Part of a lesson's title, and its topic.
PLACED = {
    "Python": ("Loops and Iteration - Part 1", "Loops"),
    "SQL": ("Using JOIN Across Tables", "Joins"),
    "Statistics": ("Confidence interval 1", "Confidence intervals"),
    "Accounting": ("Depreciating the truck", "Spreading costs"),
    "Nursing": ("Meet the lungs", "Breathing"),
    "Mental health": ("Post traumatic stress disorder", "Anxiety"),
}


def test_every_bundled_prerequisite_and_question_finds_its_skill_and_topic(db):
    TopologicalSorter(written_prerequisites()).prepare()
    load_skills()
    load_paths()
    assert Prerequisite.objects.count() == sum(map(len, written_prerequisites().values()))
    questions = list(Question.objects.select_related("topic"))
    assert len(questions) == len(list(written_questions()))
    assert [q.text for q in questions if not (q.topic and q.topic.level == q.level)] == []
    assert all(len({q.answer, *q.wrong}) == 4 and q.model_written for q in questions)
    banks = Counter((q.skill_id, q.level) for q in questions)
    assert (len(banks), min(banks.values())) == (30, 2 * LENGTH)


def test_length_does_not_give_an_answer_away():
    questions, wins = list(written_questions()), Counter()
    for question in questions:
        lengths = sorted(map(len, [question["answer"], *question["wrong"]]))
        for place, length in enumerate(lengths):
            wins[place] += (length == len(question["answer"])) / lengths.count(length)
    assert max(wins.values()) < 0.3 * len(questions)


def test_the_skills_that_jobs_need_most_have_written_paths_that_fit_the_lessons(real_data, db):
    for load in (load_skills, load_paths, load_jobs, load_starter):
        load()
    packs = [pack for pack in PACKS.values() if pack.key != "pyvideo/data" and not pack.data_files]
    ingest([str(real_data / "packs" / pack.archive_name) for pack in packs])
    shares, reading, needed = job_shares(), Reading(), []
    for skill in sorted(Skill.objects.filter(pk__in=shares), key=lambda s: -sum(shares[s.pk])):
        if len(needed) < 25 and len(match_skill(skill, reading)) >= LEAST_LESSONS:
            needed.append(skill)
    assert len(needed) == 25
    assert [s.name for s in needed if s.bundled_key not in written_prerequisites()] == []
    assert [
        s.name for s in needed if {t.level for t in s.topics.all() if t.terms} != {0, 1, 2}
    ] == []
    assert [s.name for s in needed[:10] if not s.questions.exists()] == []
    placed = [s.matches.exclude(topic=None).count() / s.video_count for s in needed]
    assert sum(placed) / len(placed) > 0.7
    for name, (title, topic) in PLACED.items():
        match = Skill.objects.get(name=name).matches.filter(resource__title=title).first()
        assert str(match and match.topic) == topic
