"""The JSON API, which /openapi.json describes."""
