"""What a server counts and times, for Prometheus. No label may hold anything that a visitor chose."""

from prometheus_client import Counter, Gauge, Histogram, disable_created_metrics

disable_created_metrics()  # type: ignore[no-untyped-call]

# With edges at the two promises: a move within 0.1 s and a computer player's answer within 1 s.
_SECONDS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.4, 0.5, 0.75, 1, 2.5, 5, 10)
_THOUGHTS = (0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1)

TABLES = Gauge("klaverjas_tables", "Tables in this server's memory")
CONNECTIONS = Gauge("klaverjas_connections", "Open WebSockets")
DISMISSALS = Counter("klaverjas_dismissals", "Connections that were sent away", ["reason"])
MOVES = Counter("klaverjas_moves", "Stored actions", ["author"])
MOVE_SECONDS = Histogram(
    "klaverjas_move_seconds", "From a person's move to its commit and update", buckets=_SECONDS
)
BOT_ANSWER_SECONDS = Histogram(
    "klaverjas_bot_answer_seconds", "From a computer player's turn to its stored move", buckets=_SECONDS
)
DOOR_SECONDS = Histogram(
    "klaverjas_door_seconds", "A request's wait for its turn, on a busy server", buckets=_SECONDS
)

BOT_QUEUE = Gauge("klaverjas_bot_queue", "Decisions that wait for a worker")
BOT_WORKERS = Gauge("klaverjas_bot_workers", "Workers that are ready to think", ["place"])
BOT_DECISIONS = Counter("klaverjas_bot_decisions", "Decisions given to a worker", ["place", "outcome"])
BOT_ALLOWED_SECONDS = Histogram(
    "klaverjas_bot_allowed_seconds", "Processor time that a decision was allowed", buckets=_THOUGHTS
)
BOT_THOUGHT_SECONDS = Histogram(
    "klaverjas_bot_thought_seconds", "Processor time that a decision used", buckets=_THOUGHTS
)
ANALYSES = Counter("klaverjas_analyses", "Pieces of work for reviews", ["place", "outcome"])

BACKED_UP = Gauge("klaverjas_backed_up_timestamp_seconds", "When a club on SQLite made its last daily backup")

# A series that is missing until its first event would hide that event from rate().
for _author in ("chance", "person", "bot", "fallback"):
    MOVES.labels(_author)
