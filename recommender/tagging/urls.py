from django.urls import include, path

from oerdash.accounts.access import Route
from recommender.tagging.api import exercises as exercise_api
from recommender.tagging.api import tags as api
from recommender.tagging.views import notes, students, tags, teaching

_exercise_pages = [
    path("", students.exercise, name="exercise"),
    path("join/", students.join, name="join_exercise"),
    path("finish/", students.finish, name="finish_exercise"),
    path("edit/", teaching.edit, name="edit_exercise"),
    path("manage/", teaching.manage, name="manage_exercise"),
    path("expert/", teaching.expert, name="exercise_expert"),
    path("import/", teaching.import_tags, name="import_class"),
    path("students/<int:pk>/", teaching.student, name="exercise_student"),
    path("report/", teaching.report, name="exercise_report"),
]

pages: list[Route] = [
    path("watch/<int:pk>/tags/", tags.tags, name="tags"),
    path("watch/<int:pk>/tags/editor/", tags.editor, name="tag_editor"),
    path("watch/<int:pk>/tags/import/", tags.import_tags, name="import_tags"),
    path("watch/<int:pk>/exercise/", teaching.create, name="new_exercise"),
    path("notes/", tags.notes, name="notes"),
    path("notes/<int:pk>/", notes.edit, name="edit_note"),
    path("curate/tags/", tags.moderate, name="moderate_tags"),
    path("curate/tags/<int:pk>/", tags.decide, name="decide_tag"),
    path("exercises/", students.listing, name="exercises"),
    path("exercises/<slug:code>/", include(_exercise_pages)),
]

_video_endpoints = [
    path("tags/", api.VideoTags.as_view()),
    path("tags/<int:mark_id>/", api.OneTag.as_view()),
    path("tags/<int:mark_id>/report/", api.ReportTag.as_view()),
    path("tags/proposals/", api.Proposals.as_view()),
    path("tags/import/", api.ImportTags.as_view()),
    path("tags.csv", api.TagsFile.as_view(), name="api-tags-csv"),
    path("chapters/", api.Chapters.as_view()),
    path("chapters.vtt", api.ChaptersFile.as_view(), name="api-chapters-vtt"),
    path("notes/", api.VideoNotes.as_view()),
    path("notes/<int:mark_id>/", api.OneNote.as_view()),
    path("notes.md", api.NotesFile.as_view(), name="api-notes-md"),
]

_exercise_endpoints = [
    path("", exercise_api.OneExercise.as_view()),
    path("tags/", exercise_api.ExerciseTags.as_view()),
    path("tags/<int:mark_id>/", exercise_api.OneExerciseTag.as_view()),
    path("me/", exercise_api.Place.as_view()),
    path("answers/", exercise_api.Answers.as_view()),
    path("hand-in/", exercise_api.HandIn.as_view()),
    path("comparison/", exercise_api.Comparison.as_view()),
    path("students/", exercise_api.Students.as_view()),
    path("students/<int:id>/", exercise_api.OneStudent.as_view()),
    path("copy-chapters/", exercise_api.CopyChapters.as_view()),
    path("publish/", exercise_api.Publish.as_view()),
    path("import/", exercise_api.ImportClass.as_view()),
    path("report/", exercise_api.ClassReport.as_view()),
    path("<slug:table>.csv", exercise_api.ClassFile.as_view(), name="api-exercise-csv"),
]

endpoints: list[Route] = [
    path("resources/<int:id>/", include(_video_endpoints)),
    path("notes/", api.AllNotes.as_view()),
    path("notes.md", api.NotesFile.as_view(), name="api-all-notes-md"),
    path("tags/", api.Moderated.as_view()),
    path("tags/<int:id>/decision/", api.Decision.as_view()),
    path("exercises/", exercise_api.Exercises.as_view()),
    path("exercises/<slug:code>/", include(_exercise_endpoints)),
]
