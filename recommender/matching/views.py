from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from metadata.catalog.models import Resource
from metadata.catalog.moments import attach_moments
from metadata.catalog.pages import page_of
from oerdash.accounts.access import public
from recommender.matching.filters import VideoFilter
from recommender.matching.results import Results
from recommender.skills.lookup import find_visible_skill, search_skills


@public
def search(request: HttpRequest) -> HttpResponse:
    videos = VideoFilter(request.GET, Resource.objects.shown(), request=request)
    videos.offer_choices()
    results = videos.results() if videos.is_valid() else []
    if isinstance(results, Results):
        results.count_only_past(request.GET.get("page", ""))
    page = page_of(request, results)
    data = videos.form.cleaned_data
    attach_moments(list(page), data.get("q", ""), request.user)
    context = {
        "form": videos.form,
        "page": page,
        "more_than": getattr(results, "more_than", None),
        "is_filtered": any(value for name, value in data.items() if name != "q"),
        "skill": data.get("skill") or find_visible_skill(data.get("q") or "?", request.user),
    }
    return render(request, "catalog/search.html", context)


@public
def skills(request: HttpRequest) -> HttpResponse:
    text = " ".join(request.GET.get("q", "").split())[:200]
    found = search_skills(request.user, text)
    is_typing = request.headers.get("HX-Target") == "skill-results"
    context = {
        "q": text,
        "is_typing": is_typing,
        "skills": found if text else found.worth_browsing().order_by("field", "key"),
        "without_videos": found.filter(listed=True, video_count=0).exclude(matched_at=None).count,
        "is_matching": found.filter(matched_at=None).exists,
        "is_new": bool(text) and find_visible_skill(text, request.user) is None,
    }
    return render(request, "skills/_results.html" if is_typing else "skills/list.html", context)
