"""The catalog of provider profiles."""

from plangate.access.principals import Scope
from plangate.core.models import AtRevision, Page
from plangate.web.routing import Router
from plangate_admin.activity.events import ReservationQuery, UsageEvent, list_failures
from plangate_admin.guard import Admin
from plangate_admin.profiles import catalog
from plangate_admin.profiles.models import (
    Activated,
    Activation,
    Catalog,
    DroppedField,
    NewProfile,
    PresetQuery,
    Presets,
    Profile,
    ProfileEdit,
)

router = Router()


@router.get("/v1/planner/providers", Scope.PROVIDERS_ADMIN)
def list_profiles(admin: Admin) -> Catalog:
    """Every profile, and which is active. Works without a master key."""
    return catalog.list_profiles(admin.services)


@router.post("/v1/planner/providers", Scope.PROVIDERS_ADMIN, 201)
def create_profile(admin: Admin, body: NewProfile) -> Profile:
    """Add a profile."""
    return catalog.create_profile(admin.services, admin.actor, body)


@router.get("/v1/planner/providers/{profile_id}", Scope.PROVIDERS_ADMIN)
def get_profile(admin: Admin, profile_id: str) -> Profile:
    """One profile."""
    return catalog.get_profile(admin.services, profile_id)


@router.patch("/v1/planner/providers/{profile_id}", Scope.PROVIDERS_ADMIN)
def edit_profile(admin: Admin, profile_id: str, body: ProfileEdit) -> Profile:
    """Edit, enable or disable a profile, or rotate its API key."""
    return catalog.edit_profile(admin.services, admin.actor, profile_id, body)


@router.delete("/v1/planner/providers/{profile_id}", Scope.PROVIDERS_ADMIN)
def delete_profile(admin: Admin, profile_id: str, query: AtRevision) -> None:
    """Delete a profile that is neither active nor mapped to a model name."""
    catalog.delete_profile(admin.services, admin.actor, profile_id, query.expected_revision)


@router.post("/v1/planner/providers/{profile_id}/activate", Scope.PROVIDERS_ADMIN)
def activate_profile(admin: Admin, profile_id: str, body: Activation) -> Activated:
    """Serve every Host from this profile, from the next decision."""
    return catalog.activate_profile(admin.services, admin.actor, profile_id, body.expected_revision)


@router.get("/v1/planner/providers/{profile_id}/failures", Scope.PROVIDERS_ADMIN)
def profile_failures(admin: Admin, profile_id: str, query: ReservationQuery) -> Page[UsageEvent]:
    """The profile's failed calls, newest first, each with its scrubbed cause."""
    return list_failures(admin.db, profile_id, query)


@router.get("/v1/planner/providers/{profile_id}/dropped-fields", Scope.PROVIDERS_ADMIN)
def dropped_fields(admin: Admin, profile_id: str) -> Page[DroppedField]:
    """The request fields that the profile's model did not get, among the fleet's last 5,000 calls."""
    return catalog.list_dropped_fields(admin.services, profile_id)


@router.delete("/v1/planner/providers/{profile_id}/margin", Scope.PROVIDERS_ADMIN)
def reset_margin(admin: Admin, profile_id: str) -> None:
    """Stop reserving the margin that overruns have added, for every Host."""
    catalog.reset_margin(admin.services, admin.actor, profile_id)


@router.get("/v1/planner/presets", Scope.PROVIDERS_ADMIN)
def list_presets(admin: Admin, query: PresetQuery) -> Presets:
    """The services and model families that Plangate knows."""
    return catalog.list_presets(query)
