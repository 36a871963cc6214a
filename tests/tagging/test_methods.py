import gzip
import json
from itertools import product

import numpy as np
import pytest
from django.core.exceptions import ValidationError
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from metadata.catalog.templatetags.catalog import clock
from recommender.tagging.methods import gaps, heat
from recommender.tagging.methods.agreement import agreed
from recommender.tagging.methods.correlation import correlate
from recommender.tagging.methods.signposts import proposals
from recommender.tagging.methods.similarity import exact_cosines, near_cosines
from recommender.tagging.methods.timecodes import chapters_in
from recommender.tagging.methods.vectors import closeness, wordings
from recommender.tagging.methods.wording import Point, terms_of_each
from recommender.tagging.times import parse_time, stamp

PUBLISHED = [[1, 0, 0, 0, 1], [1, 0, 1, 1, 1], [1, 0, 1, 2, 0], [0, 1, 0, 0, 2]]
TITLES = st.sampled_from(["loops", "While loop", "for loops", "recursion", "the", "?", "循环"])
CLASSES = st.lists(
    st.lists(st.builds(Point, st.integers(0, 300), TITLES), max_size=5), min_size=1, max_size=30
)


def near(*taggers):
    tags = [tag for own in taggers for tag in own]
    return near_cosines(taggers, wordings(tags, terms_of_each(tags)))


def test_the_published_example_gives_the_published_similarities():
    taggers = [
        [Point(0, f"tag {n}") for n, count in enumerate(row, 1) for _ in range(count)]
        for row in PUBLISHED
    ]
    found = exact_cosines(taggers).round(4)
    assert (found[0, 1], found[1, 2], found[2, 3]) == (0.7071, 0.8589, 0)


def test_exact_tags_ignore_case_spacing_and_time_but_not_wording():
    titles = ["Linear  Regression ", "linear regression", "linear", "linear regressions"]
    found = exact_cosines([[Point(100 * n, title)] for n, title in enumerate(titles)])
    assert found[0].tolist() == [1, 1, 0, 0]


@pytest.mark.parametrize(
    ("start", "title", "low", "high"),
    [
        (600, "The eigenvalue of matrices", 0.7, 1),
        (605, "matrix eigenvalues", 0.95, 1),
        (600, "matrix eigenvalus", 0.8, 0.99),
        (610, "eigenvalues", 0.6, 0.72),
        (640, "Eigenvalues of a matrix", 0.3, 0.45),
        (900, "Eigenvalues of a matrix", 0, 0),
        (600, "coffee break", 0, 0),
    ],
)
def test_near_wording_at_nearly_the_same_time_earns_credit(start, title, low, high):
    assert low <= near([Point(600, "Eigenvalues of a matrix")], [Point(start, title)])[0, 1] <= high


@given(CLASSES)
def test_the_near_measure_equals_the_soft_cosine_over_all_pairs_of_tags(taggers):
    tags = [tag for own in taggers for tag in own]
    vectors, starts = wordings(tags, terms_of_each(tags)), np.array([t.start for t in tags])
    kernel = (vectors @ vectors.T).toarray() * closeness(starts[:, None] - starts)
    owners = np.repeat(np.eye(len(taggers)), list(map(len, taggers)), axis=1)
    products = owners @ kernel @ owners.T
    lengths = np.sqrt(np.maximum(products.diagonal(), 1e-9))
    assert near(*taggers) == pytest.approx(products / np.outer(lengths, lengths), abs=0.04)


@given(CLASSES)
def test_two_taggers_similarity_does_not_depend_on_the_rest(taggers):
    for measure in (lambda each: near(*each), exact_cosines):
        pair = measure([taggers[0], taggers[-1]])
        assert measure(taggers)[0, -1] == pytest.approx(pair[0, 1], abs=1e-5)


def test_agreement_needs_three_different_learners_near_in_time_and_wording():
    tags = [Point(100, "While loops"), Point(110, "while loops"), Point(120, "the while loop")]
    assert agreed(tags, [1, 2, 3]) == {1: 3}
    assert agreed([*tags, Point(900, "Lists")], [1, 1, 2, 3]) == {}
    assert agreed([*tags[:2], Point(200, "While loops")], [1, 2, 3]) == {}
    assert agreed([*tags[:2], Point(120, "Lists")], [1, 2, 3]) == {}


def test_one_learner_cannot_word_what_others_agree_on():
    tags = [Point(100, "While loops")] * 2 + [Point(100, "While loops rubbish")] * 9
    assert agreed(tags, [1, 2] + [3] * 9) == {0: 3}


@given(st.integers(0, 1000), st.integers(12, 60))
def test_correlations_agree_with_scipy_and_holm(seed, n):
    random = np.random.default_rng(seed)
    x = random.random(n)
    ys = [(x * slope + random.random(n) * 4).round() for slope in (0, 2, 9)]
    ys[0][0] = np.nan
    found = correlate([(x, y) for y in ys])
    expected = [stats.spearmanr(x, y, nan_policy="omit") for y in ys]
    assert [each.n for each in found] == [n - 1, n, n]
    assert [each.rho for each in found] == pytest.approx([each.statistic for each in expected])
    ps = sorted(float(each.pvalue) for each in expected)
    holm = np.minimum(np.maximum.accumulate(np.array(ps) * [3, 2, 1]), 1)
    assert sorted(each.corrected_p for each in found) == pytest.approx(holm)


def test_too_few_or_equal_answers_are_not_tested():
    few, flat = correlate([(np.arange(9.0), np.arange(9.0)), (np.arange(12.0), np.ones(12))])
    assert (few.status, few.p, flat.status, flat.p) == (
        "too few students",
        None,
        "no variation",
        None,
    )


def test_the_vocabulary_gap_ignores_plurals_and_filler():
    expert, students = (
        [Point(0, "Kilns and glaze")],
        [[Point(9, "the kiln")], [Point(9, "oven kiln")]],
    )
    found = gaps.vocabulary(expert, students, terms_of_each([*expert, *students[0], *students[1]]))
    assert (found.expert_only, found.students_only) == (
        [gaps.Term("glaze", 0)],
        [gaps.Term("oven", 1)],
    )
    assert found.shared == [gaps.Term("kilns", 2)]


def test_the_vocabulary_gap_keeps_the_symbols_in_names():
    expert = [Point(0, "C++, C# and .NET")]
    found = gaps.vocabulary(expert, [], terms_of_each(expert))
    assert found.expert_only == [gaps.Term(name, 0) for name in ("C++", "C#", ".NET")]


@pytest.mark.parametrize("students", [1, 25, 26, 500])
def test_a_heat_map_has_few_rows_whose_cells_are_means_over_pairs(students):
    matrix = np.random.default_rng(1).random((students + 1, students + 1))
    groups, means = heat.pooled(matrix)
    assert len(groups) == min(students, 25) + 1
    assert [row for group in groups for row in group] == list(range(students + 1))
    for a, b in product([0, -1], repeat=2):
        pairs = [matrix[i, j] for i in groups[a] for j in groups[b] if i != j]
        assert means[a, b] == pytest.approx(np.mean(pairs) if pairs else np.nan, nan_ok=True)


@pytest.mark.parametrize(
    "description",
    [
        "About pots.\n\n0:00 Intro\n4:07 Clay\n1:02:03 Kilns\n\nThanks!",
        "- 00:00 - Intro\r\n- 04:07 - Clay\r\n- 62:03 - Kilns",
        "(00:00) Intro\n\n(0:04:07) Clay (https://example.org/a)\n\n(1:02:03) Kilns",
        "⌨️ [00:00:00] Intro\n⌨️ [00:04:07] Clay\n⌨️ [01:02:03] Kilns",
        "Talks:\n1. Intro - 0:00\n2. Clay - 4:07\n3. Kilns - 1:02:03",
        "Intro (0:00)\nClay (4:07)\nKilns (1:02:03)",
        "0:00-4:07: Intro\n4:07 - 1:02:03: Clay\n1:02:03-1:10:00: Kilns",
        "00:00 Intro 04:07 Clay 1:02:03 Kilns",
        "0:00 Intro\n4:07 Clay\n1:02:03 Kilns\nLive on Friday at 18:30 CET",
        "* - 00:00_\n- Intro\n* - 04:07_\n- Clay\n* - 1:02:03_\n- Kilns",
    ],
)
def test_time_codes_are_read_as_people_write_them(description):
    assert chapters_in(description) == [(0, "Intro"), (247, "Clay"), (3723, "Kilns")]


@pytest.mark.parametrize(
    "description",
    [
        "Day 2, 15:10–15:40\nOn pots.",
        "Sound is lost at 3:00, is back at 4:14 and goes again at 9:10.",
        "09:00 Coffee\n09:30 Keynote\n10:45 Workshop\n12:00 Lunch",
        "9:05 am Coffee\n9:31 am Keynote\n10:47 am Workshop",
        "0:00 - 0:15 Setup\n0:15 - 0:45 Wedging\n0:45 - 1:30 Throwing",
        "Outline\n\n0:00 Why\n3:00 How\n9:00 Questions",
        "Read John 3:16 and Mark 4:12, then Luke 5:11 aloud.",
        "chapters: (00:00) (0:01:33) (0:09:39)",
    ],
)
def test_timetables_and_passing_mentions_are_no_chapters(description):
    assert chapters_in(description) == []


@given(
    st.lists(st.sampled_from(["0:00", "1:07", "2:03:04", "\n", " ", "-", "(", ")", "Clay", ":"]))
)
def test_chapters_always_rise_and_have_titles(parts):
    found = chapters_in("".join(parts))
    assert [each.start for each in found] == sorted({each.start for each in found})
    assert all("Clay" in each.title for each in found)


def test_signposts_are_proposed_but_not_promises_for_later():
    said = {
        3: "In this video, we'll look at how we",
        6: "can fire a kiln. Ready?",
        100: "We'll talk about glazes in the next video.",
        200: "Let's talk about that.",
        300: "Now let’s turn to the cooling curve, which matters.",
    }
    cues = [(1000 * start, 1000 * start + 900, text) for start, text in said.items()]
    found = [(each.start, each.title) for each in proposals(cues)]
    assert found == [(3, "How to fire a kiln"), (300, "Cooling curve")]
    assert [each.start for each in proposals(cues, taken=[0])] == [300]


def test_real_lectures_get_proposals(real_data):
    with gzip.open(real_data / "starter/ocw-videos.jsonl.gz") as file:
        transcripts = [each for line in file if (each := json.loads(line).get("transcript"))]
    found = [proposals([(c["start_ms"], 0, c["text"]) for c in cues]) for cues in transcripts]
    assert sum(map(bool, found)) > len(found) / 3
    assert "Concept of angular momentum" in {each.title for own in found for each in own}


@pytest.mark.parametrize(
    "text",
    [
        "1:05",
        "01:05",
        "0:01:05",
        "00:01:05,500",
        "65",
        "65.5",
        "65.00",
        "6.55E+01",
        "１:０５",
        "1m5s",
        "PT1M5S",
        "12:01:05 AM",
    ],
)
def test_times_are_read_in_their_usual_spellings(text):
    assert parse_time(text) == 65


@pytest.mark.parametrize(
    "text", ["1.05", "0.00075", "1,250", "1:5", "1:65", "-3", "soon", "", "²", "1:75:00"]
)
def test_an_unclear_time_is_refused(text):
    with pytest.raises(ValidationError):
        parse_time(text)


@given(st.integers(0, 12 * 3600))
def test_a_shown_time_reads_back(seconds):
    assert parse_time(stamp(seconds)) == parse_time(clock(seconds)) == seconds
