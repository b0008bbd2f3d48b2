"""From a message to clauses, and from a clause to its scored readings."""
