from django.apps import AppConfig


class PrivacyConfig(AppConfig):
    name = "oerdash.privacy"

    def ready(self) -> None:
        from oerdash.privacy import tasks  # noqa: F401 - declares its work
