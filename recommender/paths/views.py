"""Curators' pages for topics, prerequisites and questions."""

from collections import Counter, defaultdict
from typing import Any

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from metadata.catalog.pages import page_of
from oerdash.accounts.access import curators
from recommender.paths import editing
from recommender.paths.checks import questions_of
from recommender.paths.forms import QuestionForm, TopicFormSet
from recommender.paths.gaps import job_shares
from recommender.paths.models import Question
from recommender.paths.origin import origin_of
from recommender.paths.prerequisites import prerequisites_of
from recommender.skills.lookup import find_skill, search_skills
from recommender.skills.models import Skill


@curators
def paths(request: HttpRequest) -> HttpResponse:
    text = request.GET.get("q", "").strip()[:200]
    found, shares = search_skills(request.user, text), job_shares()
    skills = list((found if text else found.filter(video_count__gt=0)).prefetch_related("topics"))
    if not text:
        skills.sort(key=lambda skill: -sum(shares.get(skill.pk, [])))
    live = Question.objects.filter(retired=False).order_by()
    questions = Counter(dict(live.values_list("skill").annotate(Count("pk"))))
    rows = [
        {"skill": skill, "origin": origin_of(skill, topics), "topics": len(topics)}
        | {"questions": questions[skill.pk]}
        for skill in skills
        for topics in [list(skill.topics.all())]
    ]
    return render(request, "curate/paths.html", {"q": text, "page": page_of(request, rows)})


def _back(skill: Skill, anchor: str) -> HttpResponse:
    return redirect(f"{reverse('edit_path', args=[skill.pk])}#{anchor}")


@curators
def edit_path(request: HttpRequest, pk: int) -> HttpResponse:
    skill = get_object_or_404(Skill, pk=pk)
    topics = list(skill.topics.all())
    shown = [
        {"id": each.pk, "name": each.name, "level": each.level, "terms": ", ".join(each.terms)}
        for each in topics
    ]
    formset: Any = TopicFormSet(request.POST if request.method == "POST" else None, initial=shown)
    if formset.is_valid():
        try:
            editing.set_topics(skill, formset.drafts(move := request.POST.get("move", "")))
        except ValidationError as error:
            messages.error(request, error.messages[0])
        else:
            moved = request.POST.get(f"{move.rpartition('-')[0]}-id", "")
            if moved.isdecimal():
                return _back(skill, f"topic-{moved}")
            messages.success(request, _("Saved. Videos are being placed under the topics again."))
            return redirect(request.path)
    titles = defaultdict(list)
    for topic, title in skill.matches.order_by("-fit").values_list("topic", "resource__title"):
        titles[str(topic)].append(title)
    context = {
        "skill": skill,
        "origin": origin_of(skill, topics),
        "formset": formset,
        "rows": [(form, titles[str(form["id"].value() or "")]) for form in formset],
        "unplaced": titles["None"],
        "needs": prerequisites_of(skill),
        "choices": Skill.objects.filter(listed=True, video_count__gt=0).values_list("name"),
        "questions": questions_of(skill).select_related("topic"),
    }
    return render(request, "curate/path.html", context)


@curators
@require_POST
def edit_prerequisites(request: HttpRequest, pk: int) -> HttpResponse:
    skill = get_object_or_404(Skill, pk=pk)
    needs = [each for each in prerequisites_of(skill) if str(each.pk) != request.POST.get("remove")]
    try:
        if "remove" not in request.POST:
            name = request.POST.get("name", "")[:200]
            if not (added := find_skill(name, Skill.objects.filter(listed=True))):
                raise ValidationError(_("No listed skill has that name."))
            needs = list(dict.fromkeys([*needs, added]))
        editing.set_prerequisites(skill, needs)
    except ValidationError as error:
        messages.error(request, error.messages[0])
    return redirect("edit_path", skill.pk)


@curators
@require_POST
def restore(request: HttpRequest, pk: int) -> HttpResponse:
    editing.restore_path(get_object_or_404(Skill, pk=pk))
    messages.success(request, _("The edits to topics and prerequisites are undone."))
    return redirect("edit_path", pk)


@curators
def question(request: HttpRequest, pk: int, question_pk: int | None = None) -> HttpResponse:
    skill = get_object_or_404(Skill, pk=pk)
    found = Question(skill=skill)
    if question_pk is not None:
        found = get_object_or_404(questions_of(skill), pk=question_pk)
        if "remove" in request.POST:
            editing.remove_question(found)
            return _back(skill, "questions")
    form = QuestionForm(request.POST if request.method == "POST" else None, instance=found)
    if form.is_valid():
        if form.has_changed():
            editing.save_question(form.instance)
        if "another" in request.POST:
            messages.success(request, _("The question is saved."))
            return redirect("new_question", skill.pk)
        return _back(skill, "questions")
    return render(request, "curate/question.html", {"skill": skill, "form": form})
