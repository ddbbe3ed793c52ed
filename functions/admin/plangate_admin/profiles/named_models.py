"""Named models: model names that are served by a profile of their own."""

from pydantic import Field
from sqlalchemy import Connection, select

from plangate.access.principals import Scope
from plangate.activity import audit
from plangate.activity.audit import Action
from plangate.core.errors import Code, PlangateError
from plangate.core.models import Input, Label, MaybeAtRevision, Name, Output, Page, Revision, Timestamp
from plangate.db.records import Records, count_rows, fetch_one
from plangate.db.tables import named_model, profile
from plangate.profiles.locking import changing_catalog
from plangate.profiles.resolution import MAX_NAMED_MODELS
from plangate.web.routing import Router
from plangate_admin.guard import Admin
from plangate_admin.profiles.catalog import require_usable

router = Router()

_MODELS = Records(named_model, "named model", "mod")
_ROWS = select(named_model, profile.c.name.label("profile_name"), profile.c.model).join(profile)
_MAPPING = "mapping a name to it"


class NewNamedModel(Input):
    name: Name = Field(description="What a request gives as its model.")
    profile_id: Label


class NamedModelEdit(Input):
    expected_revision: Revision
    name: Name | None = None
    profile_id: Label | None = None


class NamedModel(Output):
    id: str
    name: str
    profile_id: str
    profile_name: str
    model: str = Field(description="The profile's model, which the provider is asked for.")
    revision: int
    created_at: Timestamp
    updated_at: Timestamp


@router.get("/v1/planner/models", Scope.PROVIDERS_ADMIN)
def list_named_models(admin: Admin) -> Page[NamedModel]:
    """The model names that have a profile of their own."""
    with admin.db.read() as connection:
        rows = connection.execute(_ROWS.order_by(named_model.c.name_key)).mappings()
        return Page(items=[NamedModel(**row) for row in rows])


@router.get("/v1/planner/models/{model_id}", Scope.PROVIDERS_ADMIN)
def get_named_model(admin: Admin, model_id: str) -> NamedModel:
    """One named model."""
    with admin.db.read() as connection:
        return _read(connection, model_id)


@router.post("/v1/planner/models", Scope.PROVIDERS_ADMIN, 201)
def create_named_model(admin: Admin, body: NewNamedModel) -> NamedModel:
    """Serve requests for this model name, in any letter case, from this profile."""
    with changing_catalog(admin.services) as (connection, _):
        if count_rows(connection, named_model) >= MAX_NAMED_MODELS:
            message = f"There can be at most {MAX_NAMED_MODELS} named models. Remove one first."
            raise PlangateError(Code.INVALID_REQUEST, message)
        require_usable(connection, admin.services.secret_box, body.profile_id, _MAPPING)
        created = _read(connection, _MODELS.insert(connection, **dict(body)))
        audit.record(connection, admin.actor, Action.MODEL_CREATED, created.id, **dict(body))
        return created


@router.patch("/v1/planner/models/{model_id}", Scope.PROVIDERS_ADMIN)
def edit_named_model(admin: Admin, model_id: str, body: NamedModelEdit) -> NamedModel:
    """Change the name, or its profile."""
    with changing_catalog(admin.services) as (connection, _):
        stored = _MODELS.lock(connection, model_id, body.expected_revision)
        if body.profile_id is not None:
            require_usable(connection, admin.services.secret_box, body.profile_id, _MAPPING)
        changes = body.changes()
        _MODELS.update(connection, model_id, **changes)
        audit.record_edit(connection, admin.actor, Action.MODEL_UPDATED, model_id, dict(stored), changes)
        return _read(connection, model_id)


@router.delete("/v1/planner/models/{model_id}", Scope.PROVIDERS_ADMIN)
def delete_named_model(admin: Admin, model_id: str, query: MaybeAtRevision) -> None:
    """Hand the name back to the active profile."""
    with changing_catalog(admin.services) as (connection, _):
        _MODELS.delete(connection, _MODELS.lock(connection, model_id, query.expected_revision))
        audit.record(connection, admin.actor, Action.MODEL_DELETED, model_id)


def _read(connection: Connection, model_id: str) -> NamedModel:
    return NamedModel(**fetch_one(connection, _ROWS.where(named_model.c.id == model_id), _MODELS.kind))
