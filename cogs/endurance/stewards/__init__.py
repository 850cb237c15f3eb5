"""What stewards decide about a run."""
