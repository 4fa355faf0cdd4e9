"""The chronicle's preview, its file and its printed pages."""

import re
from dataclasses import replace

from playwright.sync_api import expect

from chronicle_games import solo
from storing import keys_of
from tampering import put


def test_the_preview_shows_markdown_and_the_browsers_own_print_gets_the_whole_book(table):
    game = solo()
    for words in ("Snow fell on the road. " * 1000, "<b>The thaw</b> came."):
        game.do("insert_passage", after=game.story.last_id, text=words)
    put(table.open(), keys_of(replace(game.campaign, id="alone")))
    book = table.open("#/c/alone/chronicle").page.get_by_test_id("chronicle")
    expect(book.locator("em", has_text="drivers")).to_be_visible()
    expect(book).not_to_contain_text("The thaw")
    name, content = table.download("Export as Markdown")
    assert name == "the-salt-road-chronicle.md"
    assert "past [[Ysolde]], at" in content.decode()

    pdf = table.page.pdf(prefer_css_page_size=True)
    expect(book).to_contain_text("<b>The thaw</b> came.")
    sizes = re.findall(rb"/MediaBox \[0 0 (\d+)\S* (\d+)", pdf)
    assert len(sizes) > 10
    assert set(sizes) == {(b"420", b"594")}, "A5"
    table.page.emulate_media(media="print")
    assert table.page.locator("body").inner_text().strip() == book.inner_text().strip()
