import datetime as dt
from dataclasses import replace
from io import BytesIO

import pytest
from django.utils import timezone
from PIL import Image, ImageChops

from games.engine import VARIANTS, Column, deal_position
from games.solver.catalogue import daily_deal
from yukon_site.pictures.drawing import draw

DAY = dt.date(2026, 3, 2)


@pytest.mark.parametrize("variant", VARIANTS)
def test_each_deal_has_a_small_picture_with_every_card_inside_it(client, variant):
    answer = client.get(f"/play/{variant}/1/picture.png", headers={"Accept-Encoding": "gzip"})
    assert answer["Content-Type"] == "image/png"
    assert len(answer.content) < 150_000
    assert answer.content != client.get(f"/play/{variant}/2/picture.png").content
    picture = Image.open(BytesIO(answer.content)).convert("RGB")
    assert picture.size == (1200, 630)
    felt = Image.new("RGB", picture.size, picture.getpixel((0, 0)))
    left, top, right, bottom = ImageChops.difference(picture, felt).getbbox()
    assert min(left, top, 1200 - right, 630 - bottom) > 20
    assert right - left > 900


def test_a_picture_shows_each_face_up_card_and_no_other():
    position = deal_position(VARIANTS["yukon"], 1)
    *others, (cards, down) = position.columns
    for place, card in enumerate(cards):
        changed = Column((*cards[:place], (card + 1) % 52, *cards[place + 1 :]), down)
        is_same = draw(replace(position, columns=(*others, changed))) == draw(position)
        assert is_same == (place < down)


def test_a_picture_may_be_cached_and_sets_no_cookie(client):
    answer = client.get("/play/yukon/1/picture.png")
    assert answer["Cache-Control"] == "public, max-age=2592000, no-transform"
    assert not answer.cookies
    again = client.get("/play/yukon/1/picture.png", headers={"If-None-Match": answer["ETag"]})
    assert again.status_code == 304


def test_a_daily_lies_face_down_until_its_date_has_begun_somewhere(client, monkeypatch):
    def daily(day, now):
        monkeypatch.setattr(timezone, "now", lambda: dt.datetime.fromisoformat(now))
        return client.get(f"/daily/{day}/russian/picture.png")

    dealt = client.get(f"/play/russian/{daily_deal(VARIANTS['russian'], DAY).deal}/picture.png")
    assert daily(DAY, "2026-03-01T10:00Z").content == dealt.content
    early = daily(DAY, "2026-03-01T09:59Z")
    assert early.content == daily(DAY + dt.timedelta(5), "2026-03-01T09:59Z").content
    assert early.content != dealt.content
    assert early["Cache-Control"] == "public, max-age=600, no-transform"


@pytest.mark.parametrize(
    "link",
    [
        "play/spider/1",
        "play/yukon/0",
        f"play/yukon/{'9' * 30}",
        "play/russian/265",
        "daily/2026-02-30/yukon",
        "daily/20260302/yukon",
        "daily/2025-12-31/yukon",
        "daily/9999-12-31/yukon",
        "daily/2026-03-02/double-russian",
    ],
)
def test_a_link_to_no_deal_has_no_picture(client, link):
    assert client.get(f"/{link}/picture.png").status_code == 404
