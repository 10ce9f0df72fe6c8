from PIL import Image

from tourney.gui.widgets.document import Document

PAGE = """# Title

Some **strong** text, `code` and [a link](other.md#far).

1. One
2. Two

| Key | Does |
|---|---|
| `X` | Busts the player |

```
tourney new Friday
```

![The desk](desk.png) ![Gone](gone.png)
"""


def test_markdown_is_laid_out_and_a_link_is_followed(app, user, tmp_path):
    Image.new("RGB", (2000, 100)).save(tmp_path / "desk.png")
    followed = []
    document = Document(app.panel("Page", width=900, tall=True).body, followed.append)
    document.pack(fill="both", expand=True)
    document.show(PAGE, tmp_path)
    user.settle()
    text = document.page.get("1.0", "end")
    for line in (
        "Some strong text, code and a link.",
        "2.\tTwo",
        "X\tBusts the player",
        "tourney new Friday",
        "Gone",
    ):
        assert line in text
    assert len(document.page.image_names()) == 1
    x, y, _, _ = document.page.bbox(document.page.search("a link", "1.0"))
    document.page.event_generate("<Motion>", x=x + 2, y=y + 2)
    user.click(document.page, x + 2, y + 2)
    assert followed == ["other.md#far"]


def test_a_tall_picture_is_seen_whole(app, user, tmp_path):
    Image.new("RGB", (390, 900)).save(tmp_path / "phone.png")
    document = Document(app.panel("Page", width=900, tall=True).body, print)
    document.pack(fill="both", expand=True)
    document.show("![A phone](phone.png)", tmp_path)
    user.settle()
    picture = document.page.image_cget(document.page.image_names()[0], "image")
    assert int(app.tk.call("image", "height", picture)) <= document.page.winfo_height()


def test_every_page_of_the_manual_opens_and_its_links_lead_somewhere(app, user):
    screen = app.show("help")
    for name in screen.pages:
        screen.open_page(name)
        pages = {link.partition("#")[0] for link in screen.document.links if "://" not in link} - {""}
        assert pages <= screen.pages.keys(), name


def test_search(app, user):
    user.press("F1", "Ctrl+F")
    user.type("rebuy ctrl+z\n")
    assert ["The Desk"] in user.rows()
    assert len(user.rows()) < len(app.screen.pages)
