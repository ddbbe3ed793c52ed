"""Hosts as the API takes and returns them."""

from pydantic import Field

from plangate.core.models import Input, Label, Name, Output, Revision, Timestamp
from plangate.ledger.balance import Balance, Budget
from plangate.ledger.thresholds import StoppedBy


class NewHost(Input):
    name: Name
    budget: Budget | None = Field(None, description="Null inherits the default budget.")
    group_id: Label | None = None
    enabled: bool | None = None
    record_screens: bool | None = None


class HostEdit(Input):
    expected_revision: Revision
    name: Name | None = None
    budget: Budget | None = Field(None, description="Null inherits the default budget.")
    group_id: Label | None = Field(None, description="Null leaves the group.")
    enabled: bool | None = None
    record_screens: bool | None = None


class TokenRotation(Input):
    expected_revision: Revision | None = None


class Host(Output):
    id: str
    name: str
    enabled: bool
    record_screens: bool = Field(description="Each step's newest screenshot is kept with the history.")
    group_id: str | None
    group_name: str | None
    budget: Budget | None = Field(description="Its own. Null inherits the default budget.")
    balance: Balance
    stopped_by: StoppedBy | None = Field(
        None, description="The budget that has no room for its calls, or `token` if it sends a replaced one."
    )
    last_seen_at: Timestamp | None
    last_seen_from: str | None
    token_rotated_at: Timestamp
    revision: int
    created_at: Timestamp
    updated_at: Timestamp


class HostWithToken(Host):
    token: str = Field(repr=False, description="Shown this once. Only its hash is stored.")


class Refusal(Output):
    day: str
    code: str
    scope: str = Field(description="Whose budget refused, or `token` for a replaced token. Otherwise empty.")
    count: int
    last_message: str
    last_at: Timestamp
    task_id: str | None = Field(description="This and the next three are of the latest refusal that had one.")
    needed_tokens: int | None = Field(description="The bound for which a spent budget had no room.")
    needed_usd: str | None
    requested_model: str | None
