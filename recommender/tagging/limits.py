from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

PER_VIDEO = 300
STUDENTS = 1000
EXERCISES = 500
IMPORTED_ROWS = 100_000
IMPORTED_BYTES = 20 * 2**20


def check_room(count: int) -> None:
    if count > PER_VIDEO:
        raise ValidationError(_("One person can mark up to %d moments of a video.") % PER_VIDEO)
