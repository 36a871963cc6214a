from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.permissions import AllowAny, IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from oerdash.accounts.api_parts import no_content, user_of, valid
from oerdash.accounts.limits import throttles
from recommender.jobs import serializers as shapes
from recommender.jobs import trends
from recommender.jobs.choosing import add_goals
from recommender.jobs.finding import search_jobs, shown_job
from recommender.jobs.needs import needs_of
from recommender.jobs.outlook import outlook_of
from recommender.jobs.pasting import read_pasted
from recommender.learning.recommend import next_videos
from recommender.learning.serializers import GoalSerializer


class Jobs(APIView):
    permission_classes = [AllowAny]

    @extend_schema(
        operation_id="jobs_list",
        parameters=[OpenApiParameter("q", description="A job's name or a vacancy's title.")],
        responses=shapes.JobSerializer(many=True),
    )
    def get(self, request: Request) -> Response:
        jobs = search_jobs(request.query_params.get("q", ""))
        return Response(shapes.JobSerializer(jobs, many=True).data)


class OneJob(APIView):
    permission_classes = [AllowAny]

    @extend_schema(
        parameters=[OpenApiParameter("figures", enum=["bundled", "site"])],
        responses=shapes.JobSkillsSerializer,
    )
    def get(self, request: Request, id: int) -> Response:
        """The skills that its adverts ask for, most demanded first."""
        job = shown_job(id)
        survey = job.survey_from(request.query_params.get("figures"))
        figures = {
            "job": job,
            "sample": survey,
            "periods": trends.periods(survey.months),
            "skills": needs_of(survey, request.user, limit=None),
        }
        return Response(shapes.JobSkillsSerializer(figures).data)


class JobGoals(APIView):
    permission_classes = [IsAuthenticated]

    @extend_schema(request=shapes.ChosenSerializer, responses=GoalSerializer(many=True))
    def post(self, request: Request, id: int) -> Response:
        """Follow the job, and add its skills as goals. Goals that exist are left as they are."""
        job, user = shown_job(id), user_of(request)
        names = valid(shapes.ChosenSerializer, request).get("skills")
        if names is None:
            names = [need.name for need in needs_of(job.survey, user) if need.suggested]
        steps = next_videos(user, add_goals(user, names, job))
        return Response(GoalSerializer(steps, many=True).data)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, id: int) -> Response:
        """Stop following the job. The goals stay."""
        shown_job(id).learners.remove(user_of(request))
        return no_content()


class JobHours(APIView):
    permission_classes = [IsAuthenticated]

    @extend_schema(responses=shapes.OutlookSerializer)
    def get(self, request: Request, id: int) -> Response:
        """What is left to watch for its top 20 skills. A video that teaches two counts once."""
        job, user = shown_job(id), user_of(request)
        outlook = outlook_of(job, needs_of(job.survey, user), user)
        return Response(shapes.OutlookSerializer(outlook).data)


class Advert(APIView):
    permission_classes = [AllowAny]
    throttle_classes = throttles("advert")

    @extend_schema(request=shapes.AdvertSerializer, responses=shapes.PastedSerializer)
    def post(self, request: Request) -> Response:
        """The skills that one advert asks for, and where. Nothing is stored."""
        pasted = read_pasted(valid(shapes.AdvertSerializer, request)["text"], request.user)
        return Response(shapes.PastedSerializer(pasted).data)
