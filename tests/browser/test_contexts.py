"""No test may find what an earlier one left in the browser."""

LEFT = "[localStorage.length, sessionStorage.length, document.cookie]"


async def test_a_context_is_lent_again_with_nothing_stored(server, contexts):
    lent = []
    for _ in range(2):
        async with contexts.page() as page:
            lent.append(page.context)
            await page.goto(f"{server.url}/healthz")
            assert await page.evaluate(LEFT) == [0, 0, ""]
            await page.evaluate("localStorage.a = sessionStorage.a = document.cookie = 'a=1'")
            assert await page.evaluate(LEFT) == [1, 1, "a=1"]
    assert lent[0] is lent[1]
