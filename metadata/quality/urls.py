from django.urls import path

from metadata.quality import api, views

pages = [
    path("resources/<int:pk>/score/", views.score, name="score"),
    path("check/", views.check, name="check_metadata"),
    path("curate/quality/", views.report, name="quality_report"),
    path("curate/quality/benchmark/", views.benchmark, name="benchmark"),
    path("curate/quality/model/", views.model, name="quality_model"),
]

endpoints = [
    path("resources/<int:id>/score/", api.ResourceScore.as_view()),
    path("quality/check/", api.Check.as_view()),
    path("quality/report/", api.CollectionReport.as_view()),
    path("quality/benchmark/", api.BenchmarkInUse.as_view()),
    path("quality/benchmarks/", api.Benchmarks.as_view()),
    path("quality/model/", api.QualityModel.as_view()),
]
