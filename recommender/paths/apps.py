from importlib import import_module

from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class PathsConfig(AppConfig):
    name = "recommender.paths"
    verbose_name = _("Paths")

    def ready(self) -> None:
        import_module("recommender.paths.deriving")  # Connects its receiver.
