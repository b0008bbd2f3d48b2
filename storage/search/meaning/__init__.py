"""Search by meaning, with a local embedding model. Only `model` may be imported without the extra."""
