"""Catalogues one deal of a game and wins it through the API, for test_one_more_game.py."""

import json
import sys

import django
from django.core.management import call_command
from django.test import Client

from games.engine import VARIANTS, new_game
from games.solver.catalogue.building import further_rows
from games.solver.catalogue.files import append_row, file_path


def play(variant):
    client = Client()

    def post(path, **body):
        headers = {"X-CSRFToken": getattr(client.cookies.get("csrftoken"), "value", "")}
        answer = client.post(f"/api/v1/{path}", body, "application/json", headers=headers)
        assert answer.status_code < 300, answer.json()
        return answer.json()

    post("session/")
    game = post("games/", variant=variant.key, kind="winnable")
    found = post("analysis/", variant=variant.key, deal=game["deal"], line=[])
    start = state = new_game(variant, game["deal"])
    while state.position.hidden:
        state = state.extend([found["line"][state.moves]])
    post(f"games/{game['id']}/moves/", base=0, entries=found["line"][: state.moves])
    finished = post(f"games/{game['id']}/finish/", base=state.moves)
    listed = client.get("/api/v1/winnable/").json()["variants"][variant.key]
    return {
        "hidden": [column.down for column in start.position.columns],
        "listed": listed["easy"] == [game["deal"]],
        "verdict": found["verdict"],
        "status": finished["status"],
        "wins": client.get("/api/v1/stats/").json()["variants"][variant.key]["won"],
    }


def main():
    variant = VARIANTS[sys.argv[1]]
    # The rating is the page's half of the work.
    row = next(further_rows(variant, "play", [], rate=lambda deal: "easy"))
    append_row(file_path(variant, "play"), row)
    django.setup()
    call_command("migrate", verbosity=0)
    print(json.dumps(play(variant)))


if __name__ == "__main__":
    main()
