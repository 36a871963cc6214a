"""The packs that a site loads by itself, each at a fixed commit."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Pack:
    key: str  # OWNER/REPOSITORY on GitHub
    commit: str
    title: str
    # A whole web site, of which only the lessons and their captions are fetched.
    is_site: bool = False
    # A pack of training data, not of videos: these files are kept as they are.
    data_files: tuple[str, ...] = ()

    @property
    def archive_name(self) -> str:
        return f"{self.key.replace('/', '--')}.tar.gz"


def _mit(course: str, commit: str, title: str) -> Pack:
    return Pack(f"mitocwcontent/{course}", commit, f"MIT: {title}")


SKILLSPAN = Pack(
    "kris927b/SkillSpan",
    "2ccf3de5b5af7a5409b8dd814fb1315dd6e0ae1b",
    "SkillSpan: labelled sentences from vacancies",
    data_files=("data/json/train.json", "data/json/dev.json"),
)
# The site is complete without it, so it stands apart from those that can fail.
QUALITY_LABELS = Pack(
    "rezatavakoli/ICALT2020_metadata",
    "b013a009c4ce483498b9684eda5e4b3d9fe1faa2",
    "SkillsCommons records, labelled by quality control",
    data_files=("Data-set.csv",),
)

# In the order of loading: courses for beginners first, and the long list of talks last.
_PACKS = [
    Pack(
        "csev/py4e",
        "da1c12157d84905be7607544118b95040ac57429",
        "Python for Everybody",
        is_site=True,
    ),
    Pack(
        "csev/pg4e",
        "cb5452b49af593df3d75b2590107217448c3b8e9",
        "PostgreSQL for Everybody",
        is_site=True,
    ),
    _mit(
        "6.0001-fall-2016",
        "bfbf2fadbd5812d8a804e06d78ece1ee928ba294",
        "Introduction to Computer Science and Programming in Python",
    ),
    _mit(
        "6.0002-fall-2016",
        "498e10eed7ecd9fa97d80e48383ceebdcd0b250b",
        "Introduction to Computational Thinking and Data Science",
    ),
    _mit(
        "18.650-fall-2016",
        "cf05ff3df86798ca4ba30b08d6c795737e6c7273",
        "Statistics for Applications",
    ),
    _mit(
        "18.065-spring-2018",
        "194b2a7ad95363772bde76d96e677fc84378f019",
        "Matrix Methods in Data Analysis, Signal Processing, and Machine Learning",
    ),
    _mit(
        "6.858-fall-2014", "a377c86c81cb9da9925f1f7cf0c43067fb7493f3", "Computer Systems Security"
    ),
    _mit(
        "6.s897-spring-2019",
        "6d25bef1203624a83247621188e35bc252982c6f",
        "Machine Learning for Healthcare",
    ),
    _mit(
        "res.6-012-spring-2018",
        "9c9b41996c68649d527de1f3cecf91fc16b70adb",
        "Introduction to Probability",
    ),
    _mit("15.071-spring-2017", "fdb0d40638329dc22b267075e8ead3d036546329", "The Analytics Edge"),
    Pack("huggingface/course", "16af5667532d6966f0fe83f44cc848dd7698a215", "Hugging Face Course"),
    SKILLSPAN,
    Pack("pyvideo/data", "8d37350255d05fefef7354ed5f382c1c669429d0", "PyVideo conference talks"),
]
PACKS = {pack.key: pack for pack in _PACKS}
