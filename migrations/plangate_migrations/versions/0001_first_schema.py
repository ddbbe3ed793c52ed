"""The first schema."""

import time

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

KEY = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")


def upgrade() -> None:
    _create_tables()
    revised = {"revision": 1, "updated_at": time.time_ns() // 1_000_000}
    _insert_singleton("schema_info", version=1, oldest_code_version=1)
    _insert_singleton("cleanup_state")
    _insert_singleton("cloud_llm_provider_settings", database_management_enabled=False, **revised)
    _insert_singleton(
        "settings",
        default_limit_tokens=10_000_000,
        default_period="day",
        default_budget_chosen=False,
        fleet_period="day",
        unconfirmed_allowance_percent=100,
        max_calls_in_flight=32,
        paused=False,
        history_enabled=True,
        **revised,
    )


def _insert_singleton(table: str, **values: object) -> None:
    row = {"id": 1, **values}
    op.bulk_insert(sa.table(table, *map(sa.column, row)), [row])


def _create_tables() -> None:
    op.create_table(
        "admin_user",
        sa.Column("id", KEY, nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("name_key", KEY, nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.Column("revision", sa.BigInteger(), nullable=False),
        sa.Column("updated_at", sa.BigInteger(), nullable=False),
        sa.Column("password_hash", sa.Text(), nullable=False),
        sa.Column("role", sa.Text(), nullable=False),
        sa.Column("last_sign_in_at", sa.BigInteger()),
        sa.CheckConstraint("role IN ('admin', 'operator', 'viewer')", name="ck_admin_user_role"),
        sa.PrimaryKeyConstraint("id", name="pk_admin_user"),
        sa.UniqueConstraint("name_key", name="uq_admin_user_name_key"),
    )
    op.create_table(
        "alert",
        sa.Column("id", KEY, nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.Column("kind", KEY, nullable=False),
        sa.Column("scope", KEY, nullable=False),
        sa.Column("subject_id", KEY, nullable=False),
        sa.Column("occasion", KEY, nullable=False),
        sa.Column("message", sa.Text(), nullable=False),
        sa.Column("claimed_until", sa.BigInteger(), server_default=sa.text("0"), nullable=False),
        sa.Column("sent_at", sa.BigInteger()),
        sa.Column("send_error", sa.Text()),
        sa.PrimaryKeyConstraint("id", name="pk_alert"),
        sa.UniqueConstraint("subject_id", "kind", "occasion", name="uq_alert_subject_id_kind_occasion"),
    )
    op.create_index(
        "ix_alert_sent",
        "alert",
        ["sent_at"],
        postgresql_where=sa.text("sent_at IS NOT NULL"),
        sqlite_where=sa.text("sent_at IS NOT NULL"),
    )
    op.create_table(
        "audit_event",
        sa.Column("id", KEY, nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.Column("action", KEY, nullable=False),
        sa.Column("actor_id", KEY),
        sa.Column("actor_name", sa.Text(), nullable=False),
        sa.Column("api_token_id", KEY),
        sa.Column("source_ip", sa.Text()),
        sa.Column("request_id", sa.Text()),
        sa.Column("target_id", KEY),
        sa.Column("details", sa.JSON(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_audit_event"),
    )
    op.create_index("ix_audit_event_action_created_at", "audit_event", ["action", "created_at"])
    op.create_index("ix_audit_event_target_id_created_at", "audit_event", ["target_id", "created_at"])
    op.create_table(
        "cleanup_state",
        sa.Column("id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("last_run_at", sa.BigInteger()),
        sa.Column("events_horizon", sa.BigInteger(), server_default=sa.text("0"), nullable=False),
        sa.CheckConstraint("id = 1", name="ck_cleanup_state_one_row"),
        sa.PrimaryKeyConstraint("id", name="pk_cleanup_state"),
    )
    op.create_table(
        "content_key",
        sa.Column("id", KEY, nullable=False),
        sa.Column("sealed_key", sa.Text(), nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.Column("retired_at", sa.BigInteger()),
        sa.PrimaryKeyConstraint("id", name="pk_content_key"),
    )
    op.create_table(
        "conversation",
        sa.Column("host_id", KEY, nullable=False),
        sa.Column("fingerprint", KEY, nullable=False),
        sa.Column("task_id", KEY, nullable=False),
        sa.Column("started_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("host_id", "fingerprint", name="pk_conversation"),
    )
    op.create_table(
        "counter",
        sa.Column("period", KEY, nullable=False),
        sa.Column("account", KEY, nullable=False),
        sa.Column("used", sa.BigInteger(), server_default=sa.text("0"), nullable=False),
        sa.Column("reserved", sa.BigInteger(), server_default=sa.text("0"), nullable=False),
        sa.Column("unconfirmed", sa.BigInteger(), server_default=sa.text("0"), nullable=False),
        sa.Column("top_up", sa.BigInteger(), server_default=sa.text("0"), nullable=False),
        sa.Column("retired_used", sa.BigInteger(), server_default=sa.text("0"), nullable=False),
        sa.Column("retired_unconfirmed", sa.BigInteger(), server_default=sa.text("0"), nullable=False),
        sa.Column("updated_at", sa.BigInteger(), nullable=False),
        sa.Column(
            "task_used",
            sa.BigInteger(),
            sa.Computed("CASE WHEN period = 'task' THEN used END", persisted=True),
        ),
        sa.CheckConstraint(
            "used >= 0 AND reserved >= 0 AND unconfirmed >= 0 AND top_up >= 0 AND retired_used >= 0 AND retired_unconfirmed >= 0",
            name="ck_counter_not_negative",
        ),
        sa.PrimaryKeyConstraint("period", "account", name="pk_counter"),
    )
    op.create_index(
        "ix_counter_costliest",
        "counter",
        ["task_used"],
        postgresql_where=sa.text("task_used IS NOT NULL"),
        sqlite_where=sa.text("task_used IS NOT NULL"),
    )
    op.create_table(
        "decision",
        sa.Column("id", KEY, nullable=False),
        sa.Column("host_id", KEY, nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.Column("content_key_id", KEY, nullable=False),
        sa.Column("sealed_content", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_decision"),
    )
    op.create_index("ix_decision_host_id_created_at", "decision", ["host_id", "created_at"])
    op.create_table(
        "deleted_name",
        sa.Column("id", KEY, nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("deleted_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_deleted_name"),
    )
    op.create_table(
        "host_group",
        sa.Column("id", KEY, nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("name_key", KEY, nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.Column("revision", sa.BigInteger(), nullable=False),
        sa.Column("updated_at", sa.BigInteger(), nullable=False),
        sa.Column("limit_tokens", sa.BigInteger()),
        sa.Column("period", sa.Text(), nullable=False),
        sa.CheckConstraint("period IN ('day', 'month')", name="ck_host_group_period"),
        sa.CheckConstraint("limit_tokens >= 0", name="ck_host_group_not_negative"),
        sa.PrimaryKeyConstraint("id", name="pk_host_group"),
        sa.UniqueConstraint("name_key", name="uq_host_group_name_key"),
    )
    op.create_table(
        "idempotency_claim",
        sa.Column("host_id", KEY, nullable=False),
        sa.Column("key_hash", KEY, nullable=False),
        sa.Column("request_digest", sa.Text(), nullable=False),
        sa.Column("reservation_id", KEY, nullable=False),
        sa.Column("content_key_id", KEY),
        sa.Column("sealed_reply", sa.Text()),
        sa.Column("budget", sa.Text()),
        sa.PrimaryKeyConstraint("host_id", "key_hash", name="pk_idempotency_claim"),
        sa.UniqueConstraint("reservation_id", name="uq_idempotency_claim_reservation_id"),
    )
    op.create_table(
        "refusal",
        sa.Column("host_id", KEY, nullable=False),
        sa.Column("day", KEY, nullable=False),
        sa.Column("code", KEY, nullable=False),
        sa.Column("scope", KEY, nullable=False),
        sa.Column("spent_account", KEY),
        sa.Column("needed_tokens", sa.BigInteger()),
        sa.Column("count", sa.BigInteger(), nullable=False),
        sa.Column("last_message", sa.Text(), nullable=False),
        sa.Column("last_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("host_id", "day", "code", "scope", name="pk_refusal"),
    )
    op.create_table(
        "reservation",
        sa.Column("id", KEY, nullable=False),
        sa.Column("attempt_id", sa.Text(), nullable=False),
        sa.Column("state", KEY, nullable=False),
        sa.Column("host_id", KEY, nullable=False),
        sa.Column("group_id", KEY),
        sa.Column("task_id", KEY),
        sa.Column("day", KEY, nullable=False),
        sa.Column("month", KEY, nullable=False),
        sa.Column("route", sa.Text(), nullable=False),
        sa.Column("profile_id", KEY, nullable=False),
        sa.Column("provider_type", sa.Text(), nullable=False),
        sa.Column("model", sa.Text(), nullable=False),
        sa.Column("requested_model", sa.Text()),
        sa.Column("bound_tokens", sa.BigInteger(), nullable=False),
        sa.Column("total_tokens", sa.BigInteger(), server_default=sa.text("0"), nullable=False),
        sa.Column("input_tokens", sa.BigInteger(), server_default=sa.text("0"), nullable=False),
        sa.Column("cache_read_tokens", sa.BigInteger(), server_default=sa.text("0"), nullable=False),
        sa.Column("cache_write_tokens", sa.BigInteger(), server_default=sa.text("0"), nullable=False),
        sa.Column("output_tokens", sa.BigInteger(), server_default=sa.text("0"), nullable=False),
        sa.Column("error_code", sa.Text()),
        sa.Column("error_cause", sa.Text()),
        sa.Column("provider_ms", sa.BigInteger()),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.Column("deadline_at", sa.BigInteger(), nullable=False),
        sa.Column("ended_at", sa.BigInteger()),
        sa.Column("rolled_up_state", sa.Text()),
        sa.Column("rolled_up_error_code", sa.Text()),
        sa.Column(
            "awaits_roll_up",
            sa.Boolean(),
            sa.Computed("ended_at IS NOT NULL AND coalesce(rolled_up_state, '') != state", persisted=True),
        ),
        sa.CheckConstraint("(state IN ('open', 'kept')) = (ended_at IS NULL)", name="ck_reservation_ended"),
        sa.CheckConstraint(
            "(state IN ('settled', 'estimated')) = (total_tokens > 0)", name="ck_reservation_charged"
        ),
        sa.CheckConstraint(
            "state IN ('open', 'kept', 'settled', 'estimated', 'released', 'expired', 'forgiven')",
            name="ck_reservation_state",
        ),
        sa.CheckConstraint("bound_tokens > 0", name="ck_reservation_bound"),
        sa.CheckConstraint(
            "total_tokens >= 0 AND input_tokens >= 0 AND cache_read_tokens >= 0 AND cache_write_tokens >= 0 AND output_tokens >= 0",
            name="ck_reservation_not_negative",
        ),
        sa.PrimaryKeyConstraint("id", name="pk_reservation"),
    )
    op.create_index(
        "ix_reservation_failed",
        "reservation",
        ["profile_id", "created_at"],
        postgresql_where=sa.text("error_code IS NOT NULL"),
        sqlite_where=sa.text("error_code IS NOT NULL"),
    )
    op.create_index(
        "ix_reservation_group",
        "reservation",
        ["group_id", "created_at"],
        postgresql_where=sa.text("group_id IS NOT NULL"),
        sqlite_where=sa.text("group_id IS NOT NULL"),
    )
    op.create_index(
        "ix_reservation_held",
        "reservation",
        ["host_id"],
        postgresql_where=sa.text("ended_at IS NULL"),
        sqlite_where=sa.text("ended_at IS NULL"),
    )
    op.create_index("ix_reservation_host_id_created_at", "reservation", ["host_id", "created_at"])
    op.create_index(
        "ix_reservation_not_rolled_up",
        "reservation",
        ["id"],
        postgresql_where=sa.text("awaits_roll_up = true"),
        sqlite_where=sa.text("awaits_roll_up = true"),
    )
    op.create_index(
        "ix_reservation_state",
        "reservation",
        ["state", "created_at"],
        postgresql_where=sa.text("state != 'settled'"),
        sqlite_where=sa.text("state != 'settled'"),
    )
    op.create_index(
        "ix_reservation_task",
        "reservation",
        ["task_id", "created_at"],
        postgresql_include=["host_id"],
        postgresql_where=sa.text("task_id IS NOT NULL"),
        sqlite_where=sa.text("task_id IS NOT NULL"),
    )
    op.create_table(
        "retired_master_key",
        sa.Column("fingerprint", KEY, nullable=False),
        sa.Column("retired_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("fingerprint", name="pk_retired_master_key"),
    )
    op.create_table(
        "schema_info",
        sa.Column("id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("version", sa.BigInteger(), nullable=False),
        sa.Column("oldest_code_version", sa.BigInteger(), nullable=False),
        sa.CheckConstraint("id = 1", name="ck_schema_info_one_row"),
        sa.PrimaryKeyConstraint("id", name="pk_schema_info"),
    )
    op.create_table(
        "settings",
        sa.Column("id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("default_limit_tokens", sa.BigInteger()),
        sa.Column("default_period", sa.Text(), nullable=False),
        sa.Column("default_budget_chosen", sa.Boolean(), nullable=False),
        sa.Column("fleet_limit_tokens", sa.BigInteger()),
        sa.Column("fleet_period", sa.Text(), nullable=False),
        sa.Column("task_limit_tokens", sa.BigInteger()),
        sa.Column("unconfirmed_allowance_percent", sa.BigInteger(), nullable=False),
        sa.Column("max_calls_in_flight", sa.BigInteger(), nullable=False),
        sa.Column("paused", sa.Boolean(), nullable=False),
        sa.Column("history_enabled", sa.Boolean(), nullable=False),
        sa.Column("accepted_models", sa.Text()),
        sa.Column("silent_host_minutes", sa.BigInteger()),
        sa.Column("revision", sa.BigInteger(), nullable=False),
        sa.Column("updated_at", sa.BigInteger(), nullable=False),
        sa.CheckConstraint("default_period IN ('day', 'month')", name="ck_settings_default_period"),
        sa.CheckConstraint("fleet_period IN ('day', 'month')", name="ck_settings_fleet_period"),
        sa.CheckConstraint(
            "default_limit_tokens >= 0 AND fleet_limit_tokens >= 0 AND task_limit_tokens >= 0",
            name="ck_settings_not_negative",
        ),
        sa.CheckConstraint("id = 1", name="ck_settings_one_row"),
        sa.CheckConstraint("max_calls_in_flight > 0", name="ck_settings_calls_in_flight"),
        sa.CheckConstraint("unconfirmed_allowance_percent BETWEEN 0 AND 100", name="ck_settings_allowance"),
        sa.PrimaryKeyConstraint("id", name="pk_settings"),
    )
    op.create_table(
        "sign_in_throttle",
        sa.Column("name_hash", KEY, nullable=False),
        sa.Column("source", KEY, nullable=False),
        sa.Column("failures", sa.BigInteger(), nullable=False),
        sa.Column("last_failed_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("name_hash", "source", name="pk_sign_in_throttle"),
    )
    op.create_table(
        "usage_rollup",
        sa.Column("level", KEY, nullable=False),
        sa.Column("span", sa.BigInteger(), nullable=False),
        sa.Column("start", sa.BigInteger(), nullable=False),
        sa.Column("host_id", KEY, nullable=False),
        sa.Column("group_id", KEY, nullable=False),
        sa.Column("profile_id", KEY, nullable=False),
        sa.Column("model", KEY, nullable=False),
        sa.Column("requested_model", KEY, nullable=False),
        sa.Column("outcome", KEY, nullable=False),
        sa.Column("error_code", KEY, nullable=False),
        sa.Column("calls", sa.BigInteger(), server_default=sa.text("0"), nullable=False),
        sa.Column("failed_calls", sa.BigInteger(), server_default=sa.text("0"), nullable=False),
        sa.Column("overruns", sa.BigInteger(), server_default=sa.text("0"), nullable=False),
        sa.Column("total_tokens", sa.BigInteger(), server_default=sa.text("0"), nullable=False),
        sa.Column("input_tokens", sa.BigInteger(), server_default=sa.text("0"), nullable=False),
        sa.Column("cache_read_tokens", sa.BigInteger(), server_default=sa.text("0"), nullable=False),
        sa.Column("cache_write_tokens", sa.BigInteger(), server_default=sa.text("0"), nullable=False),
        sa.Column("output_tokens", sa.BigInteger(), server_default=sa.text("0"), nullable=False),
        sa.Column("estimated_tokens", sa.BigInteger(), server_default=sa.text("0"), nullable=False),
        sa.Column("unconfirmed_tokens", sa.BigInteger(), server_default=sa.text("0"), nullable=False),
        sa.Column("forgiven_tokens", sa.BigInteger(), server_default=sa.text("0"), nullable=False),
        sa.Column("timed_calls", sa.BigInteger(), server_default=sa.text("0"), nullable=False),
        sa.Column("provider_ms", sa.BigInteger(), server_default=sa.text("0"), nullable=False),
        sa.Column("within_100_ms", sa.BigInteger(), server_default=sa.text("0"), nullable=False),
        sa.Column("within_500_ms", sa.BigInteger(), server_default=sa.text("0"), nullable=False),
        sa.Column("within_1000_ms", sa.BigInteger(), server_default=sa.text("0"), nullable=False),
        sa.Column("within_2000_ms", sa.BigInteger(), server_default=sa.text("0"), nullable=False),
        sa.Column("within_3000_ms", sa.BigInteger(), server_default=sa.text("0"), nullable=False),
        sa.Column("within_5000_ms", sa.BigInteger(), server_default=sa.text("0"), nullable=False),
        sa.Column("within_8000_ms", sa.BigInteger(), server_default=sa.text("0"), nullable=False),
        sa.Column("within_13000_ms", sa.BigInteger(), server_default=sa.text("0"), nullable=False),
        sa.Column("within_20000_ms", sa.BigInteger(), server_default=sa.text("0"), nullable=False),
        sa.Column("within_30000_ms", sa.BigInteger(), server_default=sa.text("0"), nullable=False),
        sa.Column("within_60000_ms", sa.BigInteger(), server_default=sa.text("0"), nullable=False),
        sa.PrimaryKeyConstraint(
            "level",
            "span",
            "start",
            "host_id",
            "group_id",
            "profile_id",
            "model",
            "requested_model",
            "outcome",
            "error_code",
            name="pk_usage_rollup",
        ),
    )
    op.create_index("ix_usage_rollup_host_id_span_start", "usage_rollup", ["host_id", "span", "start"])
    op.create_index("ix_usage_rollup_level_span_start", "usage_rollup", ["level", "span", "start"])
    op.create_table(
        "admin_session",
        sa.Column("token_hash", KEY, nullable=False),
        sa.Column("user_id", KEY, nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.Column("last_used_at", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(
            ["user_id"], ["admin_user.id"], name="fk_admin_session_user_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("token_hash", name="pk_admin_session"),
    )
    op.create_index("ix_admin_session_user_id", "admin_session", ["user_id"])
    op.create_table(
        "api_token",
        sa.Column("id", KEY, nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("user_id", KEY, nullable=False),
        sa.Column("token_hash", KEY, nullable=False),
        sa.Column("scopes", sa.JSON(), nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.Column("expires_at", sa.BigInteger(), nullable=False),
        sa.Column("last_used_at", sa.BigInteger()),
        sa.ForeignKeyConstraint(
            ["user_id"], ["admin_user.id"], name="fk_api_token_user_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name="pk_api_token"),
        sa.UniqueConstraint("token_hash", name="uq_api_token_token_hash"),
    )
    op.create_index("ix_api_token_user_id", "api_token", ["user_id"])
    op.create_table(
        "cloud_llm_provider_profiles",
        sa.Column("id", KEY, nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("name_key", KEY, nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.Column("revision", sa.BigInteger(), nullable=False),
        sa.Column("updated_at", sa.BigInteger(), nullable=False),
        sa.Column("provider_type", sa.Text(), nullable=False),
        sa.Column("model", sa.Text(), nullable=False),
        sa.Column("base_url", sa.Text()),
        sa.Column("encrypted_api_key", sa.Text(), nullable=False),
        sa.Column("key_last_rotated_at", sa.BigInteger(), nullable=False),
        sa.Column("content_key_id", KEY, nullable=False),
        sa.Column("enabled", sa.Boolean(), nullable=False),
        sa.Column("timeout_seconds", sa.Double(), nullable=False),
        sa.Column("max_output_tokens", sa.BigInteger(), nullable=False),
        sa.Column("extra_reserve_tokens", sa.BigInteger(), nullable=False),
        sa.Column("reasoning_effort", sa.Text()),
        sa.Column("tool_choice", sa.Text()),
        sa.Column("output_cap_field", sa.Text()),
        sa.Column("forward_sampling", sa.Boolean()),
        sa.Column("prompt_cache", sa.Boolean()),
        sa.CheckConstraint(
            "output_cap_field IN ('max_tokens', 'max_completion_tokens')",
            name="ck_cloud_llm_provider_profiles_output_cap_field",
        ),
        sa.CheckConstraint(
            "provider_type IN ('anthropic', 'openai-compatible')",
            name="ck_cloud_llm_provider_profiles_provider_type",
        ),
        sa.CheckConstraint(
            "tool_choice IN ('auto', 'required')", name="ck_cloud_llm_provider_profiles_tool_choice"
        ),
        sa.CheckConstraint(
            "timeout_seconds > 0 AND max_output_tokens > 0 AND extra_reserve_tokens >= 0",
            name="ck_cloud_llm_provider_profiles_amounts",
        ),
        sa.ForeignKeyConstraint(
            ["content_key_id"], ["content_key.id"], name="fk_cloud_llm_provider_profiles_content_key_id"
        ),
        sa.PrimaryKeyConstraint("id", name="pk_cloud_llm_provider_profiles"),
        sa.UniqueConstraint("name_key", name="uq_cloud_llm_provider_profiles_name_key"),
    )
    op.create_table(
        "host",
        sa.Column("id", KEY, nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("name_key", KEY, nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.Column("revision", sa.BigInteger(), nullable=False),
        sa.Column("updated_at", sa.BigInteger(), nullable=False),
        sa.Column("token_hash", KEY, nullable=False),
        sa.Column("token_rotated_at", sa.BigInteger(), nullable=False),
        sa.Column("enabled", sa.Boolean(), nullable=False),
        sa.Column("group_id", KEY),
        sa.Column("limit_tokens", sa.BigInteger()),
        sa.Column("period", sa.Text()),
        sa.Column("last_seen_at", sa.BigInteger()),
        sa.Column("last_seen_from", sa.Text()),
        sa.Column("last_settled_at", sa.BigInteger(), server_default=sa.text("0"), nullable=False),
        sa.Column("kept_in_a_row", sa.BigInteger(), server_default=sa.text("0"), nullable=False),
        sa.CheckConstraint("period IN ('day', 'month')", name="ck_host_period"),
        sa.CheckConstraint("limit_tokens >= 0 AND kept_in_a_row >= 0", name="ck_host_not_negative"),
        sa.CheckConstraint("period IS NOT NULL OR limit_tokens IS NULL", name="ck_host_limit_has_period"),
        sa.ForeignKeyConstraint(["group_id"], ["host_group.id"], name="fk_host_group_id"),
        sa.PrimaryKeyConstraint("id", name="pk_host"),
        sa.UniqueConstraint("name_key", name="uq_host_name_key"),
        sa.UniqueConstraint("token_hash", name="uq_host_token_hash"),
    )
    op.create_index("ix_host_group_id", "host", ["group_id"])
    op.create_table(
        "cloud_llm_provider_settings",
        sa.Column("id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("database_management_enabled", sa.Boolean(), nullable=False),
        sa.Column("active_profile_id", KEY),
        sa.Column("previous_profile_id", KEY),
        sa.Column("activated_at", sa.BigInteger()),
        sa.Column("revision", sa.BigInteger(), nullable=False),
        sa.Column("updated_at", sa.BigInteger(), nullable=False),
        sa.CheckConstraint("id = 1", name="ck_cloud_llm_provider_settings_one_row"),
        sa.ForeignKeyConstraint(
            ["active_profile_id"],
            ["cloud_llm_provider_profiles.id"],
            name="fk_cloud_llm_provider_settings_active_profile_id",
        ),
        sa.ForeignKeyConstraint(
            ["previous_profile_id"],
            ["cloud_llm_provider_profiles.id"],
            name="fk_cloud_llm_provider_settings_previous_profile_id",
            ondelete="SET NULL",
        ),
        sa.PrimaryKeyConstraint("id", name="pk_cloud_llm_provider_settings"),
    )
