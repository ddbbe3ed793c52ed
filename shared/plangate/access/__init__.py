"""Who may use the admin API: users, their passwords and their scopes."""
