from typing import Any

from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import status
from rest_framework.generics import ListAPIView
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from oerdash.accounts.access import IsTeacher
from oerdash.accounts.api_parts import no_content, valid
from oerdash.accounts.limits import throttles
from recommender.learning.paths.api import Download
from recommender.tagging import exercises, exports, importing
from recommender.tagging.api import serializers as shapes
from recommender.tagging.api.parts import Marks, OneMark, SheetView, TaggingView
from recommender.tagging.api.report_serializers import ClassReportSerializer, ComparisonSerializer
from recommender.tagging.models import Exercise, ExerciseTag, Tagger
from recommender.tagging.report import MEASURES, class_report, own_comparison
from recommender.tagging.sheets import Sheet


class Exercises(TaggingView, ListAPIView):
    """Those that you teach or have joined. Only teachers and curators may add one."""

    serializer_class = shapes.ExerciseSerializer
    queryset = Exercise.objects.none()

    def get_permissions(self) -> Any:
        return [IsTeacher()] if self.request.method == "POST" else super().get_permissions()

    def get_queryset(self) -> Any:
        return exercises.involving(self.user)

    def post(self, request: Request) -> Response:
        exercise = exercises.create(self.user, **valid(shapes.ExerciseSerializer, request))
        return Response(self.get_serializer(exercise).data, status.HTTP_201_CREATED)


class OneExercise(TaggingView):
    serializer_class = shapes.ExerciseSerializer

    def get(self, request: Request, code: str) -> Response:
        return Response(self.get_serializer(exercises.by_code(code)).data)

    @extend_schema(request=shapes.ExerciseChangeSerializer)
    def patch(self, request: Request, code: str) -> Response:
        """Change, close or reopen an exercise that you teach."""
        exercise = exercises.own(self.user, code)
        exercises.change(exercise, **self.changes(shapes.ExerciseChangeSerializer))
        return Response(self.get_serializer(exercise).data)

    def delete(self, request: Request, code: str) -> Response:
        exercises.own(self.user, code).delete()
        return no_content()


class OfExercise(SheetView):
    serializer_class = shapes.MomentMarkSerializer
    queryset = ExerciseTag.objects.none()

    def sheet(self) -> Sheet:
        return exercises.sheet_of(self.user, exercises.by_code(self.kwargs["code"]))


class ExerciseTags(OfExercise, Marks):
    """A student's own tags. For the teacher, the expert's."""


class OneExerciseTag(OfExercise, OneMark):
    """One of your own tags in an exercise."""


class Place(TaggingView):
    serializer_class = shapes.TaggerSerializer

    def get(self, request: Request, code: str) -> Response:
        return Response(self.get_serializer(exercises.student(self.user, code)).data)

    @extend_schema(request=None)
    def put(self, request: Request, code: str) -> Response:
        """Join. The teacher will see your name, or else your email address."""
        return Response(
            self.get_serializer(exercises.join(self.user, exercises.by_code(code))).data
        )


class Answers(TaggingView):
    serializer_class = shapes.QuestionnaireSerializer

    def put(self, request: Request, code: str) -> Response:
        """Answer some or all of the questionnaire."""
        tagger = exercises.student(self.user, code)
        exercises.answer(tagger, valid(shapes.QuestionnaireSerializer, request))
        return Response(self.get_serializer(tagger).data)


class HandIn(TaggingView):
    @extend_schema(request=None, responses=ComparisonSerializer)
    def post(self, request: Request, code: str) -> Response:
        """Your tags can then no longer change."""
        exercises.hand_in(tagger := exercises.student(self.user, code))
        return Response(ComparisonSerializer(own_comparison(tagger)).data)


class Comparison(TaggingView):
    @extend_schema(responses=ComparisonSerializer)
    def get(self, request: Request, code: str) -> Response:
        """Your tags against the expert's, once you have handed in or the exercise is closed."""
        return Response(
            ComparisonSerializer(own_comparison(exercises.student(self.user, code))).data
        )


class Teaching(TaggingView):
    permission_classes = [IsTeacher]

    @property
    def exercise(self) -> Exercise:
        return exercises.own(self.user, self.kwargs["code"])


class Students(Teaching, ListAPIView):
    serializer_class = shapes.RollSerializer
    queryset = Tagger.objects.none()

    def get_queryset(self) -> Any:
        return exercises.roll(self.exercise)


class OneStudent(Teaching):
    @extend_schema(responses={204: None})
    def delete(self, request: Request, code: str, id: int) -> Response:
        """Take a student and their tags out of the exercise."""
        get_object_or_404(self.exercise.students, pk=id).delete()
        return no_content()


class CopyChapters(Teaching):
    @extend_schema(request=None, responses=shapes.TagCountSerializer)
    def post(self, request: Request, code: str) -> Response:
        """Add the video's chapters to the expert's tags."""
        return Response({"tags": exercises.copy_chapters(self.user, self.exercise)})


class Publish(Teaching):
    @extend_schema(request=None, responses=shapes.TagCountSerializer)
    def post(self, request: Request, code: str) -> Response:
        """Make a closed exercise's expert tags your tags on the video."""
        return Response({"tags": exercises.publish(self.user, self.exercise)})


class ImportClass(Teaching):
    parser_classes = [MultiPartParser]
    throttle_classes = throttles("upload")

    @extend_schema(request=shapes.TagFileSerializer, responses=shapes.TagImportSerializer)
    def post(self, request: Request, code: str) -> Response:
        """A table with the columns tagger, time and title. The tagger `expert` is the expert."""
        exercise, file = self.exercise, valid(shapes.TagFileSerializer, request)["file"]
        outcome = importing.import_class(self.user, exercise, file.file)
        return Response(shapes.TagImportSerializer(outcome).data)


class ClassReport(Teaching):
    throttle_classes = throttles("analysis", reads=True)

    @extend_schema(responses=ClassReportSerializer)
    def get(self, request: Request, code: str) -> Response:
        return Response(ClassReportSerializer(class_report(self.exercise)).data)


class ClassFile(Download):
    permission_classes: Any = [IsTeacher]
    throttle_classes = throttles("analysis", reads=True)

    @extend_schema(
        operation_id="exercises_csv_retrieve",
        parameters=[OpenApiParameter("table", str, "path", enum=["report", "tags", *MEASURES])],
        responses={(200, "text/csv"): str},
    )
    def get(self, request: Request, code: str, table: str) -> HttpResponse:
        """Each student's figures, everyone's tags, or a whole similarity matrix."""
        exercise = exercises.own(self.learner, code)
        if table == "tags":
            return exports.class_tags_as_csv(exercise)
        if table == "report":
            return exports.report_as_csv(exercise, class_report(exercise))
        if table in MEASURES:
            return exports.matrix_as_csv(exercise, class_report(exercise), table)
        raise Http404
