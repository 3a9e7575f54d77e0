"""Regent's bridge to Dask. The `regent` program starts it; nothing here is meant to be imported."""
