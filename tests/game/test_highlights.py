from tests.support.table import Table


def race(table, first, *reactions):
    table.deal().signal(table.people[first])
    others = [guest for guest in table.people if guest is not table.people[first]]
    for guest, reaction_ms in zip(others, reactions, strict=True):
        guest.do("grab", reaction_ms=reaction_ms)
    return [tuple(highlight.values()) for highlight in table.result["highlights"]]


def test_a_photo_finish_a_streak_and_a_comeback_are_called_out():
    table = Table(word="ELEPHANT")
    assert race(table, 0, 400, 500) == [("photo_finish", "p2", 100)]
    assert race(table, 0, 400, 501) == []
    assert race(table, 0, 400, 900) == [("streak", "p1", 3)]
    assert race(table, 2, 400, 900) == [("comeback", "p3", 3)]
    assert race(table, 2, 400, 900) == []


def test_it_is_match_point_when_one_more_letter_could_end_the_game():
    table = Table(4, word="NO")
    ana, bo, *_ = table.people
    assert table.lose(bo).state["stakes"] == table.lose(bo).state["stakes"] == []
    assert table.lose(ana).deal().state["stakes"] == ["match_point"]
    assert table.lose(ana).state["stakes"] == []
