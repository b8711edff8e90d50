import json
import re
from pathlib import Path

FRONTEND = Path(__file__).parents[2] / "frontend"


def test_every_library_of_the_page_and_its_service_worker_has_its_notice_served(web):
    answer = web.get("/licences.txt")
    assert answer.headers["Content-Type"].startswith("text/plain")
    notices = dict(re.findall(r"(?s)={80}\n(\S+) [\d.]+\n(.*?)(?=={80}|$)", answer.text))
    direct = json.loads((FRONTEND / "package.json").read_text())["dependencies"]
    assert {*direct, "@preact/signals-core", "workbox-precaching", "vite"} <= notices.keys()
    assert all("copyright" in text.lower() for text in notices.values())
    assert (FRONTEND / "node_modules/preact/LICENSE").read_text().strip() in notices["preact"]
