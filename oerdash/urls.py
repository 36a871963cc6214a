from django.contrib import admin
from django.urls import include, path
from django.views.generic import RedirectView

from metadata.catalog import views as catalog
from metadata.exchange import urls as exchange
from metadata.links import urls as links
from metadata.quality import urls as quality
from metadata.review import urls as review
from metadata.transcripts import urls as transcripts
from oerdash.accounts import urls as accounts
from oerdash.accounts.access import curators, public
from oerdash.accounts.api_parts import not_found
from oerdash.accounts.limits import limit_routes
from oerdash.privacy import urls as privacy
from oerdash.site import outages, status, views
from oerdash.site.schema import Schema
from recommender import urls as recommender

handler400, handler404, handler500 = outages.bad_request, not_found, outages.server_error

admin_routes, _app, _namespace = admin.site.urls
limit_routes("new_password", admin_routes, "password_change")

endpoints = [
    *accounts.endpoints,
    *privacy.endpoints,
    *quality.endpoints,
    *review.endpoints,
    *links.endpoints,
    *exchange.endpoints,
    *transcripts.endpoints,
    *recommender.endpoints,
    path("packs/", status.Packs.as_view()),
    path("packs/tasks/<int:task_id>/retry/", status.RetryPack.as_view()),
]

urlpatterns = [
    path("api/v1/", include(endpoints)),
    path("", views.home, name="home"),
    *recommender.pages,
    *quality.pages,
    *review.pages,
    *links.pages,
    *exchange.pages,
    *transcripts.pages,
    *accounts.pages,
    *privacy.pages,
    path("series/<int:pk>/", catalog.series, name="series"),
    path("status/", status.status, name="status"),
    path("status/banner/", status.banner, name="banner"),
    path("status/retry/<int:pk>/", status.retry_pack, name="retry_pack"),
    path("healthz", views.healthz),
    path("api/", public(RedirectView.as_view(pattern_name="api_docs"))),
    path("api/docs/", views.api_docs, name="api_docs"),
    path("api/schema/", Schema.as_view(), name="api_schema"),
    # Staff sign in at the site's own page, which has the rate limits.
    path("admin/", include((curators.over(admin_routes), "admin"))),
]
