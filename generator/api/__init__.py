"""The public Python API, which `generator` exports. It is kept apart from the model, so that the model can change."""
