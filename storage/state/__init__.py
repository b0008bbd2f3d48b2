"""state.db: what was promised to a user and is not in git yet. Migrated, never dropped."""
