from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class QualityConfig(AppConfig):
    name = "metadata.quality"
    verbose_name = _("Quality")

    def ready(self) -> None:
        from metadata.quality import scoring, tasks  # noqa: F401 - connects their receivers
