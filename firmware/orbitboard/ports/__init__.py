"""The only place that touches hardware or the operating system."""
