import pytest
from django.contrib.auth.models import AnonymousUser
from django.db.models import Value

from metadata.catalog.models import Resource, shown_by_id
from oerdash.prepared import prepared
from recommender.learning.goals import add_goal
from recommender.skills.models import Skill
from tests import builders


def fields(resource):
    return {name: value for name, value in vars(resource).items() if name[0] != "_"}


def test_objects_come_as_a_queryset_gives_them(lessons, django_assert_num_queries):
    for chosen in (lessons[:2], lessons[4:6], lessons[1:8]):
        expected = Resource.objects.shown().in_bulk(ids := [each.pk for each in chosen])
        with django_assert_num_queries(1):
            found = shown_by_id(ids)
            assert {each.series.title for each in found.values()} == {"Pottery"}
        assert [fields(found[pk]) for pk in ids] == [fields(expected[pk]) for pk in ids]


def test_no_ids_and_an_impossible_one_find_nothing(lessons):
    assert shown_by_id([]) == {}
    assert prepared(lambda pk: Resource.objects.filter(pk=pk))(10**30) == []


def test_a_text_stays_a_value(db):
    wanted = builders.video("100% ' OR 1=1 --")
    builders.video("Another")
    titled = prepared(
        lambda title: Resource.objects.filter(title=title).values_list("pk", Value(7))
    )
    assert titled(wanted.title) == [(wanted.pk, 7)]
    assert titled("%") == []


def test_a_lookup_that_rewrites_its_text_is_refused(db):
    with pytest.raises(TypeError, match="does not reach"):
        prepared(lambda text: Resource.objects.filter(title__contains=text))("clay")


def test_each_user_and_role_gets_their_own_rows(learner, other_learner, curator):
    own = add_goal(learner, "Tea ceremony")[0].skill
    visible = prepared(Skill.objects.visible_to)
    users = [learner, other_learner, curator, AnonymousUser(), learner]
    assert [visible(user) for user in users] == [[own], [], [own], [], [own]]
