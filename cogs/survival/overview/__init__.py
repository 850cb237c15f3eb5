"""The desk's screens that gather the other topics' buttons."""
