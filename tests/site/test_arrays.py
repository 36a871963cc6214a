import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from oerdash.arrays import distinct_pairs, looked_up

IDS = st.integers(0, 5) | st.integers(1, 2**31 - 1)


def numbers(values):
    return np.array(list(values), dtype=np.int64)


@given(st.lists(st.tuples(IDS, IDS)))
def test_each_pair_is_kept_once(rows):
    first, second = distinct_pairs(*numbers(rows).reshape(-1, 2).T)
    assert list(zip(first.tolist(), second.tolist(), strict=True)) == sorted(set(rows))


@given(st.dictionaries(IDS, IDS), st.lists(IDS))
def test_looking_up_agrees_with_a_dictionary(known, wanted):
    found = looked_up(numbers(known), numbers(known.values()), numbers(wanted), missing=-1)
    assert found.tolist() == [known.get(key, -1) for key in wanted]
