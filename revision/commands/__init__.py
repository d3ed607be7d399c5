"""The subcommands of `revision`: each has `configure` and `run`, and imports what is heavy inside `run`."""
