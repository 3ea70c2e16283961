import pygame


def test_set_up_reaches_the_battle_whole(game):
    game.click_on(
        "SET UP A BATTLE",
        "add",
        "add",
        "add",
        "add",
        "remove@2",
        "sheet@0",
        "tile-5",
        "team@0",
        "rules",
        "grabs",
    )
    game.press(pygame.K_ESCAPE)
    chosen = game.top.lineup
    game.click_on("fight")
    lineup = game.top.playback.lineup
    assert lineup.seats == chosen.seats
    assert [seat.team for seat in lineup.seats] == [1, 1, 3, 4, 5]
    assert lineup.seats[0].sheet.name == "Morchella"
    assert lineup.options == {"grabs": "off"}


def test_one_team_cannot_fight_and_is_told_why(game):
    game.click_on("SET UP A BATTLE", "team@0")
    setup = game.top
    game.click_on("fight")
    assert game.top is setup
    assert "same team" in game.widget("fight").refusal


def test_the_arrows_reach_every_widget(game):
    game.click_on("SET UP A BATTLE", "add")
    form = game.top.form
    reached, waiting = set(), [form.focus]
    while waiting:
        if (start := waiting.pop()) not in reached:
            reached.add(start)
            for key in (pygame.K_UP, pygame.K_DOWN, pygame.K_LEFT, pygame.K_RIGHT):
                form.focus, lineup = start, game.top.lineup
                game.press(key)
                waiting.append(form.focus)
                game.top.lineup = lineup
                form.refresh()
    assert reached == {widget.id for widget in form.widgets}
