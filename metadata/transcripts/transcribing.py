"""Making captions for a video that has none, from a file that may be fetched."""

import re
from collections.abc import Collection, Iterator
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryFile
from urllib.parse import quote, urlsplit

from django.conf import settings
from django.db.models import Q
from django.utils.translation import gettext as _

from metadata.catalog.models import Address, Caption, Resource
from metadata.sources.described import one_line
from metadata.transcripts import tracks
from oerdash.accounts.languages import language_code
from oerdash.background.progress import Progress, WorkError, silent

MAX_SECONDS = 4 * 3600
MAX_BYTES = 4 * 2**30
MAX_DOWNLOAD_SECONDS = 3600

_MEDIA_FILE = r"\.(mp4|m4v|webm|mov|mkv|ogv|mp3|m4a|ogg|oga|opus|wav|flac)"
# Their terms forbid taking the sound.
_BARRED = re.compile(
    r"(^|\.)(youtube(-nocookie)?\.com|youtu\.be|googlevideo\.com|vimeo(cdn)?\.com)\.?$"
)


def is_installed() -> bool:
    return find_spec("faster_whisper") is not None


def not_installed() -> str:
    return _('Whisper is not installed. In OERdash\'s folder, run: pip install ".[whisper]"')


def media_of(resource: Resource) -> str:
    """The address of a file that may be fetched, if there is one."""
    # A course's video on YouTube often came with its copy at the Internet Archive.
    copies = resource.addresses.filter(key__startswith="archive:").values_list("key", flat=True)
    links = [resource.url, *(f"https://archive.org/download/{quote(key[8:])}" for key in copies)]
    files = [url for url in links if re.search(f"{_MEDIA_FILE}$", urlsplit(url).path, re.I)]
    offered = filter(None, [resource.media_url, *files])
    return next((url for url in offered if not _BARRED.search(urlsplit(url).hostname or "")), "")


def obstacle(resource: Resource) -> str:
    """Why this video cannot be transcribed; empty if it can."""
    if resource.captions.exists():
        return _("This video has captions already.")
    if not media_of(resource):
        return _("Captions cannot be made here: this video has no file that may be fetched.")
    if (resource.duration or 0) > MAX_SECONDS:
        return _("Videos of up to %d hours can be transcribed.") % (MAX_SECONDS // 3600)
    return "" if is_installed() else not_installed()


def waiting(but: Collection[str]) -> Iterator[Resource]:
    """Videos that can be transcribed, but for these ids and those that a curator has cleared."""
    archived = Address.objects.filter(key__startswith="archive:").values("resource")
    likely = ~Q(media_url="") | Q(url__iregex=_MEDIA_FILE) | Q(pk__in=archived)
    videos = Resource.objects.videos().filter(likely, unavailable="")
    bare = videos.filter(captions=None, removed_captions=None)
    for pk in bare.order_by("pk").values_list("pk", flat=True):
        resource = None if str(pk) in but else bare.filter(pk=pk).first()
        if resource and not obstacle(resource):
            yield resource


def transcribe(resource: Resource, progress: Progress = silent) -> Caption:
    """Raises WorkError."""
    if cause := obstacle(resource):
        raise WorkError(cause)
    # Imported late: they are heavy, and one is optional.
    from metadata.sources.web import Web
    from metadata.transcripts.speech import Listener

    progress("Loading the model")
    model = settings.WHISPER_MODEL
    listener = Listener(model, settings.HOME / "models" / "whisper")
    # It has no name, so it is gone even if the worker is killed.
    with TemporaryFile(dir=settings.HOME) as file, Web() as web:
        try:
            web.save(media_of(resource), file, MAX_BYTES, MAX_DOWNLOAD_SECONDS, progress)
            file.seek(0)
            language, heard = listener.listen(file, resource.likely_language, MAX_SECONDS, progress)
        except WorkError as error:
            raise WorkError(f"The video could not be transcribed: {error}.") from error
    if not (cues := [(start, end, one_line(text)) for start, end, text in heard]):
        raise WorkError("No speech was heard in this video.")
    return tracks.add_transcribed(
        resource.pk, language_code(language), cues, Path(model).name[:100]
    )
