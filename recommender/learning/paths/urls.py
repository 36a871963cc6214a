from django.urls import path

from recommender.learning.paths import api, views
from recommender.paths import views as curating

pages = [
    path("goals/<int:pk>/path/", views.path, name="path"),
    path("goals/<int:pk>/path/checklist.md", views.checklist, name="checklist"),
    path("goals/<int:pk>/path/calendar.ics", views.calendar, name="calendar"),
    path("goals/<int:pk>/weekly-time/", views.weekly_time, name="weekly_time"),
    path("goals/<int:pk>/needs/<int:skill_pk>/", views.add_prerequisite, name="add_prerequisite"),
    path("goals/<int:pk>/placement/", views.placement, name="placement"),
    path("goals/<int:pk>/check/", views.start_check, name="start_check"),
    path("goals/<int:pk>/checks/<int:check_pk>/", views.check, name="check"),
    path("curate/paths/", curating.paths, name="paths"),
    path("curate/paths/<int:pk>/", curating.edit_path, name="edit_path"),
    path("curate/paths/<int:pk>/needs/", curating.edit_prerequisites, name="edit_prerequisites"),
    path("curate/paths/<int:pk>/restore/", curating.restore, name="restore_path"),
    path("curate/paths/<int:pk>/questions/new/", curating.question, name="new_question"),
    path("curate/paths/<int:pk>/questions/<int:question_pk>/", curating.question, name="question"),
]

endpoints = [
    path("skills/<int:id>/path/", api.Preview.as_view()),
    path("goals/<int:id>/path/", api.GoalPath.as_view()),
    path("goals/<int:id>/path/checklist.md", api.Checklist.as_view()),
    path("goals/<int:id>/path/calendar.ics", api.Calendar.as_view()),
    path("goals/<int:id>/placement/", api.Placement.as_view()),
    path("goals/<int:id>/checks/", api.Checks.as_view()),
    path("goals/<int:id>/checks/<int:check_id>/", api.OneCheck.as_view()),
]
