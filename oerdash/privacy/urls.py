from django.urls import path

from oerdash.privacy import api, views

pages = [
    path("privacy/", views.privacy, name="privacy"),
    path("profile/delete/", views.delete, name="delete_account"),
]

endpoints = [
    path("me/data/", api.Data.as_view(), name="api-my-data"),
    path("me/deletion/", api.Deletion.as_view()),
]
