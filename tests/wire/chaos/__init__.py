"""The chaos test's parts: the storm, and the people who play through it and afterwards check what they were told."""
