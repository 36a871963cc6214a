from django.urls import path
from django.views.generic import RedirectView

from oerdash.accounts.access import curators
from recommender.jobs import api, curator_api
from recommender.jobs.views import curating, jobs

pages = [
    path("jobs/", jobs.jobs, name="jobs"),
    path("jobs/<int:pk>/", jobs.job, name="job"),
    path("jobs/<int:pk>/choose/", jobs.choose, name="choose_for_job"),
    path("jobs/<int:pk>/know/", jobs.know, name="know"),
    path("jobs/<int:pk>/leave/", jobs.leave, name="leave_job"),
    path("jobs/advert/", jobs.advert, name="advert"),
    path("jobs/advert/choose/", jobs.choose, name="choose"),
    path("curate/", curators(RedirectView.as_view(pattern_name="review")), name="curate"),
    path("curate/terms/", curating.terms, name="terms"),
    path("curate/terms/<int:pk>/", curating.decide, name="decide"),
    path("curate/files/", curating.files, name="files"),
    path("curate/model/", curating.model, name="sentence_model"),
]

endpoints = [
    path("jobs/", api.Jobs.as_view()),
    path("jobs/<int:id>/", api.OneJob.as_view()),
    path("jobs/<int:id>/goals/", api.JobGoals.as_view()),
    path("jobs/<int:id>/hours/", api.JobHours.as_view()),
    path("advert/", api.Advert.as_view()),
    path("terms/", curator_api.Terms.as_view()),
    path("terms/<int:id>/decision/", curator_api.TermDecision.as_view()),
    path("uploads/", curator_api.Uploads.as_view()),
    path("uploads/<int:id>/", curator_api.OneUpload.as_view()),
    path("trainings/", curator_api.Trainings.as_view()),
]
