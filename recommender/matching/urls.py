from django.urls import path
from rest_framework.routers import SimpleRouter

from recommender.matching import curating, curator_api, views
from recommender.matching.api import ResourceViewSet
from recommender.skills.api import SkillViewSet

pages = [
    path("search/", views.search, name="search"),
    path("skills/", views.skills, name="skills"),
    path("curate/judge/", curating.judge, name="judge"),
    path("curate/judge/<int:skill_pk>/<int:resource_pk>/", curating.pair, name="judge_pair"),
    path("curate/matching/", curating.models, name="matching_models"),
]

router = SimpleRouter()
router.register("resources", ResourceViewSet, basename="api-resource")
router.register("skills", SkillViewSet, basename="api-skill")

endpoints = [
    path("doubts/", curator_api.Doubts.as_view()),
    path("skills/<int:id>/judgements/<int:resource_id>/", curator_api.OwnJudgement.as_view()),
    path("matching/trainings/", curator_api.Trainings.as_view()),
    *router.urls,
]
