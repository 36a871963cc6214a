"""Labels that the catalogue's own series and tags give. They are many, and often wrong."""

import numpy as np

from recommender.matching.features.candidates import Candidates

# Of each of the four kinds, for one skill.
MOST = 3


def weak_labels(candidates: Candidates, random: np.random.Generator) -> dict[int, float]:
    """Fit by row. Most candidates plainly do not fit, which a model has to be shown as well."""
    columns = candidates.columns
    is_lesson = columns["in_course"] > 0
    is_named = np.array([fit.by_name and not fit.aside for fit in candidates.fits], dtype=bool)
    is_unnamed = (columns["rules_in_course"] < 0.2) & (columns["name_share"] < 1)
    by_heading = (columns["by_course"] + columns["by_unit"] > 0) & (columns["credible"] > 0)
    kinds = [
        (1.0, is_lesson & is_named & by_heading),
        (0.8, ~is_lesson & is_named & (columns["tagged"] > 0) & (columns["credible"] > 0)),
        (0.0, is_lesson & is_unnamed),
        (0.0, ~is_lesson & is_unnamed & (columns["tagged"] == 0)),
    ]
    return {
        int(row): fit
        for fit, rows in kinds
        for row in random.permutation(np.flatnonzero(rows))[:MOST]
    }
