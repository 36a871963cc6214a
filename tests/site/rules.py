"""Who may do what. This is the statement that the walk holds the site to.

Add a new route's address under those who may use it. {name} is an object from world.py.
An address alone stands for every method, and POST,PUT:address makes an exception. WRITE is all
but GET.
The learner owns the goal, note, tag, own_skill and suggestion, and is the one student in the
teacher's exercise.
"""

ANYONE = ("visitor", "learner", "other", "teacher", "curator", "admin")
SIGNED_IN, TEACHERS, CURATORS, ADMINS = ANYONE[1:], ANYONE[3:], ANYONE[4:], ANYONE[5:]
LEARNER, TEACHER, CLASS, NOBODY = ("learner",), ("teacher",), ("learner", "teacher"), ()

PAGES = {
    ANYONE: """
        / search/ skills/ skills/{skill}/ series/{series}/ status/ status/banner/ healthz
        watch/{video}/ watch/{twin}/ watch/{video}/travel-well/ resources/{video}/score/ check/
        watch/{video}/captions/en.vtt watch/{video}/captions/en.txt
        travel-well/ travel-well/feed.atom travel-well/likely/ travel-well/likely/feed.atom
        travel-well/network/ jobs/ jobs/{job}/ jobs/{job}/choose/ jobs/advert/ jobs/advert/choose/
        api/ api/docs/ api/schema/ setup/spent/ privacy/
        accounts/signup/ accounts/login/ accounts/logout/ accounts/inactive/ accounts/email/
        accounts/confirm-email/ GET:accounts/confirm-email/spent/ accounts/password/reset/
        accounts/password/reset/done/ accounts/password/reset/key/1-spent/
        accounts/password/reset/key/done/ accounts/login/code/confirm/
    """,
    SIGNED_IN: """
        learn/ goals/new/?skill=Tea history/ bookmarks/ notes/ preferences/ preferences/reset/
        watch/{video}/rate/ watch/{video}/bookmark/ watch/{video}/tags/ watch/{video}/report/
        jobs/{job}/know/ jobs/{job}/leave/ travel-well/abroad/ suggest/
        exercises/ exercises/{code}/ exercises/{code}/join/
        profile/ profile/token/ profile/delete/ accounts/password/change/ accounts/password/set/
        accounts/reauthenticate/ accounts/reauthenticate/code/ accounts/reauthenticate/code/confirm/
    """,
    LEARNER: """
        goals/{goal}/card/ goals/{goal}/change/ goals/{goal}/skip/{twin}/ goals/{goal}/path/
        goals/{goal}/path/checklist.md goals/{goal}/path/calendar.ics goals/{goal}/weekly-time/
        goals/{goal}/needs/{needed}/ goals/{goal}/placement/ goals/{goal}/check/
        goals/{goal}/checks/{check}/ suggest/{suggestion}/ exercises/{code}/finish/ notes/{note}/
    """,
    LEARNER + CURATORS: "skills/{own_skill}/",
    TEACHERS: "watch/{video}/tags/editor/ watch/{video}/tags/import/ watch/{video}/exercise/",
    TEACHER: """
        exercises/{code}/edit/ exercises/{code}/manage/ exercises/{code}/expert/
        exercises/{code}/import/ exercises/{code}/students/{student}/ exercises/{code}/report/
    """,
    CURATORS: """
        curate/ curate/report/ curate/travel-well/ watch/{video}/endorse/
        curate/judge/ curate/judge/{skill}/{video}/ curate/matching/
        curate/paths/ curate/paths/{skill}/ curate/paths/{skill}/needs/
        curate/paths/{skill}/restore/ curate/paths/{skill}/questions/new/
        curate/paths/{skill}/questions/{question}/
        curate/terms/ curate/terms/{term}/ curate/files/ curate/model/
        curate/suggestions/ curate/suggestions/{suggestion}/ curate/tags/ curate/tags/{tag}/
        curate/quality/ curate/quality/benchmark/ curate/quality/model/
        curate/review/ curate/review/bulk/ curate/review/history/
        curate/review/history/{change}/undo/ curate/review/{video}/ curate/review/{hidden}/
        curate/review/{video}/preview/ curate/review/{video}/decide/ curate/review/{video}/link/
        curate/review/{video}/flags/{flag}/ curate/review/{video}/undo/{change}/
        curate/review/{video}/merge/?other={twin}
        curate/imports/ curate/imports/{imported}/ curate/imports/{previewed}/
        curate/imports/{previewed}/discard/ curate/export/ resources/{hidden}/score/
        watch/{video}/captions/ watch/{video}/captions/en/remove/ watch/{video}/transcribe/
    """,
    ADMINS: """
        curate/crawls/ curate/crawls/{run}/ curate/crawls/{run}/change/
        curate/crawls/start/{source}/ status/retry/{pack_task}/
    """,
    NOBODY: "watch/{hidden}/ accounts/confirm-email/spent/",
}

# Under api/v1/.
ENDPOINTS = {
    ANYONE: """
        auth/signup/ auth/token/ auth/password-reset/ packs/ advert/ jobs/ jobs/{job}/
        skills/ skills/{skill}/ skills/{skill}/path/ passages/?q=caption
        resources/ resources/{video}/ resources/{video}/score/ quality/check/ quality/benchmark/
        resources/{video}/captions/ resources/{video}/captions/en/
        resources/{video}/tags/ resources/{video}/tags.csv
        resources/{video}/chapters/ resources/{video}/chapters.vtt
        travel-well/ travel-well/likely/ travel-well/network/ resources/{video}/travel-well/
    """,
    SIGNED_IN: """
        me/ me/preferences/ me/data/ me/deletion/
        DELETE:auth/token/ goals/ history/ bookmarks/ suggestions/
        resources/{video}/rating/ resources/{video}/viewing/ resources/{video}/bookmark/
        resources/{video}/reports/ resources/{video}/player-errors/
        jobs/{job}/goals/ jobs/{job}/hours/ travel-well/abroad/
        WRITE:resources/{video}/tags/ resources/{video}/tags/{tag}/report/
        resources/{video}/notes/ resources/{video}/notes.md notes/ notes.md
        exercises/ exercises/{code}/ PUT:exercises/{code}/me/
    """,
    LEARNER: """
        goals/{goal}/ goals/{goal}/skips/ goals/{goal}/path/ goals/{goal}/path/checklist.md
        goals/{goal}/path/calendar.ics goals/{goal}/placement/ goals/{goal}/checks/
        goals/{goal}/checks/{check}/
        suggestions/{suggestion}/ resources/{video}/tags/{tag}/ resources/{video}/notes/{note}/
        exercises/{code}/me/ exercises/{code}/answers/ exercises/{code}/hand-in/
        exercises/{code}/comparison/ exercises/{code}/tags/{answer}/
    """,
    LEARNER + CURATORS: "skills/{own_skill}/ skills/{own_skill}/path/",
    CLASS: "exercises/{code}/tags/",
    TEACHERS: "POST:exercises/ resources/{video}/tags/proposals/ resources/{video}/tags/import/",
    TEACHER: """
        PATCH,DELETE:exercises/{code}/ exercises/{code}/students/
        exercises/{code}/students/{student}/ exercises/{code}/copy-chapters/
        exercises/{code}/publish/ exercises/{code}/import/ exercises/{code}/report/
        exercises/{code}/report.csv exercises/{code}/tags.csv
    """,
    CURATORS: """
        quality/report/ WRITE:quality/benchmark/ quality/benchmarks/ quality/model/
        review/records/ review/records/{video}/ review/records/{video}/suggestions/
        review/records/{video}/decision/ review/records/{video}/merge/ review/records/{video}/link/
        review/flags/{flag}/dismissal/ review/edits/ review/decisions/ review/findings/
        review/changes/ review/changes/{change}/undo/
        review/suggestions/ review/suggestions/{suggestion}/decision/ tags/ tags/{tag}/decision/
        imports/ imports/{imported}/ imports/{previewed}/start/ score-file/
        export/csv/ export/xlsx/ export/jsonld/
        WRITE:resources/{video}/captions/en/ resources/{video}/transcription/
        resources/{video}/endorsement/ reports/travel-well/ reports/recommendations/
        terms/ terms/{term}/decision/ uploads/ uploads/{upload}/ trainings/
        doubts/ skills/{skill}/judgements/{video}/ matching/trainings/
    """,
    ADMINS: """
        auth/reset-link/ packs/tasks/{pack_task}/retry/
        sources/ crawls/ crawls/{run}/ crawls/{run}/cancel/ crawls/{run}/retry/
    """,
    NOBODY: "resources/{hidden}/ resources/{hidden}/captions/ resources/{hidden}/tags/",
}

# Under admin/.
ADMIN_PAGES = {
    CURATORS: """
        / login/ logout/ password_change/ password_change/done/ jsi18n/ catalog/
        autocomplete/?app_label=matching&model_name=match&field_name=skill
        r/{resource_type}/{video}/
    """,
    ADMINS: "accounts/",
    NOBODY: "anything/else/",
}
# Who may see, add, change and delete each model there.
MODELS = {
    "accounts/user": (ADMINS, ADMINS, ADMINS, ADMINS),
    "background/task": (ADMINS, NOBODY, NOBODY, ADMINS),
    "catalog/caption": (CURATORS, CURATORS, CURATORS, CURATORS),
    "catalog/resource": (CURATORS, CURATORS, CURATORS, ADMINS),
    "catalog/series": (CURATORS, CURATORS, CURATORS, ADMINS),
    "crawling/source": (ADMINS, ADMINS, ADMINS, ADMINS),
    "jobs/job": (CURATORS, NOBODY, CURATORS, NOBODY),
    "jobs/jobtitle": (CURATORS, NOBODY, NOBODY, CURATORS),
    "jobs/labelset": (CURATORS, NOBODY, NOBODY, CURATORS),
    "jobs/term": (CURATORS, NOBODY, NOBODY, ADMINS),
    "jobs/training": (CURATORS, NOBODY, NOBODY, CURATORS),
    "jobs/vacancy": (CURATORS, NOBODY, NOBODY, CURATORS),
    "learning/goal": (ADMINS, NOBODY, NOBODY, ADMINS),
    "learning/rating": (ADMINS, NOBODY, NOBODY, ADMINS),
    "learning/skip": (ADMINS, NOBODY, NOBODY, ADMINS),
    "matching/match": (CURATORS, NOBODY, NOBODY, ADMINS),
    "skills/article": (CURATORS, CURATORS, CURATORS, ADMINS),
    "skills/skill": (CURATORS, CURATORS, CURATORS, ADMINS),
    "tagging/exercise": (ADMINS, NOBODY, NOBODY, ADMINS),
    "tagging/tag": (ADMINS, NOBODY, NOBODY, ADMINS),
    "travelwell/endorsement": (CURATORS, NOBODY, CURATORS, CURATORS),
    "travelwell/standing": (CURATORS, NOBODY, NOBODY, NOBODY),
}

# By its label in world.py, who may ever be shown a text, at any address.
SECRETS = {
    "privatenote": LEARNER,
    "ownskill": LEARNER + CURATORS,
    "studentanswer": CLASS,
    "expertanswer": CLASS,
    "learnername": CLASS + ADMINS,
    "learneroccupation": LEARNER + ADMINS,
    "learnerregion": LEARNER + ADMINS,
    "importedname": TEACHER,
    "suggestednote": LEARNER + CURATORS,
    "reportnote": LEARNER + CURATORS,
    "hiddenvideo": CURATORS,
    "packerror": ADMINS,
}
