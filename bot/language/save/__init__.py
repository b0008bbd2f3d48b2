"""What talk that is no order says about keeping it."""
