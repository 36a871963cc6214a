from tests.running import matched_goal

# Nothing comes from the browser's cache, since the `page` fixture routes requests.
RECEIVED = """() => ["navigation", "resource"]
    .flatMap((type) => performance.getEntriesByType(type))
    .filter((entry) => entry.name.startsWith(location.origin))
    .map((entry) => entry.encodedBodySize)"""


def test_a_learner_s_page_weighs_under_150_kb_with_all_that_it_loads(page, account, id_of):
    goal = matched_goal(account, "Statistics")
    job = account.get("/api/v1/jobs/").json()[0]
    for path in [
        "/learn/",
        "/search/?q=probability",
        f"/watch/{id_of('Mixing lacquer')}/",
        f"/watch/{goal['next']['id']}/",
        f"/goals/{goal['id']}/path/",
        f"/skills/{goal['skill']['id']}/",
        f"/jobs/{job['id']}/",
        "/profile/",
    ]:
        assert page.goto(path).ok
        sizes = page.evaluate(RECEIVED)
        assert len(sizes) > 2, path
        assert all(sizes), path
        assert sum(sizes) < 150_000, path
