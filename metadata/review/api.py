from typing import Any

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import exceptions, generics, serializers, status
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from metadata.catalog.models import Resource
from metadata.review import decisions, history, log, merging, queue, reports
from metadata.review import serializers as shapes
from metadata.review.forms import LARGEST_ID
from metadata.review.models import Change, Finding, Flag
from metadata.review.suggestions import suggest
from oerdash.accounts.access import IsCurator
from oerdash.accounts.api_parts import user_of, valid

_FILTERS = [
    OpenApiParameter(name, enum=[value for value, _ in getattr(field, "choices", []) if value])
    for name, field in queue.QueueFilter.base_fields.items()
]


class Curating(APIView):
    permission_classes = [IsCurator]

    def handle_exception(self, error: Exception) -> Response:
        if isinstance(error, history.Conflict):
            return Response({"detail": " ".join(error.messages)}, status.HTTP_409_CONFLICT)
        return super().handle_exception(error)

    def outcome(self, change: Change | None, id: int | None = None) -> Response:
        told = {"change": change and log.with_lines([change])[0]}
        data = shapes.OutcomeSerializer(told).data
        return Response(data if id is None else {**data, "record": self.record(id)})

    def record(self, id: int) -> Any:
        context = {"version": history.current_version()}
        resource = get_object_or_404(queue.with_flags(), pk=id)
        return shapes.ReviewRecordSerializer(resource, context=context).data


@extend_schema(parameters=_FILTERS)
class Records(Curating, generics.ListAPIView):
    """For curators: the queue, by effect on learners."""

    serializer_class = shapes.ReviewRecordSerializer
    queryset = Resource.objects.none()

    def list(self, request: Request, *args: Any, **kwargs: Any) -> Response:
        form, context = queue.QueueFilter(request.GET), {"version": history.current_version()}
        if not form.is_valid():
            raise exceptions.ValidationError(dict(form.errors))
        found: Any = queue.Queue(form.cleaned_data)
        page = self.serializer_class(self.paginate_queryset(found), many=True, context=context)
        return self.get_paginated_response(page.data)


class OneRecord(Curating):
    @extend_schema(responses=shapes.ReviewRecordSerializer)
    def get(self, request: Request, id: int) -> Response:
        """For curators: any record, hidden or not, with its flags."""
        return Response(self.record(id))

    @extend_schema(request=shapes.RecordEditSerializer, responses=shapes.RecordOutcomeSerializer)
    def patch(self, request: Request, id: int) -> Response:
        """For curators: edit it. 409 if one of these fields has been edited since `version`."""
        get_object_or_404(Resource, pk=id)
        values = valid(shapes.RecordEditSerializer, request)
        version = values.pop("version")
        return self.outcome(decisions.edit(user_of(request), [id], values, version), id)


class Suggestions(Curating):
    @extend_schema(responses=shapes.SuggestedValueSerializer(many=True))
    def get(self, request: Request, id: int) -> Response:
        """For curators: a language, a level and subjects. Accept one by editing the record."""
        found = suggest(get_object_or_404(Resource, pk=id))
        return Response(shapes.SuggestedValueSerializer(found, many=True).data)


class Decision(Curating):
    @extend_schema(
        request=shapes.RecordDecisionSerializer, responses=shapes.RecordOutcomeSerializer
    )
    def post(self, request: Request, id: int) -> Response:
        """For curators: approve, hide or show a record, or dismiss or reopen all its flags."""
        get_object_or_404(Resource, pk=id)
        asked = valid(shapes.RecordDecisionSerializer, request)
        return self.outcome(decisions.decide(user_of(request), [id], **asked), id)


class Merging(Curating):
    @extend_schema(request=shapes.MergeSerializer, responses=shapes.RecordOutcomeSerializer)
    def post(self, request: Request, id: int) -> Response:
        """For curators: merge this duplicate into another record, which is returned."""
        get_object_or_404(Resource, pk=id)
        asked = valid(shapes.MergeSerializer, request)
        change = merging.merge(user_of(request), asked["into"], id, asked["version"])
        return self.outcome(change, asked["into"])


class Dismissal(Curating):
    @extend_schema(request=shapes.DismissalSerializer, responses=shapes.RecordOutcomeSerializer)
    def put(self, request: Request, id: int) -> Response:
        """For curators: dismiss one flag. 409 if it covers a report made since `version`."""
        return self._set(request, id, True, **valid(shapes.DismissalSerializer, request))

    @extend_schema(responses=shapes.RecordOutcomeSerializer)
    def delete(self, request: Request, id: int) -> Response:
        """For curators: reopen it."""
        return self._set(request, id, False)

    def _set(
        self, request: Request, id: int, dismissed: bool, version: int | None = None
    ) -> Response:
        flag = get_object_or_404(Flag, pk=id)
        change = decisions.set_flag(user_of(request), flag, dismissed, version)
        return self.outcome(change, flag.resource_id)


class BulkEdit(Curating):
    @extend_schema(request=shapes.BulkEditSerializer, responses=shapes.OutcomeSerializer)
    def post(self, request: Request) -> Response:
        """For curators: edit many records, as one change."""
        asked = valid(shapes.BulkEditSerializer, request)
        return self.outcome(decisions.edit(user_of(request), **asked))


class BulkDecision(Curating):
    @extend_schema(request=shapes.BulkDecisionSerializer, responses=shapes.OutcomeSerializer)
    def post(self, request: Request) -> Response:
        """For curators: decide many records, as one change that trains no model."""
        asked = valid(shapes.BulkDecisionSerializer, request)
        return self.outcome(decisions.decide(user_of(request), **asked, in_bulk=True))


@extend_schema(parameters=[OpenApiParameter("resource", int)])
class Changes(Curating, generics.ListAPIView):
    """For curators: the history, latest first."""

    serializer_class = shapes.ChangeSerializer
    queryset = Change.objects.none()

    def list(self, request: Request, *args: Any, **kwargs: Any) -> Response:
        number = serializers.IntegerField(min_value=0, max_value=LARGEST_ID, allow_null=True)
        resource = number.run_validation(request.GET.get("resource") or None)
        page = log.with_lines(self.paginate_queryset(log.changes(resource)) or [], resource)
        return self.get_paginated_response(self.serializer_class(page, many=True).data)


class Undo(Curating):
    @extend_schema(request=shapes.UndoSerializer, responses=shapes.OutcomeSerializer)
    def post(self, request: Request, id: int) -> Response:
        """For curators: undo a change. 409 if part of it has been changed again since."""
        change, asked = get_object_or_404(Change, pk=id), valid(shapes.UndoSerializer, request)
        return self.outcome(history.undo(user_of(request), change, **asked))


class Findings(Curating, generics.ListAPIView):
    """For curators: fields that a source never or seldom supplies."""

    serializer_class = shapes.FindingSerializer
    queryset = Finding.objects.order_by("-total", "source", "field")


class Reports(APIView):
    permission_classes = [IsAuthenticated]

    @extend_schema(
        request=shapes.ProblemReportSerializer, responses={201: shapes.ProblemReportSerializer}
    )
    def post(self, request: Request, id: int) -> Response:
        """Tell the curators of a problem. 429 past a learner's limit."""
        resource = get_object_or_404(Resource.objects.with_page(), pk=id)
        asked = valid(shapes.ProblemReportSerializer, request)
        made = reports.report(user_of(request), resource, **asked)
        return Response(shapes.ProblemReportSerializer(made).data, status.HTTP_201_CREATED)
