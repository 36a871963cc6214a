from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class ReviewConfig(AppConfig):
    name = "metadata.review"
    verbose_name = _("Review")

    def ready(self) -> None:
        from metadata.quality.labels import NOT_REPAIRED
        from metadata.review import merging, tasks  # noqa: F401 - connects its receivers

        NOT_REPAIRED.append(merging.only_filled)
