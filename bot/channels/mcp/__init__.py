"""The memory for AI assistants, over the Model Context Protocol. Needs the `mcp` extra."""
