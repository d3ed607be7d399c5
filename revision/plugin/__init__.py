"""The pytest plugin: options, parametrization, and the collection of records."""
