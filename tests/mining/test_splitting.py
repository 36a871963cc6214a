from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from recommender.mining.sentences.splitting import split

FILLER = "We are a small firm that makes furniture for schools and offices. " * 4
PIECES = [*".:•*-?\n ", "\r\n", "Skills", "Benefits", "Ability to", "reports", "e.g.", "R", "1) "]
adverts = st.text() | st.lists(st.sampled_from([*PIECES, FILLER])).map("".join)


def texts(advert):
    return [sentence.text for sentence in split(advert)]


@given(adverts)
def test_sentences_are_ordered_stretches_of_the_advert(advert):
    sentences = split(advert)
    for start, end, text, _ in sentences:
        assert advert[start:end] == text == text.strip() != ""
        assert len(text.splitlines()) == 1
    assert all(first.end <= second.start for first, second in pairwise(sentences))


@given(adverts, adverts, st.sampled_from(["\n", " ", ". "]))
def test_a_skill_is_never_lost_or_cut(before, after, gap):
    assert sum("Kubernetes" in text for text in texts(f"{before}{gap}Kubernetes{gap}{after}")) == 1


def test_headings_open_sections_and_are_no_sentences():
    advert = (
        "Join us.\nWhat you'll do\n- Build reports\nRequired Skills: SQL\n• Excel\n"
        "BENEFITS\n1. Free lunch\nAbout Acme\nWe make anvils."
    )
    assert [(sentence.section, sentence.text) for sentence in split(advert)] == [
        ("", "Join us."),
        ("duties", "Build reports"),
        ("requirements", "SQL"),
        ("requirements", "Excel"),
        ("benefits", "Free lunch"),
        ("about", "We make anvils."),
    ]


@pytest.mark.parametrize(
    "line",
    [
        "Communication skills",
        "SQL experience",
        "Python Skills: pandas",
        ".NET and C# on Node.js or ASP.Net",
        "A Ph.D. In physics, e.g. Optics, or 2.5 years of work",
        "Knows PowerPoint, tensorFlow models and typeScript well",
    ],
)
def test_these_stay_whole(line):
    assert texts(line) == [line]


@pytest.mark.parametrize(
    ("heading", "section"),
    [
        ("Key abilities", "requirements"),
        ("Key Accountabilities", "duties"),
        ("What will you be doing?", "duties"),
        ("What we offer", "benefits"),
        ("What you offer", "requirements"),
        ("To apply for this post you will:", "requirements"),
        ("How to apply", ""),
        ("Job Type:", ""),
        ("Why work for Acme?", "about"),
    ],
)
def test_the_section_that_a_heading_opens(heading, section):
    [sentence] = split(f"Disclaimer\n{heading}\nSomething")
    assert sentence.section == section


def test_a_language_of_one_letter_may_end_a_sentence():
    assert texts("You know R. Ask J. Smith.") == ["You know R.", "Ask J. Smith."]


def test_lost_line_breaks_are_found():
    advert = FILLER + "QualificationsWrites clear reportsAbility to use PowerPoint Must know SQL"
    assert [(sentence.section, sentence.text) for sentence in split(advert)[4:]] == [
        ("requirements", "Writes clear reports"),
        ("requirements", "Ability to use PowerPoint"),
        ("requirements", "Must know SQL"),
    ]


def test_lost_line_breaks_are_found_in_short_lines_too():
    assert texts("A nursing degreeCurrent licence") == ["A nursing degree", "Current licence"]


@pytest.mark.parametrize("unit", [":", ". ", "-", "aB", "a Skills: ", "Aa", " ", "x) "])
def test_long_repetitive_text_is_split(unit):
    assert texts(unit * 20_000 + "\nSQL")[-1] == "SQL"
