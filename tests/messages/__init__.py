"""The messages of the source, and the template that translators start from."""
