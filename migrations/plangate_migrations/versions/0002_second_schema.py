"""The second schema."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

KEY = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")

_PROFILES = "cloud_llm_provider_profiles"

# The new columns that may be null.
_NUMBERS = {
    "settings": "hourly_limit_tokens default_limit_nano fleet_limit_nano task_limit_nano",
    "host": "limit_nano",
    "host_group": "limit_nano",
    "counter": "needed_tokens needed_nano",
    "reservation": "first_token_ms date bound_nano",
    "idempotency_claim": "expires_at",
    "refusal": "needed_nano",
    "alert": "ceiling counted",
    "cleanup_state": "budgets_checked_at",
}
_KEYS = {"host": "previous_token_hash", "reservation": "hour", "refusal": "task_id", "alert": "task_id"}
_TEXTS = {
    _PROFILES: "model_family pass_fields own_prices listed_prices",
    "reservation": "dropped_fields",
    "refusal": "requested_model",
    "cleanup_state": "failed_jobs",
}
# Those that start at 0.
_COUNTS = {
    "counter": "used_nano reserved_nano unconfirmed_nano top_up_nano priced "
    "retired_used_nano retired_unconfirmed_nano retired_priced",
    "reservation": "cost_nano saved_nano",
    "usage_rollup": "cost_nano saved_nano unconfirmed_nano forgiven_nano priced_calls priced_tokens",
}


def upgrade() -> None:
    _allow_responses()
    _add_columns()
    _create_tables()
    _copy_brakes()
    _drop_unchosen_allowance()
    op.execute("UPDATE schema_info SET version = 2")


def _allow_responses() -> None:
    """SQLite changes a constraint by copying the table, and nothing may refer to the copy that it drops."""
    settings = sa.table(
        "cloud_llm_provider_settings", sa.column("active_profile_id"), sa.column("previous_profile_id")
    )
    chosen = dict(op.get_bind().execute(sa.select(settings)).mappings().one())
    op.execute(settings.update().values(dict.fromkeys(chosen)))
    with op.batch_alter_table(_PROFILES) as table:
        name = f"ck_{_PROFILES}_provider_type"
        table.drop_constraint(name, type_="check")
        table.create_check_constraint(
            name, "provider_type IN ('anthropic', 'openai-compatible', 'openai-responses')"
        )
    op.execute(settings.update().values(chosen))


def _add_columns() -> None:
    """Each default is a constant, so neither store rewrites a row."""
    for columns, kind in ((_NUMBERS, sa.BigInteger()), (_KEYS, KEY), (_TEXTS, sa.Text())):
        for table, names in columns.items():
            for name in names.split():
                op.add_column(table, sa.Column(name, kind))
    for table, names in _COUNTS.items():
        for column in _counts(names):
            op.add_column(table, column)
    op.add_column("settings", sa.Column("calendar", sa.Text(), server_default="", nullable=False))
    op.add_column(
        "settings", sa.Column("screens_limit_mb", sa.BigInteger(), server_default="2000", nullable=False)
    )
    op.add_column(
        "host", sa.Column("record_screens", sa.Boolean(), server_default=sa.false(), nullable=False)
    )
    op.add_column("refusal", sa.Column("recent_ids", sa.Text(), server_default="", nullable=False))
    op.add_column("cleanup_state", sa.Column("has_alert_destination", sa.Boolean()))
    op.add_column("audit_event", sa.Column("previous", sa.JSON))
    _index("host", "previous_token_hash")
    expires = sa.text("expires_at IS NOT NULL")
    op.create_index(
        "ix_idempotency_claim_expiry",
        "idempotency_claim",
        ["expires_at"],
        postgresql_where=expires,
        sqlite_where=expires,
    )


def _create_tables() -> None:
    number, text = sa.BigInteger(), sa.Text()
    _create(
        "named_model",
        "id",
        *_required(text, "name"),
        *_required(KEY, "name_key"),
        *_required(number, "created_at revision updated_at"),
        *_required(KEY, "profile_id"),
        sa.ForeignKeyConstraint(["profile_id"], [f"{_PROFILES}.id"], name="fk_named_model_profile_id"),
        sa.UniqueConstraint("name_key", name="uq_named_model_name_key"),
    )
    _create(
        "margin",
        "profile_id model host_id",
        *_required(number, "tokens"),
        *_required(KEY, "decision_id"),
        *_required(number, "needed_at"),
    )
    _create("brake", "host_id profile_id", *_counts("kept_in_a_row last_settled_at lifted_at"))
    _create(
        "carryover",
        "host_id key_hash",
        *_required(number, "created_at"),
        *_required(KEY, "content_key_id"),
        *_required(text, "sealed_content"),
    )
    _index("carryover", "created_at")
    _create(
        "screen",
        "id",
        *_required(KEY, "host_id"),
        *_required(text, "media_type"),
        *_required(number, "width height size_bytes"),
        *_required(KEY, "content_key_id"),
        *_required(sa.LargeBinary(), "sealed_image"),
    )
    _index("screen", "host_id", "size_bytes")
    _create(
        "alert_destination",
        "id",
        *_required(number, "position"),
        *_required(text, "kind"),
        *_counts("claimed_until"),
        sa.Column("test_requested_at", number),
        sa.Column("last_sent_at", number),
        sa.Column("send_error", text),
    )
    _create(
        "alert_delivery",
        "alert_id destination_id",
        *_required(number, "sent_at"),
        sa.ForeignKeyConstraint(["alert_id"], ["alert.id"], "fk_alert_delivery_alert_id", ondelete="CASCADE"),
    )
    _index("alert_delivery", "destination_id", "sent_at")
    _create(
        "sso_identity",
        "issuer subject",
        *_required(KEY, "user_id"),
        sa.ForeignKeyConstraint(
            ["user_id"], ["admin_user.id"], "fk_sso_identity_user_id", ondelete="CASCADE"
        ),
        sa.UniqueConstraint("user_id", name="uq_sso_identity_user_id"),
    )
    _create(
        "usage_total",
        "model group_id outcome",
        *_counts("calls cost_nano total_tokens priced_tokens estimated_tokens"),
        *_counts("input_tokens cache_read_tokens cache_write_tokens output_tokens"),
    )
    _create("retired_refusal", "code scope", *_counts("count"))


def _copy_brakes() -> None:
    """A Host had one brake, which was that of the active profile."""
    op.execute(
        "INSERT INTO brake (host_id, profile_id, kept_in_a_row, last_settled_at) "
        "SELECT host.id, active_profile_id, kept_in_a_row, last_settled_at "
        "FROM host, cloud_llm_provider_settings WHERE active_profile_id IS NOT NULL"
    )


def _drop_unchosen_allowance() -> None:
    """The audit names each setting that an edit set, so it tells a chosen 100 from the old default."""
    audit = sa.table("audit_event", sa.column("action"), sa.column("details", sa.JSON()))
    edits = op.get_bind().scalars(sa.select(audit.c.details).where(audit.c.action == "settings.updated"))
    if not any("unconfirmed_allowance_percent" in details for details in edits.all()):
        op.execute(
            "UPDATE settings SET unconfirmed_allowance_percent = 0 WHERE unconfirmed_allowance_percent = 100"
        )


def _create(table: str, key: str, *rest: sa.schema.SchemaItem) -> None:
    primary_key = sa.PrimaryKeyConstraint(*key.split(), name=f"pk_{table}")
    op.create_table(table, *_required(KEY, key), *rest, primary_key)


def _index(table: str, *columns: str) -> None:
    op.create_index("_".join(["ix", table, *columns]), table, columns)


def _required(kind: sa.types.TypeEngine[Any], names: str, **options: Any) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False, **options) for name in names.split()]


def _counts(names: str) -> list[sa.Column[Any]]:
    return _required(sa.BigInteger(), names, server_default=sa.text("0"))
