"""Every table, declared once for PostgreSQL and SQLite. A test holds the migrations equal to these."""

from plangate.db.tables.access import api_token, audit_event, session, sign_in_throttle, user
from plangate.db.tables.columns import metadata
from plangate.db.tables.content import (
    carryover,
    content_key,
    decision,
    idempotency_claim,
    retired_master_key,
    screen,
)
from plangate.db.tables.fleet import conversation, deleted_name, host, host_group, refusal, settings
from plangate.db.tables.installation import alert, cleanup_state, schema_info
from plangate.db.tables.integrations import (
    alert_delivery,
    alert_destination,
    retired_refusal,
    sso_identity,
    usage_total,
)
from plangate.db.tables.ledger import brake, counter, margin, reservation
from plangate.db.tables.profiles import named_model, profile, profile_settings
from plangate.db.tables.usage import usage_rollup
