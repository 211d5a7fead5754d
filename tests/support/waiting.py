import asyncio
import inspect

PATIENCE_S = 30


async def until(condition, within=PATIENCE_S):
    """Returns the first true value of `condition()`, which may be async."""
    try:
        async with asyncio.timeout(within):
            while True:
                value = condition()
                if value := await value if inspect.isawaitable(value) else value:
                    return value
                await asyncio.sleep(0.01)
    except TimeoutError:
        raise AssertionError(f"Never true: {inspect.getsource(condition).strip()}") from None
