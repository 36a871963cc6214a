"""What a download holds. A test fails on any table that leads to a user and is not here."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from django.db.models import Q

Row = dict[str, Any]


@dataclass(frozen=True)
class Section:
    name: str
    model: str
    # The lookup from a row to the person.
    owner: str = "user"
    # Every field is given, but for ids, accounts and these...
    without: str = ""
    # ...or only these, where a row is mostly somebody else's. They may be lookups.
    only: str = ""
    where: Q = field(default_factory=Q)
    amend: Callable[[Row], None] | None = None


def _withhold_answers(check: Row) -> None:
    """Or the download would pass an open check."""
    if check["answers"] is None:
        check["asked"] = [
            {key: each[key] for key in ("text", "options")} for each in check["asked"]
        ]


PROFILE = Section("profile", "accounts.User", "pk", without="password")
SECTIONS = [
    Section("email_addresses", "account.EmailAddress"),
    Section("sign_in_identities", "socialaccount.SocialAccount"),
    Section("api_tokens", "authtoken.Token", only="created"),
    Section("goals", "learning.Goal", without="counted_for"),
    Section("own_skills", "skills.Skill_added_by"),
    Section("followed_jobs", "jobs.Job_learners"),
    Section("known_topics", "paths.KnownTopic", without="topic"),
    Section("checks", "paths.Attempt", amend=_withhold_answers),
    Section("levels_cleared", "paths.Clearance"),
    Section("preferences", "learning.Preference"),
    Section("bookmarks", "learning.Bookmark"),
    Section("notes", "tagging.Note", "author"),
    Section("tags", "tagging.Tag", "author", without="given_by"),
    Section("exercises_joined", "tagging.Tagger", without="is_expert imported_name"),
    Section("exercise_tags", "tagging.ExerciseTag", "tagger__user"),
    Section("suggestions", "suggesting.Suggestion", without="key"),
    Section("reports", "review.Report"),
    Section("tags_reported", "tagging.Complaint", only="tag__resource tag__start is_open"),
    Section("ratings", "learning.Rating"),
    Section("progress_earned", "learning.Credit", "goal__user"),
    Section("viewings", "learning.Viewing"),
    Section("skips", "learning.Skip"),
    Section("videos_offered", "learning.Offer"),
    # Its keywords may be other learners' private skills.
    Section("crawls_started", "crawling.Run", only="source state created_at finished_at"),
    # Its code lets anyone join.
    Section("exercises_taught", "tagging.Exercise", "teacher", without="code"),
    Section(
        "expert_tags",
        "tagging.ExerciseTag",
        "tagger__exercise__teacher",
        where=Q(tagger__is_expert=True),
    ),
    Section("tags_removed", "tagging.Tag", "removed_by", only="resource start removed_at"),
    Section(
        "suggestions_decided", "suggesting.Suggestion", "curator", only="url state teaches answer"
    ),
    Section("judgements", "matching.Judgement"),
    Section("quality_verdicts", "quality.Label", only="resource good decided_at"),
    Section("benchmarks_fitted", "quality.Refit", "author"),
    Section("endorsements", "travelwell.Endorsement"),
    Section("uploads", "exchange.Import", "author", only="name options result created_at"),
    Section("changes", "review.Change", "author", only="id action records undoes_id created_at"),
    Section(
        "edits",
        "review.Step",
        "change__author",
        only="change_id resource slot before after",
        # These list the learners' rows that a merge moved.
        where=~Q(slot__startswith="rows:"),
    ),
    # Not what each was done to, which may be another person's account.
    Section(
        "admin_actions",
        "admin.LogEntry",
        only="action_time action_flag content_type change_message",
    ),
]

LEFT_OUT = {
    "account.EmailConfirmation": "a secret that confirms an address",
    "socialaccount.SocialToken": "the provider's secrets, which this site does not store",
    "crawling.Page": "a crawl's requests to other servers",
    "quality.Snapshot": "the catalogue's daily scores",
}
