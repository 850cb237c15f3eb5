"""Discord's limits on a message and a form, including those that the simulators do not enforce."""


def assert_page_fits(page):
    sent = page.to_send()
    assert page.content or (page.uploads and not page.embeds), "a notification shows only the line above the embeds"
    assert len(page.content or "") <= 2000
    assert len(page.embeds) <= 10
    assert sum(map(len, page.embeds)) <= 6000
    for embed in page.embeds:
        assert len(embed.title or "") <= 256
        assert len(embed.author.name or "") <= 256
        assert len(embed.description or "") <= 4096
        assert len(embed.footer.text or "") <= 2048
        assert len(embed.fields) <= 25
        assert all(0 < len(field.name) <= 256 and 0 < len(field.value) <= 1024 for field in embed.fields)
    assert len(page.uploads) <= 10
    assert all(len(upload.data) <= 10 << 20 and len(upload.alt or "") <= 1024 for upload in page.uploads)
    assert len(page.pings) <= 100
    rows = sent["view"].to_components()
    assert len(rows) <= 5
    _assert_components_fit([item for row in rows for item in row["components"]])


def assert_form_fits(modal):
    form = modal.to_dict()
    assert 0 < len(form["title"]) <= 45
    assert len(form["custom_id"]) <= 100
    assert 1 <= len(form["components"]) <= 5
    for item in form["components"]:
        assert len(item.get("label", "")) <= 45
        assert len(item.get("description", "")) <= 100
        assert len(item.get("content", "")) <= 4000
    _assert_components_fit([item["component"] for item in form["components"] if "component" in item])


def _assert_components_fit(items):
    ids = [item["custom_id"] for item in items if "custom_id" in item]
    assert len(ids) == len(set(ids))
    assert all(len(custom_id) <= 100 for custom_id in ids)
    for item in items:
        assert len(item.get("label") or "") <= 80
        assert len(item.get("placeholder") or "") <= 150
        assert len(item.get("value") or "") <= item.get("max_length", 4000) <= 4000
        if item["type"] == 3:
            assert item["max_values"] <= len(item["options"]) <= 25
            assert len({option["value"] for option in item["options"]}) == len(item["options"])
            for option in item["options"]:
                assert 0 < len(option["label"]) <= 100
                assert len(option["value"]) <= 100
                assert len(option.get("description") or "") <= 100
