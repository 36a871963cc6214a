from django.urls import path

from metadata.exchange import api, views
from metadata.exchange.export.files import FORMATS

pages = [
    path("curate/imports/", views.upload, name="imports"),
    path("curate/imports/<int:pk>/", views.one_import, name="import"),
    path("curate/imports/<int:pk>/discard/", views.discard, name="discard_import"),
    path("curate/export/", views.export, name="export_records"),
]
endpoints = [
    path("imports/", api.Imports.as_view()),
    path("imports/<int:id>/", api.OneImport.as_view()),
    path("imports/<int:id>/start/", api.StartImport.as_view()),
    path("score-file/", api.ScoreFile.as_view()),
    *(path(f"export/{form}/", api.Export.as_view(), {"form": form}) for form in FORMATS),
]
