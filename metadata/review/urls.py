from django.urls import path

from metadata.review import api
from metadata.review.views import history, merge, queue, record, report

pages = [
    path("curate/review/", queue.review, name="review"),
    path("curate/review/bulk/", queue.bulk, name="review_bulk"),
    path("curate/review/history/", history.history, name="review_history"),
    path("curate/review/history/<int:pk>/undo/", history.undo_change, name="review_undo"),
    path("curate/review/<int:pk>/", record.record, name="review_record"),
    path("curate/review/<int:pk>/preview/", record.preview, name="review_preview"),
    path("curate/review/<int:pk>/decide/", record.decide, name="review_decide"),
    path("curate/review/<int:pk>/flags/<int:flag_pk>/", record.flag, name="review_flag"),
    path("curate/review/<int:pk>/undo/<int:change_pk>/", record.undo, name="review_undo_here"),
    path("curate/review/<int:pk>/merge/", merge.merge, name="review_merge"),
    path("watch/<int:pk>/report/", report.report, name="report_problem"),
]

endpoints = [
    path("review/records/", api.Records.as_view()),
    path("review/records/<int:id>/", api.OneRecord.as_view()),
    path("review/records/<int:id>/suggestions/", api.Suggestions.as_view()),
    path("review/records/<int:id>/decision/", api.Decision.as_view()),
    path("review/records/<int:id>/merge/", api.Merging.as_view()),
    path("review/flags/<int:id>/dismissal/", api.Dismissal.as_view()),
    path("review/edits/", api.BulkEdit.as_view()),
    path("review/decisions/", api.BulkDecision.as_view()),
    path("review/changes/", api.Changes.as_view()),
    path("review/changes/<int:id>/undo/", api.Undo.as_view()),
    path("review/findings/", api.Findings.as_view()),
    path("resources/<int:id>/reports/", api.Reports.as_view()),
]
