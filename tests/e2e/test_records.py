"""Harvest, the Records screen, replays, the daily game and the settings."""

import datetime
from collections import Counter

from desk import RIGHT
from driver import edit, export, query
from players import eat_bonuses, play_until_lost, solve_puzzle


def prizes(game):
    return {
        name[6:]: int(one["text"])
        for name, one in game.widgets.items()
        if name.startswith("prize.")
    }


def test_a_ranked_puzzle_pays_by_size_and_a_new_best_pays_gold(start):
    game = solve_puzzle(start("puzzle", "--size", "2x2"))
    assert prizes(game) == {"cherry": 1, "golden-apple": 1}
    assert prizes(solve_puzzle(game.click("dialog.yes"), detours=4)) == {"cherry": 1}
    game.close()
    game = solve_puzzle(start("puzzle", "--size", "4x3"))
    assert prizes(game) == {"pear": 3, "golden-apple": 1}
    game.click("dialog.menu").click("pick.inventory").click("menu.new")
    assert game.state["basket"] == {"cherry": 2, "pear": 3, "golden-apple": 2}


def test_a_snake_round_is_harvested_recorded_and_replayed(start, save):
    game = start("snake", "--set", "speed=0,field=0,walls=0")
    fruit = {}
    game.watchers.append(
        lambda frame: fruit.setdefault(frame["state"]["score"], frame["state"]["fruit"])
    )
    fruit[0] = game.state["fruit"]
    eat_bonuses(game.key("enter"), 2).key("Delete").saved()
    assert export(save)["harvest"] == {}
    final = play_until_lost(game.key("enter")).saved().state
    eaten = Counter(fruit[score] for score in range(final["score"]))
    assert prizes(game) == export(save)["harvest"] == {**eaten, "golden-apple": 1}
    before = export(save)
    assert [(one["mode"], one["score"]) for one in before["records"]] == [
        ("slow-small-none", final["score"])
    ]

    game.click("nav.records").click("record.0.watch").click("replay.pause")
    assert game.frame["screen"] == "replay" and not game.settle().frame["replay"]["phase"] == "lost"
    assert game.click("replay.speed.more", times=3).text("replay.speed") == "8×"
    assert game.click("replay.pause").settle().frame["replay"] == final
    assert game.key("esc").frame["screen"] == "records" and game.saved() and export(save) == before


def test_the_records_screen(start, save):
    game = start("puzzle", "--size", "2x2")
    scores = []
    for detours in range(6):
        scores.append(solve_puzzle(game, detours).state["moves"])
        game.click("dialog.yes")
    game.click("nav.menu").click("open.records")
    assert game.frame["screen"] == "records" and game.text("records.mode") == "2×2"
    assert [int(game.text(f"record.{i}.score")) for i in range(6)] == sorted(scores)
    assert game.text("records.played") == "Games played: 6"
    game.click("record.2.name").key("ctrl+a").type("Third").saved()
    assert query(save, "SELECT place FROM record WHERE name = 'Third'") == [(3,)]
    replayed = (
        game.click("record.0.watch").click("replay.speed.more", times=3).settle().frame["replay"]
    )
    assert (replayed["solved"], replayed["moves"]) == (True, min(scores))
    assert "record.0.score" not in game.key("esc").click("records.snake").widgets
    assert game.key("esc").frame["screen"] == "menu"


def test_a_name_changed_in_the_records_shows_in_the_dialog_behind(start):
    game = solve_puzzle(start("puzzle", "--size", "2x2")).key("esc", "F4")
    game.click("record.0.name").key("ctrl+a").type("Renamed").key("enter", "esc", "esc")
    assert game.text("dialog.name") == "Renamed"


def test_todays_game_is_the_same_for_everyone_and_ranked_once(start, tmp_path):
    def today():
        return int(datetime.datetime.now(datetime.timezone.utc).strftime("%Y%m%d"))

    for name, board in (("puzzle", "tiles"), ("snake", "walls")):
        days = {today()}
        other = start(
            name,
            "--db",
            tmp_path / "other.db",
            "--set",
            "rows=2" if name == "puzzle" else "walls=2",
            TZ="XXX-14",
        )
        theirs = other.key("F10").click("open.daily").state
        other.close()
        game = start(TZ="XXX+12").click(f"pick.{name}").click("open.daily")
        first = game.state
        finish = solve_puzzle if name == "puzzle" else lambda one: play_until_lost(one.key("enter"))
        again = finish(game).settle().key("F10", "t").state
        days.add(today())
        assert first["seed"] in days and str(again["seed"]) in game.text("game.seed")
        if len(days) == 1:  # unless midnight fell in between
            assert first[board] == theirs[board] == again[board]
            assert (first["ranked"], again["ranked"]) == (True, False)
        game.close()


def test_settings_are_saved_and_take_effect(stocked, start, sound, bite):
    game = stocked(("apple", 5)).key("m", "F10").click("open.settings")
    game.click("setting.language.more", times=2).click("setting.volume.less", times=5)
    assert game.click("setting.motion.less").text("menu.exit") == "Выход"
    game.key("esc", "esc", "m").close()
    sound.use("capture")
    game = start("inventory")
    moved = []
    game.watchers.append(lambda frame: moved.append(frame["animating"]))
    assert game.click("cell.0", RIGHT).text("nav.menu") == "Главное меню" and not any(moved)
    assert sound.samples(len(bite)) == [int(sample / 4) for sample in bite]
    game.close()
    assert start("--lang", "en").text("menu.exit") == "Exit"


def test_an_empty_table_has_a_way_to_play_and_no_filters(start):
    game = start("puzzle", "--size", "2x3").key("F4")
    filters = {"records.all", "records.copy", "records.by-time"}
    assert "records.play" in game.enabled() and not filters & set(game.widgets)
    assert game.text("records.mode") == "2×3"
    assert filters <= solve_puzzle(game.click("records.play")).settle().key("F4").enabled()


def test_the_large_figure_is_the_one_that_the_news_is_about(start):
    game = start("puzzle", "--size", "3x2").key("Up", "Down", "Left", "Right")
    game.until(lambda: game.text("puzzle.time") == "0:03")
    solve_puzzle(game).settle()
    assert game.text("dialog.figure") == str(game.state["moves"])
    solve_puzzle(game.key("ctrl+n"), 20).settle()
    assert game.text("dialog.praise") == "Your best time!"
    assert game.text("dialog.time").startswith(game.text("dialog.figure") + " ")


def test_a_best_time_of_over_an_hour_is_not_cut_short(start, save):
    game = solve_puzzle(start("puzzle", "--size", "3x2")).settle().key("ctrl+n")
    game.key("Up", "Down", "Left", "Right").close()
    edit(save, "UPDATE result SET elapsed_ms = 9000000; UPDATE play SET elapsed_ms = 4000000")
    game = solve_puzzle(start("puzzle"), 20).settle()
    assert game.text("dialog.figure").startswith("1:06:4") and not game.frame["truncated"]
