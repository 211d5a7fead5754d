import pytest

from app.game.refusal import Refused
from app.transport.quotas import Quotas


def test_a_hall_that_redials_a_closed_room_is_told_that_it_is_gone():
    def answer(code):
        with pytest.raises(Refused) as refused, quotas.looking_up("a hall", code):
            raise Refused("room_not_found")
        return refused.value.code

    quotas = Quotas(rooms_per_minute=0, wrong_codes_per_minute=2)
    quotas.learn("a hall", "BKRTM")
    assert {answer("BKRTM") for _ in range(200)} == {"room_not_found"}
    guesses = [answer("ZZZZZ") for _ in range(3)]
    assert guesses == ["room_not_found", "room_not_found", "rate_limited"]
