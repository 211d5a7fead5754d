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


def test_the_fastest_hand_is_a_real_reaction_and_never_a_lucky_tap():
    table = Table(4, word="", ending="first_out")
    table.people[0].do("give_help", player="p2", helped=True)
    race(table, 0, p2=807, p3=60, p4=450)
    assert (table.result["times"]["p2"], awards(table)["fastest_hand"]) == (307, ("p4", 450))


def test_grabs_that_were_already_under_way_keep_their_counts_below_zero():
    table = Table(word="", ending="first_out")
    for player in ("p2", "p3"):
        table.people[0].do("give_help", player=player, helped=True)
    race(table, 0, p2=200)
    table.wait(table.timing.allowance_ms + 300)
    table.people[2].do("grab", reaction_ms=0)
    assert (table.result["loser"], table.result["times"]["p3"]) == ("p3", 0)
    assert awards(table)["narrowest_escape"] == ("p2", 100)


def test_the_room_keeps_wins_across_games_and_each_game_has_its_own_awards():
    table = Table(word="")
    race(table, 0, p2=200, p3=700)
    assert awards(table)["fastest_hand"] == ("p2", 200)
    race(table, 0, p3=400, p2=800)
    assert awards(table)["fastest_hand"] == ("p3", 400)
    table.restart()
    assert (table.of_players("wins"), table.state["game"]) == ([2, 1, 1], 2)


def test_a_reaction_that_help_has_brought_down_to_nothing_can_still_be_the_fastest_hand():
    table = Table(4, word="", ending="first_out")
    table.people[0].do("give_help", player="p2", helped=True)
    race(table, 0, p2=350, p3=400, p4=450)
    assert (table.result["times"]["p2"], awards(table)["fastest_hand"]) == (0, ("p2", 350))


def test_a_bots_grab_that_was_already_under_way_is_no_reaction():
    table = Table(2, bots=1, word="").deal()
    table.round._bots["p3"].grab_at = table.now + 20
    table.signal(table.people[0])
    table.wait(20)
    table.people[1].do("grab", reaction_ms=400)
    assert (table.result["times"]["p3"], awards(table)["fastest_hand"]) == (20, ("p2", 400))


def test_a_four_that_nobody_noticed_is_the_sneakiest():
    table = Table(word="NO")
    race(table, 0, p2=900, p3=950)
    table.deal().wait(1)
    table.people[0].do("feint")  # Now Guest 3 has been idle the longest, and loses.
    race(table, 1)
    assert awards(table)["sneakiest_four"] == ("p2", 15_000)


def test_a_false_grab_is_put_down_to_the_last_feint_and_the_best_bluff_wins_an_award():
    table = Table(4, word="", ending="first_out").deal()
    ana, bo, cy, di = table.people
    for feinter in (ana, bo, cy):
        feinter.do("feint")
        table.wait(100)
    cy.do("grab")
    table.wait(2000)
    di.do("grab")
    assert [it["player"] for it in table.watcher.all("freeze")] == ["p3", "p4"]
    table.wait(2000)
    race(table, 0, p2=300, p3=400, p4=500)
    assert table.result["fooled"] == [{"player": "p3", "by": "p2"}, {"player": "p4", "by": None}]
    assert awards(table)["best_bluff"] == ("p2", 1)
