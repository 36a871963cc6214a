from django.urls import path
from rest_framework.routers import SimpleRouter

from recommender.matching import views
from recommender.matching.api import ResourceViewSet
from recommender.skills.api import SkillViewSet

pages = [
    path("search/", views.search, name="search"),
    path("skills/", views.skills, name="skills"),
]

router = SimpleRouter()
router.register("resources", ResourceViewSet, basename="api-resource")
router.register("skills", SkillViewSet, basename="api-skill")

endpoints = [*router.urls]
