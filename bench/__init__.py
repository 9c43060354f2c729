"""The benchmark. docs/benchmark.md gives its method, and `python -m bench --help` its options."""
