"""Cooking, orders and the hand."""

import pytest

from desk import LEFT, MIDDLE, RIGHT
from driver import command, edit, export
from pixels import difference, gold, overlap
from players import cook_order, solve_puzzle

FRUIT = {"pear": 9, "plum": 9, "cherry": 9, "orange": 9, "strawberry": 9}


def sweep(game, button, *cells):
    game.point(f"cell.{cells[0]}").desk.press(button)
    for cell in cells[1:]:
        game.point(f"cell.{cell}")
    before = game.sync().picture(f"cell.{cells[0]}"), game.counts
    game.desk.release(button)
    game.sync()
    return before


def test_the_first_order_is_served_from_a_new_save_with_the_mouse(start):
    game = start().click("menu.new")
    dish = game.state["orders"][0]["dish"]
    cell = f"cell.{game.state['orders'][0]['pattern'].index('apple')}"
    empty = game.picture(cell)
    assert difference(empty, game.click("order.0").picture(cell)) > 3
    assert "kitchen.cook" not in game.enabled() and game.state["dish"] is None
    assert cook_order(game, 0).state["dish"] == dish
    assert game.click("kitchen.cook").state["basket"] == {dish: 1} and not any(game.counts)
    game.drag(f"source.{dish}", "order.0")
    assert game.state["orders"][0]["served"] and game.state["spent"] == {dish: 1}
    assert not game.key("ctrl+z").state["orders"][0]["served"]
    assert game.key("ctrl+z").state["dish"] == dish and game.state["made"] == {}


def test_three_orders_plant_a_tree_and_pay_a_golden_apple(stocked, save):
    game = stocked(**FRUIT)
    assert game.key("F10").text("orchard.orders") == "3 orders"
    game.click("open.daily")
    for number in (2, 0, 1):
        cook_order(game, number).click("kitchen.cook").click(f"order.{number}.serve")
    assert game.state["trees"] == 1 and game.state["basket"]["golden-apple"] == 1
    assert "kitchen.reward" in game.widgets
    assert "kitchen.reward" not in game.skip(4).widgets
    assert "1 tree" in game.key("F10").text("orchard.trees")
    game.click("menu.new").close()
    assert export(save)["inventory"]["trees"] == 1


def test_only_a_new_player_is_told_to_drag_the_apple(start):
    game = start("inventory")
    assert "Drag the apple" in game.text("kitchen.step")
    cook_order(game, 0).click("kitchen.cook").click("order.0.serve").close()
    assert "Click an order" in start("inventory").text("kitchen.step")


def test_shift_cooks_all_and_a_dish_is_an_item_like_any_other(start):
    game = start("inventory", "--cells", ",,,,,,,apple:5,apple:3").click(
        "kitchen.cook", key="shift"
    )
    assert game.counts[7:] == [2, 0] and game.state["made"] == {"baked-apples": 3}
    game.drag("source.baked-apples", "cell.0", times=2).click("cell.0", RIGHT)
    assert game.counts[0] == 1 and game.state["eaten"] == {"baked-apples": 1}


def test_the_book_decides_what_a_golden_apple_stands_for(stocked, start):
    stocked(cherry=1, orange=1, **{"golden-apple": 1}).close()
    game = start("inventory", "--cells", "golden-apple,,,apple,,,apple")
    assert game.state["dish"] == "apple-juice"
    game.close()
    game = start("inventory", "--cells", "cherry,,,golden-apple")
    assert game.click("kitchen.book").click("recipe.cherry-jam").state["dish"] == "cherry-jam"


@pytest.mark.parametrize("fruit", FRUIT)
def test_a_grey_slot_starts_a_game_that_pays_its_fruit(start, save, fruit):
    game = start("inventory").click("order.1").click(f"source.{fruit}")
    assert game.state["ranked"]
    if game.frame["screen"] == "puzzle":
        solve_puzzle(game).saved()
        assert export(save)["harvest"][fruit] > 0
    else:
        assert game.frame["screen"] == "snake"


def test_a_right_click_puts_one_down_and_eats_nothing(stocked):
    game = stocked(("apple", 5), ("apple", 2)).click("cell.0").click("cell.1", RIGHT)
    assert game.click("cell.2", RIGHT).counts[:3] == [3, 3, 1] and game.frame["dragging"]
    assert game.click("cell.8").counts[8] == 3 and not game.frame["dragging"]


def test_sweeps_show_their_result_and_are_one_step_each(stocked):
    game = stocked(("apple", 11))
    empty = game.picture("cell.3")
    shown, counts = sweep(game.click("cell.0"), LEFT, 3, 4, 5)
    assert difference(empty, shown) > 10 and counts[3] == 0
    assert game.counts == [2, 0, 0, 3, 3, 3, 0, 0, 0] and game.frame["dragging"]
    sweep(game, RIGHT, 6, 7, 8)
    assert game.counts == [0, 0, 0, 3, 3, 3, 1, 1, 0]
    assert game.key("ctrl+z").counts[0] == 2 and game.key("ctrl+z").counts[0] == 11
    sweep(game.click("source.apple"), LEFT, 1, 2)
    assert game.counts[:3] == [11, 1, 1]


def test_keys_act_under_the_pointer_and_stacks_go_back(stocked):
    game = stocked(("apple", 3), ("pear", 2), ("pear", 1), ("apple", 1), pear=3)
    assert game.point("cell.0").key("e", "9").counts[8] == 2
    assert game.click("cell.1", MIDDLE).point("cell.2").key("BackSpace").state["basket"] == {
        "pear": 3
    }
    assert game.click("cell.8").key("1").counts[0] == 2
    assert not any(game.click("inventory.clear").counts)


def test_the_chosen_dish_cooks_whatever_the_other_cells_hold(start):
    game = start("inventory", "--cells", "apple,apple,,,,,,,apple:5")
    assert game.state["dish"] is None
    game.click("kitchen.book").click("recipe.baked-apples").click("kitchen.cook")
    assert game.state["made"] == {"baked-apples": 1} and game.counts == [0] * 8 + [5]


def test_a_cooked_order_asks_to_be_served_and_refuses_another_card(start):
    game = start("inventory")
    empty = game.picture("cell.4")
    dish = cook_order(game, 0).click("kitchen.cook").state["orders"][0]["dish"]
    assert "serve" in game.settle().text("kitchen.step")
    assert difference(empty, game.picture("cell.4")) == 0
    assert "another dish" in game.drag(f"source.{dish}", "order.1").text("kitchen.step")
    assert game.click("order.0").state["orders"][0]["served"]


@pytest.mark.parametrize("again", [True, False])
def test_the_faint_cells_go_with_a_second_click_or_a_new_game(start, again):
    game = start("inventory")
    empty = [game.picture(f"cell.{i}") for i in range(9)]
    game.click("order.0")
    (game.click("order.0") if again else game.key("F10").click("menu.new")).point((0, 0)).settle()
    assert not any(difference(empty[i], game.picture(f"cell.{i}")) for i in range(9))


def test_a_game_played_for_its_fruit_leads_back(start):
    game = start("inventory").click("order.1").click("source.cherry")
    assert solve_puzzle(game).settle().click("dialog.back").frame["screen"] == "inventory"
    assert game.state["basket"]["cherry"] > 0


def test_a_tooltip_never_covers_a_cell(start):
    game = start("inventory", "--cells", "apple,apple").click("kitchen.cook")
    game.drag("source.baked-apples", "cell.4").point("cell.3").point("cell.4").settle()
    game.until(lambda: "tooltip" in game.widgets)
    assert not any(
        overlap(game.widgets["tooltip"]["rect"], game.widgets[f"cell.{i}"]["rect"])
        for i in range(9)
    )


@pytest.mark.parametrize(
    "cells, cause", [("kiwi", "kiwi"), ("apple:x", "“x”"), ("pear:3", "basket")]
)
def test_bad_cells_change_nothing(stocked, desk, save, cells, cause):
    stocked(("apple", 2), pear=2).close()
    before = export(save)
    result = command("--db", save, "inventory", "--cells", cells, env=desk.environment())
    assert result.returncode == 1 and cause in result.stderr and export(save) == before


def test_cells_are_one_undo_step(stocked, start):
    stocked(("pear", 2), pear=2).close()
    game = start("inventory", "--cells", "apple:3,,pear:2")
    assert game.counts[:3] == [3, 0, 2] and game.key("ctrl+z").counts[:3] == [2, 0, 0]


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("size", ["640x480", "480x900"])
def test_the_recipe_book_is_one_page(start, size, language):
    game = start("inventory", "--geometry", size, "--lang", language).click("kitchen.book")
    assert sum(name.startswith("recipe.") for name in game.widgets) == 16
    assert "book.page" not in game.widgets and game.frame["truncated"] == 0


def test_the_slot_to_click_is_marked_and_its_game_says_what_is_wanted(start):
    game = start("inventory").click("kitchen.book").press("recipe.compote").settle()
    assert game.text("kitchen.step").startswith("Plum: click the ringed slot")
    assert gold(game.picture("source.plum")) > 2 * gold(game.picture("source.cherry"))
    assert game.click("source.plum").text("game.errand") == "Wanted in the kitchen: Plum"
    assert "game.errand" not in game.key("ctrl+n").widgets


def test_the_last_dish_of_the_book_is_a_moment(start, save):
    start("inventory").close()
    made = [[dish, 1] for dish in range(33, 48)]
    edit(save, f"UPDATE play SET state = json_set(state, '$.made', json('{made}'))")
    game = start("inventory", "--cells", "apple:2,apple:2").click("kitchen.cook")
    assert "every dish" in game.text("kitchen.reward")
    assert "kitchen.reward" not in game.key("c").widgets
