from tests.support.table import Table


def race(table, first, **reactions):
    table.deal().signal(table.people[first])
    for player, reaction_ms in reactions.items():
        table.people[int(player[1:]) - 1].do("grab", reaction_ms=reaction_ms)


def awards(table):
    return {a["award"]: (a["player"], a["value"]) for a in table.wait_for("over").state["awards"]}


def test_a_game_ends_with_awards_from_its_stored_rounds():
    table = Table(word="NO")
    table.deal().people[2].do("grab", reaction_ms=0)
    table.wait(2000)
    race(table, 0, p2=310, p3=700)
    table.restart()
    for guest in table.people:
        guest.connect()
    race(table, 1, p1=900, p3=912)
    assert awards(table) == {
        "fastest_hand": ("p2", 310),
        "sneakiest_four": ("p2", 900),
        "narrowest_escape": ("p1", 12),
        "most_fooled": ("p3", 1),
    }


def test_neither_help_nor_a_lucky_tap_makes_the_fastest_hand():
    table = Table(4, word="", ending="first_out")
    table.people[0].do("give_help", player="p2", helped=True)
    race(table, 0, p2=600, p3=0, p4=450)
    assert awards(table)["fastest_hand"] == ("p4", 450)


def test_the_room_keeps_wins_across_games_and_each_game_has_its_own_awards():
    table = Table(word="")
    race(table, 0, p2=200, p3=700)
    assert awards(table)["fastest_hand"] == ("p2", 200)
    race(table, 0, p3=400, p2=800)
    assert awards(table)["fastest_hand"] == ("p3", 400)
    table.restart()
    assert (table.of_players("wins"), table.state["game"]) == ([2, 1, 1], 2)
