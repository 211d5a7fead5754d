from math import inf

from hypothesis import given
from hypothesis import strategies as st

from app.room.timing import Agenda


def test_things_come_up_once_each_in_order_of_time_and_then_of_asking():
    agenda = Agenda()
    for item, at in {"late": 9, "b": 5, "a": 5, "early": 1}.items():
        agenda.want(item, at)
    assert (agenda.next_at, list(agenda.take(0))) == (1, [])
    assert list(agenda.take(5)) == ["early", "b", "a"]
    assert (agenda.next_at, list(agenda.take(5))) == (9, [])


def test_putting_a_deadline_off_again_and_again_queues_nothing_more():
    agenda = Agenda()
    for at in range(1000):
        agenda.want("table", at)
    assert (list(agenda.take(0)), agenda.next_at) == (["table"], inf)


steps = st.tuples(st.sampled_from([*"abcd", "take"]), st.integers(0, 8) | st.just(1e9))


@given(st.lists(steps, min_size=30))
def test_it_agrees_with_asking_everything(steps):
    agenda, plain = Agenda(), dict.fromkeys("abcd", inf)
    for what, at in steps:
        if what == "take":
            due = [item for item in plain if plain[item] <= at]
            assert sorted(agenda.take(at)) == due
            plain |= dict.fromkeys(due, inf)
        else:
            agenda.want(what, at)
            plain[what] = min(plain[what], at)
        assert agenda.next_at <= min(plain.values())
