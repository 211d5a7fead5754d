from math import inf

from hypothesis import given
from hypothesis import strategies as st

from app.room.agenda import Agenda


def due(agenda, now):
    return list(iter(lambda: agenda.take(now), None))


def test_things_come_up_once_each_in_order_of_time_and_then_of_asking():
    agenda = Agenda()
    agenda["late"], agenda["b"], agenda["a"], agenda["early"] = 9, 5, 5, 1
    assert (agenda.next_at, due(agenda, 0)) == (1, [])
    assert due(agenda, 5) == ["early", "b", "a"]
    assert (agenda.next_at, agenda["a"], due(agenda, 5)) == (9, inf, [])


def test_putting_a_deadline_off_again_and_again_queues_nothing_more():
    agenda = Agenda()
    for at in range(1000):
        agenda["table"] = at
    assert len(agenda._heap) == 1
    assert (agenda.next_at, due(agenda, 998), due(agenda, 999)) == (999, [], ["table"])


times = st.integers(0, 8)
steps = st.one_of(
    st.tuples(st.sampled_from("abcd"), times | st.just(inf)),
    st.tuples(st.sampled_from(["take", "take", "look", "clear"]), times),
)


@given(st.lists(steps, min_size=30))
def test_it_agrees_with_asking_everything(steps):
    agenda, plain = Agenda(), dict.fromkeys("abcd", inf)
    for what, at in steps:
        soonest = min(plain.values())
        if what == "look":
            assert agenda.next_at == soonest
        elif what == "clear":
            agenda.clear()
            plain = dict.fromkeys(plain, inf)
        elif what != "take":
            agenda[what] = plain[what] = at
        elif item := agenda.take(at):
            assert plain[item] == soonest <= at
            plain[item] = inf
        else:
            assert soonest > at
        assert {item: agenda[item] for item in plain} == plain
