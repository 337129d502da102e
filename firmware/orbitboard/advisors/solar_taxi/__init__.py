"""Advice for Solar Taxi."""
