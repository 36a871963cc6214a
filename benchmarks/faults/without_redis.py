"""Learning while Redis refuses connections, and while it accepts them and says nothing.

`python -m benchmarks.faults.without_redis`, with DATABASE_URL set.
"""

import signal
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import median
from uuid import uuid4

from benchmarks.faults.stage import Redis, Stage, staged, until
from benchmarks.site import PASSWORD, Client

ROUNDS = 20


@contextmanager
def refusing(redis: Redis) -> Iterator[None]:
    redis.kill()
    try:
        yield
    finally:
        redis.start()


@contextmanager
def hung(redis: Redis) -> Iterator[None]:
    redis.process.send_signal(signal.SIGSTOP)
    try:
        yield
    finally:
        redis.process.send_signal(signal.SIGCONT)


def learn(stage: Stage, rounds: int) -> dict[str, list[float]]:
    """A new learner's seconds for each kind of request. Each goal and tag wakes a worker."""
    learner, email, seconds = Client(stage.port), f"{uuid4().hex}@example.org", defaultdict(list)
    learner.sign_up(email)
    videos = learner.api("GET", f"/api/v1/resources/?page_size={rounds}")["results"]
    for video in videos:
        address = f"/api/v1/resources/{video['id']}"
        requests = {
            "sign in": ("POST", "/api/v1/auth/token/", {"email": email, "password": PASSWORD}),
            "add a goal": ("POST", "/api/v1/goals/", {"skill": f"Knots {uuid4().hex[:8]}"}),
            "rate": ("PUT", f"{address}/rating/", {"stars": 4}),
            "tag": ("POST", f"{address}/tags/", {"start": 0, "title": "Opening"}),
        }
        for name, (method, path, data) in requests.items():
            learner.api(method, path, **data)
            seconds[name].append(learner.seconds)
    return seconds


def catch_up(stage: Stage) -> float:
    began = time.monotonic()
    until(lambda: not stage.open_tasks(), "the workers")
    return time.monotonic() - began


def main() -> None:
    with staged() as stage:
        if not stage.redis:
            raise SystemExit("Set DATABASE_URL, or run it with .ci/with-services.")
        stage.start()
        # With these, each further learner's tag is one that learners agree on.
        learn(stage, ROUNDS)
        learn(stage, ROUNDS)
        catch_up(stage)
        usual = learn(stage, ROUNDS)
        catch_up(stage)
        for fault in (refusing, hung):
            with fault(stage.redis):
                seconds = learn(stage, ROUNDS)
            print(f"Redis {fault.__name__}; all work done {catch_up(stage):.0f} s after its return")
            for name, times in seconds.items():
                ours, baseline = median(times) * 1000, median(usual[name]) * 1000
                print(
                    f"  {name}: median {ours:.0f} ms (slowest {max(times) * 1000:.0f}),"
                    f" with Redis {baseline:.0f} ms, ratio {ours / baseline:.2f}"
                )


if __name__ == "__main__":
    main()
